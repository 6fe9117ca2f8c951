//! What every page's model is: one plain value, changed by one pure function.

use crate::link::{Keys, Shared, link_to};
use crate::puzzles::Seed;
use crate::t;
use crate::text::Language;

pub trait Model: Send + Sync + 'static {
    type Settings: Keys;
    type Action: From<PageAction<Self::Settings>>;

    /// `entropy` is the model's only source of fresh seeds.
    fn new(entropy: Seed) -> Self;

    /// An action that makes no sense now changes nothing.
    fn apply(&mut self, action: Self::Action);

    fn settings(&self) -> Self::Settings;

    fn shared(&self) -> Shared;

    fn link(&self) -> String {
        link_to(&self.settings(), self.shared())
    }

    /// For a worksheet: each pupil guesses first, and gets their own luck.
    fn class_link(&self) -> String {
        link_to(&self.settings().blank(), self.shared().for_class())
    }

    /// The links that a QR code can hold, each with its name.
    fn hand_outs(&self) -> Vec<(String, String)> {
        let (settings, shared) = (self.settings(), self.shared().handed_out());
        vec![
            (t!("qr-as-it-is"), link_to(&settings, shared)),
            (t!("qr-guess-first"), link_to(&settings.blank(), shared.for_class())),
        ]
    }
}

/// What can happen to any page.
#[derive(Clone, Debug)]
pub enum PageAction<S> {
    /// A link was followed. One that says what the model already holds loses nothing.
    Open(S, Shared),
    Leave,
    SetSeed(Option<u64>),
    SetAnswers(bool),
    SetPresent(bool),
    SetLanguage(Language),
}

/// The part of a model that every page has. `G` is a guess, with what it was about.
#[derive(Clone, Debug, PartialEq)]
pub struct Common<G> {
    pub shared: Shared,
    /// Also there when the reader only asked for the answer.
    pub guess: Option<G>,
    /// The next fresh seed.
    spare: Seed,
}

impl<G> Common<G> {
    pub fn new(entropy: Seed) -> Self {
        Self { shared: Shared::default(), guess: None, spare: entropy }
    }

    pub fn shows_answers(&self) -> bool {
        self.shared.answers || self.guess.is_some()
    }

    /// The seed, which is made on first use.
    pub fn seed(&mut self) -> Seed {
        self.shared.seed.map_or_else(|| self.reseed(), Seed)
    }

    pub fn reseed(&mut self) -> Seed {
        let seed = self.spare;
        (self.shared.seed, self.spare) = (Some(seed.0), seed.successor());
        seed
    }

    /// Does the common part of an action, given the settings before it. True if a seed's series begins again.
    pub fn follow<S: PartialEq>(&mut self, action: &PageAction<S>, present: &S) -> bool {
        let before = self.shared;
        let mut is_new_question = false;
        match action {
            PageAction::Open(settings, shared) => (self.shared, is_new_question) = (*shared, settings != present),
            PageAction::SetSeed(seed) => self.shared.seed = *seed,
            PageAction::SetAnswers(answers) => self.shared.answers = *answers,
            PageAction::SetPresent(present) => self.shared.present = *present,
            PageAction::SetLanguage(language) => self.shared.language = Some(*language),
            PageAction::Leave => {}
        }
        if is_new_question || before.answers {
            self.guess = None;
        }
        matches!(action, PageAction::SetSeed(_)) || self.shared.seed != before.seed
    }
}

/// A stored record such as `v1:…`, as its version and the rest.
pub fn versioned(stored: &str) -> Option<(u32, &str)> {
    let (version, rest) = stored.strip_prefix('v')?.split_once(':')?;
    Some((version.parse().ok()?, rest))
}
