//! The chances of the smallest bags, as a table in which each follows from two neighbours.

use crate::puzzles::bag::odds::{States, chances};
use crate::puzzles::bag::{Bag, Rule};

/// Milk, and dark.
pub type BagCell = [u32; 2];

/// The part that the reader fills by hand.
pub const SMALL: BagCell = [2, 2];

/// `None` for the empty bag.
pub fn chances_at([milk, dark]: BagCell) -> Option<States> {
    Some(chances(Bag::new(milk, dark).ok()?, Rule::Match, &mut |_| ()))
}

/// A mixed bag's first draw, milk and then dark: its chance, and the chance of ending on milk from what it leaves.
pub fn terms([milk, dark]: BagCell) -> [[f64; 2]; 2] {
    let left = chances_at([milk - 1, dark]).unwrap_or_default();
    let below = chances_at([milk, dark - 1]).unwrap_or_default();
    let total = f64::from(milk + dark);
    [[f64::from(milk) / total, left.milk_to_match], [f64::from(dark) / total, below.dark_to_match]]
}

/// The mixed bags up to a corner, each after its two neighbours.
pub fn order([milk, dark]: BagCell) -> Vec<BagCell> {
    (1..=dark).flat_map(|dark| (1..=milk).map(move |milk| [milk, dark])).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableScene {
    /// The top right cell.
    pub corner: BagCell,
    /// The bags of one kind are filled in.
    pub has_edges: bool,
    /// The mixed bags that are.
    pub filled: Vec<BagCell>,
    /// Those among them whose chances with a kind to match are shown too.
    pub looped: Vec<BagCell>,
    /// The cell in hand.
    pub focus: BagCell,
    /// The two numbers that it follows from are marked.
    pub marks_sources: bool,
}
