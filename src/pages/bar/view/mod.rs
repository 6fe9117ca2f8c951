//! The bar's page.

mod blocks;
mod challenges;
mod daily;
mod ending;
mod game;
mod hints;
mod narration;
mod players;
mod review;
mod setup;
mod tile;
mod toolbar;
mod why;

pub use challenges::use_progress;
pub use daily::keep_streak;

use super::daily::example_bar;
use super::model::{Action, BarModel, Guess};
use super::solved::Solved;
use crate::browser::{focus, reveal};
use crate::components::hooks::{Milestone, Milestones};
use crate::components::play::pace_computer;
use crate::components::{Button, Fold, Lede, Reveal, Store, judgement};
use crate::game::session::{GameAction, Phase};
use crate::model::Model;
use crate::puzzles::bar::Outcome;
use crate::{prose, t};
use challenges::NextChallenge;
use daily::TodaysBar;
use game::GameCard;
use hints::{AllHints, BlocksHint};
use leptos::prelude::*;
use leptos::svg::Svg;
use review::{MistakeBlocks, MoveList};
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
    /// The way on to the other puzzles.
    #[prop(into)]
    puzzle_cards: ViewFn,
) -> impl IntoView {
    let turn = store.select(|bar| {
        matches!(bar.phase(), Phase::Thinking | Phase::Pointing(_)).then(|| (bar.phase(), bar.settings().setup))
    });
    pace_computer(turn, store.does(GameAction::Proceed.into()));
    narration::announce_events(store);
    let board = NodeRef::new();
    let asks_for_guess = store.select(|bar| !bar.shared().answers && bar.record().line.challenge.is_none());
    let shows_hints = store.select(|bar| bar.settings().hints && bar.shows_answers());
    let shows_blocks =
        store.select(|bar| bar.hint().and(blocks::terms(bar.settings().setup.game.position())).is_some());
    let (shows_mistake, shows_formula) =
        (store.select(|bar| review::mistake_blocks(bar).is_some()), store.select(BarModel::shows_formula));
    // Each of these is written in x, y and z, and so is all that the folds hold.
    let milestones = Milestones::expect();
    let needs_letters =
        store.select(|bar| bar.settings().hints || !bar.shared().answers || bar.record().line.challenge.is_some());
    let has_letters = Memo::new(move |_| needs_letters.get() || milestones.has(Milestone::Notation));
    let on_toggle = Callback::new(move |is_open: bool| {
        if is_open {
            milestones.reach(Milestone::Notation);
        }
    });
    // Worked on today's bar, it would be a hint.
    let example = store.select(|bar| {
        let start = bar.record().line.game.start();
        if bar.daily().is_some() { example_bar(start.k()) } else { start }
    });
    view! {
        <div class="stack">
            <Lede text=t!("bar-lede") lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhoWins store />
            </Show>
            <div class="bar-page">
                <div class="game-column">
                    <GameCard store board has_letters lesson_link />
                </div>
                <div class="stack beside">
                    <Show when=move || shows_hints.get()>
                        <AllHints store />
                    </Show>
                    <Show when=move || !shows_hints.get() && shows_mistake.get()>
                        <MistakeBlocks store />
                    </Show>
                    <Show when=move || !shows_hints.get() && shows_blocks.get()>
                        <BlocksHint store />
                    </Show>
                    <div class="tiles extra">
                        <TodaysBar store board />
                        <NextChallenge store progress board />
                    </div>
                </div>
                {puzzle_cards.run()}
                <div class="folds">
                    <Show when=move || shows_formula.get()>
                        <Fold class:extra=true id="bar-why-fold" summary=t!("bar-why") on_toggle>
                            <HowToWin start=example />
                        </Fold>
                    </Show>
                    <MoveList store path_link on_toggle />
                    <Setup store on_toggle />
                </div>
            </div>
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
