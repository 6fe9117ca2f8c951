//! The points of the gasket.

use super::{Job, Packed};
use crate::puzzles::{Progress, bar};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

/// The P-positions of the family k with x, z ≤ n, ordered by x and then z.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LosingBars {
    pub k: u32,
    pub n: u32,
}

impl Job for LosingBars {
    type Output = Packed<[u16; 3]>;

    fn cost(&self) -> u64 {
        8 * u64::from(self.n * self.n)
    }

    fn run(&self, _: Progress) -> Self::Output {
        let points = NonZeroU32::new(self.k).map(|k| bar::p_positions(k, self.n as u16)).unwrap_or_default();
        Packed(points.into_iter().map(|point| point.map(|count| count as u16)).collect())
    }
}
