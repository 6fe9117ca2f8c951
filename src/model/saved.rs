//! A page as a tab stores it: `v2:`, a checksum, a colon, and then its state as CBOR in base 64.
//! CBOR names each field and variant as JSON does, and adds much less to the download.

use super::device_record::versioned;
use super::{FromV1, Model, PageState, v1};
use crate::puzzles::Seed;
use base64::prelude::{BASE64_STANDARD, Engine};

/// Each model bounds its own work below this, and its oldest losses give way. A tab has some five million characters.
pub const MAX_SAVED_LENGTH: usize = 1_000_000;
/// No box takes a text that is nearly so long.
pub const MAX_TYPED_BYTES: usize = 8_000;

/// For a field that is left out and cannot be worked out again. Two models are equal whatever it holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unsaved<T>(pub T);

impl<T> PartialEq for Unsaved<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    LaterRelease,
}

/// FNV-1a. Damage can leave a record that still decodes, but to a state that no model can be in.
fn checksum(text: &str) -> String {
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// The model without what may not be stored. This is what a reload gives back.
pub fn for_storage<M: Model>(mut model: M) -> M {
    model.common_mut().typed.retain(|(_, typed)| typed.text.len() <= MAX_TYPED_BYTES);
    model.prepare_for_storage();
    model
}

/// `None` if it is too long to store.
pub fn saved<M: Model>(state: &PageState<M>) -> Option<String> {
    let mut state = state.clone();
    state.model = for_storage(state.model);
    loop {
        let text = BASE64_STANDARD.encode(minicbor_serde::to_vec(&state).ok()?);
        let record = format!("v2:{}:{text}", checksum(&text));
        if record.len() <= MAX_SAVED_LENGTH {
            return Some(record);
        }
        state.losses.first()?;
        state.losses.drain(..state.losses.len().div_ceil(2));
    }
}

pub fn restored<M: FromV1>(record: &str, entropy: Seed) -> Result<PageState<M>, Unreadable> {
    let (version, rest) = versioned(record).ok_or(Unreadable::Damaged)?;
    let text = rest.split_once(':').filter(|(sum, text)| *sum == checksum(text)).map(|(_, text)| text);
    let bytes = text.and_then(|text| BASE64_STANDARD.decode(text).ok());
    let state = match version {
        1 => bytes.and_then(|bytes| v1::read(&bytes, entropy)),
        2 => bytes.and_then(|bytes| minicbor_serde::from_slice(&bytes).ok()),
        _ => return Err(Unreadable::LaterRelease),
    };
    let mut state: PageState<M> = state.ok_or(Unreadable::Damaged)?;
    state.model.common_mut().luck.restart(entropy);
    state.model.rebuild();
    state.losses.iter_mut().for_each(|earlier| earlier.model.rebuild());
    Ok(state)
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
