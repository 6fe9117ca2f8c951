//! A game: the bar it began with and the cuts made since.

use super::{Cut, Outcome, Position};
use crate::puzzles::{Dice, Purpose, Seed};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::{Debug, Display};

/// A position of some game, under some rule.
pub trait Playable: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Move: Copy + Debug + Display + PartialEq + From<Cut> + Serialize + DeserializeOwned + Send + Sync;

    /// The move that leaves the bar as it is, if some rule has one.
    const PASS: Option<Self::Move> = None;

    fn counts(&self) -> [u32; 3];

    /// Seeded games depend on their order.
    fn moves(&self) -> Vec<Self::Move>;

    /// `None` if the move is not legal.
    fn after(&self, chosen: Self::Move) -> Option<Self>;

    /// `None` if that takes a table which is not at hand.
    fn outlook(&self) -> Option<Outlook<Self::Move>>;

    /// A number of its own for each move, for seeding the reply.
    fn code(chosen: Self::Move) -> u64;

    fn is_over(&self) -> bool {
        self.counts() == [0; 3]
    }

    fn last_move_wins(&self) -> bool {
        true
    }
}

/// How a position and its options stand. A remoteness is even just when the player to move loses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook<M> {
    pub remoteness: u32,
    /// In the order of `Playable::moves`, each with the remoteness that it leaves.
    pub options: Vec<(M, u32)>,
}

impl<M: Copy> Outlook<M> {
    /// The moves whose remoteness is wanted.
    pub fn moves(&self, is_wanted: impl Fn(u32) -> bool) -> Vec<M> {
        self.options.iter().filter(|option| is_wanted(option.1)).map(|option| option.0).collect()
    }

    /// Those that best play allows. One less is also the right outcome.
    pub fn best_moves(&self) -> Vec<M> {
        self.moves(|left| left + 1 == self.remoteness)
    }
}

impl Position {
    #[doc(hidden)]
    pub fn is_lost(self) -> bool {
        self.outcome() == Outcome::P
    }
}

impl Playable for Position {
    type Move = Cut;

    fn counts(&self) -> [u32; 3] {
        Position::counts(*self)
    }

    fn moves(&self) -> Vec<Cut> {
        self.cuts().collect()
    }

    fn after(&self, cut: Cut) -> Option<Self> {
        self.play(cut).ok()
    }

    fn outlook(&self) -> Option<Outlook<Cut>> {
        let options = self.options().into_iter().map(|(cut, left)| (cut, left.remoteness())).collect();
        Some(Outlook { remoteness: self.remoteness(), options })
    }

    fn code(cut: Cut) -> u64 {
        u64::from(cut.leaves) << 2 | cut.axis as u64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StartAndCuts<P>", try_from = "StartAndCuts<P>", bound = "")]
pub struct Game<P: Playable = Position> {
    cuts: Vec<P::Move>,
    /// The bar before each cut, and after the last.
    positions: Vec<P>,
}

/// The later bars follow from these.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct StartAndCuts<P: Playable> {
    pub start: P,
    pub cuts: Vec<P::Move>,
}

impl<P: Playable> From<Game<P>> for StartAndCuts<P> {
    fn from(game: Game<P>) -> Self {
        Self { start: game.start(), cuts: game.cuts }
    }
}

impl<P: Playable> TryFrom<StartAndCuts<P>> for Game<P> {
    type Error = &'static str;

    fn try_from(StartAndCuts { start, cuts }: StartAndCuts<P>) -> Result<Self, Self::Error> {
        let mut game = Self::new(start);
        cuts.into_iter().try_for_each(|cut| game.play(cut)).map_err(|_| "an illegal move")?;
        Ok(game)
    }
}

impl<P: Playable> Game<P> {
    pub fn new(start: P) -> Self {
        Self { cuts: Vec::new(), positions: vec![start] }
    }

    pub fn start(&self) -> P {
        self.positions[0].clone()
    }

    pub fn position(&self) -> P {
        self.positions[self.cuts.len()].clone()
    }

    pub fn cuts(&self) -> &[P::Move] {
        &self.cuts
    }

    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    pub fn play(&mut self, cut: P::Move) -> Result<(), IllegalMove> {
        self.positions.push(self.position().after(cut).ok_or(IllegalMove)?);
        self.cuts.push(cut);
        Ok(())
    }

    /// The same game when only `count` cuts had been made.
    pub fn after(&self, count: usize) -> Self {
        let count = count.min(self.cuts.len());
        Self { cuts: self.cuts[..count].to_vec(), positions: self.positions[..=count].to_vec() }
    }

    /// Whether it is `earlier`, or has gone on from it.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.positions[0] == earlier.positions[0] && self.cuts.starts_with(&earlier.cuts)
    }
}

impl Game {
    /// Whether cut number `index`, counted from 0, turned a win into a loss.
    pub fn threw_win_away(&self, index: usize) -> bool {
        self.positions[index..=index + 1].iter().all(|bar| !bar.is_lost())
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
