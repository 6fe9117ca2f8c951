//! How the race's charts name their race, so that a saved one stands alone, and its chances.

use crate::puzzles::race::{Race, Worths};
use crate::text::{approx, percent, plain};

pub fn parameters(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| approx(value.to_f64()));
    format!("a = {a}, b = {b}, p = {p}, q = {q}")
}

pub fn file_suffix(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| plain(value.to_f64(), 4));
    format!("a{a}-b{b}-p{p}-q{q}-{}-peas", race.peas())
}

/// For a chart of best play, where p and q play no part.
pub fn speeds(speeds: [f64; 2]) -> String {
    let [a, b] = speeds.map(approx);
    format!("a = {a}, b = {b}")
}

/// A chance in a race that is still open, which is never quite 0 or 1, though a float may be.
pub fn open_chance(chance: f64) -> String {
    open_chance_to(chance, 1)
}

fn open_chance_to(chance: f64, places: usize) -> String {
    percent(chance.clamp(1e-9, 1.0 - 1e-9), places)
}

/// A take's worth and a steal's, with enough places to tell them apart. Taking the last pea ends all doubt.
pub fn worths_in_words(worths: Worths, centre: u32) -> [String; 2] {
    let written = |places| {
        let take = if centre == 1 { percent(worths.take, 0) } else { open_chance_to(worths.take, places) };
        [take, open_chance_to(worths.steal, places)]
    };
    (1..=4).map(written).find(|[take, steal]| take != steal).unwrap_or_else(|| written(1))
}
