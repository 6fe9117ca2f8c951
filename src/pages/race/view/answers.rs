//! How the three answers to "who wins?" fit together: at steady rates, with luck, and with best play.

use super::best::too_many_peas;
use crate::components::hooks::Work;
use crate::components::{Fact, Reading, Text};
use crate::jobs::{RaceScores, Strategy};
use crate::pages::race::caption::open_chance;
use crate::puzzles::race::{Odds, Player, Race, Verdict};
use crate::t;
use crate::text::{approx, duration, percents};
use leptos::prelude::*;
use std::cmp::Ordering;

#[component]
fn Answer(
    title: String,
    #[prop(into)] headline: Signal<String>,
    note: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="answer">
            <h3>{title}</h3>
            <p class="headline">
                <Text text=headline />
            </p>
            <p class="note">{note}</p>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn ThreeAnswers(race: Memo<Race>, scores: Work<RaceScores>, best: Work<Strategy>) -> impl IntoView {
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
    let with_luck = move || match (verdict.get(), odds.get()) {
        (Verdict::Endless, _) => t!("race-steady-answer", verdict = Verdict::Endless.name()),
        (_, None) => "…".into(),
        (Verdict::B, Some((_, [.., b]))) => t!("race-luck-answer", who = "B", chance = b),
        (_, Some((_, [a, ..]))) => t!("race-luck-answer", who = "A", chance = a),
    };
    let with_best_play = move || match race.read().parameters()[0].cmp(race.read().parameters()[1]) {
        Ordering::Greater => t!("race-best-answer", who = "A"),
        Ordering::Less => t!("race-best-answer", who = "B"),
        Ordering::Equal => t!("race-best-even"),
    };
    let best_score = move |player: Player| {
        move || match (best.answer.get(), Strategy::of(&race.read())) {
            (_, None) => Reading::none(t!("race-unsolved")),
            (play, _) => Reading::of(play.map(|play| player.share_of(play.score())), open_chance),
        }
    };
    let best_note =
        move || if Strategy::of(&race.read()).is_some() { t!("race-best-score-note") } else { too_many_peas() };
    view! {
        <section class="card stack">
            <h2>{t!("race-answers")}</h2>
            <div class="answers">
                <Answer title=t!("race-steady") headline=move || t!("race-steady-answer", verdict = verdict.get().name()) note=t!("race-steady-note")>
                    <div class="facts">
                        <Fact name=t!("race-final-a") id="race-final-a" reading=bowl(0) />
                        <Fact name=t!("race-final-b") id="race-final-b" reading=bowl(1) />
                        <Fact name=t!("race-seconds") id="race-seconds" reading=move || race.read().seconds().map_or(Reading::none(t!("race-for-ever")), |seconds| Reading::new(seconds, duration(seconds))) />
                        <Fact name=t!("race-threshold") id="race-threshold" reading=move || Reading::of(Some(race.read().threshold()), approx) />
                    </div>
                </Answer>
                <Answer title=t!("race-luck") headline=with_luck note=t!("race-luck-note")>
                    <div class="facts thirds">
                        <Fact name=t!("race-odds-a") id="race-odds-a" reading=chance(0) />
                        <Fact name=t!("race-odds-tie") id="race-odds-tie" reading=chance(1) />
                        <Fact name=t!("race-odds-b") id="race-odds-b" reading=chance(2) />
                    </div>
                </Answer>
                <Answer title=t!("race-best") headline=with_best_play note=t!("race-best-note")>
                    <div class="facts">
                        <Fact name=t!("race-best-score", who = "A") id="race-best-a" reading=best_score(Player::A) />
                        <Fact name=t!("race-best-score", who = "B") reading=best_score(Player::B) />
                    </div>
                    <p class="note">
                        <Text text=best_note />
                    </p>
                </Answer>
            </div>
        </section>
    }
}
