//! Writing the part of an address after `#`.

use super::repair::holds_formula;
use super::shared::EMBED;
use super::{ANSWERS, Field, LANG, PROJECTOR, Query, Route, SEED, Shared};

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
    pub(super) fn to(page: &str, shared: Shared, own_keys: impl FnOnce(&mut Self)) -> String {
        let mut link = Self(format!("#/{page}"));
        own_keys(&mut link);
        link.put_unless(SEED, &shared.seed, &None);
        link.put_unless(ANSWERS, &shared.answers, &true);
        link.put_unless(EMBED, &shared.embed, &false);
        link.put_unless(PROJECTOR, &shared.projector, &false);
        if let Some(language) = shared.language {
            link.put(LANG, &language);
        }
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
        // A chat would leave it out of the link.
        if self.0.ends_with('\'') {
            self.0.replace_range(self.0.len() - 1.., "%27");
        }
    }

    pub fn put_unless<T: PartialEq>(&mut self, field: Field<T>, value: &T, default: &T) {
        if value != default {
            self.put(field, value);
        }
    }
}

/// To a page with none of its own keys.
pub fn bare_link(page: &str, shared: Shared) -> String {
    Link::to(page, shared, |_| {})
}

/// The shortest link to these settings, with its `#`.
pub fn link_to<S: QueryParams>(settings: &S, shared: Shared) -> String {
    Link::to(S::ROUTE.name, shared, |link| settings.write(link))
}
