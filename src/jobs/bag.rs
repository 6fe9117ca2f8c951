//! The bag's exact results.

use super::{Job, Packed};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::odds::{self, States};
use crate::puzzles::bag::{Bag, Rule, meal};
use crate::puzzles::{Progress, Seed};
use serde::{Deserialize, Serialize};

fn cells(bag: Bag) -> u64 {
    u64::from(bag.milk() * bag.dark())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BagOdds {
    pub bag: Bag,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospects {
    pub chances: States,
    pub mean_draws: f64,
}

impl Job for BagOdds {
    type Output = Prospects;

    fn cost(&self) -> u64 {
        2 * cells(self.bag)
    }

    fn run(&self, progress: Progress) -> Prospects {
        Prospects {
            chances: odds::chances(self.bag, self.rule, &mut |share| progress(share / 2.0)),
            mean_draws: odds::mean_draws(self.bag, self.rule, &mut |share| progress(0.5 + share / 2.0)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BagFraction {
    pub bag: Bag,
    pub rule: Rule,
}

impl Job for BagFraction {
    type Output = Option<String>;

    /// Each cell holds a number with digits in step with the count of cells.
    fn cost(&self) -> u64 {
        if self.bag.has_fraction() { 30 * cells(self.bag).pow(2) } else { 0 }
    }

    fn run(&self, _: Progress) -> Option<String> {
        self.bag.fraction(self.rule)
    }
}

/// The chance with `milk` milk and 1 to `span` dark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BagCurves {
    pub milk: u32,
    pub span: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Curves {
    matching: Packed<f64>,
    restarting: Packed<f64>,
}

impl Curves {
    pub fn under(&self, rule: Rule) -> &[f64] {
        if rule == Rule::Match { &self.matching } else { &self.restarting }
    }
}

impl Job for BagCurves {
    type Output = Curves;

    fn cost(&self) -> u64 {
        2 * u64::from(self.milk * self.span)
    }

    fn run(&self, progress: Progress) -> Curves {
        let mut curve = |rule, from: f64| {
            Packed(odds::curve(self.milk, self.span, rule, &mut |share| progress(from + share / 2.0)))
        };
        Curves { matching: curve(Rule::Match, 0.0), restarting: curve(Rule::Restart, 0.5) }
    }
}

/// The chance with 1 to `size` of each kind, in the order of [`odds::square`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BagSquare {
    pub size: u32,
    pub rule: Rule,
}

impl Job for BagSquare {
    type Output = Packed<f64>;

    fn cost(&self) -> u64 {
        u64::from(self.size * self.size)
    }

    fn run(&self, progress: Progress) -> Packed<f64> {
        Packed(odds::square(self.size, self.rule, progress))
    }
}

/// The chance from each moment of one bag that is eaten by hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BagByHand {
    pub bag: Bag,
    pub rule: Rule,
    pub seed: Seed,
    pub round: u32,
}

impl BagByHand {
    pub fn moments(&self) -> Vec<meal::Meal> {
        meal::moments(self.bag, self.rule, self.seed, self.round)
    }
}

impl Job for BagByHand {
    type Output = Packed<f64>;

    fn cost(&self) -> u64 {
        2 * cells(self.bag)
    }

    fn run(&self, progress: Progress) -> Packed<f64> {
        Packed(odds::along(&self.moments(), progress))
    }
}

/// Each pupil eats the first `bags` of a stream of their own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulatedClass {
    pub bag: Bag,
    pub rule: Rule,
    pub seed: Seed,
    pub pupils: u64,
    /// At most a stream's trials.
    pub bags: u64,
}

impl Job for SimulatedClass {
    type Output = Vec<Tally>;

    fn cost(&self) -> u64 {
        4 * self.pupils * self.bags * u64::from(self.bag.total())
    }

    fn run(&self, progress: Progress) -> Vec<Tally> {
        let result = |pupil| {
            progress(pupil as f64 / self.pupils as f64);
            let endings = meal::endings(self.bag, self.rule, self.seed, pupil).take(self.bags as usize);
            Tally { milk: endings.map(u64::from).sum(), trials: self.bags }
        };
        (0..self.pupils).map(result).collect()
    }
}
