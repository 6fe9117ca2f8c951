//! Every bar of a shape, solved. The lab makes its shapes from formulas, and shows these types as its own.

mod heights;
pub mod solver;

pub use heights::Shape;
pub(crate) use heights::shell;
pub use solver::Play;

use super::{Cut, Outcome};
use solver::{Measure, Solver};

/// Every bar of a shape, solved. A bar is `[x, y, z]`.
pub struct Table {
    shape: Shape,
    play: Play,
    /// Where each column's values begin, and where the last one's end.
    starts: Vec<u32>,
    values: Vec<u16>,
    /// Under `Play::Pass`, the values once the pass has been used. Otherwise empty.
    after_pass: Vec<u16>,
}

impl Table {
    /// It takes constant time and two bytes a bar.
    pub fn solve(shape: &Shape, play: Play) -> Self {
        Solver::new(shape.clone(), play, Measure::Grundy).finish()
    }

    fn blank(shape: Shape, play: Play) -> Self {
        let mut starts = vec![0];
        shape.heights().iter().for_each(|&height| starts.push(starts[starts.len() - 1] + u32::from(height) + 1));
        Self { values: vec![0; starts[starts.len() - 1] as usize], after_pass: Vec::new(), shape, play, starts }
    }

    fn span(&self, x: u32, z: u32) -> std::ops::Range<usize> {
        let index = self.shape.index(x, z);
        self.starts[index] as usize..self.starts[index + 1] as usize
    }

    /// The values over a column of the shape, from y = 0.
    #[doc(hidden)]
    pub fn stack(&self, x: u32, z: u32) -> &[u16] {
        &self.values[self.span(x, z)]
    }

    fn stack_mut(&mut self, x: u32, z: u32) -> &mut [u16] {
        let span = self.span(x, z);
        &mut self.values[span]
    }

    /// Whatever the solver measured.
    #[doc(hidden)]
    pub fn value(&self, [x, y, z]: [u32; 3]) -> Option<u32> {
        self.shape.contains([x, y, z]).then(|| self.stack(x, z)[y as usize].into())
    }

    fn keep_for_after_pass(&mut self) {
        self.after_pass = self.values.clone();
    }

    /// The value that a pass leaves: the bar's own under normal play. `None` where there is no pass to make.
    pub fn after_pass(&self, [x, y, z]: [u32; 3]) -> Option<u32> {
        let span = (self.shape.contains([x, y, z]) && [x, y, z] != [0; 3]).then(|| self.span(x, z))?;
        self.after_pass.get(span.start + y as usize).map(|&value| value.into())
    }

    /// Its shape.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Its rule.
    pub fn play(&self) -> Play {
        self.play
    }

    /// How many bars it holds.
    pub fn bars(&self) -> u64 {
        self.values.len() as u64
    }

    /// Who wins with best play. `None` if the table has no such bar.
    pub fn outcome(&self, bar: [u32; 3]) -> Option<Outcome> {
        self.value(bar).map(|value| if value == 0 { Outcome::P } else { Outcome::N })
    }

    /// `None` if the table has no such bar, and under misère play.
    pub fn grundy(&self, bar: [u32; 3]) -> Option<u32> {
        self.value(bar).filter(|_| self.play != Play::Misere)
    }

    /// `None` under misère play.
    pub fn max_grundy(&self) -> Option<u32> {
        (self.play != Play::Misere).then(|| self.values.iter().fold(0, |most, &value| most.max(value)).into())
    }

    /// Ordered by x and then z. A column has at most one.
    pub fn p_positions(&self) -> Vec<[u32; 3]> {
        let [x, _, z] = self.shape.largest();
        let columns = (0..=x).flat_map(|x| (0..=z).map(move |z| (x, z)));
        columns
            .filter_map(|(x, z)| Some([x, self.stack(x, z).iter().position(|&value| value == 0)? as u32, z]))
            .collect()
    }

    /// Every cut of a bar with the bar that it leaves: x, then y, then z, each in ascending order. A pass is not listed.
    pub fn options(&self, bar: [u32; 3]) -> Vec<(Cut, [u32; 3])> {
        if self.shape.contains(bar) {
            Cut::all(bar).map(|cut| (cut, self.after(bar, cut))).collect()
        } else {
            Vec::new()
        }
    }

    pub(crate) fn after(&self, mut bar: [u32; 3], cut: Cut) -> [u32; 3] {
        bar[cut.axis as usize] = cut.leaves;
        [bar[0], bar[1].min(self.shape.at(bar[0], bar[2])), bar[2]]
    }
}
