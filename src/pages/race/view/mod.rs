//! The race's page.

mod analysis;
mod answers;
mod charts;
mod commentary;
mod live;
mod why;

use super::model::{Action, Guess, RaceModel};
use super::settings::{PEAS, Player, SHARES, SPEEDS};
use crate::components::hooks::use_job;
use crate::components::{Button, Lede, NumberField, Reveal, Stops, Store, judgement};
use crate::jobs::RaceScores;
use crate::link::Exact;
use crate::model::Model;
use crate::puzzles::race::contest::Moment;
use crate::puzzles::race::{Race, Verdict};
use crate::text::{approx, percent};
use crate::{prose, t};
use analysis::Analysis;
use answers::ThreeAnswers;
use charts::{BowlsChart, MapChart, ScoresChart};
use leptos::prelude::*;
use live::LiveRace;
use why::Why;

type Races = Store<RaceModel>;

/// The index of the stop nearest to a value.
fn nearest_stop(stops: &[u32], value: f64) -> f64 {
    let gap = |index: &usize| (f64::from(stops[*index]) - value).abs();
    (0..stops.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0) as f64
}

/// 0.01 to 100 in hundredths, in steps that grow with the value.
fn speeds() -> Vec<u32> {
    let stretches = [(1, 10, 1), (10, 100, 5), (100, 300, 10), (300, 1_000, 50), (1_000, 10_001, 500)];
    stretches.into_iter().flat_map(|(from, to, step)| (from..to).step_by(step)).collect()
}

/// The race on the screen so far, or the full centre bowl before there is one.
fn use_moments(store: Races, race: Memo<Race>) -> Memo<Vec<Moment>> {
    let progress = store.select(|model| model.heat().map(|heat| (heat.round, heat.contest.now())));
    Memo::new(move |_| {
        let start = || vec![Moment { seconds: 0.0, centre: race.read().peas(), bowls: [0; 2], grab: None }];
        progress.track();
        store.with_untracked(|model| model.heat().map(|heat| heat.contest.moments().to_vec())).unwrap_or_else(start)
    })
}

#[component]
pub fn RacePage(store: Races, lesson_link: Signal<String>) -> impl IntoView {
    let race = store.select(|model| model.settings().race());
    let moments = use_moments(store, race);
    let scores = use_job(move || Some(RaceScores::of(&race.read())));
    let (asks_for_guess, shows_answers) =
        (store.select(|model| !model.shared().answers), store.select(RaceModel::shows_answers));
    view! {
        <div class="stack">
            <Lede text=t!("race-lede") lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhoWins store race />
            </Show>
            <div class="race-page" class:guessing=move || !shows_answers.get()>
                <LiveRace store race moments />
                <Sliders store />
                <Show when=move || shows_answers.get()>
                    <MapChart store race />
                </Show>
            </div>
            <Show when=move || shows_answers.get()>
                <ThreeAnswers race scores />
                <div class="halves">
                    <BowlsChart store race moments />
                    <ScoresChart race scores />
                </div>
                <Analysis store race />
                <Why race />
            </Show>
        </div>
    }
}

#[component]
fn Sliders(store: Races) -> impl IntoView {
    let settings = store.select(RaceModel::settings);
    let speed = move |player: Player, label| {
        let stops = Stops {
            range: [0.0, speeds().len() as f64 - 1.0, 1.0],
            position: |speed: &Exact| nearest_stop(&speeds(), speed.value().to_f64() * 100.0),
            value: |stop| Exact::hundredths(speeds()[stop as usize]),
        };
        let value = move || settings.read().speeds[player as usize].clone();
        view! { <NumberField field=SPEEDS[player as usize] label stops value on_change=store.on(move |speed| Action::SetSpeed(player, speed)) /> }
    };
    let share = move |player: Player, label| {
        let stops = Stops {
            range: [0.0, 1.0, 0.01],
            position: |share: &Exact| share.value().to_f64(),
            value: |stop| Exact::hundredths((stop * 100.0).round() as u32),
        };
        let value = move || settings.read().shares[player as usize].clone();
        view! { <NumberField field=SHARES[player as usize] label stops value on_change=store.on(move |share| Action::SetShare(player, share)) /> }
    };
    view! {
        <div class="card sliders">
            <div class="fields">
                {speed(Player::A, t!("race-a"))}
                {speed(Player::B, t!("race-b"))}
                {share(Player::A, t!("race-p"))}
                {share(Player::B, t!("race-q"))}
                <NumberField
                    field=PEAS
                    label=t!("race-peas")
                    stops=Stops::counts(1, Race::MAX_PEAS)
                    value=move || settings.read().peas
                    on_change=store.on(Action::SetPeas)
                />
            </div>
            <p class="note">{t!("race-fields-note")}</p>
        </div>
    }
}

/// Both players' habits, with no letters.
fn habits(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| value.to_f64());
    t!("race-habits", a = approx(a), b = approx(b), p = percent(p, 0), q = percent(q, 0))
}

#[component]
fn WhoWins(store: Races, race: Memo<Race>) -> impl IntoView {
    let name = |verdict: Verdict| t!("race-guess", verdict = verdict.name());
    let outcome = move |Guess { about, verdict }: &Guess| {
        let answer = prose!(
            "two-sentences",
            first = prose!("race-answer", verdict = about.verdict().name()),
            second = habits(about)
        );
        let guess = |guess| prose!("your-guess", guess = name(guess)).then(judgement(guess == about.verdict()));
        verdict.map_or(answer.clone(), |verdict| guess(verdict).then(answer))
    };
    let option = move |verdict| view! { <Button primary=true label=name(verdict) on_press=store.does(Action::Guess(Some(verdict))) /> };
    view! {
        <Reveal
            attr:id="guess"
            question=move || prose!("two-sentences", first = habits(&race.read()), second = prose!("race-question"))
            outcome=store.select(move |model| model.guess().map(outcome))
            on_ask=store.does(Action::Guess(None))
        >
            {[Verdict::A, Verdict::B, Verdict::Tie, Verdict::Endless].map(option)}
        </Reveal>
    }
}
