//! A bar to look at, to print or to save.

use super::chocolate::{BitterTile, Chocolate, groove_path, place};
use super::geometry::bounds;
use crate::figures::bar_art::polygon_path;
use crate::puzzles::bar::{Cut, Position, shape};
use crate::t;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

#[component]
pub fn BarPicture(#[prop(into)] bar: Signal<Position>, #[prop(optional)] names_grooves: bool) -> impl IntoView {
    let name = move |cut: Cut| {
        let at = format!("translate({})", place(shape::handle(bar.get(), cut)));
        view! {
            <text y="14" transform=at>
                {cut.to_string()}
            </text>
        }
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
        <svg
            class="bar-outline"
            viewBox=bounds(bar, false).view_box()
            role="img"
            aria-label=t!("board-picture", bar = bar.to_string(), k = bar.k())
        >
            <path class="grooves" d=groove_path(bar, bar.cuts(), &outline) />
            <path class="bitter" d=polygon_path(&shape::BITTER_TILE) />
            <path class="edge" d=polygon_path(&outline) />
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
