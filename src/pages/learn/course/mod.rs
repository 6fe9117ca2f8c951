//! The four lessons, as lists of steps. Their words are in `locales/`, and take their numbers from the solvers.

mod bag;
mod bar;
mod gasket;
mod race;

pub use gasket::{CLOUD_SIDE, FIRST_SIDE};

use super::blocks::Counts;
use super::scene::{Aid, BarScene, Scene};
use super::settings::LESSON;
use super::tasks::Task;
use crate::puzzles::bar::Axis;
use crate::text::Html;
use crate::{prose, t};
use serde::{Deserialize, Serialize};

pub struct Step {
    /// Progress is stored by it, so it never changes.
    pub name: &'static str,
    pub title: fn() -> String,
    /// What to do, in forty words at most.
    pub prompt: fn() -> Html,
    pub task: &'static dyn Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lesson {
    Bar,
    Gasket,
    Bag,
    Race,
}

impl Lesson {
    pub const ALL: [Self; 4] = [Self::Bar, Self::Gasket, Self::Bag, Self::Race];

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

/// Two lessons teach the three counts: a tap on one lights its grooves.
fn counts_scene(bar: Counts, tapped: &[usize]) -> Scene {
    let scene = BarScene::still(bar.position(), Aid::CountButtons([0, 1, 2].map(|index| tapped.contains(&index))));
    Scene::Bar(BarScene { lit: tapped.last().map(|&index| Axis::ALL[index]), ..scene })
}

fn count_reply(bar: Counts, index: usize) -> Html {
    prose!("learn-count", axis = Axis::ALL[index].letter().to_string(), count = bar.position().counts()[index])
}
