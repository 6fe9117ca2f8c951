//! The seeds that a page makes up. They belong to its tab, and it knows them when they come back in a link.

use crate::puzzles::Seed;

/// An older one, met again far back in the tab's history, is taken for the link's own.
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Luck {
    /// Never saved, so that a duplicated tab goes its own way.
    next: Seed,
    pub made_up: Vec<Seed>,
}

impl Luck {
    pub fn new(entropy: Seed) -> Self {
        Self { next: entropy, made_up: Vec::new() }
    }

    pub fn fresh(&mut self) -> Seed {
        let seed = self.next;
        self.next = seed.successor();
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
