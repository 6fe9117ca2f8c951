//! The losing bars for k = 1, seen flat.

use crate::puzzles::bar::{Axis, p_positions};
use std::collections::BTreeSet;
use std::num::NonZeroU32;

/// A step down is so much longer than a step across, which makes the gasket equilateral.
pub const ROW: f64 = 1.732;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    /// y.
    pub down: u32,
    /// z − x.
    pub across: i32,
}

impl Spot {
    pub fn of([x, y, z]: [u32; 3]) -> Self {
        Self { down: y, across: z as i32 - x as i32 }
    }
}

/// Where the losing bars with x, z ≤ n land.
pub fn spots(n: u32) -> BTreeSet<Spot> {
    p_positions(NonZeroU32::MIN, n as u16).into_iter().map(Spot::of).collect()
}

/// Which of the three copies a spot is in, if n is a power of 2: `X` below on the left, `Y` above, `Z` on the right.
pub fn copy_of(spot: Spot, n: u32) -> Axis {
    match spot {
        _ if spot.down < n.div_ceil(2) => Axis::Y,
        _ if spot.across < 0 => Axis::X,
        _ => Axis::Z,
    }
}
