/// A group of settings, addressed by the names that links and controls use.
pub(super) trait Keys {
    /// The keys that a link may hold, in the order in which they are read and written.
    fn link_keys(&self) -> &'static [&'static str];

    fn get(&self, key: &str) -> String;

    /// Whether a link must spell the key out.
    fn differs_from_default(&self, key: &str) -> bool;

    /// An error finishes the sentence "KEY accepts …", and leaves what a link should fall back to.
    fn set(&mut self, key: &str, text: &str) -> Result<(), String>;
}

/// The words that a key accepts, and their meanings.
pub(super) struct Words<T: 'static>(pub &'static [&'static str], pub &'static [T]);

pub(super) const SWITCH: Words<bool> = Words(&["on", "off"], &[true, false]);

impl<T: Copy + PartialEq> Words<T> {
    pub fn read(&self, text: &str) -> Result<T, String> {
        super::typed::choice(text, self.0).map(|index| self.1[index])
    }

    pub fn write(&self, value: T) -> String {
        self.1.iter().position(|meaning| *meaning == value).map_or("", |index| self.0[index]).into()
    }
}

pub(super) fn optional(value: Option<u64>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
