//! A bar of any shape, as something to play.

#![allow(missing_docs)]

use super::solver::{Measure, Solver};
use super::{Formula, Play, Shape, ShapeError, Table};
use crate::puzzles::bar::game::Playable;
use crate::puzzles::bar::{Cut, Position};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// The greatest x, y and z of a bar that is played.
pub const LARGEST: [u32; 3] = [Position::MAX_SIDE, 2 * Position::MAX_SIDE, Position::MAX_SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Cut(Cut),
    Pass,
}

impl From<Cut> for Move {
    fn from(cut: Cut) -> Self {
        Self::Cut(cut)
    }
}

impl Move {
    pub fn cut(self) -> Option<Cut> {
        if let Self::Cut(cut) = self { Some(cut) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cut(cut) => cut.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    TooLarge,
    TooTall { limit: u32 },
    Shape(ShapeError),
}

/// A bar as it is stored. Its table is solved again.
#[derive(Serialize, Deserialize)]
struct SavedBar {
    shape: Formula,
    play: Play,
    counts: [u32; 3],
    has_pass: bool,
}

impl From<Bar> for SavedBar {
    fn from(Bar { formula, table, counts, has_pass }: Bar) -> Self {
        Self { shape: formula, play: table.play(), counts, has_pass }
    }
}

impl TryFrom<SavedBar> for Bar {
    type Error = &'static str;

    fn try_from(SavedBar { shape, play, counts, has_pass }: SavedBar) -> Result<Self, Self::Error> {
        Self::new(&shape, play, counts).map(|bar| Self { has_pass, ..bar }).map_err(|_| "no such bar")
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedBar", try_from = "SavedBar")]
pub struct Bar {
    formula: Formula,
    /// Of remoteness.
    table: Arc<Table>,
    counts: [u32; 3],
    has_pass: bool,
}

impl Bar {
    pub fn new(formula: &Formula, play: Play, counts: [u32; 3]) -> Result<Self, Unplayable> {
        let table = Solver::new(Self::shape_under(formula, counts)?, play, Measure::Remoteness).finish();
        Ok(Self { formula: formula.clone(), table: Arc::new(table), counts, has_pass: play == Play::Pass })
    }

    /// The columns of a bar, if it can be played.
    pub fn shape_under(formula: &Formula, counts: [u32; 3]) -> Result<Shape, Unplayable> {
        if counts.iter().zip(LARGEST).any(|(&count, limit)| count > limit) {
            return Err(Unplayable::TooLarge);
        }
        let shape = Shape::under(formula, counts).map_err(Unplayable::Shape)?;
        if shape.contains(counts) { Ok(shape) } else { Err(Unplayable::TooTall { limit: shape.largest()[1] }) }
    }

    /// That of the game's first bar.
    pub fn shape(&self) -> &Shape {
        self.table.shape()
    }

    pub fn has_pass(&self) -> bool {
        self.has_pass && !self.is_over()
    }
}

impl PartialEq for Bar {
    fn eq(&self, other: &Self) -> bool {
        let key = |bar: &Self| (bar.counts, bar.has_pass, bar.table.play());
        key(self) == key(other) && (Arc::ptr_eq(&self.table, &other.table) || self.shape() == other.shape())
    }
}

impl fmt::Debug for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, has_pass: {}", self.counts, self.has_pass)
    }
}

impl Playable for Bar {
    type Move = Move;

    const PASS: Option<Move> = Some(Move::Pass);

    fn counts(&self) -> [u32; 3] {
        self.counts
    }

    fn moves(&self) -> Vec<Move> {
        let cuts = self.table.options(self.counts).into_iter().map(|(cut, _)| Move::Cut(cut));
        cuts.chain(self.has_pass().then_some(Move::Pass)).collect()
    }

    fn after(&self, chosen: Move) -> Option<Self> {
        match chosen {
            Move::Pass => self.has_pass().then(|| Self { has_pass: false, ..self.clone() }),
            Move::Cut(cut) => (cut.leaves < self.counts[cut.axis as usize])
                .then(|| Self { counts: self.table.after(self.counts, cut), ..self.clone() }),
        }
    }

    fn remoteness(&self) -> u32 {
        let after_pass = self.table.after_pass(self.counts).filter(|_| !self.has_pass);
        after_pass.or(self.table.value(self.counts)).expect("a game stays in its table")
    }

    fn code(chosen: Move) -> u64 {
        if let Move::Cut(cut) = chosen { Position::code(cut) } else { 3 }
    }
}
