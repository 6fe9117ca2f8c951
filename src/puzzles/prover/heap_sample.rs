//! The P-positions of a game on heaps, past the size of the lab's table, as something to guess an automaton from.

use super::Automaton;
use super::guess::{Prefix, Sample};
use crate::puzzles::automata::{Budget, Limited};
use crate::puzzles::lab::heaps::HeapSolver;
use crate::puzzles::lab::{HeapGame, HeapTable, Play};

/// For one heap, two and three: the totals of the tables that are tried in turn.
pub const SAMPLE_TOTALS: [[u32; 3]; 3] = [[512, 2_048, 8_192], [64, 128, 288], [32, 64, 96]];
/// Between two looks at the budget.
const SLICE_OF_WORK: u64 = 1_000_000;

/// `None` if the game has no such table.
pub fn solved_within(game: &HeapGame, n: u32, play: Play, budget: &Budget) -> Limited<Option<HeapTable>> {
    let Ok(mut solver) = HeapSolver::new(game, n, play) else { return Ok(None) };
    let mut paid = 0;
    while solver.advance(SLICE_OF_WORK) == Ok(false) {
        budget.spend((solver.work() - paid) as usize)?;
        paid = solver.work();
    }
    Ok(solver.finish().ok())
}

pub struct HeapSample {
    table: HeapTable,
    heaps: Vec<usize>,
}

impl HeapSample {
    pub fn new(table: HeapTable) -> Self {
        Self { heaps: table.game().heaps(), table }
    }

    /// Whether a guess is right about the whole table. A wrong one could make the induction huge.
    pub fn agrees_with(&self, guess: &Automaton) -> bool {
        let bits = (0..=self.table.n().ilog2()).rev();
        let accepts = |[x, y, z]: [u32; 3]| {
            let letters = bits.clone().map(|bit| (x >> bit & 1) << 2 | (y >> bit & 1) << 1 | z >> bit & 1);
            guess.accepting[letters.fold(0, |state, letter| guess.next[state][letter as usize] as usize)]
        };
        let mut positions = (0..=self.table.n()).flat_map(|sum| self.table.with_total(sum));
        positions.all(|position| accepts(position) == self.is_losing(position))
    }
}

impl Sample for HeapSample {
    fn is_losing(&self, position: Prefix) -> bool {
        self.table.value(position) == Some(0)
    }

    fn endings(&self, prefix: Prefix, length: u32) -> Vec<u8> {
        let losing = |ending: u32| {
            let mut position = prefix.map(|count| count << length);
            for (index, &heap) in (0..).zip(&self.heaps) {
                position[heap] |= ending >> (index * length) & ((1 << length) - 1);
            }
            u8::from(self.is_losing(position))
        };
        (0..1 << (length * self.heaps.len() as u32)).map(losing).collect()
    }

    fn can_judge(&self, prefix: Prefix, reach: u32) -> bool {
        let greatest = self.heaps.iter().map(|&heap| ((prefix[heap] + 1) << (reach + 1)) - 1);
        greatest.sum::<u32>() <= self.table.n()
    }

    fn cost(&self, reach: u32) -> usize {
        8 << (reach as usize * self.heaps.len())
    }
}
