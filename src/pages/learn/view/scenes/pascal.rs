//! Pascal's triangle, and the losing bars' dots over it.

use super::gasket::{circle, frame, triangle};
use crate::figures::flat::{ROW, Spot, spots};
use crate::pages::learn::scene::Pascal;
use crate::t;
use crate::text::listed;
use leptos::prelude::*;

#[component]
pub fn PascalTriangle(stage: Memo<Pascal>) -> impl IntoView {
    let entry = move |row, column| {
        (stage.get() != Pascal::Asking || (row, column) != Pascal::GAP).then(|| Pascal::entry(row, column))
    };
    let cell = move |spot: Spot| {
        let row = spot.down;
        let column = (spot.across + spot.down as i32) as u32 / 2;
        let is_gap = move || (row, column) == Pascal::GAP && stage.get() <= Pascal::Answered;
        let is_marked = move || stage.get() >= Pascal::OddMarked && Pascal::entry(row, column) % 2 == 1;
        view! {
            <g class:gap=is_gap class:odd=is_marked>
                {circle(spot)}
                <text
                    transform=format!("translate({} {}) scale(0.06)", spot.across, f64::from(row) * ROW + 0.32)
                    prop:textContent=move || entry(row, column).map_or("?".into(), |entry| entry.to_string())
                ></text>
            </g>
        }
    };
    let words = move || {
        let spoken = |row, column| entry(row, column).map_or_else(|| t!("learn-pascal-gap"), |entry| entry.to_string());
        let line = |row| {
            t!(
                "learn-pascal-row",
                number = row + 1,
                entries = listed(&Vec::from_iter((0..=row).map(|column| spoken(row, column))))
            )
        };
        let name = t!("learn-pascal-name", count = Pascal::ROWS);
        (0..Pascal::ROWS).map(line).fold(name, |first, second| t!("two-sentences", first = first, second = second))
    };
    view! {
        <svg class="drawing pascal" viewBox=frame(Pascal::ROWS.into()) role="img" aria-label=words>
            {triangle(Pascal::ROWS).map(cell).collect_view()}
            <Show when=move || stage.get() == Pascal::UnderDots>
                <g class="rings">{spots(Pascal::ROWS).into_iter().map(circle).collect_view()}</g>
            </Show>
        </svg>
    }
}
