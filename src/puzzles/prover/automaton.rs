//! An automaton over bars, as it is shown and saved: it reads plain binary, with no sign.

use super::BigBar;
use crate::puzzles::automata::{Budget, Dfa, Limited};
use crate::puzzles::lab::formula::automaton::{X, Y, Z};
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// It starts in state 0, and reads x, y and z together in binary, most significant bit first, after any number of
/// leading zeros. A letter is 4x + 2y + z, for their three bits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Automaton {
    /// For each state, the state that each letter leads to.
    pub next: Vec<[u32; 8]>,
    /// For each state, whether a bar that ends there is accepted.
    pub accepting: Vec<bool>,
}

/// A `Dfa` has x in a letter's lowest bit, and an `Automaton` in its highest.
fn mirrored(letter: usize) -> usize {
    (letter & 1) << 2 | letter & 2 | letter >> 2
}

impl Automaton {
    /// Its size, with the state that rejects whatever follows.
    pub fn states(&self) -> usize {
        self.next.len()
    }

    /// Whether nothing is accepted from this state on.
    pub fn is_dead(&self, state: u32) -> bool {
        !self.accepting[state as usize] && self.next[state as usize] == [state; 8]
    }

    /// Each letter of a bar, with the state that it leads to.
    pub fn walk(&self, bar: &BigBar) -> Vec<(usize, u32)> {
        let length = bar.iter().map(BitTest::bit_len).fold(1, usize::max);
        let mut state = 0;
        let read = |place| {
            let letter = bar.iter().fold(0, |letter, count| 2 * letter + usize::from(count.bit(place)));
            state = self.next[state as usize][letter];
            (letter, state)
        };
        (0..length).rev().map(read).collect()
    }

    /// Whether the bar's walk ends in an accepting state.
    pub fn accepts(&self, bar: &BigBar) -> bool {
        self.walk(bar).last().is_some_and(|&(_, state)| self.accepting[state as usize])
    }

    /// A row for each state, with a column for each three bits of x, y and z.
    pub fn to_csv(&self) -> String {
        self.csv_with(|state| if self.accepting[state] { "P" } else { "N" })
    }

    pub(super) fn csv_with(&self, outcome: impl Fn(usize) -> &'static str) -> String {
        let mut csv = format!("state,outcome{}\n", String::from_iter((0..8).map(|letter| format!(",xyz{letter:03b}"))));
        for (state, next) in self.next.iter().enumerate() {
            let _ = writeln!(csv, "{state},{},{}", outcome(state), next.map(|it| it.to_string()).join(","));
        }
        csv
    }

    /// `bars` must be a set of natural x, y and z.
    pub(super) fn of(bars: &Dfa, budget: &Budget) -> Limited<Self> {
        assert_eq!(bars.tracks(), [X, Y, Z]);
        let step = |state, letter| bars.step(state, mirrored(letter));
        let unsigned = Dfa::build(vec![X, Y, Z], bars.step(0, 0), |state| bars.is_accepting(state), step, budget)?;
        // The dead state goes last, so that a picture without it skips no number.
        let mut states = Vec::from_iter(0..unsigned.states() as u32);
        let dead = unsigned.sinks()[0];
        states[1..].sort_by_key(|&state| Some(state) == dead);
        let mut numbers = vec![0; states.len()];
        (0..).zip(&states).for_each(|(number, &state)| numbers[state as usize] = number);
        let row = |&state| std::array::from_fn(|letter| numbers[unsigned.step(state, letter) as usize]);
        Ok(Self {
            next: states.iter().map(row).collect(),
            accepting: states.iter().map(|&state| unsigned.is_accepting(state)).collect(),
        })
    }

    /// `None` if it is no set of bars: a state is missing, or a leading zero changes its answer.
    pub(super) fn bars(&self, budget: &Budget) -> Limited<Option<Dfa>> {
        let count = self.accepting.len();
        if count == 0
            || self.next.len() != count
            || self.next.as_flattened().iter().any(|&state| state as usize >= count)
        {
            return Ok(None);
        }
        let step = |state: u32, letter| self.next[state as usize][mirrored(letter)];
        let unsigned = Dfa::build(vec![X, Y, Z], 0, |state| self.accepting[state as usize], step, budget)?;
        // A sign of 0 is one more leading zero.
        (unsigned.step(0, 0) == 0).then(|| unsigned.and(&Dfa::natural(&[X, Y, Z], budget)?, budget)).transpose()
    }
}
