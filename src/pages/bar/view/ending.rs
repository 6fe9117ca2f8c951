//! The end of a game: somebody has to eat the bitter tile.

use super::{Bar, act_at};
use crate::components::board::{Confetti, LastBite};
use crate::components::{Button, Text};
use crate::game::history::Credit;
use crate::game::session::GameAction;
use crate::game::setup::Side;
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

#[component]
pub fn Ending(store: Bar, winner: Side, board: NodeRef<Svg>, lesson_link: Signal<String>) -> impl IntoView {
    let opponent = store.select(|bar| bar.settings().opponent);
    let loser = store.select(move |bar| bar.play().role(winner.opposite()));
    let is_received = store.select(|bar| bar.caveat() == Some(Credit::Received));
    let is_feat = store.select(BarModel::is_first_win_over_perfect);
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let has_mistake = store.select(|bar| bar.costly_mistake().is_some());
    let can_review = store.select(|bar| bar.shows_answers() && !bar.record().line.game.cuts().is_empty());
    let then = move |action: Action| Callback::new(move |()| act_at(board, store, action.clone()));
    view! {
        <div class="ending" class:feat=is_feat>
            <Show when=move || opponent.get().is_person(winner) && !is_received.get()>
                <Confetti count=if is_feat.get_untracked() { 60 } else { 20 } />
            </Show>
            <LastBite is_computer=Memo::new(move |_| !opponent.get().is_person(winner.opposite())) />
            <p class="outcome">
                <Text text=move || if is_feat.get() { t!("bar-feat") } else { t!("bar-eats-tile", who = loser.get()) } />
            </p>
            <Show when=move || !is_challenge.get()>
                <div class="row">
                    <Button
                        primary=true
                        label=move || if is_received.get() { t!("bar-play-this") } else { t!("bar-play-again") }
                        on_press=move || act_at(board, store, if is_received.get() { GameAction::Restart.into() } else { Action::NewGame })
                    />
                    <Show when=move || can_review.get()>
                        <Button
                            label=move || if has_mistake.get() { t!("bar-show-where") } else { t!("bar-review") }
                            on_press=then(Action::Review)
                        />
                    </Show>
                </div>
            </Show>
            <Show when=move || !opponent.get().is_person(winner)>
                <a href=lesson_link>{t!("bar-learn")}</a>
            </Show>
        </div>
    }
}
