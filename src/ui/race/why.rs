//! The essay's derivation and proof, with the present numbers.

use super::{Study, verdict};
use crate::ui::prelude::*;
use bittersweet::puzzles::race::{Race, Ratio};
use std::cmp::Ordering;

/// A number for use inside a formula, where a comma would be an operator.
fn term(value: f64) -> String {
    format!("\"{}\"", approx(value))
}

fn derivation(study: Study) -> String {
    let (race, [a, b, p, q]) = (study.race.read(), study.numbers());
    let gain = |race: &Race| {
        let [a, b, _, q] = race.parameters();
        term(a.difference(&q.times(b)))
    };
    format!(
        "*1.* Treat the peas as a fluid. Every grab of A’s adds to A’s bowl, and B steals $q b$ from it each second. So the bowls grow by
         $\"A: \" a − q b; = {a} − {q} × {b}; = {}$
         $\"B: \" b − p a; = {b} − {p} × {a}; = {}$
         *2.* Both run for the same time, so the faster-growing bowl wins. Solve $a − q b > b − p a$ for $p$:
         $p > (1+q) [b|a] − 1; = (1 + {q}) [{b}|{a}] − 1; = {}$
         With $p = {p}$ and $q = {q}$, {}. A bowl cannot go below zero, but that changes no winner.
         *3.* As $q$ goes from 0 to 1, this threshold goes from $b/a − 1$ to $2b/a − 1$, here from {} to {}. \
         If $b/a > 2$ it is always above 1, out of A’s reach; if $b/a < 1/2$ it is always negative, and A cannot lose.",
        gain(&race),
        gain(&race.swapped()),
        term(race.threshold()),
        verdict::in_words(race.verdict()),
        approx(race.speed_ratio().difference(&1.into())),
        approx(race.speed_ratio().times(&2.into()).difference(&1.into())),
    )
}

fn proof(study: Study) -> String {
    let race = study.race.read();
    let [a, b, ..] = race.parameters();
    let (race, [fast, slow], [speed, other_speed, share, other_share]) = match a.cmp(b) {
        Ordering::Greater => (race.clone(), ["A", "B"], ["a", "b", "p", "q"]),
        Ordering::Less => (race.swapped(), ["B", "A"], ["b", "a", "q", "p"]),
        Ordering::Equal => {
            return "A faster player can steal back at the rate they are robbed. The thefts then cancel, and the faster player takes more from the centre. \
                    Here $a = b$, so the threshold is just $q$: the greater share wins, and best play drives both to 1, where the race never ends."
                .into();
        }
    };
    let [a, b, _, q] = race.parameters();
    let robbed = q.times(b);
    let reply = robbed.over(a).unwrap_or(Ratio::from(0));
    format!(
        "*1.* Here {fast} is faster. Whatever {other_share} is, {fast} can steal back at the rate of being robbed, with a share below 1:
         ${share} = [{other_share} {other_speed}|{speed}] = {}$
         *2.* The thefts now cancel, at a rate of {} each way. Only the centre counts.
         *3.* {fast} takes from the centre at a rate of {}, and {slow} at {}. So {fast} ends with more.",
        term(reply.to_f64()),
        approx(robbed.to_f64()),
        approx(a.difference(&robbed)),
        approx(b.difference(&robbed)),
    )
}

pub(super) fn view(study: Study) -> AnyView {
    group(
        "essay",
        [
            heading("Why"),
            subheading("The threshold"),
            prose("", move || derivation(study)),
            subheading("With best play, the faster player wins"),
            prose("", move || proof(study)),
            subheading("What luck does"),
            fixed_prose(
                "",
                "Real peas come whole, and grabs come at random moments, so the player whom the rates doom can still win. \
                 The odds on this page are exact, not simulated. A lead grows in step with the number of peas, but luck only with its square root: \
                 show the odds on the map, add peas, and watch the border sharpen.",
            ),
            note("The rate model and the proof are from the essay “The chopstick game” (3 March 2023)."),
        ],
    )
}
