//! Sends a large table as its raw bytes. Decoding a million numbers one by one would hold the page up.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Deref;
use wide::bytemuck::{Pod, cast_slice, cast_slice_mut};

pub struct Packed<T>(pub Vec<T>);

impl<T> Deref for Packed<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Pod> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(cast_slice(&self.0))
    }
}

impl<'de, T: Pod> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = <&[u8]>::deserialize(deserializer)?;
        let mut items = vec![T::zeroed(); bytes.len() / size_of::<T>()];
        let room: &mut [u8] = cast_slice_mut(&mut items);
        room.copy_from_slice(&bytes[..room.len()]);
        Ok(Self(items))
    }
}
