//! The end of a game: somebody has to eat the bitter tile.

use super::daily::{Squares, daily_dare, squares_in_words};
use super::{Bar, act_at};
use crate::components::board::{Crowning, LastBite};
use crate::components::hooks::{Milestone, Milestones, effect};
use crate::components::{Button, ChallengeFriend, Character, Confetti, Text};
use crate::game::history::Credit;
use crate::game::session::GameAction;
use crate::game::setup::Side;
use crate::model::Model;
use crate::pages::bar::daily::Square;
use crate::pages::bar::model::{Action, BarModel};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

#[component]
pub fn Ending(store: Bar, winner: Side, board: NodeRef<Svg>, lesson_link: Signal<String>) -> impl IntoView {
    let opponent = store.select(|bar| bar.settings().opponent);
    let loser = store.select(move |bar| bar.play().role(winner.opposite()));
    let is_received = store.select(|bar| bar.caveat() == Some(Credit::Received));
    let (is_feat, milestones) = (store.select(BarModel::has_beaten_perfect), Milestones::expect());
    effect(move || {
        if is_feat.get() {
            milestones.reach(Milestone::BeatPerfect);
        }
    });
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let has_mistake = store.select(|bar| bar.costly_mistake().is_some());
    let can_review = store.select(|bar| bar.shows_answers() && !bar.record().line.game.cuts().is_empty());
    let squares =
        store.select(|bar| bar.is_first_try().then(|| (Square::row(&bar.settings().setup.game), bar.streak())));
    let restarts = store
        .select(move |bar| bar.caveat() == Some(Credit::Received) || (bar.daily().is_some() && winner == Side::Other));
    let again = move || match (is_received.get(), restarts.get()) {
        (true, _) => t!("bar-play-this"),
        (_, true) => t!("challenge-again"),
        _ => t!("bar-play-again"),
    };
    let loser_face = Memo::new(move |_| Character::of(opponent.get(), winner.opposite()));
    let result = |(row, days): (Vec<Square>, u32)| {
        let words = if days > 0 { t!("daily-streak", days = days) } else { squares_in_words(&row) };
        view! { <p class="row"><Squares row /> <span aria-hidden=(days == 0).to_string()>{words}</span></p> }
    };
    view! {
        <div class="ending" class:feat=is_feat>
            <Show when=move || opponent.get().is_person(winner) && !is_received.get()>
                <Confetti count=if is_feat.get_untracked() { 60 } else { 20 } />
            </Show>
            <Show when=move || is_feat.get() fallback=move || view! { <LastBite loser=loser_face /> }>
                <Crowning />
            </Show>
            <p class="outcome">
                <Text text=move || if is_feat.get() { t!("bar-feat") } else { t!("bar-eats-tile", who = loser.get()) } />
            </p>
            {move || squares.get().map(result)}
            <div class="row">
                <Show when=move || !is_challenge.get()>
                    <Button
                        primary=true
                        label=again
                        on_press=move || act_at(board, store, if restarts.get() { GameAction::Restart.into() } else { Action::NewGame })
                    />
                </Show>
                <ChallengeFriend
                    dare=move || store.with(daily_dare).unwrap_or_else(|| t!("bar-dare"))
                    link=move || store.with(BarModel::link_for_friend)
                />
            </div>
            <div class="row further">
                <Show when=move || can_review.get() && !is_challenge.get()>
                    <Button
                        label=move || if has_mistake.get() { t!("bar-show-where") } else { t!("bar-review") }
                        on_press=move || act_at(board, store, Action::Review)
                    />
                </Show>
                <Show when=move || !opponent.get().is_person(winner)>
                    <a href=lesson_link>{t!("bar-learn")}</a>
                </Show>
            </div>
        </div>
    }
}
