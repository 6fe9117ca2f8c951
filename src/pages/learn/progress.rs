//! How far the reader has come, in the form that local storage keeps:
//! `v1:at=bar/copy;done=bar/rule;done=bar/first-win;chance=30;shape=holes;race=14,9,12,0,15,13,11`.

use super::course::Step;
use super::lesson::{LESSON, Lesson};
use super::notes::Notes;
use crate::model::versioned;
use std::collections::{BTreeMap, BTreeSet};

pub const STORAGE_KEY: &str = "bittersweet.lessons";

/// Steps go by name, so that a release can add or reorder them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// The step at which each lesson was left.
    stops: BTreeMap<String, String>,
    /// Such as `bar/copy`.
    done: BTreeSet<String>,
    pub notes: Notes,
    /// A later release wrote the record, so this one must leave it alone.
    is_foreign: bool,
}

fn path(lesson: Lesson, step: &Step) -> String {
    format!("{}/{}", LESSON.write(&lesson), step.name)
}

impl Progress {
    /// Keeps whatever can be read of a damaged record.
    pub fn read(stored: &str) -> Self {
        let mut progress = Self::default();
        match versioned(stored) {
            Some((1, entries)) => {
                entries.split(';').filter_map(|entry| entry.split_once('=')).for_each(|entry| progress.add(entry));
            }
            Some((2.., _)) => progress.is_foreign = true,
            _ => {}
        }
        progress
    }

    fn add(&mut self, (key, value): (&str, &str)) {
        match key {
            "at" => self.stops.extend(value.split_once('/').map(|(lesson, step)| (lesson.into(), step.into()))),
            "done" => self.done.extend([value.into()]),
            _ => self.notes.add_entry(key, value),
        }
    }

    /// `None` if the stored record must not be replaced.
    pub fn written(&self) -> Option<String> {
        let entries: Vec<String> = (self.stops.iter().map(|(lesson, step)| format!("at={lesson}/{step}")))
            .chain(self.done.iter().map(|path| format!("done={path}")))
            .chain(self.notes.entries())
            .collect();
        (!self.is_foreign).then(|| format!("v1:{}", entries.join(";")))
    }

    /// Takes in what is stored, which another tab may have written since. No step becomes undone.
    pub fn absorb(&mut self, stored: Self) {
        self.stops.extend(stored.stops);
        self.done.extend(stored.done);
        self.is_foreign = stored.is_foreign;
        if stored.notes != Notes::default() {
            self.notes = stored.notes;
        }
    }

    /// The number of the step at which a lesson was left, if it was begun.
    pub fn stop(&self, lesson: Lesson) -> Option<u32> {
        let name = self.stops.get(&LESSON.write(&lesson))?;
        (1..).zip(lesson.steps()).find(|(_, step)| step.name == name).map(|(number, _)| number)
    }

    pub fn stop_at(&mut self, lesson: Lesson, step: &Step) {
        self.stops.insert(LESSON.write(&lesson), step.name.into());
    }

    pub fn mark_done(&mut self, lesson: Lesson, step: &Step) {
        self.done.insert(path(lesson, step));
    }

    /// For each step of a lesson, whether it has been done. The last asks for nothing, so it counts once the others do.
    pub fn ticks(&self, lesson: Lesson) -> Vec<bool> {
        let mut ticks: Vec<bool> = lesson.steps().iter().map(|step| self.done.contains(&path(lesson, step))).collect();
        ticks.pop();
        ticks.push(self.is_finished(lesson));
        ticks
    }

    /// The first step that the lesson still needs.
    fn first_undone(&self, lesson: Lesson) -> Option<u32> {
        let is_owed = |step| !lesson.is_bonus(step) && !self.done.contains(&path(lesson, step));
        (1..lesson.length()).find(|&number| is_owed(lesson.step(number)))
    }

    pub fn is_finished(&self, lesson: Lesson) -> bool {
        self.first_undone(lesson).is_none()
    }

    /// Where every link without a step leads. A finished lesson begins again, and one that was skipped through is made up.
    pub fn way_in(&self, lesson: Lesson) -> u32 {
        let stop = self.stop(lesson).filter(|&stop| stop < lesson.length());
        self.first_undone(lesson).map_or(1, |undone| stop.unwrap_or(undone))
    }
}
