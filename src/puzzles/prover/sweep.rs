//! The P-positions alone, far past the size of the lab's table.

use super::BigBar;
use super::claim::Forbidden;
use crate::puzzles::automata::{Budget, Dfa, Limited, TooLarge};
use crate::puzzles::bar::Heights;
use crate::puzzles::bar::table::shell;
use crate::puzzles::lab::formula::Batch;
use crate::puzzles::lab::formula::expr::Variable;
use crate::puzzles::lab::{Formula, Play};

const NONE: u16 = u16::MAX;
/// What a column costs to solve.
const COLUMN_STEPS: usize = 4;

/// All columns whose x and z have so many bits.
pub struct Sweep {
    pub bits: u32,
    /// The bits of its greatest number, y included.
    width: u32,
    /// By x and then z: the y of the column's one P-position, or `NONE`.
    losing: Vec<u16>,
}

impl Sweep {
    /// The shape must be known not to fall.
    pub fn new(shape: &Formula, play: Play, bits: u32, budget: &Budget) -> Limited<Self> {
        let after_pass = (play == Play::Pass).then(|| Self::new(shape, Play::Normal, bits, budget)).transpose()?;
        let wins_with_no_cut = |x, y, z| match (x, y, z) {
            (0, 0, 0) => play == Play::Misere,
            _ => after_pass.as_ref().is_some_and(|normal| normal.losing_at(x, z) == Some(y as u32)),
        };
        let side = 1u32 << bits;
        // Each earlier column on a bar's two lines rules out one height, so a P-position is no higher than this.
        let empty = Heights::new(2 * side as usize + 1);
        let mut same_z = vec![empty.clone(); side as usize];
        let mut losing = Vec::new();
        let mut heights = Vec::new();
        for x in 0..side {
            if x == 0 || shape.expr().uses(Variable::X) {
                budget.spend(side as usize * shape.cost() as usize)?;
                let mut row = Batch::default();
                (0..side).for_each(|z| row.push([x, 0, z], 0));
                heights = shape.on(&row).map_err(|_| TooLarge)?.floors();
            }
            budget.spend(side as usize * COLUMN_STEPS)?;
            let mut same_x = empty.clone();
            for ((z, same_z), &tallest) in (0..).zip(&mut same_z).zip(&heights) {
                let mut y = same_x.least_in_neither(same_z);
                if let Some(won) = y.filter(|&y| wins_with_no_cut(x, y, z)) {
                    let mut with_won = same_x.clone();
                    with_won.add(won, false);
                    y = with_won.least_in_neither(same_z);
                }
                let y = y.filter(|&y| y as i64 <= tallest);
                if let Some(y) = y {
                    same_x.add(y, y as i64 == tallest);
                    same_z.add(y, y as i64 == tallest);
                }
                losing.push(y.map_or(NONE, |y| y as u16));
            }
        }
        Ok(Self { bits, width: bits.max(heights[heights.len() - 1].max(1).ilog2() + 1), losing })
    }

    pub fn losing_at(&self, x: u32, z: u32) -> Option<u32> {
        Some(self.losing[(x << self.bits | z) as usize]).filter(|&y| y != NONE).map(u32::from)
    }

    /// The first bar that breaks a claim about outcomes.
    pub fn counterexample(&self, forbidden: &Forbidden, budget: &Budget) -> Limited<Option<BigBar>> {
        let [if_losing, if_winning] =
            [&forbidden.if_losing, &forbidden.if_winning].map(|set| Columns::new(set, self.width));
        for [x, z] in (0..1 << self.bits).flat_map(shell) {
            let losing = self.losing_at(x, z).map(u64::from);
            let first_winning = if_winning.least_except([x, z], losing, budget)?;
            let broken = losing.filter(|&y| if_losing.contains([x, z], y)).into_iter().chain(first_winning);
            if let Some(y) = broken.min() {
                return Ok(Some([x.into(), y.into(), z.into()]));
            }
        }
        Ok(None)
    }

    /// Whether a set of legal bars is right about a sample of the columns. A wrong one could make the induction huge.
    pub fn agrees_with(&self, guess: &Dfa, budget: &Budget) -> Limited<bool> {
        const SAMPLE: u32 = 20_000;
        let guess = Columns::new(guess, self.width);
        let count = 1u32 << (2 * self.bits);
        for index in (0..count).rev().step_by((count / SAMPLE) as usize | 1) {
            let x = index >> self.bits;
            let z = index % (1 << self.bits);
            let losing = self.losing_at(x, z).map(u64::from);
            if losing.is_some_and(|y| !guess.contains([x, z], y))
                || guess.least_except([x, z], losing, budget)?.is_some()
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Reads a set of legal bars one column at a time.
struct Columns<'a> {
    set: &'a Dfa,
    dead: Option<u32>,
    width: u32,
}

impl<'a> Columns<'a> {
    fn new(set: &'a Dfa, width: u32) -> Self {
        Self { set, dead: set.sinks()[0], width }
    }

    fn step(&self, state: u32, [x, z]: [u32; 2], y_bit: u64, place: u32) -> u32 {
        let [x_bit, z_bit] = [x, z].map(|count| u64::from(count) >> place & 1);
        self.set.step(state, (x_bit | y_bit << 1 | z_bit << 2) as usize)
    }

    fn contains(&self, column: [u32; 2], y: u64) -> bool {
        let places = (0..self.width).rev();
        self.set.is_accepting(
            places.fold(self.set.step(0, 0), |state, place| self.step(state, column, y >> place & 1, place)),
        )
    }

    fn least_except(&self, column: [u32; 2], except: Option<u64>, budget: &Budget) -> Limited<Option<u64>> {
        self.search(column, except, (self.set.step(0, 0), 0, self.width), budget)
    }

    /// From a state, with y's bits so far and how many are to come.
    fn search(
        &self,
        column: [u32; 2],
        except: Option<u64>,
        (state, y, left): (u32, u64, u32),
        budget: &Budget,
    ) -> Limited<Option<u64>> {
        if left == 0 || Some(state) == self.dead {
            return Ok(Some(y).filter(|_| self.set.is_accepting(state) && Some(y) != except));
        }
        budget.spend(2)?;
        let with =
            |bit| self.search(column, except, (self.step(state, column, bit, left - 1), 2 * y + bit, left - 1), budget);
        with(0)?.map_or_else(|| with(1), |y| Ok(Some(y)))
    }
}
