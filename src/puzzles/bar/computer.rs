//! The computer's choice of cut. Saved games replay through this file, so its choices are frozen.

use super::game::Game;
use super::{Cut, Position};
use crate::puzzles::seed::mix;
use crate::puzzles::{Purpose, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Cuts at random, but takes a win in one.
    Easy,
    /// Perfect near the end, and otherwise half the time.
    Fair,
    /// Wins as fast as it can and loses as slowly as it can.
    Perfect,
}

/// The cuts that best play allows.
pub fn best_cuts(bar: Position) -> Vec<Cut> {
    // Remoteness is even just for P-positions, so one less is also the right outcome.
    let is_best = |(cut, next): (Cut, Position)| (next.remoteness() + 1 == bar.remoteness()).then_some(cut);
    bar.options().into_iter().filter_map(is_best).collect()
}

/// Depends on the seed and the game alone. `None` once the game is over.
pub fn reply(game: &Game, level: Level, seed: Seed) -> Option<Cut> {
    let stream = game.cuts().iter().fold(0, |hash, cut| mix(hash ^ (u64::from(cut.leaves) << 2 | cut.axis as u64)));
    let mut dice = seed.dice(Purpose::BarReply, stream);
    let bar = game.position();
    let plays_best = match level {
        Level::Easy => bar.remoteness() == 1,
        Level::Fair => bar.remoteness() <= 3 || dice.below(2) == 0,
        Level::Perfect => true,
    };
    let cuts = if plays_best { best_cuts(bar) } else { bar.cuts().collect() };
    cuts.get(dice.below(cuts.len())).copied()
}
