//! How the bags eaten by hand have ended, and how far the last of each kind has got.

use crate::jobs::BagByHand;
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};

/// Past this many, the one that was least recently added to goes.
const MOST_TALLIES: usize = 500;

/// What a tally is of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TallySubject {
    pub bag: Bag,
    pub rule: Rule,
    /// `None` for the tab's own luck.
    pub given_seed: Option<Seed>,
}

/// Bags that were eaten with no Clear between them. A series has several once one has been brought back or freed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub series: TallySubject,
    /// That of its first bag, which tells it from other sittings.
    pub first_seed: Seed,
    /// On milk, and on dark.
    pub endings: [u32; 2],
    /// The latest bag, and the draws made from it.
    pub last: Option<(BagByHand, usize)>,
    /// From all its bags together.
    pub draws: u64,
}

impl Sitting {
    pub fn new(series: TallySubject, first_seed: Seed) -> Self {
        Self { series, first_seed, endings: [0; 2], last: None, draws: 0 }
    }

    fn continues(&self, earlier: &Self) -> bool {
        let identity = |sitting: &Self| (sitting.series.bag, sitting.series.rule, sitting.first_seed);
        identity(self) == identity(earlier) && self.draws >= earlier.draws
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tallies(pub Vec<Sitting>);

impl Tallies {
    /// On milk, and on dark. Their sum is the next bag's number in its series.
    pub fn endings(&self, series: TallySubject) -> [u32; 2] {
        let sittings = self.0.iter().filter(|sitting| sitting.series == series);
        sittings.fold([0; 2], |sum, sitting| [0, 1].map(|kind| sum[kind] + sitting.endings[kind]))
    }

    pub fn last_bag(&self, series: TallySubject) -> Option<(BagByHand, usize)> {
        self.0.iter().rfind(|sitting| sitting.series == series)?.last
    }

    /// Notes that `new_draws` have brought a bag to `draws`, and perhaps to its ending.
    pub fn add(&mut self, series: TallySubject, last: (BagByHand, usize), new_draws: usize, ending: [u32; 2]) {
        let latest = self.0.iter().rposition(|sitting| sitting.series == series);
        let mut sitting = latest.map_or(Sitting::new(series, last.0.seed), |index| self.0.remove(index));
        sitting.endings = [0, 1].map(|kind| sitting.endings[kind] + ending[kind]);
        sitting.last = Some(last);
        sitting.draws += new_draws as u64;
        self.0.push(sitting);
        self.0.drain(..self.0.len().saturating_sub(MOST_TALLIES));
    }

    pub fn clear(&mut self, series: TallySubject) {
        self.0.retain(|sitting| sitting.series != series);
    }

    /// Adds the bags eaten under a seed to the tab's own, so that freeing the luck loses none.
    pub fn free(&mut self, seed: Seed) {
        let freed = Vec::from_iter(self.0.extract_if(.., |sitting| sitting.series.given_seed == Some(seed)));
        let own = |sitting: Sitting| Sitting { series: TallySubject { given_seed: None, ..sitting.series }, ..sitting };
        self.0.extend(freed.into_iter().map(own));
    }

    fn holds(&self, sitting: &Sitting) -> bool {
        sitting.draws == 0 || self.0.iter().any(|own| own.continues(sitting))
    }

    pub fn has_any_missing_from(&self, later: &Self) -> bool {
        self != later && !self.0.iter().all(|sitting| later.holds(sitting))
    }

    /// Has every bag that either had, once.
    pub fn merge(&mut self, newer: &Self) {
        self.0.retain(|sitting| !newer.holds(sitting));
        let others = Vec::from_iter(newer.0.iter().filter(|sitting| !self.0.iter().any(|own| own.continues(sitting))));
        self.0.extend(others);
    }
}
