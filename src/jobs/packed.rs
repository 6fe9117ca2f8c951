//! Sends a large table as its raw bytes. Decoding a million numbers one by one would hold the page up.

use serde::{Deserialize, Deserializer, Serializer};
use wide::bytemuck::{Pod, cast_slice, cast_slice_mut};

pub fn serialize<T: Pod, S: Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(cast_slice(items))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    let bytes = <&[u8]>::deserialize(deserializer)?;
    let mut items = vec![T::zeroed(); bytes.len() / size_of::<T>()];
    let room: &mut [u8] = cast_slice_mut(&mut items);
    room.copy_from_slice(&bytes[..room.len()]);
    Ok(items)
}
