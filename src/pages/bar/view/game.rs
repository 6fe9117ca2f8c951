//! The card with the board in it.

use super::challenges::Brief;
use super::ending::Ending;
use super::review::Verdict;
use super::{Bar, act_at, narration};
use crate::components::board::{Board, BoardInput, Confirm, Counts, Snap};
use crate::components::play::status;
use crate::components::{Prose, Readout, Text};
use crate::game::history::Credit;
use crate::game::session::{Attention, Event, Phase};
use crate::game::setup::Opponent;
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

fn action(input: BoardInput) -> Action {
    Action::Game(input.turn())
}

fn score(bar: &BarModel) -> String {
    let [you, other] = bar.score();
    match (bar.caveat(), bar.settings().opponent) {
        (Some(Credit::Received), _) => t!("bar-score-received"),
        (Some(Credit::Retried), _) => t!("bar-score-retried"),
        (Some(_), _) => t!("bar-score-mixed"),
        (None, Opponent::Computer(_)) => t!("bar-score-computer", you = you, other = other),
        (None, Opponent::Person) => t!("bar-score-people", you = you, other = other),
    }
}

#[component]
pub fn GameCard(store: Bar, board: NodeRef<Svg>, lesson_link: Signal<String>) -> impl IntoView {
    let (phase, game) = (store.select(BarModel::phase), store.select(|bar| bar.settings().setup.game));
    let (position, aim) = (Memo::new(move |_| game.read().position()), store.select(BarModel::marked_cut));
    let is_asking = Memo::new(move |_| matches!(phase.get(), Phase::Choosing(Attention::Asking(_))));
    let winning = store.select(|bar| match bar.settings() {
        settings if settings.hints && bar.shows_answers() => settings.setup.game.position().winning_cuts(),
        _ => Vec::new(),
    });
    // A piece that fell before this page was opened does not fall again.
    let seen = store.with_untracked(BarModel::event);
    let snap = store.select(move |bar| match bar.event().filter(|&event| Some(event) != seen)? {
        (number, Event::Cut { bar, cut, .. }) => Some(Snap { number, bar, cut }),
        _ => None,
    });
    let confirmed = move |input| match input {
        BoardInput::Ask(_) => store.dispatch(action(input)),
        _ => act_at(board, store, action(input)),
    };
    let winner = Memo::new(move |_| if let Phase::Won(winner) = phase.get() { Some(winner) } else { None });
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let is_reviewed = store.select(|bar| bar.record().is_reviewed && bar.shows_answers());
    let lit = RwSignal::new(None);
    view! {
        <div class="card game" class:posed=is_challenge>
            <div class="headline">
                <div>
                    <Readout id=Some("bar-status") reading=store.select(|bar| status(bar.play())) />
                    <p class="score">
                        <Text text=store.select(score) />
                    </p>
                </div>
                <Counts attr:id="bar-position" bar=position aim on_point=move |axis| lit.set(axis) />
            </div>
            <div class="table" class:over=move || winner.get().is_some()>
                <Board
                    node_ref=board
                    game
                    is_open=move || matches!(phase.get(), Phase::Choosing(_))
                    aim
                    is_asking
                    winning
                    offered=store.select(BarModel::offered_cut)
                    lit
                    snap
                    on_input=store.on(action)
                />
                {move || winner.get().map(|winner| view! { <Ending store winner board lesson_link /> })}
            </div>
            <div class="caption" class:asking=is_asking>
                <Prose text=store.select(narration::caption) />
                <Show when=move || is_asking.get()>
                    <Confirm id="bar-confirm" counts=move || position.get().counts() cut=aim on_input=confirmed />
                </Show>
            </div>
            <Show when=move || is_reviewed.get()>
                <Verdict store board />
            </Show>
            <Show when=move || is_challenge.get()>
                <Brief store board />
            </Show>
        </div>
    }
}
