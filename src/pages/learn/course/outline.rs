//! A lesson's chapters, how long it takes, and the way round the chapter that a reader may leave out.

use super::{Lesson, Place, bag, bar, gasket};
use crate::t;
use std::ops::RangeInclusive;

/// An estimate, for reading some sixty words and trying the task once or twice.
const SECONDS_A_SCREEN: usize = 45;

pub struct Chapter {
    pub title: Option<String>,
    pub steps: RangeInclusive<u32>,
    pub is_optional: bool,
}

impl Lesson {
    /// The steps that Next goes round, unless the reader chooses them.
    pub fn optional_steps(self) -> Option<RangeInclusive<u32>> {
        (self == Self::Bag).then_some(bag::EXACT_CHAPTER)
    }

    pub fn is_optional(self, number: u32) -> bool {
        self.optional_steps().is_some_and(|steps| steps.contains(&number))
    }

    /// A lesson is finished without it.
    pub fn is_bonus(self, number: u32) -> bool {
        self.is_optional(number) || (self == Self::Gasket && gasket::BONUS.contains(&number))
    }

    /// A short lesson is one chapter with no title.
    pub fn chapters(self) -> Vec<Chapter> {
        let chapter = |title, steps| Chapter { title, steps, is_optional: false };
        match (self, self.optional_steps()) {
            (Self::Bar, _) => {
                let titled = |(number, steps)| chapter(Some(t!("learn-bar-chapter", number = number)), steps);
                (1..).zip(bar::CHAPTERS).map(titled).collect()
            }
            (_, Some(steps)) => vec![
                chapter(None, 1..=steps.start() - 1),
                Chapter { title: Some(t!("learn-bag-chapter")), steps: steps.clone(), is_optional: true },
                chapter(None, steps.end() + 1..=self.length()),
            ],
            _ => vec![chapter(None, 1..=self.length())],
        }
    }

    pub fn screens(self, steps: impl IntoIterator<Item = u32>) -> usize {
        steps.into_iter().map(|number| self.parts(number).len()).sum()
    }

    pub fn minutes_for(self, steps: impl IntoIterator<Item = u32>) -> usize {
        (self.screens(steps) * SECONDS_A_SCREEN).div_ceil(60)
    }

    /// Without the optional steps.
    pub fn minutes(self) -> usize {
        self.minutes_for((1..=self.length()).filter(|&number| !self.is_optional(number)))
    }
}

impl Place {
    /// Which screen this part is, from 1, and of how many. Optional steps count apart, unless the lesson stops among them.
    pub fn screen(self, part: usize, until: Option<u32>) -> [usize; 2] {
        let Self { lesson, number } = self;
        let last = until.unwrap_or(lesson.length());
        let counts = |&step: &u32| lesson.is_optional(last) || lesson.is_optional(step) == lesson.is_optional(number);
        [lesson.screens((1..number).filter(counts)) + part + 1, lesson.screens((1..=last).filter(counts))]
    }

    /// The optional steps, if they come next. A lesson that stops among them goes through them without asking.
    pub fn offer(self, until: Option<u32>) -> Option<RangeInclusive<u32>> {
        let steps = self.lesson.optional_steps().filter(|steps| *steps.start() == self.number + 1)?;
        until.is_none_or(|until| until > *steps.end()).then_some(steps)
    }

    pub fn next_step(self, until: Option<u32>) -> u32 {
        self.offer(until).map_or(self.number, |steps| *steps.end()) + 1
    }

    /// `is_done` tells whether a step has been done. The way back is through the optional steps only after their last.
    pub fn previous_step(self, is_done: impl Fn(u32) -> bool) -> u32 {
        let skipped =
            self.lesson.optional_steps().filter(|steps| steps.end() + 1 == self.number && !is_done(*steps.end()));
        skipped.map_or(self.number, |steps| *steps.start()).saturating_sub(1)
    }
}
