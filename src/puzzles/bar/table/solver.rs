//! The one solver, for every shape and rule. The values of a bar's options accumulate along each line as a bit set, so
//! a bar costs a few word operations.

use super::{Shape, Table};
use serde::{Deserialize, Serialize};

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Play {
    /// Whoever makes the last cut wins.
    Normal,
    /// Whoever makes the last cut loses.
    Misere,
    /// As normal, but one player may pass, once in the game and never at {0,0,0}. A table is of bars whose pass is unused.
    Pass,
}

/// What a table holds for each bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The least number that no option has. It is 0 just for a P-position.
    Grundy,
    /// The moves left when the winner hurries and the loser delays. It is even just for a P-position.
    Remoteness,
}

impl Measure {
    /// From the set of its options' values, which is given a word at a time.
    #[inline(always)]
    fn of<const WORDS: usize>(self, options: impl Fn(usize) -> u64) -> u16 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let mut slowest = 0;
        for index in 0..WORDS {
            let base = 64 * index as u16;
            let word = options(index);
            match self {
                Self::Grundy if word != u64::MAX => return base + word.trailing_ones() as u16,
                Self::Remoteness if word & EVEN != 0 => return base + (word & EVEN).trailing_zeros() as u16 + 1,
                Self::Remoteness if word != 0 => slowest = base + word.ilog2() as u16 + 1,
                _ => {}
            }
        }
        slowest
    }
}

/// The options along one line of columns: a set for each y, for as far up as the line has come.
#[derive(Clone, Default)]
struct Line(Vec<u64>);

impl Line {
    /// A taller bar falls to the top of each earlier column, so new heights begin as copies of the old top.
    fn grown<const WORDS: usize>(&mut self, heights: usize) -> &mut [[u64; WORDS]] {
        self.0.resize(self.0.len().max(WORDS), 0);
        while self.0.len() < heights * WORDS {
            self.0.extend_from_within(self.0.len() - WORDS..);
        }
        self.0.as_chunks_mut().0
    }
}

/// A table being filled, one x at a time, so that the work can be reported on or dropped.
pub struct Solver {
    table: Table,
    measure: Measure,
    /// The rules still to sweep for. A pass needs each bar's value under normal play first.
    sweeps: &'static [Play],
    next_x: u32,
    /// For each z, the options that a cut of x leaves.
    x_cuts: Vec<Line>,
    done: u64,
}

fn sweeps(play: Play) -> &'static [Play] {
    match play {
        Play::Normal => &[Play::Normal],
        Play::Misere => &[Play::Misere],
        Play::Pass => &[Play::Normal, Play::Pass],
    }
}

#[allow(missing_docs)]
impl Solver {
    pub fn new(shape: Shape, play: Play, measure: Measure) -> Self {
        Self { table: Table::blank(shape, play), measure, sweeps: sweeps(play), next_x: 0, x_cuts: Vec::new(), done: 0 }
    }

    /// Solves at least so many more bars, or all. True once the table is whole.
    pub fn advance(&mut self, bars: u64) -> bool {
        let goal = self.done.saturating_add(bars);
        while let Some((&play, later)) = self.sweeps.split_first().filter(|_| self.done < goal) {
            // No value is above x + y + z + 1. Sets of a fixed size need no bounds checks.
            match (self.table.shape().largest().iter().sum::<u32>() + 1) / 64 {
                0..4 => self.sweep_plane::<4>(play),
                4..8 => self.sweep_plane::<8>(play),
                _ => self.sweep_plane::<25>(play),
            }
            self.next_x += 1;
            if self.next_x > self.table.shape().largest()[0] {
                self.sweeps = later;
                self.next_x = 0;
                self.x_cuts = Vec::new();
                if !later.is_empty() {
                    self.table.keep_for_after_pass();
                }
            }
        }
        self.sweeps.is_empty()
    }

    pub fn share_done(&self) -> f64 {
        self.done as f64 / (self.table.bars() * sweeps(self.table.play()).len() as u64) as f64
    }

    pub fn finish(mut self) -> Table {
        self.advance(u64::MAX);
        self.table
    }

    fn sweep_plane<const WORDS: usize>(&mut self, play: Play) {
        let x = self.next_x;
        let mut z_cuts = Line::default();
        self.x_cuts.resize(self.table.shape().largest()[2] as usize + 1, Line::default());
        for (z, x_cuts) in (0..).zip(&mut self.x_cuts) {
            let stack = self.table.stack_mut(x, z);
            self.done += stack.len() as u64;
            let sets = [x_cuts.grown::<WORDS>(stack.len()), z_cuts.grown(stack.len())];
            let is_last_bar = |y| (x, y, z) == (0, 0, 0);
            match (self.measure, play) {
                (Measure::Grundy, Play::Normal) => solve_stack(Measure::Grundy, stack, sets, |_, _| None),
                (measure, _) => solve_stack(measure, stack, sets, |y, earlier| match play {
                    Play::Normal => None,
                    // The last bar wins, as if it had a move to a lost one.
                    Play::Misere => is_last_bar(y).then_some(0),
                    Play::Pass => (!is_last_bar(y)).then_some(earlier),
                }),
            }
        }
    }
}

/// The bars over one column. `extra` gives the value of an option that is no cut, from y and the bar's earlier value.
#[inline(always)]
fn solve_stack<const WORDS: usize>(
    measure: Measure,
    stack: &mut [u16],
    [x_cuts, z_cuts]: [&mut [[u64; WORDS]]; 2],
    extra: impl Fn(usize, u16) -> Option<u16>,
) {
    let bit = |value: u16| (usize::from(value / 64).min(WORDS - 1), 1u64 << (value % 64));
    let mut y_cuts = [0; WORDS];
    for (y, ((value, x_cuts), z_cuts)) in stack.iter_mut().zip(x_cuts).zip(z_cuts).enumerate() {
        let extra = extra(y, *value).map(bit);
        let extra = |index| extra.filter(|&(word, _)| word == index).map_or(0, |(_, bit)| bit);
        *value = measure.of::<WORDS>(|index| x_cuts[index] | y_cuts[index] | z_cuts[index] | extra(index));
        let (word, bit) = bit(*value);
        x_cuts[word] |= bit;
        y_cuts[word] |= bit;
        z_cuts[word] |= bit;
    }
}
