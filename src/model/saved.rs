//! A model as a tab stores it: `v1:`, a checksum, a colon, and then its link and its work as postcard in base 64.

use super::{Arrival, Loss, Model, PageAction, Typed, versioned};
use crate::link::{Query, QueryParams, Route};
use crate::puzzles::Seed;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

/// Each model bounds its own work well below this. Browsers give a tab some five million characters.
pub const MAX_SAVED_LENGTH: usize = 500_000;
/// No box takes a text that is nearly so long.
pub const MAX_TYPED_BYTES: usize = 4_000;

pub fn storage_key(route: Route) -> String {
    format!("bittersweet.work.{}", route.name)
}

#[derive(Serialize, Deserialize)]
struct Contents<G, W> {
    link: String,
    made_up_seeds: Vec<Seed>,
    guess: Option<G>,
    typed: Vec<(String, Typed)>,
    work: W,
}

/// A model at one moment, without what it had lost by then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(Vec<u8>);

impl Snapshot {
    pub fn of<M: Model>(model: &M) -> Self {
        let common = model.common();
        let typed = common.typed.iter().filter(|(_, typed)| typed.text.len() <= MAX_TYPED_BYTES);
        let storable = |(name, Typed { text, over }): (&String, &Typed)| {
            (name.clone(), Typed { text: M::storable(text), over: over.clone() })
        };
        let contents = Contents {
            link: model.link(),
            made_up_seeds: common.luck.made_up.clone(),
            guess: common.guess.clone(),
            typed: typed.map(storable).collect(),
            work: model.work(),
        };
        Self(postcard::to_allocvec(&contents).unwrap_or_default())
    }

    /// It comes first in the contents.
    pub(super) fn link(&self) -> Option<&str> {
        postcard::from_bytes(&self.0).ok()
    }

    pub(super) fn model<M: Model>(&self, entropy: Seed) -> Option<M> {
        let Contents { link, made_up_seeds, guess, typed, work } = postcard::from_bytes(&self.0).ok()?;
        let (mut model, mut query) = (M::new(entropy), Query::parse(&link, &[M::Settings::ROUTE]));
        model.common_mut().luck.made_up = made_up_seeds;
        let (shared, settings) = (query.shared(), M::Settings::read(&mut query));
        model.apply(PageAction::Open(settings, shared, Arrival::Return).into());
        model.restore(work);
        let common = model.common_mut();
        (common.shared, common.guess, common.typed) = (shared, guess, typed.into_iter().collect());
        Some(model)
    }
}

/// FNV-1a. Damage can leave a record that still decodes, but to a state that no model can be in.
fn checksum(text: &str) -> String {
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// `None` if it is too long to store.
pub fn saved<M: Model>(model: &M) -> Option<String> {
    let text = BASE64_STANDARD.encode(postcard::to_allocvec(&(Snapshot::of(model), &model.common().lost)).ok()?);
    Some(format!("v1:{}:{text}", checksum(&text))).filter(|record| record.len() <= MAX_SAVED_LENGTH)
}

/// `None` for a record that is damaged, or of a later release.
pub fn restored<M: Model>(record: &str, entropy: Seed) -> Option<M> {
    let (1, rest) = versioned(record)? else { return None };
    let (_, text) = rest.split_once(':').filter(|(sum, text)| *sum == checksum(text))?;
    let (now, lost): (Snapshot, Option<(Loss, Snapshot)>) =
        postcard::from_bytes(&BASE64_STANDARD.decode(text).ok()?).ok()?;
    let mut model: M = now.model(entropy)?;
    model.common_mut().lost = lost;
    Some(model)
}

/// For `#[serde(with)]`: settings are stored as their link, whose form never changes.
pub mod as_link {
    use crate::link::{Query, QueryParams, Shared, link_to};
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<K: QueryParams, S: Serializer>(settings: &K, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&link_to(settings, Shared::default()))
    }

    pub fn deserialize<'de, K: QueryParams, D: Deserializer<'de>>(from: D) -> Result<K, D::Error> {
        Ok(K::read(&mut Query::parse(&String::deserialize(from)?, &[K::ROUTE])))
    }
}
