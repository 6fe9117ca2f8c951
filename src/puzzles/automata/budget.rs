//! Work is counted in steps and not in time, so that every device gives the same answer.

use crate::puzzles::Progress;
use std::cell::{Cell, RefCell};

const REPORTS: u64 = 200;

/// The steps ran out, or an automaton or a number outgrew its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

pub type Limited<T> = Result<T, TooLarge>;

pub struct Budget<'a> {
    total: u64,
    spent: Cell<u64>,
    /// Where the attempt in hand must end.
    limit: Cell<u64>,
    next_report: Cell<u64>,
    progress: RefCell<Progress<'a>>,
}

impl<'a> Budget<'a> {
    pub fn new(total: u64, progress: Progress<'a>) -> Self {
        Self {
            total,
            spent: 0.into(),
            limit: total.into(),
            next_report: (total / REPORTS).into(),
            progress: progress.into(),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn spend(&self, steps: usize) -> Limited<()> {
        let spent = self.spent.get() + steps as u64;
        if spent > self.limit.get() {
            return Err(TooLarge);
        }
        self.spent.set(spent);
        if spent > self.next_report.get() {
            self.next_report.set(spent + self.total / REPORTS);
            self.progress.borrow_mut()(spent as f64 / self.total as f64);
        }
        Ok(())
    }

    /// Gives one attempt at most so many steps, so that its failure leaves some for another.
    pub fn within<T>(&self, steps: u64, attempt: impl FnOnce() -> T) -> T {
        let outer = self.limit.replace(self.limit.get().min(self.spent.get() + steps));
        let outcome = attempt();
        self.limit.set(outer);
        outcome
    }
}
