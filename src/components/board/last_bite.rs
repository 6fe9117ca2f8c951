//! The players' faces, and the end of a game: somebody has to eat the bitter tile.

use super::BitterTile;
use leptos::prelude::*;

/// About 100 units wide, around the origin.
#[component]
pub fn Face(#[prop(into)] is_computer: Signal<bool>, #[prop(optional)] winces: bool) -> impl IntoView {
    let features = match winces {
        true => "M-30-20l16 9-16 9M30-20l-16 9 16 9M-24 22q6-9 12 0t12 0t12 0t12 0",
        false => "M-18-18v10M18-18v10M-22 14q22 22 44 0",
    };
    view! {
        <g class="face" class:robot=is_computer class:winces=winces>
            <path class="aerial" d="M0-46v-14m-5-5a5 5 0 1 0 10 0a5 5 0 1 0-10 0" />
            <rect x="-48" y="-46" width="96" height="92" rx=move || if is_computer.get() { 16 } else { 46 } />
            <path d=features />
        </g>
    }
}

/// The loser, wincing at the tile on the plate.
#[component]
pub fn LastBite(#[prop(into)] is_computer: Signal<bool>) -> impl IntoView {
    view! {
        <svg class="last-bite" viewBox="0 0 300 130" aria-hidden="true">
            <ellipse class="plate" cx="85" cy="108" rx="74" ry="17" />
            <g class="served" transform="translate(35 108)">
                <BitterTile />
            </g>
            <g transform="translate(228 74)">
                <Face is_computer winces=true />
            </g>
        </svg>
    }
}

/// Crumbs thrown up once, spread by the golden angle.
#[component]
pub fn Confetti(count: u32) -> impl IntoView {
    let crumb = |index: u32| {
        let (turn, reach) = (f64::from(index) * 137.5, 4.0 + f64::from(index * index % 11));
        view! { <i style=("--turn", format!("{turn}deg")) style=("--reach", format!("{reach}rem"))></i> }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..count).map(crumb).collect_view()}</div> }
}
