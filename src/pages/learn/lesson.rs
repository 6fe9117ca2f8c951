//! Which lessons there are. Their steps are in `course/`.

use crate::link::{Field, Words};
use crate::t;
use serde::{Deserialize, Serialize};

pub const LESSON: Field<Lesson> = Field::new(
    "lesson",
    &Words(&[("bar", Lesson::Bar), ("gasket", Lesson::Gasket), ("bag", Lesson::Bag), ("race", Lesson::Race)]),
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lesson {
    Bar,
    Gasket,
    Bag,
    Race,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Bar, Self::Gasket, Self::Bag, Self::Race];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn title(self) -> String {
        t!("learn-lesson-title", lesson = LESSON.write(&self))
    }

    pub fn question(self) -> String {
        t!("learn-lesson-question", lesson = LESSON.write(&self))
    }
}
