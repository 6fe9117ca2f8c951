//! "There is": dropping a track. A state of the result is the set of states that the automaton might be in.

use super::dfa::LOOKUP_STEPS;
use super::{Budget, Dfa, Limited, TooLarge, Track};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The most members of all the sets, counting a set's own upkeep.
const MOST_MEMBERS: usize = 1 << 24;
const SET_UPKEEP: usize = 24;
/// The steps that plain sets get for each transition, before pruning is tried.
const PLAIN_STEPS: u64 = 2_000;
const MOST_PAIRS: usize = 1 << 20;

impl Dfa {
    /// The tuples that some value on this track completes.
    pub fn exists(&self, track: Track, budget: &Budget) -> Limited<Self> {
        let Ok(place) = self.tracks.binary_search(&track) else { return Ok(self.clone()) };
        // Pruning is slow, but without it a bound of a million can make a million sets.
        let plain = budget.within(PLAIN_STEPS * self.next.len() as u64, || self.subsets(place, None, budget));
        plain.or_else(|_| self.subsets(place, Some(Inclusions::default()), budget))?.minimal(budget)
    }

    fn subsets(&self, place: usize, mut inclusions: Option<Inclusions>, budget: &Budget) -> Limited<Self> {
        let mut dfa = Self::blank([&self.tracks[..place], &self.tracks[place + 1..]].concat());
        let completions =
            |letter: usize| [0, 1].map(|bit| (letter >> place << 1 | bit) << place | letter & ((1 << place) - 1));
        let [dead, sure] = self.sinks();
        let mut is_member = vec![false; self.states()];
        let mut follow = |from: &[u32], letter: usize, repeats: bool, set: &mut Vec<u32>| {
            set.clear();
            let letters = completions(letter);
            let mut index = 0;
            while let Some(&state) = from.get(index).or_else(|| set.get(index - from.len()).filter(|_| repeats)) {
                for next in letters.map(|letter| self.step(state, letter)) {
                    if Some(next) != dead && !std::mem::replace(&mut is_member[next as usize], true) {
                        set.push(next);
                    }
                }
                index += 1;
            }
            let sure = sure.filter(|&sure| is_member[sure as usize]);
            set.iter().for_each(|&state| is_member[state as usize] = false);
            set.retain(|&state| sure.is_none_or(|sure| state == sure));
            set.sort_unstable();
        };
        // The dropped number may be longer than the others, so the signs are read as if any number of times. That
        // makes the start unlike any other set, and it is kept out of `numbers`.
        let mut set = Vec::new();
        let mut members = 0;
        let mut sets = vec![Rc::<[u32]>::from([0])];
        let mut numbers = FxHashMap::<Rc<[u32]>, u32>::default();
        while let Some(from) = sets.get(dfa.states()).cloned() {
            let is_start = dfa.states() == 0;
            let steps = 2 * (LOOKUP_STEPS + if is_start { self.states() } else { from.len() });
            dfa.add_state(from.iter().any(|&state| self.is_accepting(state)), sets.len(), steps, budget)?;
            for letter in 0..dfa.letters() {
                follow(&from, letter, is_start, &mut set);
                if let Some(inclusions) = inclusions.as_mut().filter(|_| !numbers.contains_key(&set[..])) {
                    set = inclusions.pruned(self, &set, budget)?;
                }
                dfa.next.push(numbers.get(&set[..]).copied().unwrap_or_else(|| {
                    let new = Rc::<[u32]>::from(&set[..]);
                    members += new.len() + SET_UPKEEP;
                    numbers.insert(new.clone(), sets.len() as u32);
                    sets.push(new);
                    sets.len() as u32 - 1
                }));
                if members > MOST_MEMBERS {
                    return Err(TooLarge);
                }
            }
        }
        dfa.accepting[0] = dfa.is_accepting(dfa.step(0, 0));
        Ok(dfa)
    }
}

/// For the pairs of states that have been asked about, whether the second accepts all that the first does.
#[derive(Default)]
struct Inclusions(FxHashMap<(u32, u32), bool>);

impl Inclusions {
    /// Without the states that add nothing to another of the set. No two states of a minimal automaton include each other.
    fn pruned(&mut self, dfa: &Dfa, set: &[u32], budget: &Budget) -> Limited<Vec<u32>> {
        let mut kept = Vec::new();
        'states: for &state in set {
            for &other in set.iter().filter(|&&other| other != state) {
                if self.holds(dfa, (state, other), budget)? {
                    continue 'states;
                }
            }
            kept.push(state);
        }
        Ok(kept)
    }

    /// Runs the two side by side, in search of a word that only the first accepts.
    fn holds(&mut self, dfa: &Dfa, pair: (u32, u32), budget: &Budget) -> Limited<bool> {
        budget.spend(LOOKUP_STEPS)?;
        if let Some(&known) = self.0.get(&pair) {
            return Ok(known);
        }
        let mut pairs = vec![pair];
        let mut seen = FxHashSet::from_iter([pair]);
        let mut index = 0;
        while let Some(&(first, second)) = pairs.get(index) {
            index += 1;
            match self.0.get(&(first, second)) {
                _ if self.0.len() + pairs.len() > MOST_PAIRS => return Err(TooLarge),
                Some(true) => {}
                None if dfa.is_accepting(first) <= dfa.is_accepting(second) => {
                    budget.spend(LOOKUP_STEPS * dfa.letters())?;
                    let next = (0..dfa.letters()).map(|letter| (dfa.step(first, letter), dfa.step(second, letter)));
                    pairs.extend(next.filter(|&next| next.0 != next.1 && seen.insert(next)));
                }
                _ => {
                    self.0.insert(pair, false);
                    return Ok(false);
                }
            }
        }
        self.0.extend(pairs.into_iter().map(|pair| (pair, true)));
        Ok(true)
    }
}
