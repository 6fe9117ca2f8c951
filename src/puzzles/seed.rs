//! Seeds and the generator behind them. Saved links replay through this file, so its output is frozen.

use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro128Plus};
use serde::{Deserialize, Serialize};

/// Fixes every random choice, on any machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// Keeps the uses of one seed independent of each other.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Purpose {
    Simulation = 1,
    BagByHand = 2,
    BarReply = 3,
    BarSetup = 4,
    Race = 5,
    Lesson = 6,
    Worksheet = 7,
    DailyBar = 8,
}

pub(crate) fn mix(value: u64) -> u64 {
    SplitMix64::seed_from_u64(value).next_u64()
}

impl Seed {
    /// The starting state of one xoshiro128+ stream.
    pub(crate) fn state(self, purpose: Purpose, stream: u64) -> [u32; 4] {
        let key = mix(mix(mix(self.0) ^ purpose as u64) ^ stream);
        let mut words = SplitMix64::seed_from_u64(key);
        let low = words.next_u64();
        let high = words.next_u64();
        [low, low >> 32, high, high >> 32].map(|word| word as u32)
    }

    /// Another seed, unrelated to this one for every purpose.
    #[doc(hidden)]
    pub fn successor(self) -> Self {
        Self(mix(!self.0))
    }

    #[doc(hidden)]
    pub fn dice(self, purpose: Purpose, stream: u64) -> Dice {
        let state = self.state(purpose, stream);
        let bytes = std::array::from_fn(|i| state[i / 4].to_le_bytes()[i % 4]);
        Dice(Xoshiro128Plus::from_seed(bytes))
    }
}

/// One stream of random choices.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro128Plus);

impl Dice {
    /// The next 32 bits.
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// Uniform in 0..count.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.word()) * count as u64) >> 32) as usize
    }

    /// Uniform in the open interval (0, 1).
    pub fn unit(&mut self) -> f64 {
        (f64::from(self.word()) + 0.5) / 4_294_967_296.0
    }
}
