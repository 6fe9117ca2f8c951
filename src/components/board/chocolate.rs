//! Chocolate in SVG, lit from the upper left. A tile's side is 100 units, and up is negative.
//!
//! Its colours are attributes, so that a saved file needs no style sheet.

use crate::components::unique_id;
use crate::figures::bar_art::{FoilPaths, TILE, TilePaths, add_line, polygon_path, rough_edges};
use crate::plot::Point;
use crate::puzzles::bar::{Cut, Position, shape};
use leptos::prelude::*;

/// In the order of `TilePaths::bevels`.
const BEVEL_COLOURS: [&str; 6] = ["#b97c4e", "#a66a40", "#7d4524", "#61321a", "#4c2511", "#431f0e"];

pub fn place((across, up): Point) -> String {
    format!("{} {}", (across * TILE).round() as i32, (-up * TILE).round() as i32)
}

/// The stretches of these grooves that run through a polygon.
pub fn groove_path(bar: Position, cuts: impl IntoIterator<Item = Cut>, polygon: &[Point]) -> String {
    let mut path = String::new();
    for (from, to) in cuts.into_iter().filter_map(|cut| shape::groove_in(bar.k(), cut, polygon)) {
        add_line(&mut path, [from, to]);
    }
    path
}

/// Each with its offset. Written out in a view, Leptos would wrap each in a group, which a gradient does not allow.
fn stops(colours: &[(&'static str, &'static str)]) -> impl IntoView + use<> {
    colours.iter().map(|&(offset, colour)| view! { <stop offset=offset stop-color=colour /> }).collect_view()
}

/// Any part of a bar.
#[component]
pub fn Chocolate(
    #[prop(into)] bar: Signal<Position>,
    #[prop(into)] polygon: Signal<Vec<Point>>,
    /// The cuts that have left it a rough edge.
    #[prop(into, optional)]
    broken_by: Signal<Vec<Cut>>,
) -> impl IntoView {
    let paths = Memo::new(move |_| TilePaths::of(bar.get(), &polygon.read()));
    let path = move |part: fn(&TilePaths) -> &String| move || part(&paths.read()).clone();
    let outline = move || polygon_path(&polygon.read());
    let bevel = |(facing, colour): (usize, &'static str)| {
        view! { <path d=move || paths.read().bevels[facing].clone() fill=colour /> }
    };
    let rough = move || rough_edges(bar.get().k(), &polygon.read(), &broken_by.read());
    let gloss = unique_id();
    let glossy = format!("url(#{gloss})");
    view! {
        <g stroke-linejoin="round">
            <linearGradient
                id=gloss
                gradientUnits="userSpaceOnUse"
                x1="-120"
                y1="-420"
                x2="420"
                y2="60"
                spreadMethod="reflect"
            >
                {stops(&[("0", "#8c5230"), ("0.35", "#763f20"), ("1", "#5f3017")])}
            </linearGradient>
            <path class="shadow" d=outline transform="translate(8 34)" fill="#3a1c08" fill-opacity="0.24" />
            <path d=path(|paths| &paths.sides) fill="#45210e" stroke="#2c1407" stroke-width="5" />
            <path d=outline fill=glossy />
            {BEVEL_COLOURS.into_iter().enumerate().map(bevel).collect_view()}
            <path d=path(|paths| &paths.shine) fill="#ffe2c4" fill-opacity="0.16" />
            <path d=path(|paths| &paths.grooves) fill="none" stroke="#321708" stroke-width="4.5" />
            <path class="rough" d=rough fill="#8a5636" stroke="#4c2511" stroke-width="2" />
        </g>
    }
}

#[component]
pub fn BitterTile() -> impl IntoView {
    view! {
        <g class="bitter-tile" stroke-linejoin="round" stroke-linecap="round">
            <path d=polygon_path(&shape::BITTER_TILE) fill="#9c1a16" stroke="#321708" stroke-width="4.5" />
            <path d="M50-82L4-2l14-8l32-56z" fill="#ff8672" />
            <path d="M50-66L18-10h64z" fill="#dc322c" />
            <path class="bitter-mark" d="M41-37l18 18m0-18l-18 18" stroke="#fff" stroke-width="7" />
        </g>
    }
}

#[component]
pub fn Foil(bar: Memo<Position>) -> impl IntoView {
    let paths = Memo::new(move |_| FoilPaths::of(bar.get()));
    let gold = unique_id();
    let golden = format!("url(#{gold})");
    view! {
        <g class="foil">
            <linearGradient id=gold x2="1" y2="1">
                {stops(
                    &[
                        ("0", "var(--foil-shine)"),
                        ("0.35", "var(--foil)"),
                        ("0.55", "var(--foil-shine)"),
                        ("1", "var(--foil)"),
                    ],
                )}
            </linearGradient>
            <path d=move || paths.read().sheet.clone() fill=golden />
            <path d=move || paths.read().lit.clone() fill="#fff" fill-opacity="0.22" />
            <path d=move || paths.read().shaded.clone() fill="#8a5a10" fill-opacity="0.13" />
        </g>
    }
}
