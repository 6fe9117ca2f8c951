//! A bar's safe grooves as blocks of chocolate: binary, before it has that name. All for k = 1.

use crate::puzzles::bar::formula::ClosedForm;
use crate::puzzles::bar::{Axis, Cut, Position};
use serde::{Deserialize, Serialize};

/// No count in a lesson needs a larger block.
pub const SIZES: [u32; 3] = [4, 2, 1];

pub const fn bar(counts: [u32; 3]) -> LessonBar {
    LessonBar(counts)
}

/// A bar of the lessons, in a form that a constant can hold.
#[derive(Clone, Copy)]
pub struct LessonBar([u32; 3]);

impl LessonBar {
    pub fn position(self) -> Position {
        Position::fitted(1, self.0)
    }
}

/// `None` once a side has lost its last groove.
pub fn safe_counts(bar: Position) -> Option<[u32; 3]> {
    ClosedForm::Shifted.terms(bar.counts())
}

/// The last groove of each side.
pub fn unsafe_cuts(bar: Position) -> Vec<Cut> {
    bar.cuts().filter(|cut| cut.axis != Axis::Y && cut.leaves == 0).collect()
}

/// The blocks that make a count, largest first.
pub fn split(count: u32) -> Vec<u32> {
    SIZES.into_iter().filter(|size| count & size != 0).collect()
}

/// The blocks that have no partner, added up.
pub fn left_over(bar: Position) -> u32 {
    safe_counts(bar).map_or(0, |[x, y, z]| x ^ y ^ z)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub row: Axis,
    pub size: u32,
}

/// Two blocks of one size, the upper first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub rows: [Axis; 2],
    pub size: u32,
}

/// What a tap on the tray means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrayTap {
    Nothing,
    Rows,
    Blocks,
    /// Each row has a place for a block of each of these sizes, added up. A tap fills it or empties it.
    Slots(u32),
}

/// The three safe counts, a row each.
#[derive(Clone, Debug, PartialEq)]
pub struct Tray {
    /// `None` while they are the question, and once a side has lost its last groove.
    pub counts: Option<[u32; 3]>,
    /// The blocks that the reader has laid out, added up, if they may differ from the counts.
    pub laid_out: Option<[u32; 3]>,
    pub is_split: [bool; 3],
    pub pairs: Vec<Pair>,
    /// The blocks that are in no pair glow.
    pub glows: bool,
    pub held: Option<Block>,
    pub touch: TrayTap,
}

impl Tray {
    /// Each count as one strip of squares.
    pub fn whole(bar: Position) -> Self {
        let counts = safe_counts(bar);
        Self {
            counts,
            laid_out: None,
            is_split: [false; 3],
            pairs: Vec::new(),
            glows: false,
            held: None,
            touch: TrayTap::Nothing,
        }
    }

    pub fn split(bar: Position) -> Self {
        Self { is_split: [true; 3], ..Self::whole(bar) }
    }

    pub fn paired(bar: Position) -> Self {
        let tray = Self::split(bar);
        Self { pairs: SIZES.into_iter().filter_map(|size| tray.free_pair(size)).collect(), glows: true, ..tray }
    }

    /// The blocks of a row, added up.
    pub fn blocks(&self, row: Axis) -> u32 {
        self.laid_out.or(self.counts).map_or(0, |counts| counts[row as usize])
    }

    /// Whether the block is there, and in no pair.
    pub fn is_free(&self, Block { row, size }: Block) -> bool {
        let is_paired = self.pairs.iter().any(|pair| pair.size == size && pair.rows.contains(&row));
        !is_paired && self.blocks(row) & size != 0
    }

    pub fn free_pair(&self, size: u32) -> Option<Pair> {
        let mut rows = Axis::ALL.into_iter().filter(|&row| self.is_free(Block { row, size }));
        Some(Pair { rows: [rows.next()?, rows.next()?], size })
    }
}
