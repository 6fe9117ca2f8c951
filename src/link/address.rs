//! The routes, and writing the part of an address after `#`.

use super::formula::holds_formula;
use super::{Field, Query, Shared};

pub const MAX_LINK_LENGTH: usize = 4096;

pub(super) const SHARED_KEYS: [&str; 5] = ["seed", "answers", "embed", "present", "lang"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Route {
    #[default]
    Bar,
    Gasket,
    Bag,
    Race,
    Learn,
    Lab,
    Class,
}

impl Route {
    pub const ALL: [Self; 7] = [Self::Bar, Self::Gasket, Self::Bag, Self::Race, Self::Learn, Self::Lab, Self::Class];

    pub fn name(self) -> &'static str {
        match self {
            Self::Bar => "bar",
            Self::Gasket => "gasket",
            Self::Bag => "bag",
            Self::Race => "race",
            Self::Learn => "learn",
            Self::Lab => "lab",
            Self::Class => "class",
        }
    }

    /// Every key that its link may hold.
    pub fn keys(self) -> impl Iterator<Item = &'static str> + Clone {
        let own: &[&str] = match self {
            Self::Bar => &["start", "k", "moves", "opponent", "first", "hints", "challenge"],
            Self::Gasket => &["n", "k", "view", "start", "moves"],
            Self::Bag => &["milk", "dark", "rule", "span", "size", "scale", "trials"],
            Self::Race => &["a", "b", "p", "q", "peas", "mode", "odds", "speed", "hints", "player", "grabs"],
            Self::Learn => &["lesson", "step", "until"],
            Self::Lab => &[
                "shape", "n", "play", "claim", "where", "slice", "colour", "start", "moves", "opponent", "first",
                "hints",
            ],
            Self::Class => &["milk", "dark", "rule", "results", "simulated", "sheet", "level"],
        };
        own.iter().copied().chain(SHARED_KEYS)
    }

    pub fn has_key(self, key: &str) -> bool {
        self.keys().any(|own| own == key)
    }
}

/// A page's settings: all that its link holds, but for the keys of every route.
pub trait QueryParams: Clone + PartialEq {
    const ROUTE: Route;

    /// What is refused falls back to its default, and leaves a problem in the query.
    fn read(query: &mut Query) -> Self;

    fn write(&self, link: &mut Link);

    /// Without the work done so far, as a worksheet has it.
    fn blank(self) -> Self {
        self
    }

    /// Without what makes sense only with the seed.
    fn without_luck(self) -> Self {
        self
    }
}

/// A link being written.
pub struct Link(String);

impl Link {
    pub(super) fn to(route: Route, shared: Shared, own_keys: impl FnOnce(&mut Self)) -> String {
        let mut link = Self(format!("#/{}", route.name()));
        own_keys(&mut link);
        shared.write(&mut link);
        link.0
    }

    pub fn put<T>(&mut self, field: Field<T>, value: &T) {
        let separator = if self.0.contains('?') { '&' } else { '?' };
        // Also what a chat or a Markdown editor would take for the link's end, or for emphasis.
        let is_escaped = |letter: char| {
            "% <>*&?#".contains(letter) || letter.is_ascii_control() || (letter == '+' && !holds_formula(field.key))
        };
        let escaped = |letter: char| if is_escaped(letter) { format!("%{:02X}", letter as u8) } else { letter.into() };
        let text: String = field.write(value).chars().map(escaped).collect();
        self.0 += &format!("{separator}{}={text}", field.key);
    }

    pub fn put_unless<T: PartialEq>(&mut self, field: Field<T>, value: &T, default: &T) {
        if value != default {
            self.put(field, value);
        }
    }
}

/// To a page with none of its own keys.
pub fn bare_link(route: Route, shared: Shared) -> String {
    Link::to(route, shared, |_| {})
}

/// The shortest link to these settings, with its `#`.
pub fn link_to<S: QueryParams>(settings: &S, shared: Shared) -> String {
    Link::to(S::ROUTE, shared, |link| settings.write(link))
}
