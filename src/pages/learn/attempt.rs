//! One go at a step, as what it began with and what the reader did. An activity is pure, so these rebuild it.

use super::course::Place;
use super::notes::Notes;
use super::tasks::{Activity, Input, Motion};
use crate::puzzles::Seed;
use serde::{Deserialize, Serialize};

/// Time is counted in these, whose sums are exact.
const TICKS_A_SECOND: f64 = 1024.0;

#[derive(Clone, Serialize, Deserialize)]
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
}

pub struct Attempt {
    pub log: Log,
    pub activity: Box<dyn Activity>,
    pub uses_luck: bool,
    /// The notes as the replay left them.
    notes: Notes,
}

impl Attempt {
    pub fn replay(log: Log) -> Self {
        let (mut notes, mut uses_luck) = (log.notes.clone(), false);
        let mut luck = || {
            uses_luck = true;
            log.seed
        };
        let mut activity = log.place.lesson.step(log.place.number).task.begin(&mut luck, &notes);
        log.inputs.iter().for_each(|&input| activity.take(input, &mut notes));
        Self { log, activity, uses_luck, notes }
    }

    /// It was begun and not finished, and no other step has changed the notes since.
    pub fn can_go_on(&self, notes: &Notes) -> bool {
        !self.log.inputs.is_empty() && !self.activity.is_done() && self.notes == *notes
    }

    pub fn take(&mut self, input: Input, notes: &mut Notes) {
        let input = match input {
            Input::Tick(_) | Input::Pause if self.activity.motion() == Motion::Still => return,
            Input::Tick(seconds) => Input::Tick((seconds * TICKS_A_SECOND).round() / TICKS_A_SECOND),
            input => input,
        };
        self.activity.take(input, notes);
        match (self.log.inputs.last_mut(), input) {
            (Some(Input::Tick(so_far)), Input::Tick(seconds)) => *so_far += seconds,
            (Some(last @ Input::Guess(_)), Input::Guess(_)) => *last = input,
            _ => self.log.inputs.push(input),
        }
    }
}
