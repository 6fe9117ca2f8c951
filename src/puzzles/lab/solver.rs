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
    /// From the words of the set of its options' values, lowest first.
    #[inline(always)]
    fn of(self, options: impl Iterator<Item = u64>) -> u16 {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let mut slowest = 0;
        for (base, word) in (0..).step_by(64).zip(options) {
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
#[derive(Clone)]
struct Line(Vec<u64>);

impl Line {
    /// A taller bar falls to the top of each earlier column, so new heights begin as copies of the old top.
    fn grow(&mut self, heights: usize, words: usize) {
        while self.0.len() < heights * words {
            self.0.extend_from_within(self.0.len() - words..);
        }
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
    /// In a set. No value is above x + y + z + 1.
    words: usize,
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
        let words = (shape.largest().iter().sum::<u32>() as usize + 2) / 64 + 1;
        Self {
            table: Table::blank(shape, play),
            measure,
            sweeps: sweeps(play),
            next_x: 0,
            x_cuts: Vec::new(),
            words,
            done: 0,
        }
    }

    /// Solves at least so many more bars, or all. True once the table is whole.
    pub fn advance(&mut self, bars: u64) -> bool {
        let goal = self.done.saturating_add(bars);
        while let Some((&play, later)) = self.sweeps.split_first().filter(|_| self.done < goal) {
            match self.measure {
                Measure::Grundy => self.sweep_plane(play, |options| Measure::Grundy.of(options)),
                Measure::Remoteness => self.sweep_plane(play, |options| Measure::Remoteness.of(options)),
            }
            self.next_x += 1;
            if self.next_x > self.table.shape().largest()[0] {
                (self.sweeps, self.next_x, self.x_cuts) = (later, 0, Vec::new());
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

    fn sweep_plane(&mut self, play: Play, value_of: impl Fn(Union) -> u16) {
        let (x, words) = (self.next_x, self.words);
        let (mut y_cuts, mut z_cuts) = (vec![0; words], Line(vec![0; words]));
        self.x_cuts.resize(self.table.shape().largest()[2] as usize + 1, z_cuts.clone());
        for (z, x_cuts) in (0..).zip(&mut self.x_cuts) {
            let stack = self.table.stack_mut(x, z);
            self.done += stack.len() as u64;
            x_cuts.grow(stack.len(), words);
            z_cuts.grow(stack.len(), words);
            y_cuts.fill(0);
            let sets = x_cuts.0.chunks_exact_mut(words).zip(z_cuts.0.chunks_exact_mut(words));
            for (y, (value, (x_cuts, z_cuts))) in stack.iter_mut().zip(sets).enumerate() {
                // Under misère play, the last bar wins as if it had a move to a lost one.
                let extra = match (play, x == 0 && y == 0 && z == 0) {
                    (Play::Misere, true) => Some(0),
                    (Play::Pass, false) => Some(*value),
                    _ => None,
                };
                *value = value_of(Union {
                    sets: [x_cuts, &y_cuts, z_cuts],
                    extra: extra.map_or((usize::MAX, 0), bit),
                    index: 0,
                });
                let (word, bit) = bit(*value);
                x_cuts[word] |= bit;
                y_cuts[word] |= bit;
                z_cuts[word] |= bit;
            }
        }
    }
}

/// A value's word in a set, and its bit there.
fn bit(value: u16) -> (usize, u64) {
    (usize::from(value / 64), 1 << (value % 64))
}

/// The words of three sets together, with perhaps one more value.
struct Union<'a> {
    sets: [&'a [u64]; 3],
    extra: (usize, u64),
    index: usize,
}

impl Iterator for Union<'_> {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        let ([x, y, z], index) = (self.sets, self.index);
        self.index += 1;
        Some(x.get(index)? | y[index] | z[index] | if index == self.extra.0 { self.extra.1 } else { 0 })
    }
}
