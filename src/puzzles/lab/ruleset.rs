//! The two kinds of game that the lab takes, and the one trait by which it reads the table of either.

use super::formula::Batch;
use super::heaps::HeapSolver;
use super::played::Move;
use super::{Flaw, Formula, HeapGame, HeapTable, Play, Shape, Table};
use crate::puzzles::bar::table::solver::{Measure, Solver};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What the positions of a game are, and its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ruleset {
    /// A chocolate bar, by its shape from [`Formula::shape`].
    Bar(Formula),
    /// Any game on heaps.
    Heaps(HeapGame),
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bar(shape) => shape.fmt(f),
            Self::Heaps(game) => game.fmt(f),
        }
    }
}

/// A solved table. Its positions go by size, and those of one size come in runs.
#[doc(hidden)]
pub trait Solution {
    fn play(&self) -> Play;

    fn count(&self) -> u64;

    /// The greatest x, y and z.
    fn largest(&self) -> [u32; 3];

    /// It is 0 just for a P-position, and is the Grundy value unless play is misère.
    fn value(&self, position: [u32; 3]) -> Option<u32>;

    /// Each with the position that it leaves, and the value of that.
    fn moves(&self, position: [u32; 3]) -> Vec<(Move, [u32; 3], u32)>;

    fn runs(&self, size: u32) -> u32;

    fn add_run(&self, size: u32, run: u32, batch: &mut Batch);

    fn p_positions(&self) -> Vec<[u32; 3]>;

    fn max_grundy(&self) -> Option<u32>;

    /// In the order of its CSV file.
    fn all(&self) -> Vec<[u32; 3]>;

    /// For what only a bar has.
    fn as_bars(&self) -> Option<&Table> {
        None
    }

    /// For what only a game on heaps has.
    fn as_heaps(&self) -> Option<&HeapTable> {
        None
    }

    fn empty_batch(&self) -> Batch {
        Batch { is_misere: self.play() == Play::Misere, ..Batch::default() }
    }
}

impl Solution for Table {
    fn play(&self) -> Play {
        self.play()
    }

    fn count(&self) -> u64 {
        self.bars()
    }

    fn largest(&self) -> [u32; 3] {
        self.shape().largest()
    }

    fn value(&self, bar: [u32; 3]) -> Option<u32> {
        self.value(bar)
    }

    fn moves(&self, bar: [u32; 3]) -> Vec<(Move, [u32; 3], u32)> {
        let cuts = self.options(bar).into_iter().filter_map(|(cut, left)| Some((cut.into(), left, self.value(left)?)));
        cuts.chain(self.after_pass(bar).map(|value| (Move::Pass, bar, value))).collect()
    }

    /// A run is a column, in the order of `shell`.
    fn runs(&self, size: u32) -> u32 {
        2 * size + 1
    }

    fn add_run(&self, size: u32, run: u32, batch: &mut Batch) {
        let [x, z] = if run < size { [run, size] } else { [size, run - size] };
        batch.push_stack(x, z, self.stack(x, z));
    }

    fn p_positions(&self) -> Vec<[u32; 3]> {
        self.p_positions()
    }

    fn max_grundy(&self) -> Option<u32> {
        self.max_grundy()
    }

    fn all(&self) -> Vec<[u32; 3]> {
        let [side, ..] = self.shape().largest();
        let columns = (0..=side).flat_map(|x| (0..=side).map(move |z| (x, z)));
        columns.flat_map(|(x, z)| (0..self.stack(x, z).len() as u32).map(move |y| [x, y, z])).collect()
    }

    fn as_bars(&self) -> Option<&Table> {
        Some(self)
    }
}

impl Solution for HeapTable {
    fn play(&self) -> Play {
        self.play()
    }

    fn count(&self) -> u64 {
        self.positions()
    }

    fn largest(&self) -> [u32; 3] {
        self.game().largest(self.n())
    }

    fn value(&self, position: [u32; 3]) -> Option<u32> {
        self.value(position)
    }

    fn moves(&self, position: [u32; 3]) -> Vec<(Move, [u32; 3], u32)> {
        self.game().options(position).into_iter().filter_map(|to| Some((Move::To(to), to, self.value(to)?))).collect()
    }

    fn runs(&self, _: u32) -> u32 {
        1
    }

    fn add_run(&self, size: u32, _: u32, batch: &mut Batch) {
        for position in self.with_total(size) {
            batch.push(position, self.value(position).expect("it is in the table") as u16);
        }
    }

    fn p_positions(&self) -> Vec<[u32; 3]> {
        self.p_positions()
    }

    fn max_grundy(&self) -> Option<u32> {
        self.max_grundy()
    }

    fn all(&self) -> Vec<[u32; 3]> {
        (0..=self.n()).flat_map(|sum| self.with_total(sum)).collect()
    }

    fn as_heaps(&self) -> Option<&HeapTable> {
        Some(self)
    }
}

/// A table of either kind, being filled.
#[doc(hidden)]
pub enum AnySolver {
    Bar(Solver),
    Heaps(HeapSolver),
}

impl AnySolver {
    /// The options that cost a game on heaps about as much as one position costs a bar.
    const OPTIONS_A_BAR: u64 = 3;

    pub fn new(ruleset: &Ruleset, n: u32, play: Play) -> Result<Self, Flaw> {
        Ok(match ruleset {
            Ruleset::Bar(shape) => {
                Self::Bar(Solver::new(Shape::new(shape, n).map_err(|_| Flaw::TooLarge)?, play, Measure::Grundy))
            }
            Ruleset::Heaps(game) if n > game.max_total() => return Err(Flaw::TooLarge),
            Ruleset::Heaps(game) => Self::Heaps(HeapSolver::new(game, n, play)?),
        })
    }

    /// Does the work of so many bars. It gives the share that is done, or `None` once all is.
    pub fn advance(&mut self, bars: u64) -> Result<Option<f64>, Flaw> {
        Ok(match self {
            Self::Bar(solver) => (!solver.advance(bars)).then(|| solver.share_done()),
            Self::Heaps(solver) => (!solver.advance(bars * Self::OPTIONS_A_BAR)?).then(|| solver.share_done()),
        })
    }

    pub fn finish(self) -> Result<Box<dyn Solution>, Flaw> {
        Ok(match self {
            Self::Bar(solver) => Box::new(solver.finish()),
            Self::Heaps(solver) => Box::new(solver.finish()?),
        })
    }
}
