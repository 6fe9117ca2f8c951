//! Why the prover cannot go on.

use super::{Reason, Source, Verdict};
use crate::puzzles::automata::TooLarge;
use crate::puzzles::lab::formula::automaton::CompileError;

#[derive(Clone, PartialEq)]
pub enum Obstacle {
    GaveUp(Reason),
    /// Automata cannot read this part of this formula.
    Outside(Source, String),
}

pub type Attempted<T> = Result<T, Obstacle>;

impl Obstacle {
    pub fn in_formula(source: Source, error: CompileError) -> Self {
        match error {
            CompileError::Outside(part) => Self::Outside(source, part),
            CompileError::TooLarge => TooLarge.into(),
        }
    }
}

impl From<TooLarge> for Obstacle {
    fn from(_: TooLarge) -> Self {
        Self::GaveUp(Reason::TooLarge)
    }
}

impl From<Obstacle> for Verdict {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::GaveUp(reason) => Self::Unknown(reason),
            Obstacle::Outside(source, part) => Self::Outside(source, part),
        }
    }
}
