//! What the lab's own table can tell the prover about small bars.

use super::{BigBar, Question, Truth};
use crate::puzzles::lab::{Formula, Shape, ShapeError, Table, Undefined};

/// In bars.
pub const SMALL_TABLE: u64 = 300_000;
pub const LARGE_TABLE: u64 = 4_000_000;

/// The largest table of at most so many bars on which the formula makes a game.
pub fn largest_shape(formula: &Formula, bars: u64) -> Option<Shape> {
    let mut shape = Shape::new(formula, Shape::MAX_SIDE);
    loop {
        shape = match shape {
            Ok(shape) if shape.bars() <= bars => return Some(shape),
            Ok(shape) => shape.resized(formula, shape.largest()[0] * 9 / 10),
            Err(ShapeError::TooLarge { fits }) => Shape::new(formula, fits?),
            Err(
                ShapeError::Undefined(Undefined { bar: [x, _, z], .. })
                | ShapeError::Negative([x, z])
                | ShapeError::Falls([_, [x, z]]),
            ) => Shape::new(formula, x.max(z).checked_sub(1)?),
        }
    }
}

/// Tests the claim as the lab does, as far as it has a value.
pub fn first_counterexample(question: &Question, mut shape: Shape) -> Option<BigBar> {
    loop {
        match Table::solve(&shape, question.play).test(question.test.as_ref()?) {
            Ok(report) => return report.counterexamples.first().map(|bar| bar.map(Into::into)),
            Err(Undefined { bar: [x, _, z], .. }) => {
                shape = shape.resized(&question.shape, x.max(z).checked_sub(1)?).ok()?
            }
        }
    }
}

/// `None` if the bar is too large to solve.
pub fn solved(question: &Question, bar: &BigBar) -> Option<Truth> {
    let [x, y, z] = bar.each_ref().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    let shape = Shape::new(&question.shape, x.max(z)).ok().filter(|shape| shape.bars() <= LARGE_TABLE)?;
    Some(match Table::solve(&shape, question.play).value([x, y, z])? {
        value if question.test.as_ref()?.claim.uses_grundy() => Truth::Value(value),
        0 => Truth::Loses,
        _ => Truth::Wins,
    })
}
