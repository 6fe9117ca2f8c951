//! The part of a model that every page has.

use super::luck::Luck;
use super::{Arrival, PageAction};
use crate::link::Shared;
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};

/// A text in a box that is not in force: refused, or not yet entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Typed {
    pub text: String,
    /// What the box showed before. The text is stale once that has changed.
    pub over: String,
}

/// `G` is a guess, with what it was about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Common<G> {
    pub shared: Shared,
    /// Also there when the reader only asked for the answer.
    pub guess: Option<G>,
    /// Each with the name of its box.
    pub typed: Vec<(String, Typed)>,
    pub(super) luck: Luck,
}

impl<G> Default for Common<G> {
    fn default() -> Self {
        Self { shared: Shared::default(), guess: None, typed: Vec::new(), luck: Luck::default() }
    }
}

impl<G> Common<G> {
    pub fn typed(&self, name: &str) -> Option<&Typed> {
        self.typed.iter().find(|(own, _)| own == name).map(|(_, typed)| typed)
    }

    pub fn set_typed(&mut self, name: &str, typed: Option<Typed>) {
        self.typed.retain(|(own, _)| own != name);
        self.typed.extend(typed.map(|typed| (name.into(), typed)));
    }

    pub fn shows_answers(&self) -> bool {
        self.shared.answers || self.guess.is_some()
    }

    /// The link's seed, unless this tab made it up. It fixes all of the page's luck.
    pub fn given_seed(&self) -> Option<Seed> {
        self.shared.seed.map(Seed).filter(|&seed| !self.luck.is_own(seed))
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

    /// The keys of every route stay as they are now, but for the seed, which belongs to the work.
    pub(super) fn keep_newer(&mut self, newer: &Self)
    where
        G: Clone,
    {
        self.guess = self.guess.take().filter(|_| !self.shared.answers).or(newer.guess.clone());
        self.shared = Shared { seed: self.shared.seed, ..newer.shared };
        self.luck = newer.luck.clone();
        newer.typed.iter().for_each(|(name, typed)| self.set_typed(name, Some(typed.clone())));
    }

    /// Does the common part of an action, given the settings before it. True if a seed's series begins again.
    pub fn follow<S: PartialEq>(&mut self, action: &PageAction<S>, current: &S) -> bool {
        let before = self.shared;
        let mut asks_again = false;
        match action {
            PageAction::Open(settings, shared, arrival) => {
                self.shared = *shared;
                asks_again = *arrival == Arrival::Fresh || settings != current;
            }
            PageAction::SetSeed(seed) => {
                self.shared.seed = *seed;
                if let Some(seed) = *seed {
                    self.luck.disown(Seed(seed));
                }
            }
            PageAction::FreeLuck => self.shared.seed = self.shared.seed.filter(|_| self.given_seed().is_none()),
            PageAction::SetAnswers(answers) => self.shared.answers = *answers,
            PageAction::SetProjector(is_on) => self.shared.projector = *is_on,
            PageAction::SetLanguage(language) => self.shared.language = Some(*language),
            PageAction::Leave => {}
        }
        if asks_again || before.answers {
            self.guess = None;
        }
        matches!(action, PageAction::SetSeed(_)) || self.shared.seed != before.seed
    }
}
