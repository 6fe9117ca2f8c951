//! The computer's choice of cut. Saved games replay through this file, so its choices are frozen.

use super::game::{Game, Outlook, Playable};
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
    bar.outlook().map(|outlook| outlook.best_moves()).unwrap_or_default()
}

/// Depends on the seed and the game alone. `None` once the game is over, or if its position has no outlook.
pub fn reply<P: Playable>(game: &Game<P>, level: Level, seed: Seed) -> Option<P::Move> {
    reply_given(game, &game.position().outlook()?, level, seed)
}

/// The same, with the outlook of the game's position.
pub fn reply_given<P: Playable>(
    game: &Game<P>,
    outlook: &Outlook<P::Move>,
    level: Level,
    seed: Seed,
) -> Option<P::Move> {
    let stream = game.cuts().iter().fold(0, |hash, &cut| mix(hash ^ P::code(cut)));
    let mut dice = seed.dice(Purpose::BarReply, stream);
    let plays_best = match level {
        Level::Easy => outlook.remoteness == 1,
        Level::Fair => outlook.remoteness <= 3 || dice.below(2) == 0,
        Level::Perfect => true,
    };
    let cuts = if plays_best { outlook.best_moves() } else { outlook.moves(|_| true) };
    cuts.get(dice.below(cuts.len())).copied()
}
