//! The simulation kernel: the process of `meal::endings`, with one stream in each SIMD lane.

use super::meal::{DRAW_SCALE, STREAM_TRIALS};
use super::{Bag, Rule};
use crate::puzzles::{Purpose, Seed};
use std::array;
use wide::bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

/// Two vectors of four run side by side, so that one works while the other waits for a result.
pub const LANES: u64 = 8;

/// Draws between two looks at whether every lane has finished.
const BURST: usize = 32;

/// Four streams. The masks are all ones for yes.
struct Lanes {
    generator: [u32x4; 4],
    milk: i32x4,
    total: i32x4,
    milk_to_match: i32x4,
    must_match: i32x4,
    /// Minus the bags still to play: its sign bit says that the lane still counts.
    owed: i32x4,
    milk_endings: i32x4,
}

impl Lanes {
    fn new(bag: Bag, seed: Seed, first_stream: u64, trials: u64) -> Self {
        let streams: [u64; 4] = array::from_fn(|lane| first_stream + lane as u64);
        let states = streams.map(|stream| seed.state(Purpose::Simulation, stream));
        let quota = |stream: u64| trials.saturating_sub(stream * STREAM_TRIALS).min(STREAM_TRIALS);
        Self {
            generator: array::from_fn(|word| u32x4::from(states.map(|state| state[word]))),
            milk: i32x4::splat(bag.milk() as i32),
            total: i32x4::splat(bag.total() as i32),
            milk_to_match: i32x4::ZERO,
            must_match: i32x4::ZERO,
            owed: i32x4::from(streams.map(|stream| -(quota(stream) as i32))),
            milk_endings: i32x4::ZERO,
        }
    }

    /// One step of xoshiro128+.
    #[inline(always)]
    fn word(&mut self) -> u32x4 {
        let [s0, s1, s2, s3] = self.generator;
        let x2 = s2 ^ s0;
        let x3 = s3 ^ s1;
        self.generator = [s0 ^ x3, s1 ^ x2, x2 ^ (s1 << 9), (x3 << 11) | (x3 >> 21)];
        s0 + s3
    }

    #[inline(always)]
    fn draw<const RESTART: bool>(&mut self, full_milk: i32x4, full_total: i32x4) {
        let chance = cast::<u32x4, i32x4>(self.word() >> 8).round_float() * f32x4::splat(1.0 / DRAW_SCALE);
        let is_milk: i32x4 = cast((chance * self.total.round_float()).simd_lt(self.milk.round_float()));
        let eaten = !((is_milk ^ self.milk_to_match) & self.must_match);
        let milk = self.milk + (eaten & is_milk);
        let total = self.total + eaten;
        let only_milk = milk.simd_eq(total);
        let over = only_milk | milk.simd_eq(i32x4::ZERO);
        self.milk_endings -= only_milk & self.owed.simd_lt(i32x4::ZERO);
        self.owed -= over;
        // A full bag has no less of anything than a part-eaten one, so `max` refills it.
        self.milk = milk.max(over & full_milk);
        self.total = total.max(over & full_total);
        self.milk_to_match = is_milk;
        self.must_match = if RESTART { eaten & !over } else { !over };
    }
}

fn play<const RESTART: bool>(mut left: Lanes, mut right: Lanes) -> [i32x4; 2] {
    let full_milk = left.milk;
    let full_total = left.total;
    while (left.owed | right.owed).any() {
        for _ in 0..BURST {
            left.draw::<RESTART>(full_milk, full_total);
            right.draw::<RESTART>(full_milk, full_total);
        }
    }
    [left.milk_endings, right.milk_endings]
}

/// The milk endings in each of `streams`, in a simulation of `trials` bags in all.
pub fn milk_endings(bag: Bag, rule: Rule, seed: Seed, streams: std::ops::Range<u64>, trials: u64) -> Vec<u16> {
    let trials = trials.min(streams.end * STREAM_TRIALS);
    let mut counts = Vec::new();
    for first in streams.clone().step_by(LANES as usize) {
        let [left, right] = [first, first + 4].map(|stream| Lanes::new(bag, seed, stream, trials));
        let endings = match rule {
            _ if bag.milk() == 0 => [i32x4::ZERO; 2],
            _ if bag.dark() == 0 => [-left.owed, -right.owed],
            Rule::Match => play::<false>(left, right),
            Rule::Restart => play::<true>(left, right),
        };
        counts.extend(endings.iter().flat_map(|lanes| lanes.to_array()).map(|count| count as u16));
    }
    counts.truncate((streams.end - streams.start) as usize);
    counts
}
