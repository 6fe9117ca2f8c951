//! The part of a model that every page has.

use super::luck::Luck;
use super::{PageAction, Snapshot};
use crate::link::Shared;
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A text in a box that is not in force: refused, or not yet entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    pub text: String,
    /// What the box showed before. The text is stale once that has changed.
    pub over: String,
}

/// Work that an action ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Race,
    Tally,
    Simulation,
    Game,
}

/// `G` is a guess, with what it was about.
#[derive(Clone, Debug, PartialEq)]
pub struct Common<G> {
    pub shared: Shared,
    /// Also there when the reader only asked for the answer.
    pub guess: Option<G>,
    /// By the name of its box.
    pub typed: BTreeMap<String, Typed>,
    /// With the model as it was before. It lasts until newer work is made, which bringing it back would cost.
    pub lost: Option<(Loss, Snapshot)>,
    pub(super) luck: Luck,
}

impl<G> Common<G> {
    pub fn new(entropy: Seed) -> Self {
        Self { shared: Shared::default(), guess: None, typed: BTreeMap::new(), lost: None, luck: Luck::new(entropy) }
    }

    pub fn shows_answers(&self) -> bool {
        self.shared.answers || self.guess.is_some()
    }

    /// The link's seed, unless this tab made it up. It fixes all of the page's luck.
    pub fn given_seed(&self) -> Option<Seed> {
        self.seed_given_by(self.shared)
    }

    fn seed_given_by(&self, link: Shared) -> Option<Seed> {
        link.seed.map(Seed).filter(|&seed| !self.luck.is_own(seed))
    }

    /// Whether a link's luck is of the same source as the page's: the same given seed, or the tab's own.
    pub fn has_luck_of(&self, link: Shared) -> bool {
        self.seed_given_by(link) == self.given_seed()
    }

    /// For luck that stays out of the link.
    pub fn fresh_seed(&mut self) -> Seed {
        // Flipped, so that its successors are none of the seeds to come.
        Seed(!self.luck.fresh().0)
    }

    /// For a result that the link is to replay. It is made on first use.
    pub fn seed(&mut self) -> Seed {
        self.shared.seed.map_or_else(|| self.reseed(), Seed)
    }

    pub fn reseed(&mut self) -> Seed {
        let seed = self.luck.fresh();
        self.adopt(seed);
        self.shared.seed = Some(seed.0);
        seed
    }

    /// Counts a seed as one that this tab made up.
    pub fn adopt(&mut self, seed: Seed) {
        self.luck.adopt(seed);
    }

    /// Takes a made-up seed out of the link, once its result has gone.
    pub fn drop_own_seed(&mut self) {
        self.shared.seed = self.given_seed().map(|seed| seed.0);
    }

    /// Does the common part of an action, given the settings before it. True if a seed's series begins again.
    pub fn follow<S: PartialEq>(&mut self, action: &PageAction<S>, current: &S) -> bool {
        let before = self.shared;
        let mut is_new_question = false;
        match action {
            PageAction::Open(settings, shared, _) => (self.shared, is_new_question) = (*shared, settings != current),
            PageAction::SetSeed(seed) => {
                self.shared.seed = *seed;
                if let Some(seed) = *seed {
                    self.luck.disown(Seed(seed));
                }
            }
            PageAction::SetAnswers(answers) => self.shared.answers = *answers,
            PageAction::SetProjector(is_on) => self.shared.projector = *is_on,
            PageAction::SetLanguage(language) => self.shared.language = Some(*language),
            PageAction::Leave => {}
        }
        if is_new_question || before.answers {
            self.guess = None;
        }
        matches!(action, PageAction::SetSeed(_)) || self.shared.seed != before.seed
    }
}
