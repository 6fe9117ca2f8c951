//! The front page's way on to the other puzzles: a picture and a question for each.

use super::router::Router;
use crate::components::hooks::use_at_pauses;
use crate::link::Route;
use crate::t;
use leptos::prelude::*;

/// Drawn here, since the puzzles' own components are not in the first download. The gasket keeps its shape a secret.
fn picture(puzzle: &str) -> &'static str {
    match puzzle {
        "gasket" => include_str!("pictures/gasket.svg"),
        "bag" => include_str!("pictures/bag.svg"),
        _ => include_str!("pictures/race.svg"),
    }
}

#[component]
pub fn PuzzleCards(router: Router, puzzles: [Route; 3]) -> impl IntoView {
    let card = move |route: Route| {
        view! {
            <li>
                <a class="card" href=use_at_pauses(Signal::derive(move || router.link_to(route)))>
                    <span aria-hidden="true" inner_html=picture(route.name)></span>
                    <span>
                        {t!("learn-lesson-question", lesson = route.name)} " "
                        <small>{(router.row(route).title)()}</small>
                    </span>
                </a>
            </li>
        }
    };
    view! { <ul class="puzzle-cards extra">{puzzles.map(card)}</ul> }
}
