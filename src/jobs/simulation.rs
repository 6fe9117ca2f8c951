//! Shares a simulation out in batches, and adds up their results in order.

use super::Job;
use crate::puzzles::bag::estimate::RunningTally;
use crate::puzzles::bag::kernel::{self, LANES};
use crate::puzzles::bag::meal::{self, STREAM_TRIALS};
use crate::puzzles::bag::{Bag, Rule};
use crate::puzzles::{Progress, Seed};
use serde::{Deserialize, Serialize};

/// Chocolates in a batch: long enough to hide the messages, short enough for lively progress.
const BATCH_CHOCOLATES: u64 = 24_000_000;
const MAX_BATCH_STREAMS: u64 = 4096;

/// Some consecutive streams of a simulation of `trials` bags.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimulationBatch {
    pub bag: Bag,
    pub rule: Rule,
    pub seed: Seed,
    pub trials: u64,
    pub first_stream: u64,
    pub end_stream: u64,
}

/// A batch's milk endings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MilkEndings {
    streams: Vec<u16>,
    /// For each single trial of stream 0, if the batch has it.
    first_trials: Vec<bool>,
}

impl Job for SimulationBatch {
    type Output = MilkEndings;

    /// A batch is sized for a worker.
    fn cost(&self) -> u64 {
        BATCH_CHOCOLATES
    }

    fn run(&self, _: Progress) -> MilkEndings {
        let Self { bag, rule, seed, trials, first_stream, end_stream } = *self;
        let singly = if first_stream == 0 { trials as usize } else { 0 };
        MilkEndings {
            streams: kernel::milk_endings(bag, rule, seed, first_stream..end_stream, trials),
            first_trials: meal::endings(bag, rule, seed, 0).take(singly).collect(),
        }
    }
}

/// Counts only an unbroken beginning of the trials, so that a stopped run is itself a run that a link can replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    handed_out: SimulationBatch,
    /// Results that came back before an earlier batch did.
    early: Vec<(u64, MilkEndings)>,
    history: RunningTally,
}

impl Simulation {
    pub fn new(bag: Bag, rule: Rule, seed: Seed, trials: u64) -> Self {
        let handed_out = SimulationBatch { bag, rule, seed, trials, first_stream: 0, end_stream: 0 };
        Self { handed_out, early: Vec::new(), history: RunningTally::default() }
    }

    /// Goes on from what an unfinished run of the same simulation had counted.
    pub fn after(self, history: RunningTally) -> Self {
        let end_stream = history.total().trials / STREAM_TRIALS;
        Self { handed_out: SimulationBatch { end_stream, ..self.handed_out }, history, ..self }
    }

    pub fn history(&self) -> &RunningTally {
        &self.history
    }

    pub fn is_finished(&self) -> bool {
        self.history.total().trials == self.handed_out.trials
    }

    pub fn next_batch(&mut self) -> Option<SimulationBatch> {
        let batch = &mut self.handed_out;
        let streams = batch.trials.div_ceil(STREAM_TRIALS);
        let length = BATCH_CHOCOLATES / (STREAM_TRIALS * u64::from(batch.bag.total()));
        batch.first_stream = batch.end_stream;
        batch.end_stream = streams.min(batch.end_stream + length.clamp(1, MAX_BATCH_STREAMS).next_multiple_of(LANES));
        (batch.first_stream < streams).then_some(*batch)
    }

    pub fn accept(&mut self, batch: &SimulationBatch, counts: MilkEndings) {
        self.early.push((batch.first_stream * STREAM_TRIALS, counts));
        while let Some(index) = self.early.iter().position(|(first, _)| *first == self.history.total().trials) {
            let MilkEndings { streams, first_trials } = self.early.swap_remove(index).1;
            for &ended_on_milk in &first_trials {
                self.history.add(ended_on_milk.into(), 1);
            }
            for &milk in streams.iter().skip(usize::from(!first_trials.is_empty())) {
                let left = self.handed_out.trials - self.history.total().trials;
                self.history.add(milk.into(), left.min(STREAM_TRIALS));
            }
        }
    }
}
