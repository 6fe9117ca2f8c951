//! A game: the bar it began with and the cuts made since.

use super::{Cut, IllegalCut, Outcome, Position};
use crate::puzzles::{Dice, Purpose, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    cuts: Vec<Cut>,
    /// The bar before each cut, and after the last.
    positions: Vec<Position>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { cuts: Vec::new(), positions: vec![start] }
    }

    pub fn start(&self) -> Position {
        self.positions[0]
    }

    pub fn position(&self) -> Position {
        self.positions[self.cuts.len()]
    }

    pub fn cuts(&self) -> &[Cut] {
        &self.cuts
    }

    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn play(&mut self, cut: Cut) -> Result<(), IllegalCut> {
        self.positions.push(self.position().play(cut)?);
        self.cuts.push(cut);
        Ok(())
    }

    /// The same game when only `count` cuts had been made.
    pub fn after(&self, count: usize) -> Self {
        let count = count.min(self.cuts.len());
        Self { cuts: self.cuts[..count].to_vec(), positions: self.positions[..=count].to_vec() }
    }

    /// Whether cut number `index`, counted from 0, turned a win into a loss.
    pub fn threw_win_away(&self, index: usize) -> bool {
        self.positions[index..=index + 1].iter().all(|bar| bar.outcome() == Outcome::N)
    }

    /// The loser's last such cut, if the loser of this finished game was ever winning.
    pub fn decisive_mistake(&self) -> Option<usize> {
        let count = self.cuts.len();
        (0..count).rev().find(|&index| index % 2 == count % 2 && self.threw_win_away(index))
    }
}

/// The bar that a link without `start` opens. Links rely on it, so it is frozen.
pub fn default_start(k: u32) -> Position {
    let lowered = (0..=7).rev().map(|y| Position::fitted(k, [5, y, 6]));
    lowered.into_iter().find(|bar| bar.outcome() == Outcome::N).unwrap_or(Position::fitted(k, [5, 0, 6]))
}

/// A mid-sized bar of the same family as `last`, other than it, with the wanted outcome.
/// `round` counts the fresh bars before this one. Seeds replay through this, so it is frozen.
pub fn fresh_start(last: Position, outcome: Outcome, seed: Seed, round: u32) -> Position {
    let k = last.k();
    let widest = 7 + k / 2;
    let mut bars = Vec::new();
    for x in 3..=widest {
        for z in 3..=widest {
            let heights = ((x + z) / k).min(2)..=((x + z) / k).min(8);
            bars.extend(heights.map(|y| Position::fitted(k, [x, y, z])));
        }
    }
    bars.retain(|bar| *bar != last && bar.outcome() == outcome);
    let mut dice: Dice = seed.dice(Purpose::BarSetup, round.into());
    bars.get(dice.below(bars.len())).copied().unwrap_or(last)
}
