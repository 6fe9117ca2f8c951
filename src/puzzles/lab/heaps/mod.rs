//! Any game on up to three heaps, given by its moves.

mod options;
mod solver;
mod table;

pub(crate) use options::{MoveAutomaton, raising_move};
pub use solver::HeapSolver;
pub use table::{Flaw, HeapTable};

use super::formula::expr::Variable;
use super::{Formula, FormulaError, Mistake};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// A list of moves. Each is a statement about the heaps x, y and z before it, and x′, y′ and z′ after it. A heap whose
/// prime a move does not mention stays as it is, and one that no move names is always 0.
///
/// It prints in a plain form that reads back alike, and is serialised as that text.
///
/// ```
/// use bittersweet::puzzles::lab::{HeapGame, HeapTable, Play};
///
/// let wythoff = HeapGame::new("x' < x; y' < y; x-x' = y-y' > 0")?;
/// assert_eq!(wythoff.options([1, 1, 0]), [[0, 0, 0], [0, 1, 0], [1, 0, 0]]);
///
/// let table = HeapTable::solve(&wythoff, 8, Play::Normal)?;
/// assert_eq!(table.p_positions(), [[0, 0, 0], [1, 2, 0], [2, 1, 0], [3, 5, 0], [5, 3, 0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct HeapGame {
    moves: Arc<[Formula]>,
}

/// The heaps, by index, that a move may change.
pub(crate) fn changed_heaps(rule: &Formula) -> Vec<usize> {
    (0..3).filter(|&heap| rule.expr().uses(Variable::NEXT[heap])).collect()
}

pub(crate) fn total(position: [u32; 3]) -> u64 {
    position.into_iter().map(u64::from).sum()
}

impl HeapGame {
    /// The most moves. Each has up to [`Formula::MAX_LENGTH`] characters.
    pub const MAX_MOVES: usize = 12;
    /// The greatest total of a table, for one heap, two and three.
    pub const MAX_TOTALS: [u32; 3] = [10_000, 200, 48];

    /// Reads moves that are parted by semicolons or line breaks.
    ///
    /// # Errors
    /// With the first mistake, and its place in the whole text.
    pub fn new(text: &str) -> Result<Self, FormulaError> {
        let mut moves = Vec::new();
        let mut start = 0;
        for line in text.split([';', '；', '\n', '\r', '\u{2028}']) {
            let indent = line.chars().take_while(|letter| letter.is_whitespace()).count();
            let shifted = |error: FormulaError| FormulaError {
                span: (start + indent + error.span.0, start + indent + error.span.1),
                ..error
            };
            match line.trim() {
                "" => {}
                rule if moves.len() == Self::MAX_MOVES => {
                    return Err(shifted(Mistake::TooManyMoves.at((0, rule.chars().count()))));
                }
                rule => moves.push(Formula::read_move(rule).map_err(shifted)?),
            }
            start += line.chars().count() + 1;
        }
        if moves.is_empty() { Err(Mistake::MissingOperand.at((0, 1))) } else { Ok(Self { moves: moves.into() }) }
    }

    /// Its moves, in the order that they were given.
    pub fn moves(&self) -> &[Formula] {
        &self.moves
    }

    /// The heaps that it names, with x as 0, y as 1 and z as 2.
    pub fn heaps(&self) -> Vec<usize> {
        let names = |rule: &Formula, heap: usize| {
            rule.expr().uses(Variable::NOW[heap]) || rule.expr().uses(Variable::NEXT[heap])
        };
        (0..3).filter(|&heap| self.moves.iter().any(|rule| names(rule, heap))).collect()
    }

    /// The greatest total of a table of this game.
    pub fn max_total(&self) -> u32 {
        Self::MAX_TOTALS[self.heaps().len() - 1]
    }

    /// Whether `[x, y, z]` is one of its positions, with a total of at most n.
    pub fn has(&self, position: [u32; 3], n: u32) -> bool {
        let heaps = self.heaps();
        total(position) <= n.into() && (0..3).all(|heap| position[heap] == 0 || heaps.contains(&heap))
    }

    /// The greatest x, y and z among those positions.
    #[doc(hidden)]
    pub fn largest(&self, n: u32) -> [u32; 3] {
        let heaps = self.heaps();
        [0, 1, 2].map(|heap| if heaps.contains(&heap) { n } else { 0 })
    }

    /// How many positions have a total of at most n.
    pub fn count(&self, n: u32) -> u64 {
        (1..=self.heaps().len() as u64).fold(1, |count, heaps| count * (u64::from(n) + heaps) / heaps)
    }
}

impl fmt::Display for HeapGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.moves.iter().map(Formula::to_string)).join("; "))
    }
}

impl Serialize for HeapGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for HeapGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
