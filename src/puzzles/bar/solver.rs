//! Grundy values and remoteness of every playable bar, from the solver for all shapes.

use super::table::solver::{Measure, Solver};
use super::table::{Play, Shape, Table};
use super::{Cut, Position};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    /// The previous player: the player to move loses.
    P,
    /// The next player: the player to move wins.
    N,
}

impl Position {
    fn measured(self, measure: Measure) -> u32 {
        static TABLES: [[OnceLock<Table>; 2]; Position::MAX_K as usize] = [const { [const { OnceLock::new() }; _] }; _];
        let shape = || Shape::from_fn(Self::MAX_SIDE, |x, z| (x + z) / self.k());
        let table = TABLES[self.k() as usize - 1][measure as usize]
            .get_or_init(|| Solver::new(shape(), Play::Normal, measure).finish());
        table.value(self.counts()).expect("a position is legal")
    }

    /// Who wins with best play.
    pub fn outcome(self) -> Outcome {
        if self.remoteness().is_multiple_of(2) { Outcome::P } else { Outcome::N }
    }

    /// The least number that is not the Grundy value of a position one cut away.
    pub fn grundy(self) -> u32 {
        self.measured(Measure::Grundy)
    }

    /// The cuts left when the winner hurries and the loser delays.
    pub fn remoteness(self) -> u32 {
        self.measured(Measure::Remoteness)
    }

    /// The cuts that leave a P-position, in the order of [`Position::cuts`].
    pub fn winning_cuts(self) -> Vec<Cut> {
        let wins = |(cut, next): (Cut, Self)| (next.outcome() == Outcome::P).then_some(cut);
        self.options().into_iter().filter_map(wins).collect()
    }
}
