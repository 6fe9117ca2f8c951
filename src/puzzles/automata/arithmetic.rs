//! The sets that all others are made from, and reading a number back out of one.

use super::dfa::{LOOKUP_STEPS, bit, sorted};
use super::{Budget, Dfa, Limited, TooLarge, Track};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use std::collections::{BTreeSet, VecDeque};

const MOST_ALLOWANCES: usize = 1 << 17;

impl Dfa {
    /// The sum of each track times its factor is at most `bound`. Factors and bound must fit 64 bits.
    pub fn at_most(terms: &[(Track, i128)], bound: i128, budget: &Budget) -> Limited<Self> {
        let tracks = sorted(terms.iter().map(|&(track, _)| track));
        let sum = |letter| terms.iter().map(|&(track, factor)| factor * bit(&tracks, letter, track) as i128).sum();
        let sums: Vec<i128> = (0..1 << tracks.len()).map(sum).collect();
        // Each way to end a word allows the sum of its beginning to be at most some number, and there are few of those.
        let mut allowances = BTreeSet::from([bound]);
        let mut fresh = vec![bound];
        let distinct = BTreeSet::from_iter(sums.iter().copied());
        while let Some(allowance) = fresh.pop() {
            budget.spend(2 * LOOKUP_STEPS * sums.len())?;
            fresh.extend(distinct.iter().map(|sum| (allowance - sum) >> 1).filter(|&new| allowances.insert(new)));
            if allowances.len() > MOST_ALLOWANCES {
                return Err(TooLarge);
            }
        }
        // So a state is the least allowance that covers the sum so far, by its index. One past the last is none.
        let allowances = Vec::from_iter(allowances);
        let covering = |sum: i128| allowances.partition_point(|&allowance| allowance < sum);
        let step = |state: Option<usize>, letter: usize| match state {
            None => Some(covering(-sums[letter])),
            Some(index) => Some(allowances.get(index).map_or(index, |sum| covering(2 * sum + sums[letter]))),
        };
        Self::build(tracks, None, |state| state.map_or(bound >= 0, |index| index <= covering(bound)), step, budget)
    }

    /// Each of these tracks is 0 or more.
    pub fn natural(tracks: &[Track], budget: &Budget) -> Limited<Self> {
        let step = |so_far: Option<bool>, letter| so_far.or(Some(letter == 0));
        Self::build(sorted(tracks.iter().copied()), None, |is_natural| is_natural != Some(false), step, budget)
    }

    /// The third track is the first two, combined bit by bit. `rule` must make 0 of two 0s.
    pub fn bitwise(operands: [Track; 3], rule: fn(usize, usize) -> usize, budget: &Budget) -> Limited<Self> {
        let tracks = sorted(operands);
        let step = |so_far: bool, letter| {
            let [left, right, result] = operands.map(|track| bit(&tracks, letter, track));
            so_far && rule(left, right) == result
        };
        Self::build(tracks.clone(), true, |so_far| so_far, step, budget)
    }

    /// The track holds this number.
    pub fn number(track: Track, value: &UBig, budget: &Budget) -> Limited<Self> {
        // A state is how many of its bits are still to come, and whether a sign has been read.
        let length = value.bit_len();
        let step = |(left, has_sign): (Option<usize>, bool), letter| match left {
            Some(left) if left == length && letter == 0 => (Some(left), true),
            Some(left @ 1..) if has_sign && value.bit(left - 1) == (letter == 1) => (Some(left - 1), true),
            _ => (None, true),
        };
        Self::build(vec![track], (Some(length), false), |(left, _)| left == Some(0), step, budget)
    }

    /// Keeps the tuples with the least natural number on this track, and drops the track. There must be such a tuple.
    pub fn take_least(&mut self, track: Track, budget: &Budget) -> Limited<UBig> {
        let least = self.least(track, budget)?.expect("the set has a member");
        *self = self.and(&Self::number(track, &least, budget)?, budget)?.exists(track, budget)?;
        Ok(least)
    }

    /// The least natural number on this track, among all its tuples.
    pub fn least(&self, track: Track, budget: &Budget) -> Limited<Option<UBig>> {
        let mut others = self.tracks.iter().filter(|&&other| other != track);
        let alone = others.try_fold(self.clone(), |dfa, &other| dfa.exists(other, budget))?;
        let alone = alone.and(&Self::natural(&[track], budget)?, budget)?;
        // Breadth first, 0 before 1: that is in order of size.
        let mut queue = VecDeque::from([(alone.step(0, 0), UBig::ZERO)]);
        let mut seen = BTreeSet::new();
        while let Some((state, value)) = queue.pop_front() {
            if alone.is_accepting(state) {
                return Ok(Some(value));
            }
            if seen.insert(state) {
                queue.extend([0, 1].map(|bit| (alone.step(state, bit), &value * 2u8 + bit)));
            }
        }
        Ok(None)
    }
}
