//! The safe counts as rows of chocolate squares, which part into blocks and pair off.

use crate::browser::pointer::is_repeat;
use crate::components::Text;
use crate::components::board::Slant;
use crate::pages::learn::blocks::{Block, Pair, SIZES, Tray, TrayTap, split};
use crate::pages::learn::tasks::Input;
use crate::puzzles::bar::Axis;
use crate::t;
use crate::text::together;
use leptos::either::Either;
use leptos::prelude::*;

/// Between two sizes, in squares.
const GAP: f64 = 0.56;

/// Where a block begins, in squares, when those before it are the larger blocks of `count`.
fn start(size: u32, count: u32, gap: f64) -> String {
    split(count)
        .into_iter()
        .filter(|&other| other > size)
        .fold(0.0, |at, other| at + f64::from(other) + gap)
        .to_string()
}

/// Each size has a column of its own.
fn column(size: u32) -> String {
    start(size, SIZES.iter().sum(), GAP)
}

fn direction(row: Axis) -> String {
    t!("learn-direction", axis = row.letter().to_string())
}

fn count(tray: &Tray, row: Axis) -> u32 {
    tray.counts.map_or(0, |counts| counts[row as usize])
}

fn row_in_words(tray: &Tray, row: Axis) -> String {
    match count(tray, row) {
        _ if tray.counts.is_none() => String::new(),
        count if count > 0 && tray.is_split[row as usize] && tray.blocks(row) == count => {
            t!("learn-tray-row-split", direction = direction(row), count = count, blocks = together(&split(count)))
        }
        count => t!("learn-tray-row", direction = direction(row), count = count),
    }
}

fn leftovers_in_words(tray: &Tray) -> String {
    match tray.counts.filter(|_| tray.glows).map(|[x, y, z]| split(x ^ y ^ z)) {
        None => String::new(),
        Some(blocks) if blocks.is_empty() => t!("learn-tray-no-leftovers"),
        Some(blocks) => t!("learn-tray-leftovers", blocks = together(&blocks)),
    }
}

#[component]
fn Piece(tray: Memo<Tray>, block: Block, on_input: Callback<Input>) -> impl IntoView {
    let Block { row, size } = block;
    let is_split = move || tray.read().is_split[row as usize];
    let is_free = move || tray.read().is_free(block);
    let name = move || match is_free() {
        true => t!("learn-tray-block", size = size, direction = direction(row)),
        false => t!("learn-tray-block-paired", size = size, direction = direction(row)),
    };
    let face = match tray.read_untracked().touch {
        TrayTap::Blocks => Either::Left(view! {
            <button
                type="button"
                aria-label=name
                aria-pressed=move || (tray.read().held == Some(block)).to_string()
                on:click=move |_| on_input.run(Input::Lift(block))
            >
                {size}
            </button>
        }),
        _ => Either::Right(view! { <span aria-hidden="true">{size}</span> }),
    };
    view! {
        <span
            class="block"
            class:split-off=is_split
            class:leftover=move || tray.read().glows && is_free()
            style=("--size", size.to_string())
            style=("--at", move || if is_split() { column(size) } else { start(size, count(&tray.read(), row), 0.0) })
        >
            {face}
        </span>
    }
}

/// A block's place, which is a button whether or not the block is there.
#[component]
fn Slot(tray: Memo<Tray>, block: Block, on_input: Callback<Input>) -> impl IntoView {
    let Block { row, size } = block;
    let is_filled = Memo::new(move |_| tray.read().blocks(row) & size != 0);
    view! {
        <span
            class="block split-off slot"
            class:empty=move || !is_filled.get()
            class:leftover=move || tray.read().glows && tray.read().is_free(block)
            style=("--size", size.to_string())
            style=("--at", column(size))
        >
            <button
                type="button"
                aria-label=t!("learn-tray-block", size = size, direction = direction(row))
                aria-pressed=move || is_filled.get().to_string()
                on:click=move |event| {
                    if !is_repeat(&event) {
                        on_input.run(Input::Lift(block))
                    }
                }
            >
                {size}
            </button>
        </span>
    }
}

#[component]
fn Row(tray: Memo<Tray>, row: Axis, on_input: Callback<Input>, on_point: Callback<Axis>) -> impl IntoView {
    let count = Memo::new(move |_| count(&tray.read(), row));
    let words = move || row_in_words(&tray.read(), row);
    let slots = if let TrayTap::Slots(sizes) = tray.read_untracked().touch { sizes } else { 0 };
    let voice = match tray.read_untracked().touch {
        TrayTap::Rows => Either::Left(view! {
            <button
                type="button"
                class="whole-row"
                aria-label=words
                on:click=move |_| on_input.run(Input::Tap(row as usize))
            ></button>
        }),
        _ => Either::Right(view! { <Text attr:class="spoken" text=words /> }),
    };
    view! {
        <div class="tray-row" data-axis=row.letter().to_string() on:click=move |_| on_point.run(row)>
            {voice}
            <span class="name" aria-hidden="true">
                <Slant axis=row />
                <span>{direction(row)}</span>
                <b prop:textContent=move || tray.read().counts.map_or("?".into(), |_| count.get().to_string())></b>
            </span>
            {split(slots)
                .into_iter()
                .map(|size| view! { <Slot tray block=Block { row, size } on_input /> })
                .collect_view()}
            <For each=move || split(count.get() & !slots) key=|size| *size let(size)>
                <Piece tray block=Block { row, size } on_input />
            </For>
        </div>
    }
}

#[component]
pub fn BlockTray(
    tray: Memo<Tray>,
    on_input: Callback<Input>,
    /// A tap anywhere on a row.
    #[prop(into)]
    on_point: Callback<Axis>,
) -> impl IntoView {
    view! {
        <div class="tray" role="group" aria-label=t!("learn-tray")>
            <For each=move || tray.get().pairs key=|pair| *pair let(Pair { rows: [upper, lower], size })>
                <i
                    class="tie"
                    style=("--size", size.to_string())
                    style=("--at", column(size))
                    style=("--from", (upper as u8).to_string())
                    style=("--to", (lower as u8).to_string())
                ></i>
            </For>
            {Axis::ALL.map(|row| view! { <Row tray row on_input on_point /> })}
            <Text attr:class="spoken" text=move || leftovers_in_words(&tray.read()) />
        </div>
    }
}
