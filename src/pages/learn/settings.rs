//! What a lesson's link holds.

use super::lesson::{LESSON, Lesson};
use crate::link::{Count, Field, Link, Problem, Query, QueryParams, Route};

/// In the order of `Lesson::ALL`.
static STEP_NUMBERS: [Count; 4] = [
    Count(1, Lesson::Bar.length()),
    Count(1, Lesson::Gasket.length()),
    Count(1, Lesson::Bag.length()),
    Count(1, Lesson::Race.length()),
];

pub fn step_field(lesson: Lesson) -> Field<u32> {
    Field::new("step", &STEP_NUMBERS[lesson as usize])
}

pub fn until_field(lesson: Lesson) -> Field<u32> {
    Field::new("until", &STEP_NUMBERS[lesson as usize])
}

/// With no lesson, the contents page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lesson: Option<Lesson>,
    /// Counted from 1. `None` is wherever the reader stopped.
    pub step: Option<u32>,
    /// The last step on offer.
    pub until: Option<u32>,
}

impl Settings {
    pub fn resuming(lesson: Lesson) -> Self {
        Self { lesson: Some(lesson), ..Self::default() }
    }

    pub fn at(self, step: u32) -> Self {
        Self { step: Some(step), ..self }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route = Route { name: "learn", own_keys: &["lesson", "step", "until"] };

    fn read(query: &mut Query) -> Self {
        let Some(lesson) = query.get(LESSON) else {
            let strays = [step_field(Lesson::Bar), until_field(Lesson::Bar)].map(|field| (query.has(field), field.key));
            let strays = strays.into_iter().filter(|stray| stray.0).map(|(_, key)| key);
            query.problems.extend(strays.map(|key| Problem::Needs { key, other: LESSON.key }));
            return Self::default();
        };
        let mut step = query.get(step_field(lesson));
        let until = query.get(until_field(lesson));
        if until.is_some() && step > until {
            query.problems.push(Problem::Overruled(step_field(lesson).key));
            step = until;
        }
        Self { lesson: Some(lesson), step, until }
    }

    fn write(&self, link: &mut Link) {
        let Some(lesson) = self.lesson else { return };
        link.put(LESSON, &lesson);
        for (field, number) in [(step_field(lesson), self.step), (until_field(lesson), self.until)] {
            if let Some(number) = number {
                link.put(field, &number);
            }
        }
    }
}
