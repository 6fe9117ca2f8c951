//! How the bags have ended, as two piles of their last chocolates.

use crate::components::sweets::{Sweet, Sweets};
use crate::plot::Point;
use crate::puzzles::bag::meal::Kind;
use crate::t;
use crate::text::{percent, rounded};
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
fn Pile(kind: Kind, x: f64, by_hand: Memo<[u64; 2]>, simulated: Memo<[u64; 2]>) -> impl IntoView {
    let side = usize::from(kind == Kind::Dark);
    let count = Memo::new(move |_| by_hand.get()[side]);
    let own = move || Vec::from_iter(places().into_iter().take(count.get().try_into().unwrap_or(usize::MAX)));
    let under_top = move || own().split_last().map(|(_, rest)| rest.to_vec()).unwrap_or_default();
    // A simulation fills the larger pile, and the other in proportion.
    let poured = Memo::new(move |_| {
        let [milk, dark] = simulated.get();
        let room = places().len() as u64;
        ([milk, dark][side] * room).div_ceil(milk.max(dark).max(room)) as usize
    });
    let poured_sweet = move |(index, middle): (usize, Point)| {
        view! {
            <g class="lands" style:animation-delay=format!("{}ms", 45 * index)>
                <Sweet kind middle size=SIZE />
            </g>
        }
    };
    let poured_count = move || match simulated.get() {
        [0, 0] => String::new(),
        counts => {
            let share = counts[side] as f64 / (counts[0] + counts[1]) as f64;
            t!("bag-poured", count = counts[side], share = percent(share, 1))
        }
    };
    // What was on the pile when the page opened does not land again.
    let seen = count.get_untracked();
    view! {
        <g transform=format!("translate({x} 44)")>
            <ellipse class="plate-shade" cy="3" rx="56" ry="8" />
            <ellipse class="plate" rx="56" ry="8" />
            <For
                each=move || places().into_iter().enumerate().take(poured.get())
                key=|(index, _)| *index
                children=poured_sweet
            />
            <Sweets kind middles=Signal::derive(under_top) size=SIZE />
            <For
                each=move || own().last().map(|&middle| (count.get(), middle))
                key=|(count, _)| *count
                let((count, middle))
            >
                <g class:lands={count != seen}>
                    <Sweet kind middle size=SIZE />
                </g>
            </For>
            <text
                class="total"
                x="61"
                y="4"
                prop:textContent=move || {
                    if by_hand.get() == [0; 2] { String::new() } else { rounded(count.get() as f64, 0) }
                }
            ></text>
            <text y="24">{t!("bag-pile", kind = kind.name())}</text>
            <text class="poured" y="41" prop:textContent=poured_count></text>
        </g>
    }
}

/// Each counts the bags that ended on milk, and on dark. There are no plates until one has.
#[component]
pub fn Piles(by_hand: Memo<[u64; 2]>, simulated: Memo<[u64; 2]>) -> impl IntoView {
    let is_empty = move || by_hand.get() == [0; 2] && simulated.get() == [0; 2];
    view! {
        <svg class="bag-scene piles" class:empty=is_empty viewBox="0 0 320 88" aria-hidden="true">
            <Pile kind=Kind::Milk x=66.0 by_hand simulated />
            <Pile kind=Kind::Dark x=226.0 by_hand simulated />
        </svg>
    }
}
