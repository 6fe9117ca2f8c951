//! What the two worksheets ask. Printed sheets are made again from their seed, so the choice of bars is frozen.

use crate::puzzles::bar::{Outcome, Position};
use crate::puzzles::{Purpose, Seed};
use std::ops::RangeInclusive;

pub const BARS_A_SHEET: usize = 6;
/// How many bags each pupil eats.
pub const BAGS_A_SHEET: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Of a bar's greatest count. No bar is wider than 14 tiles, which a pencil can still mark.
    fn sizes(self) -> RangeInclusive<u32> {
        [1..=3, 4..=5, 6..=8][self as usize].clone()
    }
}

/// Different bars in a random order, one or two of them lost. None is another's mirror image.
pub fn bars(seed: Seed, level: Difficulty) -> Vec<Position> {
    let mut dice = seed.dice(Purpose::Worksheet, level as u64);
    let most = *level.sizes().end();
    let counts =
        (1..=most).flat_map(|x| (1..=most).flat_map(move |z| (0..=most.min(x + z - 1)).map(move |y| [x, y, z])));
    let fits = |&[x, y, z]: &[u32; 3]| level.sizes().contains(&x.max(y).max(z)) && x + z <= 13;
    let mut left = Vec::from_iter(counts.filter(fits).map(|counts| Position::fitted(1, counts)));
    let mut chosen = Vec::new();
    let lost = 1 + dice.below(2);
    for index in 0..BARS_A_SHEET {
        let kind = Vec::from_iter(left.iter().copied().filter(|bar| (bar.outcome() == Outcome::P) == (index < lost)));
        let bar = kind[dice.below(kind.len())];
        let [x, y, z] = bar.counts();
        left.retain(|other| ![[x, y, z], [z, y, x]].contains(&other.counts()));
        chosen.insert(dice.below(index + 1), bar);
    }
    chosen
}

/// The milk endings that at least nine pupils in ten get: each tail left out holds at most a twentieth.
pub fn usual_endings(chance: f64) -> RangeInclusive<u32> {
    let one_more = |chances: Vec<f64>, _| {
        let dark = chances.iter().chain([&0.0]);
        let milk = [&0.0].into_iter().chain(&chances);
        Vec::from_iter(dark.zip(milk).map(|(dark, milk)| dark * (1.0 - chance) + milk * chance))
    };
    let chances = (0..BAGS_A_SHEET).fold(vec![1.0], one_more);
    let tail = |part: &[f64]| part.iter().sum::<f64>() <= 0.05;
    let low = (1..chances.len()).take_while(|&count| tail(&chances[..count])).count() as u32;
    let high = (1..chances.len()).rev().take_while(|&count| tail(&chances[count..])).count() as u32;
    low..=BAGS_A_SHEET - high
}
