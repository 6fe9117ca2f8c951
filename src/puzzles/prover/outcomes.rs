//! What a proof knows of each bar, as one automaton to draw and to save.

use super::{Automaton, PPositions};
use crate::puzzles::bar::Outcome;
use rustc_hash::FxHashMap;

/// An automaton that tells the bars which win from those of which a proof says nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcomes {
    /// It accepts the P-positions that were proved.
    pub automaton: Automaton,
    /// For each state, the outcome of a bar that ends there. `None` if the proof does not cover it.
    pub outcomes: Vec<Option<Outcome>>,
}

impl Outcomes {
    /// As [`Automaton::to_csv`], with the outcome `uncovered` too.
    pub fn to_csv(&self) -> String {
        self.automaton.csv_with(|state| match self.outcomes[state] {
            Some(Outcome::P) => "P",
            Some(Outcome::N) => "N",
            None => "uncovered",
        })
    }
}

impl PPositions {
    /// If the proof covers every bar, its automaton is just `losing`.
    pub fn outcomes(&self) -> Outcomes {
        let Self { covered, losing, .. } = self;
        let outcome = |state: u32| if losing.accepting[state as usize] { Outcome::P } else { Outcome::N };
        if self.covers_all {
            let outcomes = (0..losing.states() as u32).map(|state| Some(outcome(state))).collect();
            return Outcomes { automaton: losing.clone(), outcomes };
        }
        // Both run side by side, and a state is a pair of theirs.
        let step =
            |(a, b): (u32, u32), letter: usize| (covered.next[a as usize][letter], losing.next[b as usize][letter]);
        let mut pairs = vec![(0, 0)];
        let mut numbers = FxHashMap::from_iter([((0, 0), 0)]);
        let mut done = 0;
        while let Some(&pair) = pairs.get(done) {
            pairs.extend((0..8).map(|letter| step(pair, letter)).filter(|&next| numbers.insert(next, 0).is_none()));
            done += 1;
        }
        // The dead state goes last, so that a picture without it skips no number.
        pairs[1..].sort_by_key(|&(a, _)| covered.is_dead(a));
        numbers.extend(pairs.iter().copied().zip(0u32..));
        let outcomes = Vec::from_iter(pairs.iter().map(|&(a, b)| covered.accepting[a as usize].then(|| outcome(b))));
        let automaton = Automaton {
            next: pairs.iter().map(|&pair| std::array::from_fn(|letter| numbers[&step(pair, letter)])).collect(),
            accepting: outcomes.iter().map(|&outcome| outcome == Some(Outcome::P)).collect(),
        };
        Outcomes { automaton, outcomes }
    }
}
