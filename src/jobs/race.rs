//! The race with whole peas: its odds, and best play.

use super::Job;
use crate::puzzles::Progress;
use crate::puzzles::race::{BestPlay, Odds, Race, Rates, odds};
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
        Some(Self { speeds: race.speeds(), peas: race.peas(), steps }).filter(|grid| grid.cost() <= 900_000_000)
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

/// Best play solves each level a few times over, and checks every aim after each.
const CELLS_A_STATE: u64 = 24;

/// The race solved for every pair of bowls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strategy {
    pub speeds: [f64; 2],
    pub peas: u32,
}

impl Strategy {
    /// `None` if the race has too many peas.
    pub fn of(race: &Race) -> Option<Self> {
        (race.peas() <= BestPlay::MAX_PEAS).then(|| Self { speeds: race.speeds(), peas: race.peas() })
    }
}

impl Job for Strategy {
    type Output = BestPlay;

    fn cost(&self) -> u64 {
        CELLS_A_STATE * states(self.peas)
    }

    fn run(&self, _: Progress) -> BestPlay {
        BestPlay::solve(self.speeds, self.peas).expect("it is of a race that can be solved")
    }
}

/// A's expected score under best play, with 1 pea, 2 peas, and so on up to `span`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestScores {
    pub speeds: [f64; 2],
    pub span: u32,
}

impl BestScores {
    /// Up to the next fifty that holds the race, if the solver reaches so far.
    pub fn around(race: &Race) -> Self {
        Self { speeds: race.speeds(), span: race.peas().next_multiple_of(50).min(BestPlay::MAX_PEAS) }
    }
}

impl Job for BestScores {
    type Output = Vec<f64>;

    fn cost(&self) -> u64 {
        CELLS_A_STATE * (1..=self.span).map(states).sum::<u64>()
    }

    fn run(&self, progress: Progress) -> Vec<f64> {
        let score = |peas: u32| {
            progress((f64::from(peas) / f64::from(self.span)).powi(3));
            Strategy { speeds: self.speeds, peas }.answer().score()
        };
        (1..=self.span).map(score).collect()
    }
}
