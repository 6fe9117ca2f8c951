//! A history as version 1 of a page's record has it.

use super::{Credit, History, HistoryIndex, Record};
use crate::game::setup::{GameSetup, Opponent, Side};
use crate::puzzles::bar::game::{Playable, StartAndCuts};
use serde::Deserialize;

/// `S` stands for a starting bar, and `M` is a move.
#[derive(Deserialize)]
pub struct HistoryV1<S, M> {
    games: Vec<RecordV1<S, M>>,
    index: usize,
    undone: Vec<HistoryIndex>,
}

#[derive(Deserialize)]
struct RecordV1<S, M> {
    start: S,
    cuts: Vec<M>,
    first: Side,
    challenge: Option<u32>,
    shown: usize,
    given: usize,
    opponents: Vec<Opponent>,
    credit: Option<Credit>,
    is_reviewed: bool,
}

impl<S, M> HistoryV1<S, M> {
    pub fn migrated<P: Playable<Move = M>>(self, bar: impl Fn(S) -> Option<P>) -> Option<History<P>> {
        let record = |RecordV1 { start, cuts, first, challenge, shown, given, opponents, credit, is_reviewed }| {
            let game = StartAndCuts { start: bar(start)?, cuts }.try_into().ok()?;
            let line = GameSetup { game, first, challenge };
            Some(Record { line, shown, given, opponents, credit, is_reviewed, is_helped: false })
        };
        let games = self.games.into_iter().map(record).collect::<Option<_>>()?;
        Some(History { games, index: self.index, undone: self.undone })
    }
}
