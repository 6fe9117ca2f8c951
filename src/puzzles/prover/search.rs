//! What the lab's own table can tell the prover about small positions.

use super::heap_sample::solved_within;
use super::{BigBar, GameQuestion, Truth};
use crate::puzzles::automata::Budget;
use crate::puzzles::lab::heaps::total;
use crate::puzzles::lab::{Formula, Play, Ruleset, Shape, ShapeError, Solution, Table, Undefined};

/// In bars.
pub const SMALL_TABLE: u64 = 300_000;
pub const LARGE_TABLE: u64 = 4_000_000;
/// On heaps, the small table has this share of the lab's greatest total, and either gets so many steps for each bar.
const SMALL_SHARE: u32 = 4;
const STEPS_A_BAR: u64 = 25;

/// The largest table of at most so many bars on which the formula makes a game.
fn largest_shape(formula: &Formula, bars: u64) -> Option<Shape> {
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

/// With x and z, or the total, up to n. `None` if there is none, or it is more work than so many bars.
fn table_of(ruleset: &Ruleset, n: u32, play: Play, bars: u64) -> Option<Box<dyn Solution>> {
    Some(match ruleset {
        Ruleset::Bar(shape) => Box::new(Table::solve(&Shape::new(shape, n).ok().filter(|it| it.bars() <= bars)?, play)),
        Ruleset::Heaps(game) if n > game.max_total() => return None,
        Ruleset::Heaps(game) => {
            let table = solved_within(game, n, play, &Budget::new(bars * STEPS_A_BAR, &mut |_| ())).ok()??;
            // Without a move that raises the total, it would be the table of another game.
            Box::new(Some(table).filter(|table| table.is_known_closed())?)
        }
    })
}

fn size_of(ruleset: &Ruleset, position @ [x, _, z]: [u32; 3]) -> u32 {
    match ruleset {
        Ruleset::Bar(_) => x.max(z),
        Ruleset::Heaps(_) => total(position).try_into().unwrap_or(u32::MAX),
    }
}

/// The size of the table that costs about so many bars, and its positions.
pub fn size_for(ruleset: &Ruleset, bars: u64) -> Option<(u32, u64)> {
    match ruleset {
        Ruleset::Bar(shape) => largest_shape(shape, bars).map(|shape| (shape.largest()[0], shape.bars())),
        Ruleset::Heaps(game) => {
            let n = game.max_total() / if bars < LARGE_TABLE { SMALL_SHARE } else { 1 };
            Some((n, game.count(n)))
        }
    }
}

/// Tests the claim as the lab does, up to n and as far as it has a value.
pub fn first_counterexample(GameQuestion { ruleset, play, test }: &GameQuestion, mut n: u32) -> Option<BigBar> {
    loop {
        match test.as_ref()?.run(&*table_of(ruleset, n, *play, LARGE_TABLE)?) {
            Ok(report) => return report.counterexamples.first().map(|bar| bar.map(Into::into)),
            Err(Undefined { bar, .. }) => n = size_of(ruleset, bar).checked_sub(1)?,
        }
    }
}

/// `None` if the position is too large to solve.
pub fn solved(GameQuestion { ruleset, play, test }: &GameQuestion, position: &BigBar) -> Option<Truth> {
    let position = position.each_ref().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    Some(match table_of(ruleset, size_of(ruleset, position), *play, LARGE_TABLE)?.value(position)? {
        value if test.as_ref()?.claim.uses_grundy() => Truth::Value(value),
        0 => Truth::Loses,
        _ => Truth::Wins,
    })
}
