//! One go at a step, as what it began with and what the reader did. An activity is pure, so these rebuild it.

use super::course::Place;
use super::notes::Notes;
use super::tasks::{Activity, Input, Motion};
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Time is counted in these, whose sums are exact.
const TICKS_A_SECOND: f64 = 1024.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub place: Place,
    pub seed: Seed,
    /// A link or the reader gave the seed.
    pub is_seed_given: bool,
    notes: Notes,
    inputs: Vec<Input>,
}

impl Log {
    pub fn new(place: Place, seed: Seed, is_seed_given: bool, notes: Notes) -> Self {
        Self { place, seed, is_seed_given, notes, inputs: Vec::new() }
    }

    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// Whether the reader did more than look at its parts.
    pub fn has_work(&self) -> bool {
        self.inputs.iter().any(|input| !matches!(input, Input::Part(_) | Input::Tick(_) | Input::Pause))
    }

    /// The last input may have grown, or been replaced, so it is not compared.
    pub fn continues(&self, earlier: &Self) -> bool {
        let settled = earlier.inputs.split_last().map_or(&[][..], |(_, settled)| settled);
        let is_as_long = self.inputs.len() >= earlier.inputs.len();
        (self.place, self.seed) == (earlier.place, earlier.seed) && is_as_long && self.inputs.starts_with(settled)
    }
}

/// It is its log. All else is a cache, so it is copied, compared and stored by that alone.
#[derive(Serialize, Deserialize)]
#[serde(into = "Log", from = "Log")]
pub struct StepAttempt {
    pub log: Log,
    /// One for each part of the step, and the one on the screen.
    activities: Vec<Box<dyn Activity>>,
    part: usize,
    pub uses_luck: bool,
    /// The notes as the replay left them.
    notes: Notes,
}

impl From<Log> for StepAttempt {
    fn from(log: Log) -> Self {
        Self::replay(log)
    }
}

impl From<StepAttempt> for Log {
    fn from(attempt: StepAttempt) -> Self {
        attempt.log
    }
}

impl Clone for StepAttempt {
    fn clone(&self) -> Self {
        Self::replay(self.log.clone())
    }
}

impl PartialEq for StepAttempt {
    fn eq(&self, other: &Self) -> bool {
        self.log == other.log
    }
}

impl fmt::Debug for StepAttempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.log.fmt(f)
    }
}

impl StepAttempt {
    pub fn replay(log: Log) -> Self {
        let mut notes = log.notes.clone();
        let mut uses_luck = false;
        let mut luck = || {
            uses_luck = true;
            log.seed
        };
        let parts = log.place.lesson.parts(log.place.number);
        let activities = parts.iter().map(|part| part.task.begin(&mut luck, &notes)).collect();
        let mut attempt = Self { log: log.clone(), activities, part: 0, uses_luck, notes: Notes::default() };
        log.inputs.iter().for_each(|&input| attempt.pass_on(input, &mut notes));
        Self { notes, ..attempt }
    }

    pub fn activity(&self) -> &dyn Activity {
        &*self.activities[self.part]
    }

    pub fn part(&self) -> usize {
        self.part
    }

    pub fn parts_done(&self) -> Vec<bool> {
        self.activities.iter().map(|activity| activity.is_done()).collect()
    }

    pub fn is_done(&self) -> bool {
        !self.parts_done().contains(&false)
    }

    /// It was begun and not finished, and no other step has changed the notes since.
    pub fn can_go_on(&self, notes: &Notes) -> bool {
        !self.log.inputs.is_empty() && !self.is_done() && self.notes == *notes
    }

    fn pass_on(&mut self, input: Input, notes: &mut Notes) {
        match input {
            Input::Part(part) => self.part = part.min(self.activities.len() - 1),
            input => self.activities[self.part].take(input, notes),
        }
    }

    pub fn take(&mut self, input: Input, notes: &mut Notes) {
        let input = match input {
            Input::Tick(_) | Input::Pause if self.activity().motion() == Motion::Still => return,
            Input::Tick(seconds) => Input::Tick((seconds * TICKS_A_SECOND).round() / TICKS_A_SECOND),
            input => input,
        };
        self.pass_on(input, notes);
        match (self.log.inputs.last_mut(), input) {
            (Some(Input::Tick(so_far)), Input::Tick(seconds)) => *so_far += seconds,
            (Some(last @ Input::Guess(_)), Input::Guess(_)) => *last = input,
            _ => self.log.inputs.push(input),
        }
    }
}
