//! Running formulas over a whole table, smallest bars first.

use super::formula::Batch;
use super::shape::shell;
use super::{Formula, Play, Table, Undefined};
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
    /// The first of those, ordered by max(x, z), and then by x, z and y. At most [`Report::LISTED`].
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
    /// The next max(x, z).
    size: u32,
    done: u64,
}

#[allow(missing_docs)]
impl Scan {
    /// Visits at least so many more bars, or all. True once all have been visited.
    pub fn advance<E>(
        &mut self,
        table: &Table,
        bars: u64,
        mut visit: impl FnMut(&Batch) -> Result<(), E>,
    ) -> Result<bool, E> {
        let (goal, mut batch) = (self.done.saturating_add(bars).min(table.bars()), table.empty_batch());
        while self.done < goal {
            for [x, z] in shell(self.size) {
                batch.push_stack(x, z, table.stack(x, z));
                if batch.len() >= BATCH || [x, z] == [self.size; 2] {
                    visit(&batch)?;
                    self.done += batch.len() as u64;
                    batch.columns.iter_mut().for_each(Vec::clear);
                }
            }
            self.size += 1;
        }
        Ok(self.done == table.bars())
    }

    pub fn share_done(&self, table: &Table) -> f64 {
        self.done as f64 / table.bars() as f64
    }
}

impl Table {
    /// Tests a conjecture on every bar that it picks.
    ///
    /// # Errors
    /// With the first bar on which one of its formulas has no value.
    pub fn test(&self, test: &Test) -> Result<Report, Undefined> {
        let mut report = Report::default();
        match Scan::default().advance(self, u64::MAX, |batch| test.tally(batch, &mut report)) {
            Ok(_) => Ok(report),
            Err(Blame::Claim(undefined) | Blame::Where(undefined)) => Err(undefined),
        }
    }

    #[doc(hidden)]
    pub fn empty_batch(&self) -> Batch {
        Batch { is_misere: self.play() == Play::Misere, ..Batch::default() }
    }
}
