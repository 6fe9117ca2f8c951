//! Guessing the automaton of the P-positions from a sample. A wrong guess costs only time, since its induction fails.

use super::Automaton;
use super::sweep::Sweep;
use crate::puzzles::automata::{Budget, Limited};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

const MOST_STATES: usize = 2_000;
/// The length of the endings that tell prefixes apart, for the evidence.
const EVIDENCE_ENDING: u32 = 4;

/// The first bits of x, y and z, as numbers.
pub type Prefix = [u32; 3];

/// The P-positions up to some size.
pub trait Sample {
    fn is_losing(&self, position: Prefix) -> bool;

    /// Which endings of this length make a P-position of the prefix, in any fixed form.
    fn endings(&self, prefix: Prefix, length: u32) -> Vec<u8>;

    /// Whether it holds the prefix with any one more letter, and then any ending of `reach` bits.
    fn can_judge(&self, prefix: Prefix, reach: u32) -> bool;

    /// In steps, for one state.
    fn cost(&self, reach: u32) -> usize;
}

impl Sample for Sweep {
    fn is_losing(&self, [x, y, z]: Prefix) -> bool {
        self.losing_at(x, z) == Some(y)
    }

    /// For each ending of x and z, the ending of y that makes a P-position, plus 1; or 0 if none does.
    fn endings(&self, [x, y, z]: Prefix, length: u32) -> Vec<u8> {
        let ending_of_y = |ending: u32| {
            let losing = self.losing_at(x << length | ending >> length, z << length | ending & ((1 << length) - 1));
            losing.filter(|losing| losing >> length == y).map_or(0, |losing| (losing - (y << length) + 1) as u8)
        };
        (0..1 << (2 * length)).map(ending_of_y).collect()
    }

    fn can_judge(&self, [x, _, z]: Prefix, reach: u32) -> bool {
        (2 * x.max(z) + 1) >> (self.bits - reach) == 0
    }

    fn cost(&self, reach: u32) -> usize {
        8 << (2 * reach)
    }
}

/// Takes two prefixes for one state if they agree on every ending of up to `reach` bits, which must be under 8.
/// `None` if new states are still coming where the sample ends.
pub fn guess(sample: &dyn Sample, reach: u32, budget: &Budget) -> Limited<Option<Automaton>> {
    if !sample.can_judge([0; 3], reach) {
        return Ok(None);
    }
    let behaviour = |prefix| Vec::from_iter((0..=reach).flat_map(|length| sample.endings(prefix, length)));
    let mut prefixes = vec![[0; 3]];
    let mut numbers = FxHashMap::from_iter([(behaviour([0; 3]), 0)]);
    let mut automaton = Automaton { next: Vec::new(), accepting: Vec::new() };
    while let Some(&prefix @ [x, y, z]) = prefixes.get(automaton.states()) {
        if !sample.can_judge(prefix, reach) || prefixes.len() > MOST_STATES {
            return Ok(None);
        }
        budget.spend(sample.cost(reach))?;
        automaton.accepting.push(sample.is_losing(prefix));
        automaton.next.push(std::array::from_fn(|letter| {
            let longer = [2 * x + (letter as u32 >> 2), 2 * y + (letter as u32 >> 1 & 1), 2 * z + (letter as u32 & 1)];
            *numbers.entry(behaviour(longer)).or_insert_with(|| {
                prefixes.push(longer);
                prefixes.len() as u32 - 1
            })
        }));
    }
    Ok(Some(automaton))
}

/// For the four longest lengths of prefix that the sweep can judge, how many of them some ending tells apart. Any
/// automaton needs a state for each. Only their hashes are kept, and a clash could only lower a count.
pub fn least_states(sweep: &Sweep) -> Vec<(u32, u32)> {
    let longest = sweep.bits - EVIDENCE_ENDING;
    let count = |length: u32| {
        let mut behaviours = FxHashSet::default();
        for (x, z) in (0..1 << length).flat_map(|x| (0..1 << length).map(move |z| (x, z))) {
            let columns = |first: u32| first << EVIDENCE_ENDING..(first + 1) << EVIDENCE_ENDING;
            let losing = columns(x).flat_map(|x| columns(z).filter_map(move |z| sweep.losing_at(x, z)));
            for y in FxHashSet::from_iter(losing.map(|y| y >> EVIDENCE_ENDING)) {
                let mut hasher = DefaultHasher::new();
                sweep.endings([x, y, z], EVIDENCE_ENDING).hash(&mut hasher);
                behaviours.insert(hasher.finish());
            }
        }
        (length, behaviours.len() as u32)
    };
    (longest.saturating_sub(3)..=longest).map(count).collect()
}
