//! The rate model's results, with the whole-pea odds beside them.

use super::Study;
use crate::ui::prelude::*;
use bittersweet::puzzles::race::{Odds, Verdict};

pub fn in_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::A => "A wins",
        Verdict::B => "B wins",
        Verdict::Tie => "it is a tie",
        Verdict::Endless => "the race never ends",
    }
}

fn luck(study: Study) -> String {
    let share = |odds: Odds| match study.race.read().verdict() {
        Verdict::A => odds.a,
        Verdict::B => odds.b,
        _ => odds.tie,
    };
    match study.odds() {
        Some(_) if study.race.read().verdict() == Verdict::Tie && study.race.read().peas() % 2 == 1 => {
            "An odd number of whole peas cannot tie.".into()
        }
        Some(odds) => format!("With whole peas, {} of the time.", percent(share(odds), 0)),
        None if study.is_endless() => "With p = q = 1, nobody takes from the centre.".into(),
        None => "…".into(),
    }
}

pub(super) fn view(study: Study) -> AnyView {
    let race = study.race;
    let verdict = move || {
        Reading::new(race.read().verdict().name(), format!("At steady rates {}.", in_words(race.read().verdict())))
    };
    let unless_endless = move |value: Option<f64>, text: fn(f64) -> String| {
        if study.is_endless() { Reading::none("none") } else { Reading::of(value, text) }
    };
    let odds = move |name, id, part: fn(Odds) -> f64| {
        fact(name, readout(id, move || unless_endless(study.odds().map(part), |chance| percent(chance, 1))))
    };
    let bowl = move |name, id, player: usize| {
        fact(name, readout(id, move || unless_endless(race.read().final_bowls().map(|bowls| bowls[player]), approx)))
    };
    group(
        "card stack",
        [
            group("headline-only", [readout("race-verdict", verdict), prose("", move || luck(study))]),
            group(
                "facts thirds",
                [
                    odds("A’s odds", "race-odds-a", |odds| odds.a),
                    odds("A tie", "race-odds-tie", |odds| odds.tie),
                    odds("B’s odds", "race-odds-b", |odds| odds.b),
                ],
            ),
            group(
                "facts ruled",
                [
                    fact(
                        "A wins if p is above",
                        readout("race-threshold", move || Reading::of(Some(race.read().threshold()), approx)),
                    ),
                    fact(
                        "The race lasts",
                        readout("race-seconds", move || unless_endless(race.read().seconds(), duration)),
                    ),
                    bowl("A ends with", "race-final-a", 0),
                    bowl("B ends with", "race-final-b", 1),
                ],
            ),
        ],
    )
}
