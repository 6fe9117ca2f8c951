//! Long computations as plain data, so that the page can run one itself or hand it to a worker.

mod bag;
mod cloud;
pub mod lab;
mod packed;
mod protocol;
mod race;
#[cfg(feature = "worker")]
mod serve;
mod simulation;

pub use bag::{BagByHand, BagCurves, BagFraction, BagOdds, BagSquare, Curves, Prospects, SimulatedClass};
pub use cloud::LosingBars;
pub use packed::Packed;
pub use protocol::{BUILD, Reply, Request, WorkerFailure, answer, decode, encode};
pub use race::{BestScores, OddsGrid, RaceScores, Strategy};
#[cfg(feature = "worker")]
pub use serve::serve;
pub use simulation::{MilkEndings, Simulation, SimulationBatch};

use crate::puzzles::Progress;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::Deref;
use std::sync::Arc;

pub trait Job: Copy + PartialEq + Into<Request> + Send + Sync + 'static {
    type Output: Serialize + DeserializeOwned + Send + Sync;

    /// The work, in cells of a table of floats.
    fn cost(&self) -> u64;

    fn run(&self, progress: Progress) -> Self::Output;

    /// Whether the page can do it inside one frame.
    fn is_light(&self) -> bool {
        self.cost() <= 600_000
    }

    fn answer(self) -> JobResult<Self> {
        JobResult::new(self, self.run(&mut |_| ()))
    }
}

/// A job with its output. It is cheap to clone, and to compare, since a job always gives the same output.
pub struct JobResult<J: Job> {
    pub job: J,
    output: Arc<J::Output>,
}

impl<J: Job> JobResult<J> {
    pub fn new(job: J, output: J::Output) -> Self {
        Self { job, output: Arc::new(output) }
    }
}

impl<J: Job> Deref for JobResult<J> {
    type Target = J::Output;

    fn deref(&self) -> &J::Output {
        &self.output
    }
}

impl<J: Job> Clone for JobResult<J> {
    fn clone(&self) -> Self {
        Self { job: self.job, output: self.output.clone() }
    }
}

impl<J: Job> PartialEq for JobResult<J> {
    fn eq(&self, other: &Self) -> bool {
        self.job == other.job
    }
}
