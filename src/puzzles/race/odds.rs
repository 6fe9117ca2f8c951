//! The exact odds with whole peas and grabs at random moments.

use super::{Race, Rates};
use crate::puzzles::Progress;
use serde::{Deserialize, Serialize};

/// The chances of the three results, which sum to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// A's bowl ends fuller.
    pub a: f64,
    /// The bowls end equal.
    pub tie: f64,
    /// B's bowl ends fuller.
    pub b: f64,
}

impl Odds {
    #[doc(hidden)]
    pub fn from_scores(scores: &[f64]) -> Self {
        let peas = scores.len() - 1;
        let sum = |part: &[f64]| part.iter().fold(0.0, |sum, chance| sum + chance).min(1.0);
        let tie_from = peas.div_ceil(2);
        let a_from = peas / 2 + 1;
        Self { a: sum(&scores[a_from..]), tie: sum(&scores[tie_from..a_from]), b: sum(&scores[..tie_from]) }
    }
}

/// Keeps the far tails out of the subnormal range, where arithmetic is slow.
const FLOOR: f64 = 1e-200;

/// The chance of each final count in A's bowl, from 0 to `peas`. `None` if the race is endless.
///
/// A level is the number of peas outside the centre. The time spent in each of its states solves a
/// tridiagonal system, eliminated here with sums and products alone so that no digits cancel.
pub fn scores(rates: Rates, peas: u32) -> Option<Vec<f64>> {
    let [a_takes, b_takes] = rates.from_centre;
    let [up, down] = rates.stealing;
    let leave = a_takes + b_takes;
    let peas = peas as usize;
    if leave <= 0.0 {
        return None;
    }
    // The rate of leaving the level from state i or below. It is the same on every level.
    let mut escape = vec![leave; peas];
    for i in 1..peas {
        escape[i] += down * escape[i - 1] / (escape[i - 1] + up);
    }
    let stay: Box<[f64]> = escape.iter().map(|escape| 1.0 / (escape + up)).collect();

    let mut chances = vec![0.0; peas + 1].into_boxed_slice();
    chances[0] = 1.0;
    for level in 0..peas {
        let mut carried = 0.0;
        for i in 0..level {
            chances[i] += carried;
            carried = chances[i] * (up * stay[i]);
        }
        let mut time = (chances[level] + carried) / escape[level];
        chances[level + 1] = time * a_takes;
        for i in (0..level).rev() {
            let time_above = time;
            time = (chances[i] + FLOOR) * stay[i] + down * stay[i] * time_above;
            chances[i + 1] = time_above * b_takes + time * a_takes;
        }
        chances[0] = time * b_takes;
    }
    Some(chances.into_iter().map(|chance| if chance < 1e-150 { 0.0 } else { chance }).collect())
}

/// The odds on a grid of (steps + 1)² shares, at index q × (steps + 1) + p. The endless corner is `None`.
pub fn grid([a, b]: [f64; 2], peas: u32, steps: u32, progress: Progress) -> Vec<Option<Odds>> {
    let share = |step: u32| f64::from(step) / f64::from(steps);
    let mut grid = Vec::new();
    for q in 0..=steps {
        for p in 0..=steps {
            let rates = Rates {
                from_centre: [a * share(steps - p), b * share(steps - q)],
                stealing: [a * share(p), b * share(q)],
            };
            grid.push(scores(rates, peas).map(|scores| Odds::from_scores(&scores)));
        }
        progress(share(q));
    }
    grid
}

impl Race {
    /// With whole peas, the chance of each final count in A's bowl. `None` if the race is endless.
    pub fn scores(&self) -> Option<Vec<f64>> {
        scores(self.rates(), self.peas())
    }

    /// With whole peas, the chance of each result. `None` if the race is endless.
    pub fn odds(&self) -> Option<Odds> {
        self.scores().map(|scores| Odds::from_scores(&scores))
    }
}
