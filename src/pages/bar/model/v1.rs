//! What version 1 of the page's record has, besides its link.

use super::BarModel;
use crate::game::history::HistoryV1;
use crate::game::setup::Opponent;
use crate::model::FromV1;
use crate::puzzles::bar::{Cut, Position};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct WorkV1 {
    history: HistoryV1<Position, Cut>,
    own_k: u32,
    fresh_bars: u32,
    scores: Vec<(Opponent, [u32; 2])>,
    _has_cut: bool,
}

impl FromV1 for BarModel {
    type Work = WorkV1;

    fn take_work(&mut self, work: WorkV1) -> Option<()> {
        self.play.history = work.history.migrated(Some)?;
        self.own_k = work.own_k;
        self.fresh_bars = work.fresh_bars;
        self.scores = work.scores;
        Some(())
    }
}
