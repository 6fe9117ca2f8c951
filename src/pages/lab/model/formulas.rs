//! The lab's four boxes: the formula that each has in force, and the text that it has set aside.

use super::LabModel;
use crate::link::{Cause, Refusal};
use crate::pages::lab::gallery::GALLERY;
use crate::pages::lab::settings::{
    CLAIM, COLOUR, Colour, SHAPE, Settings, WHERE, checked_colour, checked_shape, checked_statement,
};
use crate::puzzles::lab::{Formula, Play, Undefined};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// A box that takes a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Shape,
    Claim,
    Where,
    Colour,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Shape, Self::Claim, Self::Where, Self::Colour];

    pub fn key(self) -> &'static str {
        [SHAPE.key, CLAIM.key, WHERE.key, COLOUR.key][self as usize]
    }
}

/// A text that is not in force. It stays in its box, and is tried again when another setting might have cured it.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub text: String,
    pub refusal: Refusal,
}

/// A draft as the model keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SetAside {
    pub text: String,
    /// The box whose formula has no value, and where. Only the worker could find that again.
    pub undefined: Option<(Slot, Undefined)>,
    /// Any other cause. Left out: it comes of reading the text again.
    #[serde(skip)]
    pub refusal: Option<Refusal>,
}

impl SetAside {
    fn refused(text: String, refusal: Refusal) -> Self {
        Self { text, undefined: None, refusal: Some(refusal) }
    }

    fn undefined(text: String, blamed: Slot, undefined: Undefined) -> Self {
        Self { text, undefined: Some((blamed, undefined)), refusal: None }
    }
}

fn formulas(settings: &Settings) -> [Option<Formula>; 3] {
    [Some(settings.experiment.shape.clone()), settings.claim.clone(), settings.only_where.clone()]
}

static EXAMPLES: LazyLock<Vec<[Option<Formula>; 3]>> =
    LazyLock::new(|| GALLERY.iter().map(|exhibit| formulas(&exhibit.settings())).collect());

impl LabModel {
    /// The plain form of what is in force.
    pub fn text(&self, slot: Slot) -> String {
        match slot {
            Slot::Shape => SHAPE.write(&self.settings.experiment.shape),
            Slot::Claim => CLAIM.write(&self.settings.claim),
            Slot::Where => WHERE.write(&self.settings.only_where),
            Slot::Colour => COLOUR.write(&self.settings.colour),
        }
    }

    pub fn draft(&self, slot: Slot) -> Option<Draft> {
        let SetAside { text, undefined, refusal } = self.drafts[slot as usize].clone()?;
        let found =
            undefined.map(|(blamed, undefined)| Refusal { key: blamed.key(), cause: Cause::Undefined(undefined) });
        Some(Draft { text, refusal: found.or(refusal)? })
    }

    /// What the box shows.
    pub fn box_text(&self, slot: Slot) -> String {
        self.drafts[slot as usize].as_ref().map_or_else(|| self.text(slot), |draft| draft.text.clone())
    }

    /// The gallery has its own examples, and the map's colour is a formula only if it was typed.
    pub(super) fn has_formulas_missing_from(&self, later: &Self) -> bool {
        let is_own = |slot: Slot| match slot {
            _ if self.drafts[slot as usize].is_some() => true,
            Slot::Colour => matches!(self.settings.colour, Some(Colour::Formula(_))) && !self.is_example(),
            _ => !self.text(slot).is_empty() && !self.is_example(),
        };
        let is_kept = |slot| [later.box_text(slot), later.text(slot)].contains(&self.box_text(slot));
        Slot::ALL.into_iter().any(|slot| !is_kept(slot) && is_own(slot))
    }

    fn is_example(&self) -> bool {
        EXAMPLES.contains(&formulas(&self.settings))
    }

    pub(super) fn read_drafts_again(&mut self) {
        for slot in Slot::ALL {
            if let Some(draft) = self.drafts[slot as usize].take_if(|draft| draft.undefined.is_none()) {
                self.enter(slot, draft.text);
            }
        }
    }

    /// Puts a text in force, or else changes nothing.
    fn put(&mut self, slot: Slot, text: &str) -> Result<(), Refusal> {
        let (play, settings) = (self.settings.experiment.play, &mut self.settings);
        match slot {
            Slot::Shape => {
                let shape = SHAPE.read(text)?;
                self.heights = Arc::new(checked_shape(SHAPE, &shape, settings.experiment.n)?);
                settings.experiment.shape = shape;
            }
            Slot::Claim => settings.claim = checked_statement(CLAIM, CLAIM.read(text)?, play)?,
            Slot::Where => settings.only_where = checked_statement(WHERE, WHERE.read(text)?, play)?,
            Slot::Colour => settings.colour = checked_colour(COLOUR.read(text)?, play)?,
        }
        Ok(())
    }

    pub(super) fn enter(&mut self, slot: Slot, text: String) {
        let earlier = self.text(slot);
        self.drafts[slot as usize] = self.put(slot, &text).err().map(|refusal| SetAside::refused(text, refusal));
        if self.text(slot) != earlier {
            self.on_trial = (slot != Slot::Shape).then_some((slot, earlier));
        }
    }

    pub(super) fn retry(&mut self, is_wanted: impl Fn(Slot) -> bool) {
        for slot in Slot::ALL.into_iter().filter(|&slot| is_wanted(slot)) {
            if let Some(draft) = self.drafts[slot as usize].take() {
                self.enter(slot, draft.text);
            }
        }
    }

    /// Takes back the typing that brought the fault. If it came some other way, the formula itself is set aside.
    pub(super) fn reject(&mut self, blamed: Slot, undefined: Undefined) {
        let is_related = |(typed, _): &mut (Slot, String)| (*typed == Slot::Colour) == (blamed == Slot::Colour);
        let (slot, earlier) = self.on_trial.take_if(is_related).unwrap_or((blamed, String::new()));
        let draft = SetAside::undefined(self.text(slot), blamed, undefined);
        if slot != Slot::Shape && self.put(slot, &earlier).is_ok() {
            self.drafts[slot as usize].get_or_insert(draft);
        }
    }

    /// A formula with G is set aside under misère play, and comes back after it.
    pub(super) fn set_play(&mut self, play: Play) {
        self.settings.experiment.play = play;
        self.settings.colour.take_if(|colour| *colour == Colour::Grundy && play == Play::Misere);
        for slot in [Slot::Claim, Slot::Where, Slot::Colour] {
            let text = self.text(slot);
            if let Err(refusal) = self.put(slot, &text) {
                let _ = self.put(slot, "");
                self.drafts[slot as usize].get_or_insert(SetAside::refused(text, refusal));
            }
        }
        self.on_trial = None;
        self.retry(|_| true);
    }
}
