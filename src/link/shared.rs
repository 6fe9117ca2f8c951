use super::keys::{Keys, SWITCH, optional};
use super::typed;
use crate::puzzles::Seed;

/// The keys of every route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedSettings {
    /// `None` until something needs luck.
    pub seed: Option<Seed>,
    pub answers: bool,
    pub embed: bool,
}

impl Default for SharedSettings {
    fn default() -> Self {
        Self { seed: None, answers: true, embed: false }
    }
}

impl Keys for SharedSettings {
    fn link_keys(&self) -> &'static [&'static str] {
        &["seed", "answers", "embed"]
    }

    fn get(&self, key: &str) -> String {
        match key {
            "seed" => optional(self.seed.map(|seed| seed.0)),
            "answers" => SWITCH.write(self.answers),
            _ => SWITCH.write(self.embed),
        }
    }

    fn differs_from_default(&self, key: &str) -> bool {
        self.get(key) != Self::default().get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        match key {
            "seed" => self.seed = typed::whole_or_blank(text, 0..=u64::MAX)?.map(Seed),
            "answers" => self.answers = SWITCH.read(text)?,
            _ => self.embed = SWITCH.read(text)?,
        }
        Ok(())
    }
}
