//! The seeds that a page makes up. They belong to its tab, and it knows them when they come back in a link.

use super::Unsaved;
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};

/// An older one, met again far back in the tab's history, is taken for the link's own.
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Luck {
    /// Left out, so that a duplicated tab goes its own way.
    #[serde(skip)]
    next: Unsaved<u64>,
    pub made_up: Vec<Seed>,
}

impl Luck {
    pub fn restart(&mut self, entropy: Seed) {
        self.next = Unsaved(entropy.0);
    }

    pub fn fresh(&mut self) -> Seed {
        let seed = Seed(self.next.0);
        self.restart(seed.successor());
        seed
    }

    pub fn adopt(&mut self, seed: Seed) {
        self.made_up.push(seed);
        self.made_up.drain(..self.made_up.len().saturating_sub(REMEMBERED));
    }

    pub fn disown(&mut self, seed: Seed) {
        self.made_up.retain(|&own| own != seed);
    }

    pub fn is_own(&self, seed: Seed) -> bool {
        self.made_up.contains(&seed)
    }
}
