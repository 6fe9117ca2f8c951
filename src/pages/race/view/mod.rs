//! The race's page.

mod analysis;
mod answers;
mod best;
mod charts;
mod chosen;
mod commentary;
mod ending;
mod live;
mod modes;
mod review;
mod sliders;
mod why;

use super::model::{Action, Guess, RaceModel};
use super::settings::{Mode, Settings};
use crate::components::hooks::use_job;
use crate::components::{Button, Fold, Lede, Reveal, Store, judgement};
use crate::jobs::{RaceScores, Strategy};
use crate::model::Model;
use crate::puzzles::race::contest::{Moment, Rival};
use crate::puzzles::race::{Race, Verdict};
use crate::text::{Html, exact, exact_share};
use crate::{prose, t};
use analysis::{Speeds, WinningSharesFold};
use answers::ThreeAnswers;
use best::{StrategyChart, WorthChart};
use charts::{BowlsChart, MapChart, ScoresChart};
use leptos::prelude::*;
use live::RaceCard;
use sliders::{Shares, Sliders};
use why::Why;

type Races = Store<RaceModel>;

/// The race on the screen so far, or the full centre bowl before there is one.
fn use_moments(store: Races, race: Memo<Race>) -> Memo<Vec<Moment>> {
    let progress = store.select(|model| model.live().map(|live| (live.round, live.contest.now())));
    Memo::new(move |_| {
        let start = || vec![Moment { seconds: 0.0, centre: race.read().peas(), bowls: [0; 2], grab: None }];
        // A memo that is only tracked is never computed, and so never wakes its reader.
        _ = progress.get();
        store.with_untracked(|model| model.live().map(|live| live.contest.moments().to_vec())).unwrap_or_else(start)
    })
}

#[component]
pub fn RacePage(store: Races, lesson_link: Signal<String>) -> impl IntoView {
    let race = store.select(|model| model.settings().race());
    let moments = use_moments(store, race);
    let scores = use_job(move || Some(RaceScores::of(&race.read())));
    let best = use_job(move || Strategy::of(&race.read()));
    let is_chosen = store.select(|model| model.settings().mode.is_chosen());
    let asks_for_guess = store.select(|model| !model.shared().answers);
    let shows_answers = store.select(RaceModel::shows_answers);
    // Beside the race stands its own map: that of fixed shares, or that of best play. The other is folded away.
    let strategy = move || view! { <StrategyChart store race moments best /> };
    view! {
        <div class="stack">
            <Lede text=t!("race-lede") lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhoWins store />
            </Show>
            <div class="race-page" class:guessing=move || !shows_answers.get()>
                <RaceCard store race moments best />
                <div class="stack beside">
                    <Show when=move || shows_answers.get()>
                        <Show when=move || is_chosen.get() fallback=move || view! { <MapChart store race /> }>
                            {strategy()}
                        </Show>
                        <Speeds store race />
                    </Show>
                    <Sliders store is_chosen />
                </div>
            </div>
            <Show when=move || shows_answers.get()>
                <ThreeAnswers race scores best />
                <WinningSharesFold store />
                <Fold class:more-charts=true id="race-charts-fold" summary=t!("race-more-charts")>
                    <div class="halves">
                        <BowlsChart store race moments />
                        <ScoresChart race scores />
                        <Show when=move || is_chosen.get() fallback=strategy>
                            <MapChart store race>
                                <div class="fields">
                                    <Shares store />
                                </div>
                            </MapChart>
                        </Show>
                        <WorthChart race />
                    </div>
                </Fold>
                <Why race best />
            </Show>
        </div>
    }
}

/// Both players' habits, with no letters, and only those that the mode uses.
fn habits(settings: &Settings) -> String {
    let race = settings.race();
    let [a, b, p, q] = race.parameters();
    match settings.mode {
        Mode::Watch => t!("race-habits", a = exact(a), b = exact(b), p = exact_share(p), q = exact_share(q)),
        Mode::Play(Rival::Steady) => t!("race-habits-steady", a = exact(a), b = exact(b), q = exact_share(q)),
        Mode::Play(Rival::Avenger) => t!("race-habits-avenger", a = exact(a), b = exact(b)),
        Mode::Best | Mode::Friend => t!("race-habits-chosen", a = exact(a), b = exact(b), peas = settings.peas),
    }
}

fn question(settings: &Settings) -> Html {
    let question = match settings.mode {
        Mode::Watch => prose!("race-question"),
        Mode::Play(_) => prose!("race-question-aimed"),
        Mode::Best | Mode::Friend => prose!("race-question-chosen"),
    };
    prose!("two-sentences", first = habits(settings), second = question)
}

fn answer(settings: &Settings) -> Html {
    let verdict = settings.favourite().name();
    let answer = match settings.mode {
        Mode::Watch => prose!("race-answer", verdict = verdict),
        Mode::Play(_) => prose!("race-answer-aimed", verdict = verdict),
        Mode::Best | Mode::Friend => prose!("race-answer-chosen", verdict = verdict),
    };
    prose!("two-sentences", first = answer, second = habits(settings))
}

#[component]
fn WhoWins(store: Races) -> impl IntoView {
    let name = |verdict: Verdict| t!("race-guess", verdict = verdict.name());
    let outcome = move |Guess { about, verdict }: &Guess| {
        let guess = |guess| prose!("your-guess", guess = name(guess)).then(judgement(guess == about.favourite()));
        verdict.map_or(answer(about), |verdict| guess(verdict).then(answer(about)))
    };
    let option = move |verdict| {
        view! { <Button primary=true label=name(verdict) on_press=store.does(Action::Guess(Some(verdict))) /> }
    };
    let is_watched =
        store.select(|model| model.guess().map_or(model.settings().mode, |guess| guess.about.mode) == Mode::Watch);
    view! {
        <Reveal
            attr:id="guess"
            question=store.select(|model| question(&model.settings()))
            outcome=store.select(move |model| model.guess().map(outcome))
            on_ask=store.does(Action::Guess(None))
        >
            {[Verdict::A, Verdict::B, Verdict::Tie].map(option)}
            <Show when=move || is_watched.get()>{option(Verdict::Endless)}</Show>
        </Reveal>
    }
}
