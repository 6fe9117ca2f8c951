//! What every page's model is: one plain value, changed by pure functions and saved whole.

mod common;
pub mod device_record;
mod loss;
mod luck;
mod page_state;
mod saved;
mod v1;

pub use common::{Common, Typed};
pub use loss::Loss;
pub use page_state::{MOST_LOSSES, PageState, Visit};
pub use saved::{MAX_SAVED_LENGTH, MAX_TYPED_BYTES, Unreadable, Unsaved, as_link, for_storage, restored, saved};
pub use v1::FromV1;

use crate::link::{QueryParams, Shared, link_to};
use crate::puzzles::Seed;
use crate::t;
use crate::text::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Every field is saved, under its name, unless it has `#[serde(skip)]` and a comment that says why.
pub trait Model: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Settings: QueryParams;
    type Action: From<PageAction<Self::Settings>>;
    /// A guess, with what it was about.
    type Guess: Clone + PartialEq + DeserializeOwned;

    /// An action that makes no sense now changes nothing.
    fn apply(&mut self, action: Self::Action);

    fn settings(&self) -> Self::Settings;

    /// For a return to an entry of the tab's history, whose link may be older than the work.
    fn settings_on_return(&self, _entry: Self::Settings) -> Self::Settings {
        self.settings()
    }

    fn common(&self) -> &Common<Self::Guess>;

    fn common_mut(&mut self) -> &mut Common<Self::Guess>;

    /// The work that this model holds and `later` does not, even in a form that has grown since.
    fn missing_from(&self, later: &Self) -> Vec<Loss>;

    /// The work that an action changes on purpose. Whatever else goes missing is a loss.
    fn edits(_action: &Self::Action) -> &'static [Loss] {
        &[]
    }

    /// This model has been brought back in place of `newer`, and takes from it whatever the two can share.
    fn keep_newer(&mut self, _newer: &Self) {}

    /// Takes out what must not be stored: pupils' names, and what is past a limit.
    fn prepare_for_storage(&mut self) {}

    /// Works out again the fields that were left out as caches.
    fn rebuild(&mut self) {}

    /// `entropy` is the model's only source of fresh seeds.
    fn new(entropy: Seed) -> Self {
        let mut model = Self::default();
        model.common_mut().luck.restart(entropy);
        model
    }

    /// Whether a seed would make any difference to what is on the page.
    fn uses_luck(&self) -> bool {
        true
    }

    /// False while the page must offer no way to another.
    fn has_exits(&self) -> bool {
        true
    }

    fn shared(&self) -> Shared {
        self.common().shared
    }

    fn link(&self) -> String {
        link_to(&self.settings(), self.shared())
    }

    /// For a worksheet: each pupil guesses first, and gets their own luck.
    fn class_link(&self) -> String {
        link_to(&self.settings().blank(), self.shared().for_class())
    }

    /// The links that a QR code can hold, each with its name. Only the last carries luck that the app made up.
    fn hand_outs(&self) -> Vec<(String, String)> {
        let settings = self.settings();
        let shared = self.shared().handed_out();
        let guess_first = (t!("qr-guess-first"), link_to(&settings.clone().blank(), shared.for_class()));
        let as_it_is = |name| (name, link_to(&settings, shared));
        match (shared.seed, self.common().given_seed()) {
            (None, _) => vec![as_it_is(t!("qr-as-it-is")), guess_first],
            (_, Some(_)) => vec![as_it_is(t!("qr-same-luck")), guess_first],
            (Some(_), None) => {
                let own_luck = link_to(&settings.clone().without_luck(), Shared { seed: None, ..shared });
                vec![(t!("qr-own-luck"), own_luck), guess_first, as_it_is(t!("qr-same-luck"))]
            }
        }
    }
}

/// How the reader came to a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By following it.
    Fresh,
    /// By a tab, Back, Forward or a reload.
    Return,
}

/// What can happen to any page.
#[derive(Clone, Debug)]
pub enum PageAction<S> {
    /// One that says what the model already holds loses nothing.
    Open(S, Shared, Arrival),
    Leave,
    SetSeed(Option<u64>),
    /// A given seed is to decide no more luck.
    FreeLuck,
    SetAnswers(bool),
    SetProjector(bool),
    SetLanguage(Language),
}
