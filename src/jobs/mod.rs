//! Long computations as plain data, so that the page can run one itself or hand it to a worker.

mod packed;
mod protocol;
mod simulation;

pub use protocol::{BUILD, Reply, answer, decode, encode};
pub use simulation::{Batch, Simulation};

use crate::puzzles::bag::{Bag, Rule, kernel, meal, odds};
use crate::puzzles::race::{self, Odds, Rates};
use crate::puzzles::{Progress, Seed, bar};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    BagOdds { bag: Bag, rule: Rule },
    BagFraction { bag: Bag, rule: Rule },
    BagCurves { milk: u32, span: u32 },
    BagSquare { size: u32, rule: Rule },
    BagByHand { bag: Bag, rule: Rule, seed: Seed, round: u32 },
    BagTrials(Batch),
    Cloud { k: u32, n: u32 },
    RaceScores { rates: Rates, peas: u32 },
    RaceGrid { speeds: [f64; 2], peas: u32, steps: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Output {
    /// `BagOdds`: the chance with nothing, milk and dark to match, then the mean draws.
    /// `BagCurves`: the curve for `match`, then the one for `restart`. Others: as their solvers say.
    Numbers(#[serde(with = "packed")] Vec<f64>),
    Text(String),
    Points(#[serde(with = "packed")] Vec<[u16; 3]>),
    Grid(Vec<Option<Odds>>),
    /// Milk endings for each stream, and for each single trial of stream 0 if the batch has it.
    Counts {
        streams: Vec<u16>,
        first_trials: Vec<u16>,
    },
}

impl Output {
    pub fn numbers(&self) -> &[f64] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    pub fn points(&self) -> &[[u16; 3]] {
        if let Self::Points(points) = self { points } else { &[] }
    }

    pub fn grid(&self) -> &[Option<Odds>] {
        if let Self::Grid(grid) = self { grid } else { &[] }
    }
}

/// Table cells that the page can fill inside one frame.
const LIGHT_CELLS: u64 = 600_000;

fn first_half<'a>(progress: Progress<'a>) -> impl FnMut(f64) + 'a {
    |share| progress(share / 2.0)
}

fn second_half<'a>(progress: Progress<'a>) -> impl FnMut(f64) + 'a {
    |share| progress(0.5 + share / 2.0)
}

fn race_cells(peas: u32, points: u32) -> u64 {
    u64::from(peas * (peas + 1) / 2 + 20) * u64::from(points)
}

/// The grids of the race's odds map, coarse to fine, as far as a few seconds allow.
pub fn race_grid_steps(peas: u32) -> Vec<u32> {
    let affordable = |steps: &u32| race_cells(peas, (steps + 1).pow(2)) <= 900_000_000;
    [4, 10, 20, 40, 100].into_iter().filter(affordable).collect()
}

impl Request {
    fn is_light(&self) -> bool {
        let cells = match *self {
            Self::BagOdds { bag, .. } | Self::BagByHand { bag, .. } => 2 * u64::from(bag.milk() * bag.dark()),
            Self::BagCurves { milk, span } => 2 * u64::from(milk * span),
            Self::BagSquare { size, .. } => u64::from(size * size),
            Self::Cloud { n, .. } => 8 * u64::from(n * n),
            Self::RaceScores { peas, .. } => race_cells(peas, 1),
            Self::RaceGrid { peas, steps, .. } => race_cells(peas, (steps + 1).pow(2)),
            Self::BagFraction { .. } | Self::BagTrials(_) => u64::MAX,
        };
        cells <= LIGHT_CELLS
    }

    /// The answer, if it is quick enough to compute on the page.
    pub fn run_if_light(&self) -> Option<Output> {
        self.is_light().then(|| self.run_table(&mut |_| ()))?
    }

    /// Apart from `run`, so that the page's download leaves out what only workers do.
    fn run_table(&self, progress: Progress) -> Option<Output> {
        Some(match *self {
            Self::BagOdds { bag, rule } => {
                let states = odds::chances(bag, rule, &mut first_half(progress));
                let draws = odds::mean_draws(bag, rule, &mut second_half(progress));
                Output::Numbers(vec![states.nothing_to_match, states.milk_to_match, states.dark_to_match, draws])
            }
            Self::BagCurves { milk, span } => {
                let mut both = odds::curve(milk, span, Rule::Match, &mut first_half(progress));
                both.extend(odds::curve(milk, span, Rule::Restart, &mut second_half(progress)));
                Output::Numbers(both)
            }
            Self::BagSquare { size, rule } => Output::Numbers(odds::square(size, rule, progress)),
            Self::BagByHand { bag, rule, seed, round } => {
                Output::Numbers(odds::along(&meal::moments(bag, rule, seed, round), progress))
            }
            Self::Cloud { k, n } => {
                let points = bar::p_positions(NonZeroU32::new(k)?, n as u16);
                Output::Points(points.into_iter().map(|point| point.map(|count| count as u16)).collect())
            }
            Self::RaceScores { rates, peas } => Output::Numbers(race::odds::scores(rates, peas).unwrap_or_default()),
            Self::RaceGrid { speeds, peas, steps } => Output::Grid(race::odds::grid(speeds, peas, steps, progress)),
            Self::BagFraction { .. } | Self::BagTrials(_) => return None,
        })
    }

    /// `None` if the request is beyond its solver's limits.
    pub fn run(&self, progress: Progress) -> Option<Output> {
        match *self {
            Self::BagFraction { bag, rule } => bag.fraction(rule).map(Output::Text),
            Self::BagTrials(Batch { bag, rule, seed, trials, first_stream, end_stream }) => {
                let singly = if first_stream == 0 { trials as usize } else { 0 };
                Some(Output::Counts {
                    streams: kernel::milk_endings(bag, rule, seed, first_stream..end_stream, trials),
                    first_trials: meal::endings(bag, rule, seed, 0).take(singly).map(u16::from).collect(),
                })
            }
            _ => self.run_table(progress),
        }
    }
}
