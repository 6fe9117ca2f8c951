//! The table: three bowls, and two pairs of chopsticks that dart to a bowl on each grab.

mod controls;

pub use controls::{Aims, Picks};

use crate::puzzles::race::contest::{Grab, Moment};
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;

/// A bowl draws at most this many peas; in a longer race each stands for several.
const MOST_PEAS: u32 = 40;
const WIDEST_ROW: u32 = 10;
/// Across the table: A's bowl, and B's.
const BOWLS: [u32; 2] = [66, 334];

/// One path for a heap that narrows upwards.
fn heap_path(count: u32) -> String {
    let (mut path, mut left, mut row) = (String::new(), count, 0);
    while left > 0 {
        let (width, y) = ((WIDEST_ROW - row).min(left), -3.5 - 8.8 * f64::from(row));
        let x = |index: u32| 5.1 * (f64::from(2 * index + 1) - f64::from(width));
        path.extend(
            (0..width).map(|index| format!("M{:.1} {y:.1}m-5.1 0a5.1 5.1 0 0 0 10.2 0a5.1 5.1 0 0 0-10.2 0", x(index))),
        );
        (left, row) = (left - width, row + 1);
    }
    path
}

#[component]
fn Bowl(
    class: &'static str,
    x: u32,
    #[prop(into)] name: Signal<String>,
    count: Memo<u32>,
    peas: Memo<u32>,
) -> impl IntoView {
    let drawn =
        Memo::new(
            move |_| if peas.get() <= MOST_PEAS { count.get() } else { (count.get() * MOST_PEAS).div_ceil(peas.get()) },
        );
    view! {
        <g class=format!("bowl {class}") transform=format!("translate({x} 112)")>
            <path class="peas" d=move || heap_path(drawn.get()) />
            <path class="dish" d="M-58 0H58Q54 40 20 45v5H-20v-5Q-54 40-58 0z" />
            <text class="count" y="30" prop:textContent=move || rounded(count.get().into(), 0)></text>
            <text y="68" translate=move || (name.read().len() == 1).then_some("no") prop:textContent=move || name.get()></text>
        </g>
    }
}

/// One player's chopsticks. Each new `grab` sends them out again.
#[component]
fn Chopsticks(player: usize, grab: Memo<Option<(usize, Grab)>>) -> impl IntoView {
    let (class, place) = [("a", "translate(66 64)"), ("b", "translate(334 64) scale(-1 1)")][player];
    view! {
        <g transform=place>
            <For each=move || [grab.get()] key=|grab| grab.map(|(number, _)| number) let(grab)>
                <g class=format!("sticks {class}") data-reach=grab.map(|(_, grab)| if grab.steal { "far" } else { "near" })>
                    <path d="M-5 2L-52-50M5-2L-34-58" />
                    {grab.filter(|(_, grab)| grab.got_pea).map(|_| view! { <circle r="5.4" /> })}
                </g>
            </For>
        </g>
    }
}

/// What the last grab did to the bowls: +1, and for a steal −1 as well.
#[component]
fn Changes(grab: Grab) -> impl IntoView {
    let (own, other) = (BOWLS[grab.player], BOWLS[1 - grab.player]);
    view! {
        <g class="changes" class:steal=grab.steal>
            <text class="gain" x=own + 38 y="66">{if grab.got_pea { "+1" } else { "+0" }}</text>
            {(grab.steal && grab.got_pea).then(|| view! { <text class="loss" x=other + 38 y="66">"−1"</text> })}
        </g>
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
    /// Controls that lie over the bowls.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let count = move |part: fn(&Moment) -> u32| Memo::new(move |_| moments.read().last().map_or(0, part));
    let (a, b, centre) = (count(|now| now.bowls[0]), count(|now| now.bowls[1]), count(|now| now.centre));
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
    let description = move || match cast.get() {
        Cast::Words => t!("race-arena-in-words", a = a.get(), b = b.get(), centre = centre.get()),
        _ => t!("race-arena", a = a.get(), b = b.get(), centre = centre.get()),
    };
    view! {
        <div class="arena">
            <svg viewBox="0 0 400 188" role="img" aria-label=description>
                <Bowl class="a" x=BOWLS[0] name=move || name(0) count=a peas />
                <Bowl class="centre" x=200 name=t!("race-centre") count=centre peas />
                <Bowl class="b" x=BOWLS[1] name=move || name(1) count=b peas />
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
