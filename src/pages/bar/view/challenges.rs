//! "Find the winning cut": the next challenge, the one in hand, and the progress that is stored.

use super::tile::Tile;
use super::{Bar, act_at};
use crate::browser::storage;
use crate::components::hooks::{DeviceRecord, on_change};
use crate::components::{Button, Glyph, Prose, Text};
use crate::model::Model;
use crate::pages::bar::daily::DailyAction;
use crate::pages::bar::model::{Action, BarModel};
use crate::pages::bar::solved::{STORAGE_KEY, Solved};
use crate::puzzles::bar::challenges::{LAST_CHALLENGE, challenge};
use crate::puzzles::bar::computer::best_cuts;
use crate::puzzles::bar::{Outcome, Position};
use crate::text::{Html, either};
use crate::{prose, t};
use leptos::prelude::*;
use leptos::svg::Svg;

/// What any tab has stored, with what this one has solved. So the ticks last even where nothing can be stored.
pub fn use_progress(store: Bar) -> Memo<Solved> {
    let record = DeviceRecord::watch(STORAGE_KEY, Some(store.route()));
    let solved_here = store.select(|bar| bar.solved().to_vec());
    let progress = Memo::new(move |_| {
        let mut progress = Solved::read(&record.text());
        solved_here.read().iter().for_each(|&number| progress.add(number));
        progress
    });
    let save = move |solved_here: Vec<u32>| {
        let mut all = Solved::read(&record.latest());
        solved_here.iter().for_each(|&number| all.add(number));
        record.write(&all.written());
        storage::ask_to_persist();
    };
    on_change(move || solved_here.get(), save);
    progress
}

/// The challenge's number, and whether its first cut was a winning one if it has been made.
fn attempt(bar: &BarModel) -> Option<(u32, Option<bool>)> {
    let setup = bar.settings().setup;
    Some((setup.challenge?, setup.game.positions().get(1).map(|left| left.outcome() == Outcome::P)))
}

/// Under `answers=off` it says only whether the cut was right, until the reader asks for more.
pub fn brief(bar: &BarModel, uses_notation: bool) -> Html {
    let Some((number, is_right)) = attempt(bar) else { return Html::default() };
    let game = bar.settings().setup.game;
    match (is_right, bar.shows_answers()) {
        (None, false) => prose!("challenge-task"),
        (None, true) if bar.shows_challenges_answer() && uses_notation => {
            prose!("challenge-answer", cuts = either(&game.start().winning_cuts()))
        }
        (None, true) if bar.shows_challenges_answer() => prose!("bar-hint-cut"),
        (None, true) => prose!("challenge-task").then(prose!("challenge-prompt", number = number)),
        (Some(true), false) => prose!("challenge-solved"),
        (Some(true), true) => prose!("challenge-solved").then(prose!("challenge-lesson", number = number)),
        (Some(false), false) => prose!("challenge-missed"),
        (Some(false), true) => prose!("challenge-missed").then(refutation(game.positions()[1], uses_notation)),
    }
}

/// How the opponent wins the bar that a wrong cut left.
fn refutation(left: Position, uses_notation: bool) -> Html {
    let Some(&reply) = best_cuts(left).first() else { return Html::default() };
    match left.play(reply).map(Position::counts) {
        _ if uses_notation => {
            prose!("challenge-refuted", bar = left.to_string(), replies = either(&left.winning_cuts()))
        }
        Ok([0, 0, 0]) => prose!("challenge-refuted-at-once"),
        Ok([x, 0, z]) if x == z => prose!("challenge-refuted-by-copying"),
        _ => prose!("challenge-refuted-by-groove", axis = reply.axis.letter().to_string()),
    }
}

pub fn heading(bar: &BarModel) -> Html {
    let Some((number, _)) = attempt(bar) else { return Html::default() };
    prose!("challenge-heading", number = number, last = LAST_CHALLENGE, title = t!("challenge-title", number = number))
}

#[component]
pub fn Brief(store: Bar, board: NodeRef<Svg>, uses_notation: Memo<bool>) -> impl IntoView {
    let attempt = store.select(attempt);
    let shows_answers = store.select(BarModel::shows_answers);
    let next = Memo::new(move |_| match attempt.get()? {
        (number, Some(false)) => Some((t!("challenge-again"), Some(number))),
        (LAST_CHALLENGE, Some(true)) => Some((t!("challenge-done"), None)),
        (number, Some(true)) => Some((t!("challenge-next"), Some(number + 1))),
        (_, None) => None,
    });
    let go_on = move || {
        let number = next.get().and_then(|(_, number)| number);
        act_at(board, store, number.map_or(Action::NewGame, |number| Action::SetChallenge(Some(number))));
    };
    let ask = move || act_at(board, store, Action::Guess(None));
    view! {
        <div class="aside brief">
            <div class="words">
                <Prose text=store.select(heading) />
                <Prose text=store.select(move |bar| brief(bar, uses_notation.get())) />
            </div>
            <div class="row">
                <Show when=move || next.read().is_some()>
                    <Button
                        primary=true
                        label=move || next.get().map(|(label, _)| label).unwrap_or_default()
                        on_press=go_on
                    />
                </Show>
                <Show when=move || !shows_answers.get()>
                    <Button label=t!("show-answer") on_press=ask />
                </Show>
            </div>
        </div>
    }
}

/// Opens the first unsolved challenge after the one in hand. With all solved, it goes through them in turn.
#[component]
pub fn NextChallenge(store: Bar, progress: Memo<Solved>, board: NodeRef<Svg>) -> impl IntoView {
    let current = store.select(|bar| bar.record().line.challenge.unwrap_or(0));
    let next = Memo::new(move |_| {
        let mut numbers = (0..LAST_CHALLENGE).map(|later| (current.get() + later) % LAST_CHALLENGE + 1);
        numbers.clone().find(|&number| !progress.read().contains(number)).or(numbers.next())
    });
    let open = move || {
        store.dispatch(DailyAction::Close);
        act_at(board, store, Action::SetChallenge(next.get()));
    };
    let solved = move || (1..=LAST_CHALLENGE).filter(|&number| progress.read().contains(number)).count();
    let note = move || t!("challenges-solved", count = solved(), last = LAST_CHALLENGE);
    let tick = move |number| view! { <i class:done=move || progress.read().contains(number)></i> };
    view! {
        <Tile
            attr:id="bar-next-challenge"
            glyph=Glyph::FLAG
            title=t!("challenge-next")
            bar=move || next.get().and_then(challenge)
            on_press=open
        >
            <Text attr:class="note" text=note />
            <span class="step-ticks" aria-hidden="true">
                {(1..=LAST_CHALLENGE).map(tick).collect_view()}
            </span>
        </Tile>
    }
}
