//! Not, and, or.

use super::dfa::{bit, sorted};
use super::{Budget, Dfa, Limited, Track};

impl Dfa {
    pub fn not(&self) -> Self {
        Self { accepting: self.accepting.iter().map(|accepts| !accepts).collect(), ..self.clone() }
    }

    pub fn and(&self, other: &Self, budget: &Budget) -> Limited<Self> {
        self.combine(other, |left, right| left && right, budget)
    }

    pub fn or(&self, other: &Self, budget: &Budget) -> Limited<Self> {
        self.combine(other, |left, right| left || right, budget)
    }

    pub fn without(&self, other: &Self, budget: &Budget) -> Limited<Self> {
        self.combine(other, |left, right| left && !right, budget)
    }

    /// The tuples that are in one and not in the other.
    pub fn xor(&self, other: &Self, budget: &Budget) -> Limited<Self> {
        self.combine(other, |left, right| left != right, budget)
    }

    /// For each letter over `tracks`, its own letter. It finds each of its tracks there under `name`.
    fn letters_within(&self, tracks: &[Track], name: impl Fn(Track) -> Track) -> Vec<usize> {
        let own = |letter| self.tracks.iter().rev().fold(0, |own, &track| 2 * own + bit(tracks, letter, name(track)));
        (0..1 << tracks.len()).map(own).collect()
    }

    /// Runs both side by side.
    fn combine(&self, other: &Self, rule: fn(bool, bool) -> bool, budget: &Budget) -> Limited<Self> {
        let tracks = sorted(self.tracks.iter().chain(&other.tracks).copied());
        let [left_letters, right_letters] = [self, other].map(|dfa| dfa.letters_within(&tracks, |track| track));
        // Once one side has decided the rule, the other need not be followed.
        let deciding = |dfa: &Self, decides: &dyn Fn(bool) -> bool| {
            dfa.sinks().map(|sink| sink.filter(|&sink| decides(dfa.is_accepting(sink))))
        };
        let left_ends = deciding(self, &|left| rule(left, false) == rule(left, true));
        let right_ends = deciding(other, &|right| rule(false, right) == rule(true, right));
        let step = |(left, right), letter: usize| match (
            self.step(left, left_letters[letter]),
            other.step(right, right_letters[letter]),
        ) {
            (left, _) if left_ends.contains(&Some(left)) => (left, 0),
            (_, right) if right_ends.contains(&Some(right)) => (0, right),
            pair => pair,
        };
        Self::build(
            tracks,
            (0, 0),
            |(left, right)| rule(self.is_accepting(left), other.is_accepting(right)),
            step,
            budget,
        )
    }

    pub fn renamed(&self, from: Track, to: Track, budget: &Budget) -> Limited<Self> {
        let name = |track| if track == from { to } else { track };
        let tracks = sorted(self.tracks.iter().copied().map(name));
        let letters = self.letters_within(&tracks, name);
        Self::build(
            tracks,
            0,
            |state| self.is_accepting(state),
            |state, letter| self.step(state, letters[letter]),
            budget,
        )
    }
}
