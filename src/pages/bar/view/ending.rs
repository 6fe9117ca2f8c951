//! The end of a game: somebody has to eat the bitter tile.

use super::{Bar, act_at};
use crate::components::board::BitterTile;
use crate::components::{Button, Live};
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel};
use crate::pages::bar::settings::Side;
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

/// The loser, wincing at the tile on the plate.
#[component]
fn LastBite(is_computer: Memo<bool>) -> impl IntoView {
    view! {
        <svg class="last-bite" viewBox="0 0 300 130" aria-hidden="true">
            <ellipse class="plate" cx="85" cy="108" rx="74" ry="17" />
            <g class="served" transform="translate(35 108)">
                <BitterTile />
            </g>
            <g transform="translate(228 74)">
                <g class="face" class:robot=is_computer>
                    <path class="aerial" d="M0-46v-14m-5-5a5 5 0 1 0 10 0a5 5 0 1 0-10 0" />
                    <rect x="-48" y="-46" width="96" height="92" rx=move || if is_computer.get() { 16 } else { 46 } />
                    <path d="M-30-20l16 9-16 9M30-20l-16 9 16 9M-24 22q6-9 12 0t12 0t12 0t12 0" />
                </g>
            </g>
        </svg>
    }
}

/// Crumbs thrown up once, spread by the golden angle.
#[component]
fn Confetti(count: u32) -> impl IntoView {
    let crumb = |index: u32| {
        let (turn, reach) = (f64::from(index) * 137.5, 4.0 + f64::from(index * index % 11));
        view! { <i style=("--turn", format!("{turn}deg")) style=("--reach", format!("{reach}rem"))></i> }
    };
    view! { <div class="confetti" aria-hidden="true">{(0..count).map(crumb).collect_view()}</div> }
}

#[component]
pub fn Ending(store: Bar, winner: Side, board: NodeRef<Svg>) -> impl IntoView {
    let opponent = store.select(|bar| bar.settings().opponent);
    let loser = move || opponent.get().role(winner.opposite());
    let is_feat = store.select(BarModel::is_first_win_over_perfect);
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let has_mistake = store.select(|bar| bar.costly_mistake().is_some());
    let can_review = store.select(|bar| bar.shows_answers() && !bar.record().line.game.cuts().is_empty());
    let then = move |action: Action| Callback::new(move |()| act_at(board, store, action.clone()));
    view! {
        <div class="ending" class:feat=is_feat>
            <Show when=move || opponent.get().is_person(winner)>
                <Confetti count=if is_feat.get_untracked() { 60 } else { 20 } />
            </Show>
            <LastBite is_computer=Memo::new(move |_| !opponent.get().is_person(winner.opposite())) />
            <p class="outcome">
                <Live text=move || if is_feat.get() { t!("bar-feat") } else { t!("bar-eats-tile", who = loser()) } />
            </p>
            <Show when=move || !is_challenge.get()>
                <div class="row">
                    <Button primary=true label=t!("bar-play-again") on_press=then(Action::NewGame) />
                    <Show when=move || can_review.get()>
                        <Button
                            label=move || if has_mistake.get() { t!("bar-show-where") } else { t!("bar-review") }
                            on_press=then(Action::Review)
                        />
                    </Show>
                </div>
            </Show>
        </div>
    }
}
