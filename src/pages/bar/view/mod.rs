//! The bar's page.

mod blocks;
mod challenges;
mod daily;
mod ending;
mod game;
mod hints;
mod narration;
mod picker;
mod players;
mod review;
mod setup;
mod table;
mod tile;
mod toolbar;
mod why;

pub use challenges::use_progress;
pub use daily::{daily_title, keep_diary, look_at_clock};

use super::daily::example_bar;
use super::model::{Action, BarModel, Guess};
use super::solved::Solved;
use crate::browser::{address, focus, reveal};
use crate::components::hooks::{Milestone, Milestones, on_change};
use crate::components::{Button, Fold, Reveal, Store, judgement};
use crate::model::Model;
use crate::puzzles::bar::Outcome;
use crate::{prose, t};
use challenges::NextChallenge;
use daily::{DailyCard, DateField, TodaysBars};
use game::GameCard;
use hints::{AllHints, BlocksHint};
use leptos::prelude::*;
use leptos::svg::Svg;
use review::{MistakeBlocks, MoveList};
use setup::Setup;
use why::HowToWin;

type Bar = Store<BarModel>;

fn go_to_board(board: NodeRef<Svg>) {
    if let Some(board) = board.try_get_untracked().flatten() {
        focus(&board);
        reveal(&board.closest(".game").ok().flatten().unwrap_or(board.into()));
    }
}

/// For a button that goes, or that sets up a bar: it acts, and the reader carries on at the board.
fn act_at(board: NodeRef<Svg>, store: Bar, action: Action) {
    store.dispatch(action);
    go_to_board(board);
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
    let board = NodeRef::new();
    let is_daily = store.select(|bar| bar.daily().bar().is_some());
    // The focus goes with the card that had it. Before anything has had it, it would bring a keyboard's rings.
    let had_focus = StoredValue::new(false);
    let follow_card = move || {
        if had_focus.try_get_value() == Some(true) {
            go_to_board(board)
        }
    };
    on_change(move || is_daily.get(), move |_| request_animation_frame(follow_card));
    // A reload goes by the address to tell a day's bar from the reader's own game, so that must not lag.
    let days_bar = store.select(|bar| bar.daily().bar());
    on_change(move || days_bar.get(), |_| request_animation_frame(address::flush));
    let asks_for_guess = store.select(|bar| !bar.shared().answers && bar.record().line.challenge.is_none());
    let shows_formula = store.select(BarModel::shows_formula);
    let shows_moves = RwSignal::new(false);
    let has_all_hints = store.select(|bar| bar.play().hints && bar.shows_answers());
    let uses_notation = Memo::new(move |_| has_all_hints.get() || shows_moves.get());
    // Each fold says what x, y and z are, or shows them on the board.
    let milestones = Milestones::expect();
    let teach = move |is_open: bool, lessons: &[Milestone]| {
        lessons.iter().filter(|_| is_open).for_each(|&lesson| milestones.reach(lesson));
    };
    let on_moves = Callback::new(move |is_open| {
        shows_moves.set(is_open);
        teach(is_open, &[Milestone::Notation]);
    });
    let own_folds = move || {
        shows_moves.set(false);
        view! {
            <MoveList store path_link on_toggle=on_moves />
            <Setup store on_toggle=Callback::new(move |is_open| teach(is_open, &[Milestone::Notation])) />
        }
    };
    // Worked on a day's bar, it would be a hint.
    let example = store.select(|bar| {
        let start = bar.on_board().history.record().line.game.start();
        if bar.daily().bar().is_some() { example_bar(start.k()) } else { start }
    });
    view! {
        <div class="stack">
            <Show when=move || asks_for_guess.get() && !is_daily.get()>
                <WhoWins store />
            </Show>
            <div class="bar-page" on:focusin=move |_| had_focus.set_value(true)>
                <div class="game-column">
                    <Show
                        when=move || is_daily.get()
                        fallback=move || view! { <GameCard store board uses_notation lesson_link /> }
                    >
                        <DailyCard store board />
                    </Show>
                </div>
                <div class="stack beside">
                    <Show when=move || !is_daily.get()>
                        <Help store has_all_hints />
                    </Show>
                    <div class="tiles extra">
                        <TodaysBars store board />
                        <NextChallenge store progress board />
                    </div>
                </div>
                {puzzle_cards.run()}
                <div class="folds">
                    <Show when=move || shows_formula.get()>
                        <Fold
                            class:extra=true
                            id="bar-why-fold"
                            summary=t!("bar-why")
                            on_toggle=move |is_open| teach(is_open, &[Milestone::Notation, Milestone::Blocks])
                        >
                            <HowToWin start=example />
                        </Fold>
                    </Show>
                    <Show when=move || is_daily.get() fallback=own_folds>
                        <Fold class:extra=true id="bar-date-fold" summary=t!("daily-other-day")>
                            <DateField store />
                        </Fold>
                    </Show>
                </div>
            </div>
        </div>
    }
}

/// What stands beside the board. A newcomer's help is all on the chocolate.
#[component]
fn Help(store: Bar, has_all_hints: Memo<bool>) -> impl IntoView {
    let milestones = Milestones::expect();
    let knows_blocks = move || milestones.has(Milestone::Blocks) && !has_all_hints.get();
    let has_hint = store.select(|bar| bar.hint().and(blocks::terms(bar.settings().setup.game.position())).is_some());
    let has_mistake = store.select(|bar| review::mistake_blocks(bar).is_some());
    view! {
        <Show when=move || has_all_hints.get()>
            <AllHints store />
        </Show>
        <Show when=move || knows_blocks() && has_mistake.get()>
            <MistakeBlocks store />
        </Show>
        <Show when=move || knows_blocks() && has_hint.get()>
            <BlocksHint store />
        </Show>
    }
}

#[component]
fn WhoWins(store: Bar) -> impl IntoView {
    let winner = |outcome| if outcome == Outcome::N { "mover" } else { "other" };
    let asked_about = store.select(BarModel::asked_about);
    let outcome = move |Guess { about, outcome }| {
        let which = if about == asked_about.get() { "this" } else { "earlier" };
        let answer = prose!("bar-answer", which = which, winner = winner(about.outcome()));
        let guess = |guess| prose!("bar-your-guess", winner = winner(guess)).then(judgement(guess == about.outcome()));
        outcome.map_or(answer.clone(), |outcome| guess(outcome).then(answer))
    };
    view! {
        <Reveal
            attr:id="guess"
            question=prose!("bar-question")
            outcome=store.select(move |bar| bar.guess().map(outcome))
            on_ask=store.does(Action::Guess(None))
        >
            <Button primary=true label=t!("bar-guess-mover") on_press=store.does(Action::Guess(Some(Outcome::N))) />
            <Button primary=true label=t!("bar-guess-other") on_press=store.does(Action::Guess(Some(Outcome::P))) />
        </Reveal>
    }
}
