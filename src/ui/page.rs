//! What all parts of a page share.

use super::display::Display;
use bittersweet::link::Settings;
use bittersweet::puzzles::Seed;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Page {
    /// The one source of truth. The address is its output.
    pub settings: RwSignal<Settings>,
    /// The reader has guessed, or asked for the answers.
    pub has_guessed: RwSignal<bool>,
    pub display: Display,
}

pub fn fresh_seed() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

impl Page {
    pub fn read<T>(self, part: impl FnOnce(&Settings) -> T) -> T {
        part(&self.settings.read())
    }

    pub fn snapshot(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn change(self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.snapshot();
        edit(&mut settings);
        self.replace(settings);
    }

    fn replace(self, settings: Settings) {
        if settings != *self.settings.read_untracked() {
            self.settings.set(settings);
        }
    }

    /// Sets a key from text. A box can lose the focus, and so call this, just after its page has gone.
    pub fn set(self, key: &str, text: &str) -> Result<(), String> {
        if !self.settings.is_disposed() {
            self.replace(self.snapshot().with(key, text)?);
        }
        Ok(())
    }

    /// Sets a key to a value that the app chose itself.
    pub fn choose(self, key: &str, text: &str) {
        let outcome = self.set(key, text);
        debug_assert_eq!(outcome, Ok(()));
    }

    /// The seed, made and written to the link on first use.
    pub fn seed(self) -> Seed {
        let seed = self.settings.read_untracked().shared.seed.unwrap_or_else(fresh_seed);
        self.change(|settings| settings.shared.seed = Some(seed));
        seed
    }

    pub fn shows_answers(self) -> bool {
        self.read(|settings| settings.shared.answers) || self.has_guessed.get()
    }

    /// A link to other settings, which keeps `answers` and `embed` as they are here.
    pub fn link_to(self, mut other: Settings) -> String {
        let here = self.read(|settings| settings.shared);
        (other.shared.answers, other.shared.embed) = (here.answers, here.embed);
        other.to_link()
    }
}
