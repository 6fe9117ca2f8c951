//! Running formulas over a whole table, smallest bars first.

use super::formula::Batch;
use super::{Formula, HeapTable, Solution, Table, Undefined};
use serde::{Deserialize, Serialize};

/// A batch of about so many bars stays in the processor's cache.
const BATCH: usize = 1_000;

/// A conjecture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// From [`Formula::statement`].
    pub claim: Formula,
    /// Picks the bars on which the claim is tested. `None` picks all.
    pub only_where: Option<Formula>,
}

/// What a search found. It proves nothing about larger bars.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The bars that were picked.
    pub checked: u64,
    /// Those among them that break the claim.
    pub failures: u64,
    /// The first of those, at most [`Report::LISTED`]. Bars go by max(x, z), and then by x, z and y. Positions on
    /// heaps go by their total, and then by x and y.
    pub counterexamples: Vec<[u32; 3]>,
}

impl Report {
    /// The most counterexamples that are listed.
    pub const LISTED: usize = 6;
}

/// The formula that has no value, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Blame {
    Claim(Undefined),
    Where(Undefined),
}

#[doc(hidden)]
impl Test {
    /// The bars of a batch that are picked, by index or else all, and whether the claim holds on each of them.
    pub fn judge(&self, batch: &Batch) -> Result<(Option<Vec<usize>>, Vec<bool>), Blame> {
        let claim = |batch| self.claim.on(batch).map(|column| column.truths()).map_err(Blame::Claim);
        let Some(only_where) = &self.only_where else { return Ok((None, claim(batch)?)) };
        let truths = only_where.on(batch).map_err(Blame::Where)?.truths();
        let picked: Vec<usize> = (0..truths.len()).filter(|&index| truths[index]).collect();
        let truths = claim(&batch.picked(&picked))?;
        Ok((Some(picked), truths))
    }

    pub fn tally(&self, batch: &Batch, report: &mut Report) -> Result<(), Blame> {
        let (picked, truths) = self.judge(batch)?;
        let failures = truths.iter().filter(|&&holds| !holds).count();
        let failing = (0..truths.len()).filter(|&index| !truths[index]);
        let bars = failing.map(|index| batch.bar(picked.as_ref().map_or(index, |picked| picked[index])));
        report.counterexamples.extend(bars.take(failures.min(Report::LISTED - report.counterexamples.len())));
        report.checked += truths.len() as u64;
        report.failures += failures as u64;
        Ok(())
    }
}

/// A place in a table, from which a search can go on.
#[derive(Default)]
pub struct Scan {
    next_size: u32,
    done: u64,
}

#[allow(missing_docs)]
impl Scan {
    /// Visits at least so many more bars, or all. True once all have been visited.
    pub fn advance<E>(
        &mut self,
        table: &dyn Solution,
        bars: u64,
        mut visit: impl FnMut(&Batch) -> Result<(), E>,
    ) -> Result<bool, E> {
        let goal = self.done.saturating_add(bars).min(table.count());
        let mut batch = table.empty_batch();
        while self.done < goal {
            let runs = table.runs(self.next_size);
            for run in 0..runs {
                table.add_run(self.next_size, run, &mut batch);
                if batch.len() >= BATCH || run + 1 == runs {
                    visit(&batch)?;
                    self.done += batch.len() as u64;
                    batch.columns.iter_mut().for_each(Vec::clear);
                }
            }
            self.next_size += 1;
        }
        Ok(self.done == table.count())
    }

    pub fn share_done(&self, table: &dyn Solution) -> f64 {
        self.done as f64 / table.count() as f64
    }
}

impl Test {
    pub(crate) fn run(&self, table: &dyn Solution) -> Result<Report, Undefined> {
        let mut report = Report::default();
        match Scan::default().advance(table, u64::MAX, |batch| self.tally(batch, &mut report)) {
            Ok(_) => Ok(report),
            Err(Blame::Claim(undefined) | Blame::Where(undefined)) => Err(undefined),
        }
    }
}

impl Table {
    /// Tests a conjecture on every bar that it picks.
    ///
    /// # Errors
    /// With the first bar on which one of its formulas has no value.
    pub fn test(&self, test: &Test) -> Result<Report, Undefined> {
        test.run(self)
    }
}

impl HeapTable {
    /// Tests a conjecture on every position that it picks.
    ///
    /// # Errors
    /// With the first position on which one of its formulas has no value.
    pub fn test(&self, test: &Test) -> Result<Report, Undefined> {
        test.run(self)
    }
}
