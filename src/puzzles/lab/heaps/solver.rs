//! Filling a game's table, a total at a time. Where moves keep the total, a position waits for its options.

use super::options::{MoveAutomaton, Walker, allows, by_trial, fillings, raising_move};
use super::table::{Flaw, HeapTable, UNSOLVED};
use super::{HeapGame, changed_heaps, total};
use crate::puzzles::automata::Budget;
use crate::puzzles::lab::{Formula, Play};

/// For making one move's automaton. A move that needs more is tried on every position instead.
const AUTOMATON_STEPS: u64 = 20_000_000;
/// A move with no automaton is tried between all positions up to this total, in case it raises one.
const SAMPLED_TOTAL: u32 = 6;

enum Finder {
    Walk(Walker),
    Trial(Formula),
}

/// A table being filled, so that the work can be reported on or dropped.
pub struct HeapSolver {
    table: HeapTable,
    finders: Vec<Finder>,
    /// The next total to begin, and the positions that are left of the last, with the first at the end.
    next_total: u32,
    left: Vec<[u32; 3]>,
    /// Each is an option of the one before, and has those of its own options that were not solved yet.
    waiting: Vec<([u32; 3], Vec<u32>)>,
    /// For each value, the last place that had an option with it.
    seen: Vec<u32>,
    options: Vec<u32>,
    solved: u64,
    /// In options, and in nodes of formulas.
    work: u64,
}

fn small_raise(game: &HeapGame, rule: &Formula) -> Option<Flaw> {
    let mut positions = Vec::new();
    fillings([0; 3], &game.heaps(), SAMPLED_TOTAL, &mut |position| positions.push(position));
    let mut pairs = positions.iter().flat_map(|&from| positions.iter().map(move |&to| [from, to]));
    let pair = pairs.find(|&[from, to]| total(to) > total(from) && allows(rule, from, to))?;
    Some(Flaw::RaisesTotal(pair.map(|position| position.map(Into::into)).into()))
}

#[allow(missing_docs)]
impl HeapSolver {
    /// It does not hold n to the game's limit, since the prover looks further. No heap may pass 16 bits.
    pub fn new(game: &HeapGame, n: u32, play: Play) -> Result<Self, Flaw> {
        if play == Play::Pass {
            return Err(Flaw::Pass);
        }
        let mut table = HeapTable::blank(game, n, play);
        let mut finders = Vec::new();
        for rule in game.moves() {
            let mut ignore = |_| ();
            let budget = Budget::new(AUTOMATON_STEPS, &mut ignore);
            let checked = |automaton| Some((raising_move(&automaton, &budget).ok()?, automaton));
            finders.push(match MoveAutomaton::new(rule, &budget).ok().and_then(checked) {
                Some((Some(pair), _)) => return Err(Flaw::RaisesTotal(pair.into())),
                Some((None, automaton)) => Finder::Walk(Walker::new(automaton, n, table.strides)),
                None => {
                    small_raise(game, rule).map_or(Ok(()), Err)?;
                    table.is_known_closed = false;
                    Finder::Trial(rule.clone())
                }
            });
        }
        let seen = vec![u32::MAX; usize::from(UNSOLVED) + 1];
        let (left, waiting, options) = Default::default();
        Ok(Self { table, finders, next_total: 0, left, waiting, seen, options, solved: 0, work: 0 })
    }

    /// Does at least so much more work, or all. True once the table is whole.
    pub fn advance(&mut self, work: u64) -> Result<bool, Flaw> {
        let goal = self.work.saturating_add(work);
        while self.work < goal {
            let Some(position) = self.next_position()? else { return Ok(true) };
            self.list_options(position)?;
            let is_unsolved = |place: &u32| self.table.values[*place as usize] == UNSOLVED;
            match Vec::from_iter(self.options.iter().copied().filter(is_unsolved)) {
                unsolved if unsolved.is_empty() => self.solve(position),
                unsolved => self.waiting.push((position, unsolved)),
            }
        }
        Ok(false)
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn share_done(&self) -> f64 {
        // A position's work tends to grow with its size.
        (self.solved as f64 / self.table.positions() as f64).powi(2).min(0.999)
    }

    pub fn finish(mut self) -> Result<HeapTable, Flaw> {
        self.advance(u64::MAX)?;
        Ok(self.table)
    }

    fn next_position(&mut self) -> Result<Option<[u32; 3]>, Flaw> {
        loop {
            let position = if let Some((_, unsolved)) = self.waiting.last_mut() {
                let Some(place) = unsolved.pop() else { return Ok(self.waiting.pop().map(|(position, _)| position)) };
                self.table.position_at(place)
            } else if let Some(position) = self.left.pop() {
                position
            } else if self.next_total <= self.table.n() {
                self.left = self.table.with_total(self.next_total);
                self.left.reverse();
                self.next_total += 1;
                continue;
            } else {
                return Ok(None);
            };
            if self.table.values[self.table.place(position)] == UNSOLVED {
                let circle = self.waiting.iter().map(|waiting| waiting.0).skip_while(|&other| other != position);
                let circle = Vec::from_iter(circle);
                return if circle.is_empty() { Ok(Some(position)) } else { Err(Flaw::Circle(circle)) };
            }
        }
    }

    fn list_options(&mut self, from: [u32; 3]) -> Result<(), Flaw> {
        self.options.clear();
        for finder in &mut self.finders {
            match finder {
                Finder::Walk(walker) => walker.add_options(from, &mut self.options),
                Finder::Trial(rule) => {
                    let options = by_trial(rule, from).map_err(|(to, fault)| Flaw::Undefined { from, to, fault })?;
                    self.options.extend(options.into_iter().map(|to| self.table.place(to) as u32));
                    let heaps = changed_heaps(rule);
                    let room: u64 = heaps.iter().map(|&heap| u64::from(from[heap])).sum();
                    self.work += rule.cost() * (1..=heaps.len() as u64).fold(1, |tried, k| tried * (room + k) / k);
                }
            }
        }
        self.work += (self.options.len() + 16 * self.finders.len()) as u64;
        Ok(())
    }

    fn solve(&mut self, position: [u32; 3]) {
        let HeapTable { values, remoteness, .. } = &self.table;
        let place = self.table.place(position);
        let mut quickest_win = u16::MAX;
        let mut slowest_loss = 0;
        for &option in &self.options {
            self.seen[usize::from(values[option as usize])] = place as u32;
            match remoteness[option as usize] {
                left if left % 2 == 0 => quickest_win = quickest_win.min(left + 1),
                left => slowest_loss = slowest_loss.max(left + 1),
            }
        }
        // Under misère play the end wins, as if it had a move to a lost position.
        if self.options.is_empty() && self.table.play() == Play::Misere {
            self.seen[0] = place as u32;
            quickest_win = 1;
        }
        let least_missing = self.seen.iter().position(|&last| last != place as u32);
        self.table.values[place] = least_missing.expect("no option has the value that marks the unsolved") as u16;
        self.table.remoteness[place] = if quickest_win == u16::MAX { slowest_loss } else { quickest_win };
        self.solved += 1;
    }
}
