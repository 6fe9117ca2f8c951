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

use super::model::{Action, BarModel, Guess, Phase};
use super::settings::{HINTS, OPPONENT, Opponent};
use super::solved::Solved;
use crate::browser::{focus, reveal};
use crate::components::{Button, Choice, Lede, Reveal, Store, Switch, judgement};
use crate::model::Model;
use crate::puzzles::bar::Outcome;
use crate::puzzles::bar::computer::Level;
use crate::{prose, t};
use challenges::Ladder;
use game::GameCard;
use hints::Hints;
use leptos::prelude::*;
use leptos::svg::Svg;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use review::MoveList;
use setup::Setup;
use why::HowToWin;

type Bar = Store<BarModel>;

/// The computer waits so many milliseconds for the last piece to fall, and as long again with its groove shown.
const COMPUTER_PAUSE: f64 = 450.0;

fn pace_computer(store: Bar) {
    let turn = store.select(|bar| (bar.phase(), bar.settings().bout));
    let UseTimeoutFnReturn { start, stop, .. } =
        use_timeout_fn(move |()| store.dispatch(Action::Proceed), COMPUTER_PAUSE);
    Effect::new(move || match turn.read().0 {
        Phase::Thinking | Phase::Pointing(_) => start(()),
        _ => stop(),
    });
}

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
    /// To the present game, drawn through the gasket.
    path_link: Signal<String>,
    lesson_link: Signal<String>,
) -> impl IntoView {
    pace_computer(store);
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
                    <Opponents store />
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
            <Button
                attr:id="bar-undo"
                label=t!("bar-undo")
                repeats=true
                disabled=store.select(|bar| !bar.can_undo())
                on_press=store.does(Action::Undo)
            />
            <Button
                attr:id="bar-redo"
                label=t!("bar-redo")
                repeats=true
                disabled=store.select(|bar| !bar.can_redo())
                on_press=store.does(Action::Redo)
            />
            <Show when=move || shows_answers.get()>
                <Switch
                    field=HINTS
                    label=t!("bar-hints")
                    value=store.select(|bar| bar.settings().hints)
                    on_change=store.on(Action::SetHints)
                />
            </Show>
        </div>
    }
}

#[component]
fn Opponents(store: Bar) -> impl IntoView {
    let options = vec![
        (Opponent::Computer(Level::Easy), t!("bar-easy")),
        (Opponent::Computer(Level::Fair), t!("bar-fair")),
        (Opponent::Computer(Level::Perfect), t!("bar-perfect")),
        (Opponent::Person, t!("bar-person")),
    ];
    let value = store.select(|bar| bar.settings().opponent);
    view! { <Choice field=OPPONENT legend=t!("bar-opponent") options value on_change=store.on(Action::SetOpponent) /> }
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
