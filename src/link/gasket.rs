use super::bar::{read_k, read_moves, read_start, write_moves, write_start};
use super::keys::{Keys, Words};
use super::typed;
use crate::puzzles::bar::game::{Game, default_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Cloud,
    Gasket,
}

const VIEWS: Words<View> = Words(&["cloud", "gasket"], &[View::Cloud, View::Gasket]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GasketSettings {
    pub n: u32,
    pub k: u32,
    pub view: View,
    /// A game of the same k, drawn through the cloud.
    pub path: Option<Game>,
}

impl Default for GasketSettings {
    fn default() -> Self {
        Self { n: 32, k: 1, view: View::Cloud, path: None }
    }
}

impl Keys for GasketSettings {
    fn link_keys(&self) -> &'static [&'static str] {
        &["n", "k", "view", "start", "moves"]
    }

    fn get(&self, key: &str) -> String {
        match key {
            "n" => self.n.to_string(),
            "k" => self.k.to_string(),
            "view" => VIEWS.write(self.view),
            "start" => self.path.as_ref().map(write_start).unwrap_or_default(),
            _ => self.path.as_ref().map(write_moves).unwrap_or_default(),
        }
    }

    fn differs_from_default(&self, key: &str) -> bool {
        self.get(key) != Self::default().get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        match key {
            "n" => self.n = typed::count(text, 1, 1024)?,
            "view" => self.view = VIEWS.read(text)?,
            "k" => {
                self.k = read_k(text)?;
                self.path = self.path.take().filter(|game| game.start().k() == self.k);
            }
            "start" => self.path = Some(Game::new(read_start(self.k, text)?)),
            _ => read_moves(self.path.get_or_insert(Game::new(default_start(self.k))), text)?,
        }
        Ok(())
    }
}
