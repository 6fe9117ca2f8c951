//! A position of one of the lab's games, as something to play.

#![allow(missing_docs)]

use super::{Formula, HeapTable, Play, Ruleset, Shape, ShapeError, Table};
use crate::puzzles::bar::game::{Outlook, Playable};
use crate::puzzles::bar::table::solver::{Measure, Solver};
use crate::puzzles::bar::{Cut, Position};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::{Arc, OnceLock};

/// The greatest x, y and z of a bar that is played.
pub const LARGEST: [u32; 3] = [Position::MAX_SIDE, 2 * Position::MAX_SIDE, Position::MAX_SIDE];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Cut(Cut),
    Pass,
    /// On heaps, a move is named by the position that it leaves.
    To([u32; 3]),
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

    pub fn target(self) -> Option<[u32; 3]> {
        if let Self::To(position) = self { Some(position) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cut(cut) => cut.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::To([x, y, z]) => write!(f, "{x},{y},{z}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    TooLarge,
    TooTall {
        limit: u32,
    },
    Shape(ShapeError),
    TotalTooLarge {
        limit: u32,
    },
    /// It has something in a heap that the game does not name.
    NoSuchHeap,
}

/// As it is stored. The rest is worked out again.
#[derive(Serialize, Deserialize)]
struct SavedPosition {
    ruleset: Ruleset,
    play: Play,
    counts: [u32; 3],
    has_pass: bool,
}

impl From<LabPosition> for SavedPosition {
    fn from(LabPosition { ruleset, play, counts, has_pass, .. }: LabPosition) -> Self {
        Self { ruleset, play, counts, has_pass }
    }
}

impl TryFrom<SavedPosition> for LabPosition {
    type Error = &'static str;

    fn try_from(SavedPosition { ruleset, play, counts, has_pass }: SavedPosition) -> Result<Self, Self::Error> {
        Self::new(&ruleset, play, counts).map(|position| Self { has_pass, ..position }).map_err(|_| "no such position")
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "SavedPosition", try_from = "SavedPosition")]
pub struct LabPosition {
    ruleset: Ruleset,
    play: Play,
    counts: [u32; 3],
    has_pass: bool,
    /// A bar's table of remoteness. That of a game on heaps can take seconds, so it is the worker's.
    table: Option<Arc<Table>>,
    /// Listed once, when they are first asked for.
    moves: Arc<OnceLock<Vec<Move>>>,
}

impl LabPosition {
    pub fn new(ruleset: &Ruleset, play: Play, counts: [u32; 3]) -> Result<Self, Unplayable> {
        let table = match ruleset {
            Ruleset::Bar(formula) => {
                Some(Solver::new(Self::shape_under(formula, counts)?, play, Measure::Remoteness).finish().into())
            }
            Ruleset::Heaps(game) if game.has(counts, game.max_total()) => None,
            Ruleset::Heaps(game) if super::heaps::total(counts) > game.max_total().into() => {
                return Err(Unplayable::TotalTooLarge { limit: game.max_total() });
            }
            Ruleset::Heaps(_) => return Err(Unplayable::NoSuchHeap),
        };
        Ok(Self { ruleset: ruleset.clone(), play, counts, has_pass: play == Play::Pass, table, moves: Arc::default() })
    }

    /// The columns of a bar, if it can be played.
    pub fn shape_under(formula: &Formula, counts: [u32; 3]) -> Result<Shape, Unplayable> {
        if counts.iter().zip(LARGEST).any(|(&count, limit)| count > limit) {
            return Err(Unplayable::TooLarge);
        }
        let shape = Shape::under(formula, counts).map_err(Unplayable::Shape)?;
        if shape.contains(counts) { Ok(shape) } else { Err(Unplayable::TooTall { limit: shape.largest()[1] }) }
    }

    pub fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// That of the game's first bar. `None` on heaps.
    pub fn shape(&self) -> Option<&Shape> {
        self.table.as_deref().map(Table::shape)
    }

    pub fn has_pass(&self) -> bool {
        self.has_pass && self.counts != [0; 3]
    }

    fn listed_moves(&self) -> &[Move] {
        self.moves.get_or_init(|| match &self.ruleset {
            Ruleset::Bar(_) => {
                Cut::all(self.counts).map(Move::Cut).chain(self.has_pass().then_some(Move::Pass)).collect()
            }
            Ruleset::Heaps(game) => game.options(self.counts).into_iter().map(Move::To).collect(),
        })
    }

    /// `None` on heaps.
    fn remoteness(&self) -> Option<u32> {
        let table = self.table.as_ref()?;
        table.after_pass(self.counts).filter(|_| !self.has_pass).or(table.value(self.counts))
    }
}

impl HeapTable {
    /// `None` if the table has no such position.
    #[doc(hidden)]
    pub fn outlook(&self, position: [u32; 3]) -> Option<Outlook<Move>> {
        let option = |to| Some((Move::To(to), self.remoteness(to)?));
        let options = self.game().options(position).into_iter().filter_map(option).collect();
        Some(Outlook { remoteness: self.remoteness(position)?, options })
    }
}

impl PartialEq for LabPosition {
    fn eq(&self, other: &Self) -> bool {
        (self.counts, self.has_pass, self.play) == (other.counts, other.has_pass, other.play)
            && match (&self.table, &other.table) {
                (Some(own), Some(others)) => Arc::ptr_eq(own, others) || own.shape() == others.shape(),
                _ => self.ruleset == other.ruleset,
            }
    }
}

impl fmt::Debug for LabPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, has_pass: {}", self.counts, self.has_pass)
    }
}

impl Playable for LabPosition {
    type Move = Move;

    const PASS: Option<Move> = Some(Move::Pass);

    fn counts(&self) -> [u32; 3] {
        self.counts
    }

    fn moves(&self) -> Vec<Move> {
        self.listed_moves().to_vec()
    }

    fn after(&self, chosen: Move) -> Option<Self> {
        let counts = match (chosen, &self.ruleset, &self.table) {
            (Move::Pass, ..) if self.has_pass() => self.counts,
            (Move::Cut(cut), _, Some(table)) if cut.leaves < self.counts[cut.axis as usize] => {
                table.after(self.counts, cut)
            }
            (Move::To(to), Ruleset::Heaps(game), _) if game.allows(self.counts, to) => to,
            _ => return None,
        };
        Some(Self { counts, has_pass: self.has_pass && chosen != Move::Pass, moves: Arc::default(), ..self.clone() })
    }

    fn outlook(&self) -> Option<Outlook<Move>> {
        let remoteness = self.remoteness()?;
        let option = |&chosen: &Move| Some((chosen, self.after(chosen)?.remoteness()?));
        Some(Outlook { remoteness, options: self.listed_moves().iter().filter_map(option).collect() })
    }

    fn code(chosen: Move) -> u64 {
        match chosen {
            Move::Cut(cut) => Position::code(cut),
            Move::Pass => 3,
            Move::To([x, y, z]) => u64::from(x) << 32 | u64::from(y) << 16 | u64::from(z),
        }
    }

    fn is_over(&self) -> bool {
        self.listed_moves().is_empty()
    }

    fn last_move_wins(&self) -> bool {
        self.play != Play::Misere
    }
}
