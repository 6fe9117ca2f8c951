//! Why the faster player wins, and the rest of the theory, with the current numbers.

use crate::components::hooks::{JobState, use_deferred, use_is_in_sight};
use crate::components::{Fold, Prose};
use crate::jobs::{Job, JobResult, Strategy};
use crate::pages::race::caption::open_chance;
use crate::puzzles::race::{Player, Race, Ratio};
use crate::text::{Html, approx};
use crate::{prose, t};
use leptos::prelude::*;
use std::cmp::Ordering;

/// A short decimal or fraction stays as it was typed.
fn term(value: &Ratio) -> String {
    let fraction = || Some(format!("({value})")).filter(|fraction| fraction.len() < 12);
    value.to_decimal(7).or_else(fraction).unwrap_or_else(|| approx(value.to_f64()))
}

/// How fast a player's bowl grows.
fn growth(race: &Race, player: Player) -> Html {
    let race = if player == Player::A { race.clone() } else { race.swapped() };
    let [a, b, _, q] = race.parameters();
    let [own, other, share] = [a, b, q].map(term);
    let rate = approx(a.difference(&q.times(b)));
    match player {
        Player::A => prose!("formula-growth-a", own = own, share = share, other = other, rate = rate),
        Player::B => prose!("formula-growth-b", own = own, share = share, other = other, rate = rate),
    }
}

fn threshold(race: &Race) -> Html {
    let [a, b, _, q] = race.parameters().map(term);
    prose!("formula-threshold", a = a, b = b, q = q, threshold = approx(race.threshold()))
}

fn reach(race: &Race) -> Html {
    let [from, to] = [1, 2].map(|times| approx(race.speed_ratio().times(&times.into()).difference(&1.into())));
    prose!("race-why-reach", from = from, to = to)
}

fn proof(race: &Race) -> Html {
    let [a, b, ..] = race.parameters();
    let (race, [fast, slow], formula) = match a.cmp(b) {
        Ordering::Greater => (race.clone(), ["A", "B"], "p = qb/a"),
        Ordering::Less => (race.swapped(), ["B", "A"], "q = pa/b"),
        Ordering::Equal => return prose!("race-why-even"),
    };
    let [a, b, _, q] = race.parameters();
    let robbed = q.times(b);
    let share = approx(robbed.to_f64() / a.to_f64());
    let [thefts, more, less] = [robbed.to_f64(), a.difference(&robbed), b.difference(&robbed)].map(approx);
    prose!(
        "race-why-proof",
        fast = fast,
        slow = slow,
        formula = formula,
        share = share,
        thefts = thefts,
        more = more,
        less = less
    )
}

/// “The faster player wins” as a number.
fn worth(play: Option<JobResult<Strategy>>) -> Html {
    let Some(play) = play.filter(|play| play.job.peas > 1) else { return prose!("race-why-worth-any") };
    let [a, b] = play.job.speeds;
    if a == b {
        return prose!("race-why-worth-even");
    }
    let slower = if a < b { Player::A } else { Player::B };
    let scores = [Strategy { peas: 1, ..play.job }.answer().score(), play.score()];
    let [one, all] = scores.map(|score| open_chance(slower.share_of(score)));
    prose!("race-why-worth", who = slower.letter(), one = one, all = all, peas = play.job.peas)
}

#[component]
pub fn Why(#[prop(into)] race: Signal<Race>, best: JobState<Strategy>) -> impl IntoView {
    let place = NodeRef::new();
    let is_in_sight = use_is_in_sight(place);
    let race = use_deferred(is_in_sight, race);
    let worth = use_deferred(is_in_sight, Signal::derive(move || worth(best.answer.get())));
    view! {
        <div class="essay extra" node_ref=place>
            <h2>{t!("race-why-best")}</h2>
            <Prose text=prose!("race-why-choosing") />
            <Prose text=move || proof(&race.read()) />
            <Fold id="race-double-fold" summary=t!("race-why")>
                <Prose text=prose!("race-why-growth") />
                <Prose class="equation" text=move || growth(&race.read(), Player::A) />
                <Prose class="equation" text=move || growth(&race.read(), Player::B) />
                <Prose text=prose!("race-why-threshold") />
                <Prose class="equation" text=move || threshold(&race.read()) />
                <Prose text=move || reach(&race.read()) />
            </Fold>
            <Fold id="race-luck-fold" summary=t!("race-why-luck")>
                <Prose text=prose!("race-why-square-root") />
            </Fold>
            <Fold id="race-worth-of-play-fold" summary=t!("race-why-chosen")>
                <Prose text=prose!("race-why-backwards") />
                <Prose text=worth />
            </Fold>
        </div>
    }
}
