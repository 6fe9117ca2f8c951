//! What the worker tells of its table: slices and summaries, never the table itself.

use crate::jobs::Packed;
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::played::Move;
use crate::puzzles::lab::{Report, Solution};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Census {
    pub max_grundy: Option<u32>,
    /// Ordered by x and then z.
    pub p_positions: Packed<[u16; 3]>,
    /// No move raises the total, as far as that was looked for.
    pub is_known_closed: bool,
}

/// The bars with one count fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plane {
    pub axis: Axis,
    pub at: u32,
}

impl Plane {
    /// The counts that run across it, and up.
    pub fn axes(self) -> [Axis; 2] {
        [[Axis::Z, Axis::Y], [Axis::X, Axis::Z], [Axis::X, Axis::Y]][self.axis as usize]
    }
}

/// Which positions the map shows, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Plane(Plane),
    /// A lone heap, in rows of this width.
    Strip {
        heap: Axis,
        width: u32,
    },
}

impl Layout {
    /// Columns and rows, for a table with these greatest counts.
    pub fn size(self, largest: [u32; 3]) -> [u32; 2] {
        match self {
            Self::Plane(plane) => plane.axes().map(|axis| largest[axis as usize] + 1),
            Self::Strip { heap, width } => [width, largest[heap as usize] / width + 1],
        }
    }

    pub fn position(self, cell @ [column, row]: [u32; 2]) -> [u32; 3] {
        match self {
            Self::Plane(plane) => {
                let mut position = [plane.at; 3];
                plane.axes().into_iter().zip(cell).for_each(|(axis, count)| position[axis as usize] = count);
                position
            }
            Self::Strip { heap, width } => Axis::ALL.map(|axis| if axis == heap { row * width + column } else { 0 }),
        }
    }

    /// `None` if the position is not on it.
    pub fn cell(self, position: [u32; 3]) -> Option<[u32; 2]> {
        let cell = match self {
            Self::Plane(plane) => plane.axes().map(|axis| position[axis as usize]),
            Self::Strip { heap, width } => [position[heap as usize] % width, position[heap as usize] / width],
        };
        Some(cell).filter(|&cell| self.position(cell) == position)
    }

    /// What runs across it, and up.
    pub fn names(self) -> [String; 2] {
        match self {
            Self::Plane(plane) => plane.axes().map(|axis| axis.letter().into()),
            Self::Strip { heap, width } => [" mod ", " // "].map(|sign| format!("{}{sign}{width}", heap.letter())),
        }
    }
}

/// In a slice, for a cell above the shape.
pub const NO_BAR: u16 = u16::MAX;

/// How a claim fares on a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClaimStatus {
    Untested,
    Holds,
    Fails,
}

/// Its cells go by rows, from the bottom.
#[derive(Serialize, Deserialize)]
pub struct Slice {
    /// Columns and rows.
    pub size: [u32; 2],
    /// 0 for a P-position.
    pub values: Packed<u16>,
    /// The cells that are bars.
    pub bars: Packed<u32>,
    /// A `ClaimStatus` for each cell, or none at all with no claim.
    pub(super) marks: Packed<u8>,
    /// The colour formula's value for each cell, or none at all.
    pub colours: Packed<f64>,
}

impl Slice {
    pub fn greatest_value(&self) -> u32 {
        self.bars.iter().map(|&index| self.values[index as usize].into()).max().unwrap_or(0)
    }

    /// The least and the greatest. `None` with no colours.
    pub fn colour_range(&self) -> Option<[f64; 2]> {
        let colours = self.bars.iter().filter_map(|&index| self.colours.get(index as usize));
        colours.map(|&colour| [colour; 2]).reduce(|[least, most], [colour, _]| [least.min(colour), most.max(colour)])
    }

    pub fn mark(&self, index: usize) -> ClaimStatus {
        self.marks.get(index).map_or(ClaimStatus::Untested, |&mark| {
            [ClaimStatus::Untested, ClaimStatus::Holds, ClaimStatus::Fails][usize::from(mark)]
        })
    }
}

/// A bar's value, and its options with theirs. A value is 0 just for a P-position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BarDetails {
    pub bar: [u32; 3],
    pub value: u32,
    pub options: Vec<(Move, [u32; 3], u32)>,
}

impl BarDetails {
    pub(super) fn of(table: &dyn Solution, bar: [u32; 3]) -> Option<Self> {
        Some(Self { bar, value: table.value(bar)?, options: table.moves(bar) })
    }

    /// Each with the bar that it leaves.
    pub fn winning_moves(&self) -> impl Iterator<Item = (Move, [u32; 3])> {
        self.options.iter().filter(|option| option.2 == 0).map(|&(chosen, left, _)| (chosen, left))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchResult {
    pub report: Report,
    /// Of the first counterexample.
    pub first: Option<BarDetails>,
}
