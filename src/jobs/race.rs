//! The race's odds with whole peas.

use super::Job;
use crate::puzzles::Progress;
use crate::puzzles::race::{Odds, Race, Rates, odds};
use serde::{Deserialize, Serialize};

fn states(peas: u32) -> u64 {
    u64::from(peas * (peas + 1) / 2 + 20)
}

/// The chance of each final count in A's bowl, or `None` for a race that never ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceScores {
    rates: Rates,
    peas: u32,
}

impl RaceScores {
    pub fn of(race: &Race) -> Self {
        Self { rates: race.rates(), peas: race.peas() }
    }
}

impl Job for RaceScores {
    type Output = Option<Vec<f64>>;

    fn cost(&self) -> u64 {
        states(self.peas)
    }

    fn run(&self, _: Progress) -> Self::Output {
        odds::scores(self.rates, self.peas)
    }
}

/// The odds for a square of shares, in the order of [`odds::grid`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsGrid {
    pub speeds: [f64; 2],
    pub peas: u32,
    pub steps: u32,
}

impl OddsGrid {
    /// The steps to a side, from coarse to fine.
    pub const LADDER: [u32; 5] = [4, 10, 20, 40, 100];

    /// `None` if it would take more than a few seconds.
    pub fn of(race: &Race, steps: u32) -> Option<Self> {
        let [a, b, ..] = race.parameters();
        Some(Self { speeds: [a.to_f64(), b.to_f64()], peas: race.peas(), steps })
            .filter(|grid| grid.cost() <= 900_000_000)
    }
}

impl Job for OddsGrid {
    type Output = Vec<Option<Odds>>;

    fn cost(&self) -> u64 {
        states(self.peas) * u64::from(self.steps + 1).pow(2)
    }

    fn run(&self, progress: Progress) -> Self::Output {
        odds::grid(self.speeds, self.peas, self.steps, progress)
    }
}
