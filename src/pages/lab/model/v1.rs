//! What version 1 of the page's record has, besides its link.

use super::formulas::SetAside;
use super::{CloudView, LabModel, Slot};
use crate::game::history::HistoryV1;
use crate::model::FromV1;
use crate::pages::lab::settings::checked_start;
use crate::puzzles::lab::Undefined;
use crate::puzzles::lab::played::Move;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct WorkV1 {
    drafts: Vec<DraftV1>,
    picked: Option<[u32; 3]>,
    wants_suggestion: bool,
    cloud_view: CloudView,
    history: Option<HistoryV1<[u32; 3], Move>>,
}

#[derive(Deserialize)]
struct DraftV1 {
    slot: Slot,
    text: String,
    undefined: Option<(Slot, Undefined)>,
}

impl FromV1 for LabModel {
    type Work = WorkV1;

    fn take_work(&mut self, work: WorkV1) -> Option<()> {
        self.has_left_guess = false;
        self.picked = work.picked;
        self.wants_suggestion = work.wants_suggestion;
        self.cloud_view = work.cloud_view;
        if let Some((game, history)) = self.game.as_mut().zip(work.history) {
            game.history = history.migrated(|start| checked_start(&self.settings.experiment, start).ok())?;
        }
        for DraftV1 { slot, text, undefined } in work.drafts {
            self.drafts[slot as usize] = Some(SetAside { text, undefined, refusal: None });
        }
        Some(())
    }
}
