//! What the board calls a bar and its grooves.

use crate::puzzles::bar::{Axis, Cut, Position};
use crate::t;
use crate::text::bar_name;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Naming {
    /// `{5,7,6}` and `x3`.
    #[default]
    Notation,
    /// For a reader who has not met the notation.
    Words,
}

impl Naming {
    pub fn board(self, [x, y, z]: [u32; 3]) -> String {
        match self {
            Self::Notation => t!("board-name", bar = bar_name([x, y, z])),
            Self::Words => t!("board-name-in-words", x = x, y = y, z = z),
        }
    }

    pub(super) fn counts(self, bar: Position) -> String {
        let [x, y, z] = bar.counts();
        match self {
            Self::Notation => t!("board-counts", bar = bar.to_string(), k = bar.k()),
            Self::Words => t!("board-counts-in-words", x = x, y = y, z = z),
        }
    }

    pub(super) fn handle(self, cut: Cut, left: [u32; 3], is_winning: bool) -> String {
        let [x, y, z] = left;
        let axis = cut.axis.letter().to_string();
        match self {
            Self::Words => t!("board-handle-in-words", axis = axis, number = cut.leaves + 1, x = x, y = y, z = z),
            _ if is_winning => t!("board-winning-handle", cut = cut.to_string(), leaves = bar_name(left)),
            _ => t!("board-handle", cut = cut.to_string(), leaves = bar_name(left)),
        }
    }

    pub(super) fn question(self, cut: Cut) -> String {
        match self {
            Self::Notation => t!("board-confirm", cut = cut.to_string()),
            Self::Words => t!("board-confirm-in-words"),
        }
    }
}

/// A stroke in the direction of these grooves, 14 units long, around the origin.
pub(super) fn slant(axis: Axis) -> &'static str {
    ["M-4 7L4-7", "M-7 0H7", "M-4-7L4 7"][axis as usize]
}
