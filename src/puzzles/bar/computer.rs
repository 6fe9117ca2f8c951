//! The computer's choice of cut. Saved games replay through this file, so its choices are frozen.

use super::game::{Game, Playable};
use crate::puzzles::seed::mix;
use crate::puzzles::{Purpose, Seed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Level {
    /// Cuts at random, but takes a win in one.
    Easy,
    /// Perfect near the end, and otherwise half the time.
    Fair,
    /// Wins as fast as it can and loses as slowly as it can.
    Perfect,
}

/// The cuts that best play allows.
pub fn best_cuts<P: Playable>(bar: P) -> Vec<P::Move> {
    // Remoteness is even just for P-positions, so one less is also the right outcome.
    bar.moves_to(|next| next.remoteness() + 1 == bar.remoteness())
}

/// Depends on the seed and the game alone. `None` once the game is over.
pub fn reply<P: Playable>(game: &Game<P>, level: Level, seed: Seed) -> Option<P::Move> {
    let stream = game.cuts().iter().fold(0, |hash, &cut| mix(hash ^ P::code(cut)));
    let mut dice = seed.dice(Purpose::BarReply, stream);
    let bar = game.position();
    let plays_best = match level {
        Level::Easy => bar.remoteness() == 1,
        Level::Fair => bar.remoteness() <= 3 || dice.below(2) == 0,
        Level::Perfect => true,
    };
    let cuts = if plays_best { best_cuts(bar) } else { bar.moves() };
    cuts.get(dice.below(cuts.len())).copied()
}
