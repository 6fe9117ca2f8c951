//! A page, as a link knows it.

use super::shared::SHARED_KEYS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// What follows `#/`.
    pub name: &'static str,
    pub own_keys: &'static [&'static str],
}

impl Route {
    /// Every key that its link may hold.
    pub fn keys(self) -> impl Iterator<Item = &'static str> + Clone {
        self.own_keys.iter().copied().chain(SHARED_KEYS)
    }

    pub fn has_key(self, key: &str) -> bool {
        self.keys().any(|own| own == key)
    }
}
