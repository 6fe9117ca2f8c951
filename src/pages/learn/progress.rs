//! How far the reader has come, in the form that local storage keeps:
//! `v1:at=bar/copy;done=bar/rule;part=bag/four-ninths/2;chance=30;shape=holes;race=14,9,12,0,15,13,11`.

use super::course::Step;
use super::lesson::{LESSON, Lesson};
use super::notes::Notes;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const STORAGE_KEY: &str = "bittersweet.lessons";

/// Steps go by name here, and by number in links. Neither ever changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct LessonProgress {
    /// The step at which each lesson was left.
    stops: BTreeMap<String, String>,
    /// For a step of several parts, such as `bag/four-ninths`, the part at which it was left, from 0.
    parts: BTreeMap<String, String>,
    /// Such as `bar/copy`, or `bag/four-ninths/2` for a part.
    done: BTreeSet<String>,
    pub notes: Notes,
}

impl From<LessonProgress> for String {
    fn from(progress: LessonProgress) -> Self {
        progress.written()
    }
}

impl From<String> for LessonProgress {
    fn from(text: String) -> Self {
        Self::read(&text)
    }
}

fn path(lesson: Lesson, step: &Step) -> String {
    format!("{}/{}", LESSON.write(&lesson), step.name)
}

impl LessonProgress {
    /// Keeps whatever can be read of a damaged record.
    pub fn read(text: &str) -> Self {
        let mut progress = Self::default();
        text.split(';').filter_map(|entry| entry.split_once('=')).for_each(|entry| progress.add(entry));
        progress
    }

    fn add(&mut self, (key, value): (&str, &str)) {
        match key {
            "at" => self.stops.extend(value.split_once('/').map(|(lesson, step)| (lesson.into(), step.into()))),
            "part" => self.parts.extend(value.rsplit_once('/').map(|(step, part)| (step.into(), part.into()))),
            "done" => self.done.extend([value.into()]),
            _ => self.notes.add_entry(key, value),
        }
    }

    pub fn written(&self) -> String {
        let entries: Vec<String> = (self.stops.iter().map(|(lesson, step)| format!("at={lesson}/{step}")))
            .chain(self.parts.iter().map(|(step, part)| format!("part={step}/{part}")))
            .chain(self.done.iter().map(|path| format!("done={path}")))
            .chain(self.notes.entries())
            .collect();
        entries.join(";")
    }

    /// Takes in what is stored, which another tab may have written since. No step becomes undone.
    pub fn absorb(&mut self, stored: Self) {
        self.stops.extend(stored.stops);
        self.done.extend(stored.done);
        self.parts.extend(stored.parts);
        self.parts.retain(|step, _| !self.done.contains(step));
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

    /// The part at which an unfinished step was left.
    pub fn part(&self, lesson: Lesson, step: &Step) -> Option<usize> {
        self.parts.get(&path(lesson, step))?.parse().ok()
    }

    /// Notes the part on the screen, and those that this go has done. The step is done once any goes have done them all.
    pub fn note_parts(&mut self, lesson: Lesson, step: &Step, part: usize, are_done: &[bool]) {
        let path = path(lesson, step);
        let names = Vec::from_iter((0..are_done.len()).map(|part| format!("{path}/{part}")));
        let is_done = |(name, &is_done): (&String, &bool)| is_done || self.done.contains(name);
        if self.done.contains(&path) || names.iter().zip(are_done).all(is_done) {
            self.parts.remove(&path);
            self.mark_done(lesson, step);
        } else if are_done.len() > 1 {
            self.done.extend(names.into_iter().zip(are_done).filter(|(_, is_done)| **is_done).map(|(name, _)| name));
            self.parts.insert(path, part.to_string());
        }
    }

    /// The last step asks for nothing, so it counts once the others do.
    pub fn is_done(&self, lesson: Lesson, number: u32) -> bool {
        if number == lesson.length() {
            self.is_finished(lesson)
        } else {
            self.done.contains(&path(lesson, lesson.step(number)))
        }
    }

    pub fn is_part_done(&self, lesson: Lesson, number: u32, part: usize) -> bool {
        self.is_done(lesson, number) || self.done.contains(&format!("{}/{part}", path(lesson, lesson.step(number))))
    }

    /// The first step that the lesson still needs.
    fn first_undone(&self, lesson: Lesson) -> Option<u32> {
        (1..lesson.length()).find(|&number| !lesson.is_bonus(number) && !self.is_done(lesson, number))
    }

    pub fn is_finished(&self, lesson: Lesson) -> bool {
        self.first_undone(lesson).is_none()
    }

    /// Where every link without a step leads. A finished lesson begins again, and one that was skipped through is made up.
    pub fn way_in(&self, lesson: Lesson) -> u32 {
        let stop = self.stop(lesson).filter(|&stop| stop < lesson.length());
        let in_chapter = stop.filter(|&stop| lesson.is_optional(stop) && !self.is_done(lesson, stop));
        self.first_undone(lesson).map_or(in_chapter.unwrap_or(1), |undone| stop.unwrap_or(undone))
    }

    /// From the way in to the end. The optional steps count for a reader who is among them.
    pub fn minutes_left(&self, lesson: Lesson) -> usize {
        let from = self.way_in(lesson);
        lesson.minutes_for(
            (from..=lesson.length()).filter(|&number| lesson.is_optional(from) || !lesson.is_optional(number)),
        )
    }
}
