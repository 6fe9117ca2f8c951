//! How the bags eaten by hand have ended.

use crate::link::bag::RULE;
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};

/// Where a tab of an earlier release kept them, as in `v1:42;2,8,match,3,5`.
pub const V1_STORAGE_KEY: &str = "bittersweet.tallies";

/// Past this many, the one that was least recently added to goes.
const MOST_TALLIES: usize = 500;

/// What a tally is of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub bag: Bag,
    pub rule: Rule,
    /// `None` for the tab's own luck.
    pub given_seed: Option<Seed>,
}

/// Endings on milk, and on dark. Their sum is the next bag's number in its series.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tallies(Vec<(Series, [u32; 2])>);

impl Tallies {
    /// With the seed that they came of. It keeps whatever can be read of a damaged record.
    pub fn read_v1(stored: &str) -> (Option<Seed>, Self) {
        let entry = |text: &str| {
            let [milk, dark, rule, on_milk, on_dark] = text.split(',').collect::<Vec<_>>()[..] else { return None };
            let count = |text: &str| text.parse().ok().filter(|&count: &u32| count < 1 << 30);
            let (bag, rule) = (Bag::new(count(milk)?, count(dark)?).ok()?, RULE.read(rule).ok()?);
            Some((Series { bag, rule, given_seed: None }, [count(on_milk)?, count(on_dark)?]))
        };
        let mut parts = stored.strip_prefix("v1:").unwrap_or_default().split(';');
        (parts.next().and_then(|seed| seed.parse().ok()).map(Seed), Self(parts.filter_map(entry).collect()))
    }

    pub fn endings(&self, series: Series) -> [u32; 2] {
        self.0.iter().find(|(own, _)| *own == series).map_or([0; 2], |(_, endings)| *endings)
    }

    pub fn add(&mut self, series: Series, more: [u32; 2]) {
        let endings = self.endings(series);
        self.clear(series);
        self.0.push((series, [0, 1].map(|kind| endings[kind] + more[kind])));
        self.0.drain(..self.0.len().saturating_sub(MOST_TALLIES));
    }

    pub fn clear(&mut self, series: Series) {
        self.0.retain(|(own, _)| *own != series);
    }

    /// Adds the bags eaten under a seed to the tab's own, so that freeing the luck loses none.
    pub fn free(&mut self, seed: Seed) {
        let freed = Vec::from_iter(self.0.extract_if(.., |(series, _)| series.given_seed == Some(seed)));
        for (series, endings) in freed {
            self.add(Series { given_seed: None, ..series }, endings);
        }
    }
}
