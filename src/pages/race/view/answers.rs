//! How the three answers to "who wins?" fit together: at steady rates, with luck, and with best play.

use super::best::too_many_peas;
use crate::components::hooks::JobState;
use crate::components::{Fact, Fold, Reading, Readout, Text};
use crate::jobs::{RaceScores, Strategy};
use crate::pages::race::caption::open_chance;
use crate::puzzles::race::{Odds, Player, Race, Verdict};
use crate::t;
use crate::text::{approx, duration, percents};
use leptos::prelude::*;

/// One way to ask who wins: what it gives A, a tie and B. `lead` is positive where A is ahead.
#[component]
fn Row(title: String, unit: String, #[prop(into)] lead: Signal<f64>, children: Children) -> impl IntoView {
    view! {
        <tr class:a-ahead={move || lead.get() > 1e-9} class:b-ahead={move || lead.get() < -1e-9}>
            <th scope="row">{title} " " <small>{unit}</small></th>
            {children()}
        </tr>
    }
}

#[component]
pub fn ThreeAnswers(race: Memo<Race>, scores: JobState<RaceScores>, best: JobState<Strategy>) -> impl IntoView {
    let verdict = Memo::new(move |_| race.read().verdict());
    let odds = Memo::new(move |_| {
        let Odds { a, tie, b } = Odds::from_scores(scores.answer.get()?.as_ref()?);
        Some(([a, tie, b], percents([a, tie, b])))
    });
    let unless_endless =
        move |reading: Reading| if verdict.get() == Verdict::Endless { Reading::none(t!("no-value")) } else { reading };
    let chance = move |index: usize| {
        move || {
            unless_endless(match odds.get() {
                Some((chances, texts)) => Reading::new(chances[index], texts[index].clone()),
                None => Reading::pending(),
            })
        }
    };
    let bowl = move |player: usize| {
        move || unless_endless(Reading::of(race.read().final_bowls().map(|bowls| bowls[player]), approx))
    };
    let best_score = move |player: Player| {
        move || match (best.answer.get(), Strategy::of(&race.read())) {
            (_, None) => Reading::none(t!("race-unsolved")),
            (play, _) => Reading::of(play.map(|play| player.share_of(play.score())), open_chance),
        }
    };
    let best_note =
        move || if Strategy::of(&race.read()).is_some() { t!("race-best-score-note") } else { too_many_peas() };
    let steady_lead = move || match verdict.get() {
        Verdict::A => 1.0,
        Verdict::B => -1.0,
        _ => 0.0,
    };
    let seconds = move || {
        race.read()
            .seconds()
            .map_or(Reading::none(t!("race-for-ever")), |seconds| Reading::new(seconds, duration(seconds)))
    };
    view! {
        <section class="card stack three-answers">
            <h2>{t!("race-answers")}</h2>
            <table class="outcomes">
                <thead>
                    <tr>
                        <td></td>
                        <th scope="col" translate="no">
                            "A"
                        </th>
                        <th scope="col">{t!("race-legend-tie")}</th>
                        <th scope="col" translate="no">
                            "B"
                        </th>
                    </tr>
                </thead>
                <tbody>
                    <Row title=t!("race-steady") unit=t!("race-steady-unit") lead=steady_lead>
                        <td>
                            <Readout id=Some("race-final-a") reading=bowl(0) />
                        </td>
                        <td></td>
                        <td>
                            <Readout id=Some("race-final-b") reading=bowl(1) />
                        </td>
                    </Row>
                    <Row
                        title=t!("race-luck")
                        unit=t!("race-luck-unit")
                        lead=move || odds.get().map_or(0.0, |([a, _, b], _)| a - b)
                    >
                        <td>
                            <Readout id=Some("race-odds-a") reading=chance(0) />
                        </td>
                        <td>
                            <Readout id=Some("race-odds-tie") reading=chance(1) />
                        </td>
                        <td>
                            <Readout id=Some("race-odds-b") reading=chance(2) />
                        </td>
                    </Row>
                    <Row
                        title=t!("race-best")
                        unit=t!("race-best-unit")
                        lead=move || best.answer.get().map_or(0.0, |play| play.score() - 0.5)
                    >
                        <td>
                            <Readout id=Some("race-best-a") reading=best_score(Player::A) />
                        </td>
                        <td></td>
                        <td>
                            <Readout id=None reading=best_score(Player::B) />
                        </td>
                    </Row>
                </tbody>
            </table>
            <Fold id="race-answers-fold" summary=t!("race-answers-fold")>
                <p>
                    <b>{t!("race-steady")}</b>
                    <br />
                    {t!("race-steady-note")}
                </p>
                <div class="facts">
                    <Fact name=t!("race-seconds") id="race-seconds" reading=seconds />
                    <Fact
                        name=t!("race-threshold")
                        id="race-threshold"
                        reading=move || Reading::of(Some(race.read().threshold()), approx)
                    />
                </div>
                <p>
                    <b>{t!("race-luck")}</b>
                    <br />
                    {t!("race-luck-note")}
                </p>
                <p>
                    <b>{t!("race-best")}</b>
                    <br />
                    <Text text=best_note />
                </p>
            </Fold>
        </section>
    }
}
