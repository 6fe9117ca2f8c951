//! The end of a game: somebody has to eat the bitter tile.

use super::BitterTile;
use crate::components::{Character, Face, Mood};
use crate::puzzles::bar::computer::Level;
use leptos::prelude::*;

/// It stands on the origin.
#[component]
fn ServedTile() -> impl IntoView {
    view! {
        <ellipse class="plate-shade" cy="5" rx="70" ry="16" />
        <ellipse class="plate" rx="70" ry="16" />
        <g class="served" transform="translate(-50 2)">
            <BitterTile />
        </g>
    }
}

/// The loser, wincing at the tile on the plate.
#[component]
pub fn LastBite(#[prop(into)] loser: Signal<Character>) -> impl IntoView {
    view! {
        <svg class="last-bite" viewBox="0 0 300 130" aria-hidden="true">
            <g transform="translate(85 106)">
                <ServedTile />
            </g>
            <g transform="translate(228 74)">
                <Face character=loser mood=Mood::Wincing />
            </g>
        </svg>
    }
}

/// The perfect player's crown goes to the reader.
#[component]
pub fn Crowning() -> impl IntoView {
    view! {
        <svg class="last-bite crowning" viewBox="0 0 300 170" aria-hidden="true">
            <g transform="translate(150 96)">
                <circle class="rays" r="68" pathLength="24" />
                <Face character=Character::You mood=Mood::Happy is_crowned=true />
            </g>
            <g transform="translate(34 152) scale(0.42)">
                <ServedTile />
            </g>
            <g transform="translate(268 136) scale(0.5)">
                <Face character=Character::Computer(Level::Perfect) mood=Mood::Wincing />
            </g>
        </svg>
    }
}
