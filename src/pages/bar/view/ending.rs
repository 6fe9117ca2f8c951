//! The end of a game: somebody has to eat the bitter tile.

use super::{Bar, act_at};
use crate::components::board::{Crowning, LastBite};
use crate::components::hooks::{Milestone, Milestones, effect};
use crate::components::{Button, ChallengeFriend, Character, Confetti, Text};
use crate::game::history::Credit;
use crate::game::session::GameAction;
use crate::pages::bar::model::{Action, BarModel};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

/// The picture and its sentence, with `children` under them.
#[component]
pub fn EndingScene(store: Bar, earns_crown: Memo<bool>, children: Children) -> impl IntoView {
    let loser = store.select(|bar| bar.on_board().history.setup().to_move());
    let role = store.select(move |bar| bar.on_board().role(loser.get()));
    let face = store.select(move |bar| Character::of(bar.on_board().opponent, loser.get()));
    let is_cheered = store.select(move |bar| {
        let game = bar.on_board();
        game.opponent.is_person(loser.get().opposite()) && game.history.record().credit != Some(Credit::Received)
    });
    let milestones = Milestones::expect();
    effect(move || {
        if earns_crown.get() {
            milestones.reach(Milestone::BeatPerfect);
        }
    });
    view! {
        <div class="ending" class:feat=earns_crown>
            <Show when=move || is_cheered.get()>
                <Confetti count=if earns_crown.get_untracked() { 60 } else { 20 } />
            </Show>
            <Show when=move || earns_crown.get() fallback=move || view! { <LastBite loser=face /> }>
                <Crowning />
            </Show>
            <p class="outcome">
                <Text text=move || {
                    if earns_crown.get() { t!("bar-feat") } else { t!("bar-eats-tile", who = role.get()) }
                } />
            </p>
            {children()}
        </div>
    }
}

#[component]
pub fn Ending(store: Bar, board: NodeRef<Svg>, lesson_link: Signal<String>) -> impl IntoView {
    let is_received = store.select(|bar| bar.caveat() == Some(Credit::Received));
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let has_mistake = store.select(|bar| bar.costly_mistake().is_some());
    let can_review = store.select(|bar| bar.shows_answers() && !bar.record().line.game.cuts().is_empty());
    let is_beaten = store.select(|bar| !bar.play().opponent.is_person(bar.record().line.to_move().opposite()));
    let missed_crown = store.select(|bar| bar.is_win_over_perfect() && bar.record().is_helped);
    view! {
        <EndingScene store earns_crown=store.select(BarModel::has_beaten_perfect)>
            <p class="note" hidden=move || !missed_crown.get()>
                {t!("bar-no-crown")}
            </p>
            <div class="row">
                <Show when=move || !is_challenge.get()>
                    <Button
                        primary=true
                        label=move || if is_received.get() { t!("bar-play-this") } else { t!("bar-play-again") }
                        on_press=move || act_at(
                            board,
                            store,
                            if is_received.get() { GameAction::Restart.into() } else { Action::NewGame },
                        )
                    />
                </Show>
                <ChallengeFriend dare=t!("bar-dare") link=move || store.with(BarModel::link_for_friend) />
            </div>
            <div class="row further">
                <Show when=move || can_review.get() && !is_challenge.get()>
                    <Button
                        label=move || if has_mistake.get() { t!("bar-show-where") } else { t!("bar-review") }
                        on_press=move || act_at(board, store, Action::Review)
                    />
                </Show>
                <Show when=move || is_beaten.get()>
                    <a href=lesson_link>{t!("bar-learn")}</a>
                </Show>
            </div>
        </EndingScene>
    }
}
