//! The four lessons, as lists of steps. Their words are in `locales/`, and take their numbers from the solvers.

mod bag;
mod bar;
mod gasket;
mod race;

pub use gasket::{CLOUD_SIDE, FIRST_SIDE};

use super::blocks::Counts;
use super::lesson::Lesson;
use super::scene::{Aid, BarScene, Scene};
use super::tasks::Task;
use crate::prose;
use crate::puzzles::bar::Axis;
use crate::text::Html;
use serde::{Deserialize, Serialize};

pub struct Step {
    /// Progress is stored by it, so it never changes.
    pub name: &'static str,
    pub title: fn() -> String,
    /// What to do, in forty words at most.
    pub prompt: fn() -> Html,
    pub task: &'static dyn Task,
}

impl Lesson {
    pub const fn steps(self) -> &'static [Step] {
        match self {
            Self::Bar => bar::STEPS,
            Self::Gasket => gasket::STEPS,
            Self::Bag => bag::STEPS,
            Self::Race => race::STEPS,
        }
    }

    pub const fn length(self) -> u32 {
        self.steps().len() as u32
    }

    /// Counted from 1.
    pub fn step(self, number: u32) -> &'static Step {
        &self.steps()[number as usize - 1]
    }
}

/// A step of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub lesson: Lesson,
    /// Counted from 1.
    pub number: u32,
}

impl Place {
    pub fn last(lesson: Lesson) -> Self {
        Self { lesson, number: lesson.length() }
    }
}

/// Two lessons teach the three counts: a tap on one lights its grooves.
fn counts_scene(bar: Counts, tapped: &[usize]) -> Scene {
    let scene = BarScene::still(bar.position(), Aid::CountButtons([0, 1, 2].map(|index| tapped.contains(&index))));
    Scene::Bar(BarScene { lit: tapped.last().map(|&index| Axis::ALL[index]), ..scene })
}

fn count_reply(bar: Counts, index: usize) -> Html {
    prose!("learn-count", axis = Axis::ALL[index].letter().to_string(), count = bar.position().counts()[index])
}
