//! Why the gasket triples: what a new, larger block does to a small losing bar, and to its dot.

use super::blocks::{LessonBar, bar};
use crate::figures::flat::Spot;
use crate::puzzles::bar::{Axis, Position};

/// A losing bar whose blocks are all smaller than the new one. It is wide enough to take that in its level row alone.
pub const SMALL_BAR: LessonBar = bar([2, 2, 4]);
pub const NEW_SIZE: u32 = 4;

/// The rows that hold a new block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Placing(pub [bool; 3]);

impl Placing {
    /// The ways to place two. With none placed, they are all the ways to leave no leftover.
    pub const PAIRS: [Self; 3] = [Self([true, true, false]), Self([false, true, true]), Self([true, false, true])];

    pub fn count(self) -> usize {
        self.0.iter().filter(|&&has_block| has_block).count()
    }

    pub fn bar(self) -> Position {
        let counts = SMALL_BAR.position().counts();
        Position::fitted(1, Axis::ALL.map(|row| counts[row as usize] + NEW_SIZE * u32::from(self.0[row as usize])))
    }

    /// How far it moves the dot of any small bar.
    pub fn shift(self) -> Spot {
        Spot::of(self.0.map(|has_block| NEW_SIZE * u32::from(has_block)))
    }

    /// A key for messages.
    pub fn name(self) -> &'static str {
        match self.0 {
            [true, true, false] => "left",
            [false, true, true] => "right",
            [true, false, true] => "behind",
            _ => "none",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewBlockScene {
    /// `None` once the blocks have been put away.
    pub placing: Option<Placing>,
    /// Each has made a copy of the small picture.
    pub found: Vec<Placing>,
}
