use super::options::fillings;
use super::{HeapGame, HeapSolver, total};
use crate::puzzles::bar::Outcome;
use crate::puzzles::lab::{Fault, Play};
use dashu_int::UBig;
use serde::{Deserialize, Serialize};
use std::fmt;

pub(super) const UNSOLVED: u16 = u16::MAX;

/// Why a game has no table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flaw {
    /// A move leads from the first position to the second, whose total is greater. They may be of any size.
    RaisesTotal(Box<[[UBig; 3]; 2]>),
    /// Each of these positions has a move to the next, and the last has one to the first.
    Circle(Vec<[u32; 3]>),
    /// A move has no value for this pair of positions.
    #[allow(missing_docs)]
    Undefined { from: [u32; 3], to: [u32; 3], fault: Fault },
    /// n is past [`HeapGame::max_total`].
    TooLarge,
    /// [`Play::Pass`] is only for bars.
    Pass,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RaisesTotal(pair) => {
                let [from, to] = pair.each_ref().map(|[x, y, z]| format!("[{x}, {y}, {z}]"));
                write!(f, "the move from {from} to {to} raises the total")
            }
            Self::Circle(positions) => write!(f, "play can go round {positions:?} for ever"),
            Self::Undefined { from, to, fault } => write!(f, "{fault:?} from {from:?} to {to:?}"),
            Self::TooLarge => write!(f, "the table is too large"),
            Self::Pass => write!(f, "a game on heaps has no pass"),
        }
    }
}

impl std::error::Error for Flaw {}

/// Every position of a game with a total of at most n, solved. A position is `[x, y, z]`.
pub struct HeapTable {
    game: HeapGame,
    n: u32,
    play: Play,
    /// A position's place is the sum of its heaps times these. A heap that is not named has 0.
    pub(super) strides: [u32; 3],
    /// By place. A value is 0 just for a P-position.
    pub(super) values: Vec<u16>,
    pub(super) remoteness: Vec<u16>,
    pub(super) is_known_closed: bool,
}

impl HeapTable {
    /// Its time grows with the moves between its positions, or with all their pairs if automata cannot read a move.
    ///
    /// # Errors
    /// If a move raises the total or has no value, if play can go round within the table, or if n is past the limit.
    pub fn solve(game: &HeapGame, n: u32, play: Play) -> Result<Self, Flaw> {
        if n > game.max_total() { Err(Flaw::TooLarge) } else { HeapSolver::new(game, n, play)?.finish() }
    }

    pub(super) fn blank(game: &HeapGame, n: u32, play: Play) -> Self {
        let mut strides = [0; 3];
        let mut size = 1;
        for heap in game.heaps() {
            strides[heap] = size;
            size *= n + 1;
        }
        let values = vec![UNSOLVED; size as usize];
        Self { game: game.clone(), n, play, strides, remoteness: values.clone(), values, is_known_closed: true }
    }

    pub(super) fn place(&self, position: [u32; 3]) -> usize {
        position.into_iter().zip(self.strides).map(|(count, stride)| (count * stride) as usize).sum()
    }

    pub(super) fn position_at(&self, place: u32) -> [u32; 3] {
        self.strides.map(|stride| place.checked_div(stride).map_or(0, |rest| rest % (self.n + 1)))
    }

    fn place_of(&self, position: [u32; 3]) -> Option<usize> {
        let is_named = (0..3).all(|heap| position[heap] == 0 || self.strides[heap] != 0);
        (is_named && total(position) <= self.n.into()).then(|| self.place(position))
    }

    /// Ordered by x and then y.
    pub(crate) fn with_total(&self, sum: u32) -> Vec<[u32; 3]> {
        let mut heaps = Vec::from_iter((0..3).filter(|&heap| self.strides[heap] != 0));
        let last = heaps.pop().expect("a game names a heap");
        let mut positions = Vec::new();
        fillings([0; 3], &heaps, sum, &mut |mut position| {
            position[last] = sum - total(position) as u32;
            positions.push(position);
        });
        positions
    }

    /// Its game.
    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    /// Its greatest total.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// Its rule.
    pub fn play(&self) -> Play {
        self.play
    }

    /// How many positions it holds.
    pub fn positions(&self) -> u64 {
        self.game.count(self.n)
    }

    /// False if automata cannot read some move. It may then raise the total, and such moves are not in the table.
    pub fn is_known_closed(&self) -> bool {
        self.is_known_closed
    }

    /// It is 0 just for a P-position.
    pub(crate) fn value(&self, position: [u32; 3]) -> Option<u32> {
        Some(self.values[self.place_of(position)?].into())
    }

    /// Who wins with best play. `None` if the table has no such position.
    pub fn outcome(&self, position: [u32; 3]) -> Option<Outcome> {
        self.value(position).map(|value| if value == 0 { Outcome::P } else { Outcome::N })
    }

    /// `None` if the table has no such position, and under misère play.
    pub fn grundy(&self, position: [u32; 3]) -> Option<u32> {
        self.value(position).filter(|_| self.play != Play::Misere)
    }

    /// The moves left when the winner hurries and the loser delays, and one more under misère play.
    pub(crate) fn remoteness(&self, position: [u32; 3]) -> Option<u32> {
        Some(self.remoteness[self.place_of(position)?].into())
    }

    /// `None` under misère play.
    pub fn max_grundy(&self) -> Option<u32> {
        let values = self.values.iter().filter(|&&value| value != UNSOLVED && self.play != Play::Misere);
        values.max().map(|&value| value.into())
    }

    /// Ordered by their total, and then by x and y.
    pub fn p_positions(&self) -> Vec<[u32; 3]> {
        let positions = (0..=self.n).flat_map(|sum| self.with_total(sum));
        positions.filter(|&position| self.value(position) == Some(0)).collect()
    }
}
