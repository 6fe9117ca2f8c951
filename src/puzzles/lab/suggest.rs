//! Trying the formulas (x+a) ⊕ (y+b) ⊕ (z+c) = d on a table's P-positions.

use super::{Formula, Report, Table};
use crate::puzzles::bar::table::shell;
use serde::{Deserialize, Serialize};

/// a, b and c run from −`REACH` to `REACH`, and d from 0 to it.
pub const REACH: i32 = 3;

/// A formula (x+a) ⊕ (y+b) ⊕ (z+c) = d for the P-positions, and where it is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// `[a, b, c, d]`.
    pub constants: [i32; 4],
    /// What [`Table::test`] reports of its claim.
    pub report: Report,
}

impl Suggestion {
    /// Whether it is worth offering for a table with so many P-positions: it has at most a quarter as many exceptions.
    pub fn fits(&self, p_positions: usize) -> bool {
        4 * self.report.failures <= p_positions as u64
    }

    /// The claim that a bar is a P-position just when the formula holds.
    pub fn claim(&self) -> Formula {
        let [a, b, c, d] = self.constants;
        let term = |name: &str, shift: i32| if shift == 0 { name.into() } else { format!("({name}{shift:+})") };
        Formula::statement(&format!("P iff {} xor {} xor {} = {d}", term("x", a), term("y", b), term("z", c)))
            .expect("it is well formed")
    }
}

struct BarColumn {
    x: i32,
    z: i32,
    height: i32,
    /// The y of its P-position.
    losing: Option<i32>,
}

/// A search that can be taken up again.
pub struct Suggester {
    columns: Vec<BarColumn>,
    bars: u64,
    /// The simplest last. Of two that do equally well, the simpler is kept.
    untried: Vec<[i32; 4]>,
    /// With its failures.
    best: ([i32; 4], usize),
}

fn candidates() -> Vec<[i32; 4]> {
    let shifts = || -REACH..=REACH;
    let all = shifts()
        .flat_map(|a| shifts().flat_map(move |b| shifts().flat_map(move |c| (0..=REACH).map(move |d| [a, b, c, d]))));
    let size = |constants: &[i32; 4]| constants.iter().map(|it| it.abs()).sum::<i32>();
    (0..=4 * REACH).rev().flat_map(|wanted| all.clone().filter(move |constants| size(constants) == wanted)).collect()
}

#[allow(missing_docs)]
impl Suggester {
    pub fn new(table: &Table) -> Self {
        let column = |[x, z]: [u32; 2]| {
            let stack = table.stack(x, z);
            let losing = stack.iter().position(|&value| value == 0).map(|y| y as i32);
            BarColumn { x: x as i32, z: z as i32, height: stack.len() as i32 - 1, losing }
        };
        let columns = (0..=table.shape().largest()[0]).flat_map(shell).map(column).collect();
        Self { columns, bars: table.bars(), untried: candidates(), best: ([0; 4], usize::MAX) }
    }

    /// The formula holds for one y in a column, so it needs no look at the other bars.
    fn failures(&self, [a, b, c, d]: [i32; 4]) -> impl Iterator<Item = [u32; 3]> {
        let wrong = move |column: &BarColumn| {
            let &BarColumn { x, z, height, losing } = column;
            let said = Some(((x + a) ^ (z + c) ^ d) - b).filter(|y| (0..=height).contains(y));
            [said.min(losing), said.max(losing)]
                .into_iter()
                .flatten()
                .filter(move |_| said != losing)
                .map(move |y| [x, y, z].map(|it| it as u32))
        };
        self.columns.iter().flat_map(wrong)
    }

    /// Looks at about so many more columns. True once every formula has been tried.
    pub fn advance(&mut self, columns: u64) -> bool {
        for _ in 0..=columns / self.columns.len() as u64 {
            let Some(constants) = self.untried.pop() else { break };
            let failures = self.failures(constants).take(self.best.1).count();
            if failures < self.best.1 {
                self.best = (constants, failures);
            }
        }
        self.untried.is_empty()
    }

    pub fn share_done(&self) -> f64 {
        1.0 - self.untried.len() as f64 / f64::from((2 * REACH + 1).pow(3) * (REACH + 1))
    }

    pub fn best(&self) -> Suggestion {
        let (constants, failures) = self.best;
        let counterexamples = self.failures(constants).take(Report::LISTED).collect();
        Suggestion { constants, report: Report { checked: self.bars, failures: failures as u64, counterexamples } }
    }
}

impl Table {
    /// The formula (x+a) ⊕ (y+b) ⊕ (z+c) = d that is wrong about the fewest bars, for constants no larger than 3.
    pub fn suggest(&self) -> Suggestion {
        let mut suggester = Suggester::new(self);
        suggester.advance(u64::MAX);
        suggester.best()
    }
}
