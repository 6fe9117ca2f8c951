//! The lab's boxes: the formula that each has in force, and the text that it has set aside.

use super::LabModel;
use crate::jobs::lab::Experiment;
use crate::link::Refusal;
use crate::link::formula::LabCause;
use crate::pages::lab::gallery::GALLERY;
use crate::pages::lab::positions::Positions;
use crate::pages::lab::settings::{
    CLAIM, COLOUR, Colour, GAME, GameKind, SHAPE, Settings, WHERE, checked_colour, checked_statement,
};
use crate::puzzles::lab::{Formula, Play, Ruleset, Undefined};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A box that takes a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Shape,
    Claim,
    Where,
    Colour,
    /// In place of the shape.
    Game,
}

impl Slot {
    pub const ALL: [Self; 5] = [Self::Shape, Self::Claim, Self::Where, Self::Colour, Self::Game];

    fn holds_rules(self) -> bool {
        matches!(self, Self::Shape | Self::Game)
    }

    pub fn key(self) -> &'static str {
        [SHAPE.key, CLAIM.key, WHERE.key, COLOUR.key, GAME.key][self as usize]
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

/// The game, the claim and its `where`.
type Conjecture = (Ruleset, [Option<Formula>; 2]);

fn conjecture(settings: &Settings) -> Conjecture {
    (settings.experiment.ruleset.clone(), [settings.claim.clone(), settings.only_where.clone()])
}

static EXAMPLES: LazyLock<Vec<Conjecture>> =
    LazyLock::new(|| GALLERY.iter().map(|exhibit| conjecture(&exhibit.settings())).collect());

/// The plain form of what is in force, with a line for each move.
fn text_in(settings: &Settings, slot: Slot) -> String {
    match (slot, &settings.experiment.ruleset) {
        (Slot::Shape, Ruleset::Bar(shape)) => SHAPE.write(shape),
        (Slot::Game, Ruleset::Heaps(game)) => GAME.write(game).replace("; ", "\n"),
        (Slot::Shape | Slot::Game, _) => String::new(),
        (Slot::Claim, _) => CLAIM.write(&settings.claim),
        (Slot::Where, _) => WHERE.write(&settings.only_where),
        (Slot::Colour, _) => COLOUR.write(&settings.colour),
    }
}

/// The gallery has its own examples, and the map's colour is a formula only if it was typed.
fn own_text(settings: &Settings, slot: Slot) -> Option<String> {
    let is_typed = slot != Slot::Colour || matches!(settings.colour, Some(Colour::Formula(_)));
    Some(text_in(settings, slot))
        .filter(|text| is_typed && !text.is_empty() && !EXAMPLES.contains(&conjecture(settings)))
}

impl LabModel {
    pub fn text(&self, slot: Slot) -> String {
        text_in(&self.settings, slot)
    }

    pub(super) fn has_box(&self, slot: Slot) -> bool {
        slot != if self.kind() == GameKind::Bar { Slot::Game } else { Slot::Shape }
    }

    pub fn draft(&self, slot: Slot) -> Option<Draft> {
        let SetAside { text, undefined, refusal } = self.drafts[slot as usize].clone()?;
        let found = undefined
            .map(|(blamed, undefined)| Refusal { key: blamed.key(), cause: LabCause::Undefined(undefined).into() });
        Some(Draft { text, refusal: found.or(refusal)? })
    }

    /// What the box shows.
    pub fn box_text(&self, slot: Slot) -> String {
        self.drafts[slot as usize].as_ref().map_or_else(|| self.text(slot), |draft| draft.text.clone())
    }

    pub(super) fn has_formulas_missing_from(&self, later: &Self) -> bool {
        Slot::ALL.into_iter().any(|slot| {
            let draft = self.drafts[slot as usize].as_ref().map(|draft| draft.text.clone());
            let shelved = self.other_kind.as_ref().and_then(|shelved| own_text(&shelved.0, slot));
            let later_shelved = later.other_kind.as_ref().map(|shelved| text_in(&shelved.0, slot));
            let kept = [Some(later.box_text(slot)), Some(later.text(slot)), later_shelved];
            [draft, own_text(&self.settings, slot), shelved].iter().any(|own| own.is_some() && !kept.contains(own))
        })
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
        let play = self.settings.experiment.play;
        let settings = &mut self.settings;
        match slot {
            Slot::Shape => {
                let experiment = Experiment { ruleset: Ruleset::Bar(SHAPE.read(text)?), ..settings.experiment };
                self.positions =
                    Positions::of(&experiment).map_err(|error| SHAPE.refuse(LabCause::NoSuchShape(error).into()))?;
                settings.experiment = experiment;
            }
            // More heaps have a smaller table, which the page then names.
            Slot::Game => {
                let game = GAME.read(text)?;
                let n = settings.experiment.n.min(game.max_total());
                self.positions = Positions::Heaps(game.clone(), n);
                settings.experiment = Experiment { ruleset: Ruleset::Heaps(game), n, play };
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
            self.on_trial = (!slot.holds_rules()).then_some((slot, earlier));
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
        if !slot.holds_rules() && self.put(slot, &earlier).is_ok() {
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
