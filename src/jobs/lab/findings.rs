//! What the worker tells of its table: slices and summaries, never the table itself.

use crate::jobs::Table as Packed;
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::arena::Move;
use crate::puzzles::lab::{Report, Table};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Census {
    pub max_grundy: Option<u32>,
    /// Ordered by x and then z.
    pub p_positions: Packed<[u16; 3]>,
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

    pub fn bar(self, cell: [u32; 2]) -> [u32; 3] {
        let mut bar = [self.at; 3];
        self.axes().into_iter().zip(cell).for_each(|(axis, count)| bar[axis as usize] = count);
        bar
    }

    /// `None` if the bar is not on it.
    pub fn cell(self, bar: [u32; 3]) -> Option<[u32; 2]> {
        (bar[self.axis as usize] == self.at).then(|| self.axes().map(|axis| bar[axis as usize]))
    }
}

/// In a slice, for a cell above the shape.
pub const NO_BAR: u16 = u16::MAX;

/// How a claim fares on a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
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
    /// A `Mark` for each cell, or none at all with no claim.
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

    pub fn mark(&self, index: usize) -> Mark {
        self.marks
            .get(index)
            .map_or(Mark::Untested, |&mark| [Mark::Untested, Mark::Holds, Mark::Fails][usize::from(mark)])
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
    pub(super) fn of(table: &Table, bar: [u32; 3]) -> Option<Self> {
        let cuts =
            table.options(bar).into_iter().filter_map(|(cut, left)| Some((cut.into(), left, table.value(left)?)));
        let pass = table.after_pass(bar).map(|value| (Move::Pass, bar, value));
        Some(Self { bar, value: table.value(bar)?, options: cuts.chain(pass).collect() })
    }

    /// Each with the bar that it leaves.
    pub fn winning_moves(&self) -> impl Iterator<Item = (Move, [u32; 3])> {
        self.options.iter().filter(|option| option.2 == 0).map(|&(chosen, left, _)| (chosen, left))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub report: Report,
    /// Of the first counterexample.
    pub first: Option<BarDetails>,
}
