//! The tiny bag's tree: its forks run down the middle, with an ending to the right of each and the loop on the left.

use crate::components::sweets::Sweet;
use crate::pages::learn::scene::TreeScene;
use crate::pages::learn::tree::{Branch, Fork, chance_from_loop, forks, fraction};
use crate::plot::Point;
use crate::puzzles::bag::meal::{Kind, Meal};
use crate::t;
use leptos::prelude::*;

/// From one fork down to the next.
const DROP: f64 = 96.0;

fn state(meal: Meal) -> String {
    t!("learn-tree-match", kind = meal.to_match.map_or("nothing", Kind::name))
}

fn in_words(Fork { meal, exit, onward }: Fork) -> String {
    let ending = t!("learn-tree-ends", kind = exit.ending().map_or("", Kind::name));
    let chance = fraction(exit.chance());
    let next = state(onward.leaves);
    t!(
        "learn-tree-fork",
        milk = meal.milk,
        dark = meal.dark,
        state = state(meal),
        chance = chance,
        ending = ending,
        next = next
    )
}

/// What is in the bag, and what must be matched.
#[component]
fn Node(meal: Meal) -> impl IntoView {
    let kinds = (0..meal.milk).map(|_| Kind::Milk).chain((0..meal.dark).map(|_| Kind::Dark));
    let first = -12.0 * f64::from(meal.milk + meal.dark - 1);
    let sweet = |(index, kind)| view! { <Sweet kind middle=(first + 24.0 * index as f64, -8.0) size=21.0 /> };
    view! {
        <rect class="sack" x="-46" y="-24" width="92" height="48" rx="9" />
        {kinds.enumerate().map(sweet).collect_view()}
        <text class="on-light" y="18">
            {state(meal)}
        </text>
    }
}

/// The chocolate that is drawn and its chance, over what becomes of it.
#[component]
fn Label(branch: Branch, at: Point, #[prop(default = 18.0)] leading: f64) -> impl IntoView {
    view! {
        <g transform=format!("translate({} {})", at.0, at.1)>
            <circle class="plate" cx="-15" cy="-5" r="12" />
            <Sweet kind=branch.draw.kind middle=(-15.0, -5.0) size=17.0 />
            <text class="odds" x="14">
                {fraction(branch.chance())}
            </text>
            <text y=leading>{if branch.draw.eaten { t!("learn-tree-eaten") } else { t!("learn-tree-back") }}</text>
        </g>
    }
}

#[component]
fn Ending(kind: Kind) -> impl IntoView {
    view! {
        <path d="M48 0H122m-7-5l7 5-7 5" />
        <g class=format!("leaf {}", kind.name())>
            <rect x="125" y="-16" width="108" height="32" rx="16" />
            <text x="179" y="5">
                {t!("learn-tree-ends", kind = kind.name())}
            </text>
        </g>
    }
}

#[component]
pub fn Tree(scene: Memo<TreeScene>) -> impl IntoView {
    let forks = forks();
    let fork = move |index: usize| {
        let Fork { meal, exit, onward } = forks[index];
        let (way_on, label_at) = match index == forks.len() - 1 {
            true => ("M-48 0H-64q-10 0-10-10V-86q0-10 10-10H-49m-7-5l7 5-7 5", (-110.0, -50.0)),
            false => ("M0 26V69m-5-7l5 7 5-7", (44.0, 46.0)),
        };
        view! {
            <Show when=move || index <= scene.get().grown>
                <g transform=format!("translate(0 {})", DROP * index as f64)>
                    <Node meal />
                    <Show when=move || index < scene.get().grown>
                        <g class="branches">
                            {exit.ending().map(|kind| view! { <Ending kind /> })}
                            <Label branch=exit at=(86.0, -10.0) leading=26.0 />
                            <path class:loop=index == forks.len() - 1 d=way_on /> <Label branch=onward at=label_at />
                        </g>
                    </Show>
                    <Show when=move || scene.get().is_summed && index == scene.get().grown>
                        <Ending kind=Kind::Milk />
                        <text class="odds" x="84" y="-8">
                            {fraction(chance_from_loop())}
                        </text>
                        <text x="84" y="18">
                            {t!("learn-tree-in-the-end")}
                        </text>
                    </Show>
                </g>
            </Show>
        }
    };
    let words = move || {
        let grown = forks.into_iter().take(scene.get().grown).map(in_words);
        grown.fold(t!("learn-tree-name"), |first, second| t!("two-sentences", first = first, second = second))
    };
    let view_box = move || if scene.get().is_summed { "-56 -34 296 164" } else { "-142 -30 378 250" };
    view! {
        <svg class="drawing tree" viewBox=view_box role="img" aria-label=words>
            {(0..forks.len()).map(fork).collect_view()}
        </svg>
    }
}
