//! The tally of bags, as two piles of their last chocolates.

use crate::components::sweets::{Sweet, Sweets};
use crate::plot::Point;
use crate::puzzles::bag::meal::Kind;
use crate::t;
use crate::text::rounded;
use leptos::prelude::*;

const SIZE: f64 = 17.0;
const BOTTOM_ROW: u32 = 6;
const ROWS: u32 = 3;

/// The places on a plate in the order in which they fill, each row from its middle. Later sweets land on the last.
fn places() -> Vec<Point> {
    let row = |row: u32| {
        let width = BOTTOM_ROW - row;
        let mut across = Vec::from_iter((0..width).map(|index| f64::from(index) - f64::from(width - 1) / 2.0));
        across.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
        across.into_iter().map(move |across| (across * SIZE, -7.0 - f64::from(row) * SIZE * 0.8))
    };
    (0..ROWS).flat_map(row).collect()
}

#[component]
fn Pile(kind: Kind, x: f64, count: Memo<u64>) -> impl IntoView {
    let filled = move || Vec::from_iter(places().into_iter().take(count.get().try_into().unwrap_or(usize::MAX)));
    let under_top = move || filled().split_last().map(|(_, rest)| rest.to_vec()).unwrap_or_default();
    // What was on the pile when the page opened does not land again.
    let seen = count.get_untracked();
    view! {
        <g transform=format!("translate({x} 44)")>
            <ellipse class="plate-shade" cy="3" rx="56" ry="8" />
            <ellipse class="plate" rx="56" ry="8" />
            <Sweets kind middles=Signal::derive(under_top) size=SIZE />
            <For each=move || filled().last().map(|&middle| (count.get(), middle)) key=|(count, _)| *count let((count, middle))>
                <g class:lands={count != seen}>
                    <Sweet kind middle size=SIZE />
                </g>
            </For>
            <text class="total" x="61" y="4" prop:textContent=move || rounded(count.get() as f64, 0)></text>
            <text y="24">{t!("bag-pile", kind = kind.name())}</text>
        </g>
    }
}

/// `endings` counts the bags that ended on milk, and on dark.
#[component]
pub fn Piles(endings: Memo<[u64; 2]>) -> impl IntoView {
    view! {
        <svg class="bag-scene piles" viewBox="0 0 310 72" aria-hidden="true">
            <Pile kind=Kind::Milk x=57.0 count=Memo::new(move |_| endings.get()[0]) />
            <Pile kind=Kind::Dark x=212.0 count=Memo::new(move |_| endings.get()[1]) />
        </svg>
    }
}
