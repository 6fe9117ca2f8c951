//! A complete deterministic automaton: how one is built, made minimal and run.

use super::{Budget, Limited, TooLarge};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// The most transitions of an automaton while it is built, and once it is minimal. They bound the memory.
const MOST_BUILT: usize = 1 << 22;
const MOST_KEPT: usize = 1 << 19;
/// What it costs to look a state up, beside reading a transition.
pub(super) const LOOKUP_STEPS: usize = 3;

pub type Track = u16;

/// It is minimal, and starts in state 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dfa {
    /// Ascending. Bit i of a letter belongs to the i-th.
    pub(super) tracks: Vec<Track>,
    /// By state, and then by letter.
    pub(super) next: Vec<u32>,
    pub(super) accepting: Vec<bool>,
}

impl Dfa {
    /// All tuples, or none.
    pub fn constant(truth: bool) -> Self {
        Self { tracks: Vec::new(), next: vec![0], accepting: vec![truth] }
    }

    /// The automaton of the states that `step` reaches from `start`. `tracks` must ascend.
    pub fn build<S: Copy + Eq + Hash>(
        tracks: Vec<Track>,
        start: S,
        accepts: impl Fn(S) -> bool,
        step: impl Fn(S, usize) -> S,
        budget: &Budget,
    ) -> Limited<Self> {
        let mut dfa = Self::blank(tracks);
        let mut states = vec![start];
        let mut numbers = FxHashMap::from_iter([(start, 0)]);
        while let Some(&state) = states.get(dfa.states()) {
            dfa.add_state(accepts(state), states.len(), LOOKUP_STEPS, budget)?;
            for letter in 0..dfa.letters() {
                dfa.next.push(*numbers.entry(step(state, letter)).or_insert_with_key(|&new| {
                    states.push(new);
                    states.len() as u32 - 1
                }));
            }
        }
        drop((states, numbers));
        dfa.minimal(budget)
    }

    pub(super) fn blank(tracks: Vec<Track>) -> Self {
        Self { tracks, next: Vec::new(), accepting: Vec::new() }
    }

    /// The caller adds its transitions, which cost so many steps each. `found` counts the states still to add too.
    pub(super) fn add_state(&mut self, accepts: bool, found: usize, steps: usize, budget: &Budget) -> Limited<()> {
        self.accepting.push(accepts);
        if found * self.letters().max(16) > MOST_BUILT { Err(TooLarge) } else { budget.spend(steps * self.letters()) }
    }

    /// Moore's method: states stay in one class for as long as each letter takes them to one class.
    pub(super) fn minimal(self, budget: &Budget) -> Limited<Self> {
        let letters = self.letters();
        let mut count = 0;
        let mut classes: Vec<u32> = self.accepting.iter().map(|&accepts| accepts.into()).collect();
        loop {
            budget.spend(self.next.len() + 2 * LOOKUP_STEPS * self.states())?;
            let rows: Vec<u32> = self.next.iter().map(|&state| classes[state as usize]).collect();
            let mut numbers = FxHashMap::with_capacity_and_hasher(2 * count, Default::default());
            for (class, row) in classes.iter_mut().zip(rows.chunks(letters)) {
                let new = numbers.len() as u32;
                *class = *numbers.entry((*class, row)).or_insert(new);
            }
            if numbers.len() * letters > MOST_KEPT {
                return Err(TooLarge);
            }
            if std::mem::replace(&mut count, numbers.len()) == numbers.len() {
                break;
            }
        }
        // Classes are numbered in the order of their first members.
        let mut minimal = Self::blank(self.tracks);
        for (state, row) in self.next.chunks(letters).enumerate() {
            if classes[state] as usize == minimal.states() {
                minimal.accepting.push(self.accepting[state]);
                minimal.next.extend(row.iter().map(|&state| classes[state as usize]));
            }
        }
        Ok(minimal)
    }

    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// The letter with a 1 on just this track. It is 0 for a track that it does not read.
    pub fn bit_of(&self, track: Track) -> usize {
        self.tracks.binary_search(&track).map_or(0, |index| 1 << index)
    }

    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    pub fn letters(&self) -> usize {
        1 << self.tracks.len()
    }

    pub fn step(&self, state: u32, letter: usize) -> u32 {
        self.next[(state as usize) << self.tracks.len() | letter]
    }

    pub fn is_accepting(&self, state: u32) -> bool {
        self.accepting[state as usize]
    }

    pub fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    /// The state that rejects whatever follows, and the one that accepts it.
    pub fn sinks(&self) -> [Option<u32>; 2] {
        let is_sink = |state| (0..self.letters()).all(|letter| self.step(state, letter) == state);
        [false, true]
            .map(|truth| (0..self.states() as u32).find(|&state| self.is_accepting(state) == truth && is_sink(state)))
    }

    /// `values` is indexed by track.
    pub fn contains(&self, values: &[i128]) -> bool {
        let letter = |place: u32| {
            let bits = self.tracks.iter().rev().map(|&track| (values[track as usize] >> place & 1) as usize);
            bits.fold(0, |letter, bit| 2 * letter + bit)
        };
        self.is_accepting((0..i128::BITS).rev().fold(0, |state, place| self.step(state, letter(place))))
    }
}

/// Ascending, and each once.
pub(super) fn sorted(tracks: impl IntoIterator<Item = Track>) -> Vec<Track> {
    std::collections::BTreeSet::from_iter(tracks).into_iter().collect()
}

/// A track's bit in a letter over these tracks.
pub(super) fn bit(tracks: &[Track], letter: usize, track: Track) -> usize {
    letter >> tracks.binary_search(&track).expect("the track is one of them") & 1
}
