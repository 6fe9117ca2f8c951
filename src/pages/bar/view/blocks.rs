//! The counts of a bar's formula as blocks of chocolate, as the lesson has them.

use crate::components::board::Slant;
use crate::puzzles::bar::formula::ClosedForm;
use crate::puzzles::bar::{Axis, Position};
use crate::t;
use crate::text::together;
use leptos::prelude::*;

/// Between two sizes, in squares.
const GAP: f64 = 0.56;
/// With a larger block than this, none is drawn to scale.
const LARGEST_TO_SCALE: u32 = 8;

/// The three numbers that the formula combines. `None` where there is no formula for the bar.
pub fn terms(bar: Position) -> Option<[u32; 3]> {
    ClosedForm::of(bar.k())?.terms(bar.counts())
}

/// The powers of two that make a count, largest first.
fn split(count: u32) -> Vec<u32> {
    (0..u32::BITS).rev().map(|power| 1 << power).filter(|size| count & size != 0).collect()
}

pub fn blocks_in_words(bar: Position) -> String {
    let Some(terms @ [x, y, z]) = terms(bar) else { return String::new() };
    let row = |axis: Axis| {
        let direction = t!("learn-direction", axis = axis.letter().to_string());
        let count = terms[axis as usize];
        match count {
            0 => t!("learn-tray-row", direction = direction, count = count),
            _ => t!("learn-tray-row-split", direction = direction, count = count, blocks = together(&split(count))),
        }
    };
    let leftovers = match x ^ y ^ z {
        0 => t!("learn-tray-no-leftovers"),
        left => t!("learn-tray-leftovers", blocks = together(&split(left))),
    };
    format!("{}; {leftovers}", Axis::ALL.map(row).join("; "))
}

/// `widest` is a bar whose blocks must fit too, so that two sets line up.
fn drawn(bar: Position, widest: Position) -> Option<impl IntoView> {
    let terms = terms(bar)?;
    let largest = split(self::terms(widest).into_iter().flatten().chain(terms).fold(4, u32::max))[0];
    let has_long_counts = widest.counts().into_iter().any(|count| count >= 10);
    let width = move |size: u32| if largest > LARGEST_TO_SCALE { 2.0 } else { f64::from(size) };
    let start = move |size: u32| split(2 * (largest - size)).into_iter().map(|size| width(size) + GAP).sum::<f64>();
    let rows_with = move |size: u32| Vec::from_iter((0..3).filter(|&row| terms[row] & size != 0));
    let tie = move |size: u32| {
        let [upper, lower, ..] = rows_with(size)[..] else { return None };
        let place = [width(size), start(size), upper as f64, lower as f64].map(|number| number.to_string());
        let [size, at, from, to] = place;
        Some(
            view! { <i class="tie" style=("--size", size) style=("--at", at) style=("--from", from) style=("--to", to)></i> },
        )
    };
    let row = move |axis: Axis| {
        let row = axis as usize;
        let count = bar.counts()[axis as usize];
        let block = move |size: u32| {
            let is_leftover = matches!(rows_with(size)[..], [last] | [_, _, last] if last == row);
            view! {
                <span
                    class="block split-off"
                    class:leftover=is_leftover
                    style=("--size", width(size).to_string())
                    style=("--at", start(size).to_string())
                >
                    <span>{size}</span>
                </span>
            }
        };
        view! {
            <div class="tray-row" data-axis=axis.letter().to_string()>
                <span class="name">
                    <Slant axis />
                    <b>{if count == terms[row] { count.to_string() } else { format!("{count}−1") }}</b>
                </span>
                {split(terms[row]).into_iter().map(block).collect_view()}
            </div>
        }
    };
    Some(view! {
        <div
            class="tray fitted"
            class:unscaled={largest > LARGEST_TO_SCALE}
            class:long-counts=has_long_counts
            style=("--squares", (start(1) + width(1) + GAP).to_string())
            role="img"
            translate="no"
            aria-label=blocks_in_words(bar)
        >
            {split(2 * largest - 1).into_iter().map(tie).collect_view()}
            {Axis::ALL.map(row)}
        </div>
    })
}

#[component]
pub fn Blocks(
    #[prop(into)] bar: Signal<Position>,
    #[prop(into, optional)] widest: Option<Signal<Position>>,
    #[prop(into, optional)] caption: Option<Signal<String>>,
) -> impl IntoView {
    let bars = Memo::new(move |_| (bar.get(), widest.unwrap_or(bar).get()));
    view! {
        <figure class="blocks">
            {caption.map(|caption| view! { <figcaption prop:textContent=move || caption.get()></figcaption> })}
            {move || drawn(bars.get().0, bars.get().1)}
        </figure>
    }
}
