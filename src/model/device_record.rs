//! The form of what a device keeps for all its tabs: `v1:` and then a text of the record's own.

use super::Unreadable;

/// A stored record such as `v1:…`, as its version and the rest.
pub(super) fn versioned(stored: &str) -> Option<(u32, &str)> {
    let (version, rest) = stored.strip_prefix('v')?.split_once(':')?;
    Some((version.parse().ok()?, rest))
}

/// The text is empty if nothing is stored.
pub fn text_of(stored: &str) -> Result<&str, Unreadable> {
    match versioned(stored) {
        Some((1, text)) => Ok(text),
        Some((2.., _)) => Err(Unreadable::LaterRelease),
        _ if stored.is_empty() => Ok(""),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn record_of(text: &str) -> String {
    format!("v1:{text}")
}
