//! The bag that the whole lesson is about, and the dot plot of its hundreds.

use crate::pages::learn::dot_plot::{BAGS_A_DOT, DotPlot};
use crate::pages::learn::notes::Notes;
use crate::prose;
use crate::puzzles::Seed;
use crate::puzzles::bag::meal::endings;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::{Html, percent, rounded};

pub const BAG: Bag = Bag::CLASSIC;
pub const DOTS: u64 = 100;

pub fn hundreds(rule: Rule, seed: Seed, notes: &Notes) -> DotPlot {
    let milk_endings = |stream| endings(BAG, rule, seed, stream).take(BAGS_A_DOT as usize).map(u32::from).sum();
    DotPlot { counts: (0..DOTS).map(milk_endings).collect(), shown: DOTS as usize, guess: notes.chance, exact: None }
}

/// It is drawn once the step's beat is over.
pub fn exact(rule: Rule, time: f64) -> Option<f64> {
    (time >= 1.0).then(|| BAG.chance(rule) * f64::from(BAGS_A_DOT))
}

pub fn verdict(plot: &DotPlot) -> Html {
    let chance = BAG.chance(Rule::Match);
    prose!("learn-bag-exact-done", chance = percent(chance, 2), count = rounded(chance * 100.0, 0))
        .then(beside_guess(plot))
}

pub fn beside_guess(plot: &DotPlot) -> Html {
    let Some(guess) = plot.guess else { return Html::default() };
    match f64::from(guess) - BAG.chance(Rule::Match) * 100.0 {
        ..-5.0 => prose!("learn-bag-guess-low", guess = guess),
        5.0.. => prose!("learn-bag-guess-high", guess = guess),
        _ => prose!("learn-bag-guess-close", guess = guess),
    }
}
