//! The table: three bowls, two faces, and two pairs of chopsticks that dart to a bowl on each grab.

mod controls;

pub use controls::{Aims, Picks};

use super::{Character, Face, Mood};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::race::contest::{Grab, Moment};
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;
use std::cmp::Ordering;

/// A bowl draws at most this many peas; in a longer race each stands for several.
const MOST_PEAS: u32 = 40;
const WIDEST_ROW: u32 = 10;
/// Across the table: A's face, and B's.
const SEATS: [u32; 2] = [46, 354];
/// So many of the latest grabs leave their mark on a face.
const REMEMBERED_GRABS: usize = 2;

/// One path for a heap that narrows upwards.
fn heap_path(count: u32) -> String {
    let mut path = String::new();
    let mut left = count;
    let mut row = 0;
    while left > 0 {
        let width = (WIDEST_ROW - row).min(left);
        let y = -3.5 - 8.8 * f64::from(row);
        let x = |index: u32| 5.1 * (f64::from(2 * index + 1) - f64::from(width));
        path.extend(
            (0..width).map(|index| format!("M{:.1} {y:.1}m-5.1 0a5.1 5.1 0 0 0 10.2 0a5.1 5.1 0 0 0-10.2 0", x(index))),
        );
        left -= width;
        row += 1;
    }
    path
}

#[component]
fn Bowl(class: &'static str, place: &'static str, count: Memo<u32>, peas: Memo<u32>) -> impl IntoView {
    let drawn =
        Memo::new(
            move |_| if peas.get() <= MOST_PEAS { count.get() } else { (count.get() * MOST_PEAS).div_ceil(peas.get()) },
        );
    view! {
        <g class=format!("bowl {class}") transform=place>
            <path class="peas" d=move || heap_path(drawn.get()) />
            <path class="dish" d="M-58 0H58Q54 40 20 45v5H-20v-5Q-54 40-58 0z" />
            <path class="shade" d="M-52 20Q0 54 52 20Q42 42 20 45v5H-20v-5Q-42 42-52 20z" />
            <path class="rim" d="M-57 0H57" />
            <text class="count" y="29" prop:textContent=move || rounded(count.get().into(), 0)></text>
        </g>
    }
}

/// One player's chopsticks. Each new `grab` sends them out again.
#[component]
fn Chopsticks(player: usize, grab: Memo<Option<(usize, Grab)>>) -> impl IntoView {
    let (class, place) = [("a", "translate(152 180)"), ("b", "translate(248 180) scale(-1 1)")][player];
    view! {
        <g transform=place>
            <For each=move || [grab.get()] key=|grab| grab.map(|(number, _)| number) let(grab)>
                <g
                    class=format!("sticks {class}")
                    data-reach=grab.map(|(_, grab)| if grab.steal { "far" } else { "near" })
                >
                    <path d="M-5 1L-36-56M5-1L-20-62" />
                    {grab.filter(|(_, grab)| grab.got_pea).map(|_| view! { <circle r="5.4" /> })}
                </g>
            </For>
        </g>
    }
}

/// What the last grab did to the bowls: +1, and for a steal −1 as well.
#[component]
fn Changes(grab: Grab) -> impl IntoView {
    let own = SEATS[grab.player];
    let other = SEATS[1 - grab.player];
    view! {
        <g class="changes" class:steal=grab.steal>
            <text class="gain" x=own y="166">
                {if grab.got_pea { "+1" } else { "+0" }}
            </text>
            {(grab.steal && grab.got_pea)
                .then(|| {
                    view! {
                        <text class="loss" x=other y="166">
                            "−1"
                        </text>
                    }
                })}
        </g>
    }
}

/// A victim is shocked and a thief is pleased, and in the end the bowls decide.
fn mood(moments: &[Moment], player: usize) -> Mood {
    let Some(now) = moments.last() else { return Mood::Calm };
    let mut latest = moments.iter().rev().take(REMEMBERED_GRABS).filter_map(|moment| moment.grab);
    match (now.centre, now.bowls[player].cmp(&now.bowls[1 - player]), latest.find(|grab| grab.steal && grab.got_pea)) {
        (0, Ordering::Greater, _) => Mood::Happy,
        (0, Ordering::Less, _) => Mood::Wincing,
        (0, ..) | (.., None) => Mood::Calm,
        (.., Some(theft)) if theft.player == player => Mood::Happy,
        _ => Mood::Shocked,
    }
}

/// What the players are called.
#[derive(Clone, Copy, PartialEq)]
pub enum Cast {
    Letters,
    /// The reader and the computer, with their letters.
    Lettered,
    /// The same two, who are never called A and B.
    Words,
}

#[component]
pub fn Arena(
    /// The race so far, from its first moment. Not empty.
    #[prop(into)]
    moments: Signal<Vec<Moment>>,
    #[prop(into)] cast: Signal<Cast>,
    #[prop(into, default = Character::Computer(Level::Fair).into())] rival: Signal<Character>,
    /// Controls that lie over the bowls.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let count = move |part: fn(&Moment) -> u32| Memo::new(move |_| moments.read().last().map_or(0, part));
    let a = count(|now| now.bowls[0]);
    let b = count(|now| now.bowls[1]);
    let centre = count(|now| now.centre);
    let peas = count(|now| now.centre + now.bowls[0] + now.bowls[1]);
    let last_grab = move |is_wanted: fn(&Grab) -> bool| {
        let numbered = move |(number, moment): (usize, &Moment)| Some((number, moment.grab.filter(is_wanted)?));
        Memo::new(move |_| moments.read().iter().enumerate().rev().find_map(numbered))
    };
    let latest = last_grab(|_| true);
    let name = move |player: usize| match cast.get() {
        Cast::Words => t!("race-player", player = player),
        Cast::Lettered => t!("race-lettered-player", player = player),
        Cast::Letters => ["A", "B"][player].into(),
    };
    let seat = move |player: usize, character: Signal<Character>| {
        let mood = Memo::new(move |_| mood(&moments.read(), player));
        let is_crowned = move || {
            mood.get() == Mood::Happy && centre.get() == 0 && rival.get() == Character::Computer(Level::Perfect)
        };
        view! {
            <g class=["player-a", "player-b"][player] transform=format!("translate({} 66) scale(0.75)", SEATS[player])>
                <Face character mood is_crowned />
            </g>
            <text
                class="name"
                x=SEATS[player]
                y="126"
                translate=move || (name(player).len() == 1).then_some("no")
                prop:textContent=move || name(player)
            ></text>
        }
    };
    let description = move || match cast.get() {
        Cast::Words => t!("race-arena-in-words", a = a.get(), b = b.get(), centre = centre.get()),
        _ => t!("race-arena", a = a.get(), b = b.get(), centre = centre.get()),
    };
    view! {
        <div class="arena">
            <svg viewBox="0 0 400 300" role="img" aria-label=description>
                {seat(0, Character::You.into())}
                {seat(1, rival)}
                <Bowl class="centre" place="translate(200 88) scale(1.15)" count=centre peas />
                <text class="name centre" x="200" y="164">
                    {t!("race-centre")}
                </text>
                <Bowl class="a" place="translate(98 200) scale(1.42)" count=a peas />
                <Bowl class="b" place="translate(302 200) scale(1.42)" count=b peas />
                <Chopsticks player=0 grab=last_grab(|grab| grab.player == 0) />
                <Chopsticks player=1 grab=last_grab(|grab| grab.player == 1) />
                <For each=move || latest.get().filter(|_| centre.get() != 0) key=|(number, _)| *number let((_, grab))>
                    <Changes grab />
                </For>
            </svg>
            {children.map(|children| children())}
        </div>
    }
}
