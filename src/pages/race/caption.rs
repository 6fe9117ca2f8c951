//! How the race's charts say which race they are, so that a saved one stands alone.

use crate::puzzles::race::Race;
use crate::text::{approx, plain};

pub fn parameters(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| approx(value.to_f64()));
    format!("a = {a}, b = {b}, p = {p}, q = {q}")
}

pub fn file_suffix(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| plain(value.to_f64(), 4));
    format!("a{a}-b{b}-p{p}-q{q}-{}-peas", race.peas())
}
