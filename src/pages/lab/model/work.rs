//! What a tab stores of the page, besides its link.

use super::{CloudView, Draft, LabModel, Slot};
use crate::game::history::{History, SavedHistory};
use crate::link::{Cause, Refusal};
use crate::model::MAX_TYPED_BYTES;
use crate::pages::lab::settings::checked_start;
use crate::puzzles::bar::game::Playable;
use crate::puzzles::lab::Undefined;
use crate::puzzles::lab::arena::Move;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Work {
    drafts: Vec<SavedDraft>,
    picked: Option<[u32; 3]>,
    wants_suggestion: bool,
    cloud_view: CloudView,
    history: Option<SavedHistory<[u32; 3], Move>>,
}

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    slot: Slot,
    text: String,
    /// What the worker found. Any other refusal comes of reading the text again.
    undefined: Option<(Slot, Undefined)>,
}

impl LabModel {
    pub(super) fn saved_work(&self) -> Work {
        let draft = |slot| {
            let Draft { text, refusal } = self.draft(slot).filter(|draft| draft.text.len() <= MAX_TYPED_BYTES)?;
            let blamed = Slot::ALL.into_iter().find(|slot| slot.key() == refusal.key);
            let undefined = if let Cause::Undefined(undefined) = refusal.cause { Some(undefined) } else { None };
            Some(SavedDraft { slot, text: text.clone(), undefined: blamed.zip(undefined) })
        };
        let Self { picked, wants_suggestion, cloud_view, .. } = *self;
        let history = self.game.as_ref().map(|game| game.history.saved(|start| start.counts()));
        Work {
            drafts: Slot::ALL.into_iter().filter_map(draft).collect(),
            picked,
            wants_suggestion,
            cloud_view,
            history,
        }
    }

    pub(super) fn restore_work(&mut self, Work { drafts, picked, wants_suggestion, cloud_view, history }: Work) {
        (self.picked, self.wants_suggestion, self.cloud_view) = (picked, wants_suggestion, cloud_view);
        let bar = |start| checked_start(&self.settings.experiment, start).ok();
        if let Some((game, history)) = self.game.as_mut().zip(history.and_then(|saved| History::restored(saved, bar))) {
            game.history = history;
        }
        for SavedDraft { slot, text, undefined } in drafts {
            match undefined {
                Some((blamed, undefined)) => {
                    let refusal = Refusal { key: blamed.key(), cause: Cause::Undefined(undefined) };
                    self.drafts[slot as usize] = Some(Draft { text, refusal });
                }
                None => self.enter(slot, text),
            }
        }
    }
}
