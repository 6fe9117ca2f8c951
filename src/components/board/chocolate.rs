//! Chocolate in SVG. A tile's side is 100 units, and up is negative.
//!
//! Its colours are attributes, so that a saved file needs no style sheet.

use crate::plot::{Point, Rect};
use crate::puzzles::bar::{Cut, Position, shape};
use crate::t;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub const TILE: f64 = 100.0;

pub fn place((across, up): Point) -> String {
    format!("{:.1} {:.1}", across * TILE, -up * TILE)
}

pub fn outline_path(polygon: &[Point]) -> String {
    format!("M{}Z", polygon.iter().copied().map(place).collect::<Vec<_>>().join("L"))
}

/// The stretches of these grooves that run through a polygon.
pub fn groove_path(bar: Position, cuts: impl IntoIterator<Item = Cut>, polygon: &[Point]) -> String {
    let stretches = cuts.into_iter().filter_map(|cut| shape::groove_in(bar.k(), cut, polygon));
    stretches.map(|(from, to)| format!("M{}L{}", place(from), place(to))).collect()
}

/// The room that a bar takes, with or without its handles.
pub fn bounds(bar: Position, has_handles: bool) -> Rect {
    let [(left, _), (right, _), (_, top), _] = shape::outline(bar);
    let (side, beside, above, below) = if has_handles { (0.1, 0.72, 0.5, 1.25) } else { (0.2, 0.0, 0.15, 0.3) };
    let (width, height) = (right - left + 2.0 * side + beside, top + above + below);
    Rect { left: (left - side) * TILE, top: -(top + above) * TILE, width: width * TILE, height: height * TILE }
}

/// Any part of a bar. Light falls from above, so each groove has a lit lip below it and a shadow above.
#[component]
pub fn Chocolate(#[prop(into)] bar: Signal<Position>, #[prop(into)] polygon: Signal<Vec<Point>>) -> impl IntoView {
    let edge = Memo::new(move |_| outline_path(&polygon.read()));
    let grooves = Memo::new(move |_| groove_path(bar.get(), bar.get().cuts(), &polygon.read()));
    view! {
        <g fill="none" stroke-linejoin="round">
            <path d=edge fill="#30170b" stroke="#30170b" stroke-width="12" transform="translate(0 11)" />
            <path d=edge fill="#7b4526" />
            <path d=grooves stroke="#a3683f" stroke-width="9" transform="translate(0 6)" />
            <path d=grooves stroke="#603218" stroke-width="9" transform="translate(0 -5)" />
            <path d=grooves stroke="#341909" stroke-width="4.5" />
            <path d=edge stroke="#532b14" stroke-width="12" />
            <path d=edge stroke="#b0764a" stroke-width="2" transform="translate(0 -4)" />
        </g>
    }
}

#[component]
pub fn BitterTile() -> impl IntoView {
    view! {
        <g class="bitter-tile" stroke-linejoin="round" stroke-linecap="round">
            <path d=outline_path(&shape::BITTER_TILE) fill="#cf2a27" stroke="#4a0d0b" stroke-width="5" />
            <path class="bitter-mark" d="M38-41l24 24m0-24l-24 24" stroke="#fff" stroke-width="8" />
        </g>
    }
}

/// The piece that a cut would break off, and its groove, for the style sheet to colour.
#[component]
pub fn Highlight(class: &'static str, bar: Memo<Position>, cut: Signal<Option<Cut>>) -> impl IntoView {
    view! {
        <g class=class>
            <path class="piece" d=move || cut.get().map(|cut| outline_path(&shape::piece(bar.get(), cut))) />
            <path class="groove" d=move || groove_path(bar.get(), cut.get(), &shape::outline(bar.get())) />
        </g>
    }
}

/// A bar to look at.
#[component]
pub fn BarPicture(#[prop(into)] bar: Signal<Position>, #[prop(optional)] names_grooves: bool) -> impl IntoView {
    let name = move |cut: Cut| {
        let at = format!("translate({})", place(shape::handle(bar.get(), cut)));
        view! { <text y="14" transform=at>{cut.to_string()}</text> }
    };
    view! {
        <svg
            xmlns="http://www.w3.org/2000/svg"
            class="bar-picture"
            viewBox=move || bounds(bar.get(), names_grooves).view_box()
            role="img"
            aria-label=move || t!("board-picture", bar = bar.get().to_string(), k = bar.get().k())
        >
            <Chocolate bar polygon=move || shape::outline(bar.get()).to_vec() />
            <BitterTile />
            <g font-family="sans-serif" font-size="40" text-anchor="middle" fill="#2e1c12">
                {move || names_grooves.then(|| bar.get().cuts().map(name).collect_view())}
            </g>
        </svg>
    }
}

/// A bar in line art, to print and to draw on. The `marked` grooves are bold.
#[component]
pub fn BarOutline(bar: Position, #[prop(optional)] marked: Vec<Cut>) -> impl IntoView {
    let outline = shape::outline(bar);
    view! {
        <svg class="bar-outline" viewBox=bounds(bar, false).view_box() role="img" aria-label=t!("board-picture", bar = bar.to_string(), k = bar.k())>
            <path class="grooves" d=groove_path(bar, bar.cuts(), &outline) />
            <path class="bitter" d=outline_path(&shape::BITTER_TILE) />
            <path class="edge" d=outline_path(&outline) />
            <path class="marked" d=groove_path(bar, marked, &outline) />
        </svg>
    }
}

/// An SVG file of the bar alone, with its grooves named.
pub fn bar_file(bar: Position) -> Option<String> {
    let holder = document().create_element("div").ok()?;
    let _mounted = mount_to(holder.clone().unchecked_into(), move || view! { <BarPicture bar names_grooves=true /> });
    Some(holder.inner_html())
}
