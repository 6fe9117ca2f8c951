//! What every page's model is: one plain value, changed by pure functions.

mod common;
mod luck;
mod saved;

pub use common::{Common, Loss, Typed};
pub use saved::{MAX_SAVED_LENGTH, MAX_TYPED_BYTES, Snapshot, as_link, restored, saved, storage_key};

use crate::link::{QueryParams, Shared, link_to};
use crate::puzzles::Seed;
use crate::t;
use crate::text::Language;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Model: Sized + Send + Sync + 'static {
    type Settings: QueryParams;
    type Action: From<PageAction<Self::Settings>>;
    /// A guess, with what it was about.
    type Guess: Clone + Serialize + DeserializeOwned;
    /// What the reader has made that the link does not hold. It is stored, so a change to it needs a migration.
    type Work: Serialize + DeserializeOwned;

    /// `entropy` is the model's only source of fresh seeds.
    fn new(entropy: Seed) -> Self;

    /// An action that makes no sense now changes nothing.
    fn apply(&mut self, action: Self::Action);

    fn settings(&self) -> Self::Settings;

    fn common(&self) -> &Common<Self::Guess>;

    fn common_mut(&mut self) -> &mut Common<Self::Guess>;

    fn work(&self) -> Self::Work;

    /// The model has just opened the link that it had when the work was saved.
    fn restore(&mut self, work: Self::Work);

    /// Takes what adds up over time from the tab's earlier visit, such as a tally. See `for_new_visit`.
    fn inherit(&mut self, _earlier: Self) {}

    /// What may be stored of a text that the reader typed.
    fn storable(typed: &str) -> String {
        typed.into()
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
        let (settings, shared) = (self.settings(), self.shared().handed_out());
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

    /// For a link that is followed from outside the app. It must show what it says, with its answers hidden if it asks.
    fn for_new_visit(self, entropy: Seed) -> Self {
        let mut model = Self::new(entropy);
        model.common_mut().luck.made_up.clone_from(&self.common().luck.made_up);
        model.inherit(self);
        model
    }

    /// Follows a link. Going Back to where a setting ended some work brings it back.
    fn open(&mut self, settings: Self::Settings, shared: Shared, arrival: Arrival) {
        let lost_at =
            self.common().lost.as_ref().filter(|(loss, _)| *loss != Loss::Tally).and_then(|(_, before)| before.link());
        if arrival == Arrival::Return && lost_at == Some(&link_to(&settings, shared)) && lost_at != Some(&self.link()) {
            self.bring_back();
        }
        self.apply(PageAction::Open(settings, shared, arrival).into());
    }

    /// Brings back the work that was last lost. The keys of every route, the seed aside, stay as they are now.
    fn bring_back(&mut self) {
        let mut common = self.common().clone();
        if let Some(model) = common.lost.take().and_then(|(_, before)| before.model::<Self>(common.fresh_seed())) {
            common.shared.seed = model.shared().seed;
            *self = model;
        }
        *self.common_mut() = common;
    }
}

/// How the reader came to a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Fresh,
    /// By Back, Forward or a reload, so the link may be older than the work that the tab holds.
    Return,
}

/// What can happen to any page.
#[derive(Clone, Debug)]
pub enum PageAction<S> {
    /// A link was followed. One that says what the model already holds loses nothing.
    Open(S, Shared, Arrival),
    Leave,
    SetSeed(Option<u64>),
    SetAnswers(bool),
    SetProjector(bool),
    SetLanguage(Language),
}

/// A stored record such as `v1:…`, as its version and the rest.
pub fn versioned(stored: &str) -> Option<(u32, &str)> {
    let (version, rest) = stored.strip_prefix('v')?.split_once(':')?;
    Some((version.parse().ok()?, rest))
}
