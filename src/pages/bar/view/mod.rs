//! The bar's page.

mod challenges;
mod columns;
mod ending;
mod game;
mod hints;
mod narration;
mod review;
mod setup;
mod why;

pub use challenges::use_progress;

use super::model::{Action, BarModel, Guess};
use super::solved::Solved;
use crate::browser::{focus, reveal};
use crate::components::play::{HistoryButton, Opponents, pace_computer};
use crate::components::{Button, Lede, Reveal, Store, Switch, judgement};
use crate::game::session::{GameAction, Phase};
use crate::game::setup::HINTS;
use crate::model::Model;
use crate::puzzles::bar::Outcome;
use crate::{prose, t};
use challenges::Ladder;
use game::GameCard;
use hints::Hints;
use leptos::prelude::*;
use leptos::svg::Svg;
use review::MoveList;
use setup::Setup;
use why::HowToWin;

type Bar = Store<BarModel>;

/// For a button that goes, or that sets up a bar: it acts, and the reader carries on at the board.
fn act_at(board: NodeRef<Svg>, store: Bar, action: Action) {
    store.dispatch(action);
    if let Some(board) = board.get_untracked() {
        focus(&board);
        reveal(&board);
    }
}

#[component]
pub fn BarPage(
    store: Bar,
    progress: Memo<Solved>,
    /// To the current game, drawn through the gasket.
    path_link: Signal<String>,
    lesson_link: Signal<String>,
) -> impl IntoView {
    let turn = store.select(|bar| {
        matches!(bar.phase(), Phase::Thinking | Phase::Pointing(_)).then(|| (bar.phase(), bar.settings().setup))
    });
    pace_computer(turn, store.does(GameAction::Proceed.into()));
    narration::announce_events(store);
    let board = NodeRef::new();
    let asks_for_guess = store.select(|bar| !bar.shared().answers && bar.record().line.challenge.is_none());
    let shows_hints = store.select(|bar| bar.settings().hints && bar.shows_answers());
    let shows_formula = store.select(BarModel::shows_formula);
    view! {
        <div class="stack">
            <Lede text=t!("bar-lede") lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhoWins store />
            </Show>
            <div class="split">
                <GameCard store board lesson_link />
                <div class="stack">
                    <Toolbar store />
                    <Show when=move || shows_hints.get()>
                        <Hints store />
                    </Show>
                    <Ladder store progress board />
                    <Opponents value=store.select(|bar| bar.settings().opponent) on_change=store.on(|opponent| GameAction::SetOpponent(opponent).into()) />
                    <div class="folds">
                        <MoveList store path_link />
                        <Setup store />
                    </div>
                </div>
            </div>
            <Show when=move || shows_formula.get()>
                <HowToWin start=store.select(|bar| bar.record().line.game.start()) />
            </Show>
        </div>
    }
}

#[component]
fn Toolbar(store: Bar) -> impl IntoView {
    let shows_answers = store.select(BarModel::shows_answers);
    view! {
        <div class="row toolbar">
            <Button label=t!("bar-new-game") on_press=store.does(Action::NewGame) />
            <HistoryButton attr:id="bar-undo" label=t!("bar-undo") is_possible=store.select(BarModel::can_undo) on_press=store.does(GameAction::Undo.into()) />
            <HistoryButton attr:id="bar-redo" label=t!("bar-redo") is_possible=store.select(BarModel::can_redo) on_press=store.does(GameAction::Redo.into()) />
            <Show when=move || shows_answers.get()>
                <Switch
                    field=HINTS
                    label=t!("bar-hints")
                    value=store.select(|bar| bar.settings().hints)
                    on_change=store.on(|hints| GameAction::SetHints(hints).into())
                />
            </Show>
        </div>
    }
}

#[component]
fn WhoWins(store: Bar) -> impl IntoView {
    let winner = |outcome| if outcome == Outcome::N { "mover" } else { "other" };
    let outcome = move |Guess { about, outcome }| {
        let answer = prose!("bar-answer", bar = about.to_string(), winner = winner(about.outcome()));
        let guess = |guess| prose!("bar-your-guess", winner = winner(guess)).then(judgement(guess == about.outcome()));
        outcome.map_or(answer.clone(), |outcome| guess(outcome).then(answer))
    };
    view! {
        <Reveal
            attr:id="guess"
            question=store.select(|bar| prose!("bar-question", bar = bar.asked_about().to_string()))
            outcome=store.select(move |bar| bar.guess().map(outcome))
            on_ask=store.does(Action::Guess(None))
        >
            <Button primary=true label=t!("bar-guess-mover") on_press=store.does(Action::Guess(Some(Outcome::N))) />
            <Button primary=true label=t!("bar-guess-other") on_press=store.does(Action::Guess(Some(Outcome::P))) />
        </Reveal>
    }
}
