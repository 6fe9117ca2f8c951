//! The positions that a move leads to. They come from walking its automaton, or else from trying every one.

use super::{HeapGame, changed_heaps, total};
use crate::puzzles::automata::{Budget, Dfa, Limited, Track};
use crate::puzzles::lab::formula::Batch;
use crate::puzzles::lab::formula::automaton::{CompileError, Compiler, NEXT, NOW};
use crate::puzzles::lab::{Fault, Formula};
use dashu_int::UBig;

/// Every way to fill these heaps of a position with at most so many in all.
pub(super) fn fillings(mut position: [u32; 3], heaps: &[usize], most: u32, visit: &mut impl FnMut([u32; 3])) {
    let Some((&heap, rest)) = heaps.split_first() else { return visit(position) };
    for count in 0..=most {
        position[heap] = count;
        fillings(position, rest, most - count, visit);
    }
}

/// Those of the `targets` that a move allows. An error has the first on which it has no value.
fn allowed(rule: &Formula, from: [u32; 3], targets: Vec<[u32; 3]>) -> Result<Vec<[u32; 3]>, ([u32; 3], Fault)> {
    let batch = Batch::of_moves(from, &targets);
    let truths = rule.on_each(&batch).map_err(|(index, fault)| (targets[index], fault))?.truths();
    Ok(targets.into_iter().zip(truths).filter_map(|(to, is_allowed)| is_allowed.then_some(to)).collect())
}

/// Tries every position with no greater total.
pub(super) fn by_trial(rule: &Formula, from: [u32; 3]) -> Result<Vec<[u32; 3]>, ([u32; 3], Fault)> {
    let heaps = changed_heaps(rule);
    let mut targets = Vec::new();
    fillings(from, &heaps, heaps.iter().map(|&heap| from[heap]).sum(), &mut |to| targets.push(to));
    allowed(rule, from, targets)
}

/// Whether the move has a value there, and leads there.
pub(super) fn allows(rule: &Formula, from: [u32; 3], to: [u32; 3]) -> bool {
    let heaps = changed_heaps(rule);
    let keeps_others = (0..3).all(|heap| from[heap] == to[heap] || heaps.contains(&heap));
    keeps_others && allowed(rule, from, vec![to]).is_ok_and(|allowed| !allowed.is_empty())
}

/// By their total, and then by x and y, and each once.
pub(super) fn in_order(mut positions: Vec<[u32; 3]>) -> Vec<[u32; 3]> {
    positions.sort_unstable_by_key(|&position| (total(position), position));
    positions.dedup();
    positions
}

impl HeapGame {
    /// The positions one move away that have no greater total, ordered by their total and then by x and y. There are
    /// none past [`HeapGame::max_total`], or by a move that has no value.
    pub fn options(&self, from: [u32; 3]) -> Vec<[u32; 3]> {
        let rules = self.moves.iter().filter(|_| self.has(from, self.max_total()));
        in_order(rules.flat_map(|rule| by_trial(rule, from).unwrap_or_default()).collect())
    }

    /// Whether one move leads from the first position to the second, which has no greater total.
    pub fn allows(&self, from: [u32; 3], to: [u32; 3]) -> bool {
        let is_within = self.has(from, self.max_total()) && total(to) <= total(from);
        is_within && self.moves.iter().any(|rule| allows(rule, from, to))
    }
}

/// A move, as the pairs of positions that it joins. Only the heaps that it changes have a second track.
pub(crate) struct MoveAutomaton {
    pub changed: Vec<usize>,
    pub pairs: Dfa,
}

impl MoveAutomaton {
    pub fn new(rule: &Formula, budget: &Budget) -> Result<Self, CompileError> {
        let changed = changed_heaps(rule);
        let statement = Compiler::new(budget).statement(rule.expr())?;
        let both_ends = changed.iter().flat_map(|&heap| [NOW[heap], NEXT[heap]]);
        let tracks = Vec::from_iter(both_ends.chain(statement.tracks().iter().copied()));
        Ok(Self { pairs: statement.and(&Dfa::natural(&tracks, budget)?, budget)?, changed })
    }

    /// Its pairs whose total grows by at least so much.
    pub fn growing_by(&self, least: i128, budget: &Budget) -> Limited<Dfa> {
        let terms = Vec::from_iter(self.changed.iter().flat_map(|&heap| [(NOW[heap], 1), (NEXT[heap], -1)]));
        self.pairs.and(&Dfa::at_most(&terms, -least, budget)?, budget)
    }
}

/// A move that raises the total, if it has one at any size. It is the least by x, y and z, and then by what they become.
pub(crate) fn raising_move(automaton: &MoveAutomaton, budget: &Budget) -> Limited<Option<[[UBig; 3]; 2]>> {
    let mut pairs = automaton.growing_by(1, budget)?;
    if pairs.is_empty() {
        return Ok(None);
    }
    let mut fix = |track: Track| pairs.take_least(track, budget);
    let from = [fix(NOW[0])?, fix(NOW[1])?, fix(NOW[2])?];
    let mut to = from.clone();
    for &heap in &automaton.changed {
        to[heap] = fix(NEXT[heap])?;
    }
    Ok(Some([from, to]))
}

/// Lists a position's options by reading its bits, and choosing those of the changed heaps on the way.
pub(super) struct Walker {
    automaton: MoveAutomaton,
    /// The bits of the greatest heap.
    width: usize,
    /// For each choice of the changed heaps' bits: its part of a letter, and of the option's place in the table.
    choices: Vec<(usize, u32)>,
    strides: [u32; 3],
    dead: Option<u32>,
    /// By bit and state: the last walk that found no option from there.
    dead_ends: Vec<u32>,
    walks: u32,
}

impl Walker {
    /// A position's place in the table is the sum of its heaps times these `strides`.
    pub fn new(automaton: MoveAutomaton, n: u32, strides: [u32; 3]) -> Self {
        let width = (u32::BITS - n.leading_zeros()) as usize;
        let choice = |bits: usize| {
            let ones = automaton.changed.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
            ones.fold((0, 0), |(letter, place), (_, &heap)| {
                (letter | automaton.pairs.bit_of(NEXT[heap]), place + strides[heap])
            })
        };
        let choices = (0..1 << automaton.changed.len()).map(choice).collect();
        let dead = automaton.pairs.sinks()[0];
        let dead_ends = vec![0; width * automaton.pairs.states()];
        Self { automaton, width, choices, strides, dead, dead_ends, walks: 0 }
    }

    /// Adds the options' places. The move must never raise the total, so that they are all in the table.
    pub fn add_options(&mut self, from: [u32; 3], places: &mut Vec<u32>) {
        let pairs = &self.automaton.pairs;
        let own_bits = NOW.map(|track| pairs.bit_of(track));
        let letter = |bit: usize| (0..3).map(|heap| (from[heap] >> bit & 1) as usize * own_bits[heap]).sum();
        let letters = Vec::from_iter((0..self.width).map(letter));
        let kept = (0..3).filter(|heap| !self.automaton.changed.contains(heap));
        let place = kept.map(|heap| from[heap] * self.strides[heap]).sum();
        let after_signs = pairs.step(0, 0);
        self.walks += 1;
        if let Some(bit) = self.width.checked_sub(1) {
            self.walk(&letters, bit, after_signs, place, places);
        } else if pairs.is_accepting(after_signs) {
            places.push(place);
        }
    }

    fn walk(&mut self, letters: &[usize], bit: usize, state: u32, place: u32, places: &mut Vec<u32>) {
        let mark = bit * self.automaton.pairs.states() + state as usize;
        if self.dead_ends[mark] == self.walks {
            return;
        }
        let found = places.len();
        for index in 0..self.choices.len() {
            let (letter, stride) = self.choices[index];
            let next = self.automaton.pairs.step(state, letters[bit] | letter);
            if bit == 0 {
                if self.automaton.pairs.is_accepting(next) {
                    places.push(place + stride);
                }
            } else if Some(next) != self.dead {
                self.walk(letters, bit - 1, next, place + (stride << bit), places);
            }
        }
        if places.len() == found {
            self.dead_ends[mark] = self.walks;
        }
    }
}
