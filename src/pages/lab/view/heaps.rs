//! Heaps of chocolates, to move on. A tap on a heap or its slider chooses a move, and a button or Enter makes it.

use crate::browser::pointer::client_point;
use crate::components::sweets::Sweets;
use crate::components::{Button, Slider};
use crate::game::session::GameAction;
use crate::pages::lab::moves::aimed_option;
use crate::plot::Point;
use crate::puzzles::bag::meal::Kind;
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::played::Move;
use crate::t;
use crate::text::bar_name;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use leptos::svg::Svg;
use std::ops::Range;

const ROW: u32 = 10;
/// Of a larger heap only the last rows are drawn.
const MOST_ROWS: u32 = 3;
const CELL: f64 = 24.0;

fn middles(places: Range<u32>) -> Vec<Point> {
    places.map(|place| ((f64::from(place % ROW) + 0.5) * CELL, (f64::from(place / ROW) + 0.5) * CELL)).collect()
}

fn kind_of(axis: Axis) -> Kind {
    if axis == Axis::Y { Kind::Dark } else { Kind::Milk }
}

/// `sizes` is the heap now, and after the move in mind.
#[component]
fn Heap(axis: Axis, most: u32, sizes: Memo<[u32; 2]>, on_want: Callback<u32>) -> impl IntoView {
    let rows = most.div_ceil(ROW).clamp(1, MOST_ROWS);
    let hidden = Memo::new(move |_| sizes.get()[0].div_ceil(ROW).saturating_sub(rows) * ROW);
    let drawn = move |from: u32, to: u32| {
        let place = |count: u32| count.saturating_sub(hidden.get()).min(rows * ROW);
        middles(place(from)..place(to))
    };
    let part = move |class: &'static str, range: fn([u32; 2]) -> [u32; 2]| {
        let middles = Signal::derive(move || drawn(range(sizes.get())[0], range(sizes.get())[1]));
        view! {
            <g class=class>
                <Sweets kind=kind_of(axis) middles size=CELL - 2.0 />
            </g>
        }
    };
    let picture = NodeRef::<Svg>::new();
    // A tap on a chocolate takes it and all after it, and one on an empty place fills the heap up to there.
    let tapped = move |event: MouseEvent| {
        let Some(frame) = picture.get().map(|picture| picture.get_bounding_client_rect()) else { return };
        let (across, down) = client_point(&event);
        let cell = frame.width() / f64::from(ROW);
        let column = (((across - frame.left()) / cell) as u32).min(ROW - 1);
        let place = hidden.get() + ((down - frame.top()) / cell) as u32 * ROW + column;
        on_want.run(if place < sizes.get()[0] { place } else { place + 1 });
    };
    let count = move || match sizes.get() {
        [now, next] if now == next => now.to_string(),
        [now, next] => format!("{now} → {next}"),
    };
    let name = axis.letter();
    view! {
        <div class="heap" data-heap=name>
            <p translate="no">
                <b>{name}</b>
                <span prop:textContent=count></span>
                <small prop:textContent=move || {
                    if hidden.get() != 0 { t!("lab-heap-hidden", count = hidden.get()) } else { String::new() }
                }></small>
            </p>
            <svg
                viewBox=format!("0 0 {} {}", CELL * f64::from(ROW), CELL * f64::from(rows))
                aria-hidden="true"
                node_ref=picture
                on:click=tapped
            >
                {part("kept", |[now, next]| [0, now.min(next)])}
                {part("taken", |[now, next]| [next, now])}
                {part("added", |[now, next]| [now, next])}
            </svg>
            <Slider
                name="heap"
                label=t!("lab-heap", name = axis.letter().to_string())
                range=[0.0, most.into(), 1.0]
                position=move || f64::from(sizes.get()[1])
                spoken=move || sizes.get()[1].to_string()
                on_slide=move |size: f64| on_want.run(size as u32)
            />
        </div>
    }
}

#[component]
pub fn HeapsBoard(
    axes: Vec<Axis>,
    /// The total of the game's first position, which no heap can pass.
    most: u32,
    position: Memo<[u32; 3]>,
    /// None unless it is a person's turn.
    options: Memo<Vec<[u32; 3]>>,
    aim: Memo<Option<[u32; 3]>>,
    on_turn: Callback<GameAction<Move>>,
) -> impl IntoView {
    let aim_at = move |to: Option<[u32; 3]>| on_turn.run(GameAction::Aim(to.map(Move::To)));
    let make_move = move || {
        if let Some(to) = aim.get() {
            on_turn.run(GameAction::Cut(Move::To(to)));
        }
    };
    let heap = move |axis: Axis| {
        let index = axis as usize;
        let sizes =
            Memo::new(move |_| [position.get(), aim.get().unwrap_or(position.get())].map(|counts| counts[index]));
        let want = move |size| aim_at(aimed_option(&options.read(), position.get(), aim.get(), index, size));
        view! { <Heap axis most sizes on_want=Callback::new(want) /> }
    };
    // These reach every option, however oddly the heaps are tied together.
    let nudge = move |sign: &str, name: String, by: isize| {
        let on_press = move || {
            let options = options.get();
            let here = options.iter().position(|&to| Some(to) == aim.get());
            let next = here.map_or(by.min(0), |here| here as isize + by).checked_rem_euclid(options.len() as isize);
            aim_at(next.map(|next| options[next as usize]));
        };
        view! {
            <Button
                label=sign.to_owned()
                attr:aria-label=name
                repeats=true
                disabled=move || options.read().is_empty()
                on_press
            />
        }
    };
    let key_pressed = move |event: KeyboardEvent| match event.key().as_str() {
        "Enter" if !event.repeat() => make_move(),
        "Escape" => aim_at(None),
        _ => {}
    };
    let label =
        move || aim.get().map_or_else(|| t!("lab-choose-move"), |to| t!("lab-move-to", position = bar_name(to)));
    view! {
        <div class="heaps" role="group" aria-label=t!("lab-heaps-keys") on:keydown=key_pressed>
            {axes.into_iter().map(heap).collect_view()}
        </div>
        <div class="row heap-moves">
            {nudge("‹", t!("lab-previous-move"), -1)}
            <Button
                attr:id="lab-confirm"
                primary=true
                label
                disabled=move || aim.read().is_none() || options.read().is_empty()
                on_press=make_move
            /> {nudge("›", t!("lab-next-move"), 1)}
        </div>
    }
}

/// Small heaps, as a game's emblem.
#[component]
pub fn HeapsPicture(sizes: &'static [u32]) -> impl IntoView {
    const SIDE: u32 = 5;
    let heap = move |(index, (&size, axis)): (usize, (&u32, Axis))| {
        let columns = size.div_ceil(SIDE - 1);
        let middle = |place: u32| {
            let across = (index as f64 - (sizes.len() - 1) as f64 / 2.0) * 1.4 + f64::from(place % columns)
                - f64::from(columns - 1) / 2.0;
            (across * CELL, -(f64::from(place / columns) + 0.5) * CELL)
        };
        view! { <Sweets kind=kind_of(axis) middles=Vec::from_iter((0..size).map(middle)) size=CELL /> }
    };
    view! {
        <svg class="heaps-picture" viewBox="-60 -98 120 100" aria-hidden="true">
            {sizes.iter().zip(Axis::ALL).enumerate().map(heap).collect_view()}
        </svg>
    }
}
