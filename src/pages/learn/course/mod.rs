//! The four lessons, as lists of steps. Their words are in `locales/`, and take their numbers from the solvers.

mod bag;
mod bag_table;
mod bar;
mod classic_bag;
mod gasket;
mod gasket_copies;
mod outline;
mod plain_bag;
mod race;

pub use gasket::{CLOUD_SIDE, FIRST_SIDE};
pub use outline::Chapter;

use super::blocks::{LessonBar, Tray, TrayTap, safe_counts, split};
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

    /// A step, and then its later parts, which bear its name. Links hold step numbers, so new teaching goes in these.
    pub fn parts(self, number: u32) -> Vec<&'static Step> {
        let later: &[&[Step]] = match self {
            Self::Gasket => &[gasket_copies::PARTS],
            Self::Bag => &[plain_bag::PARTS, bag::PARTS, bag_table::PARTS],
            Self::Race => &[race::PARTS],
            Self::Bar => &[],
        };
        let first = self.step(number);
        [first].into_iter().chain(later.iter().copied().flatten().filter(|part| part.name == first.name)).collect()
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
fn counts_scene(bar: LessonBar, tapped: &[usize]) -> Scene {
    let scene = BarScene::still(bar.position(), Aid::CountButtons([0, 1, 2].map(|index| tapped.contains(&index))));
    Scene::Bar(BarScene { lit: tapped.last().map(|&index| Axis::ALL[index]), ..scene })
}

fn count_reply(bar: LessonBar, index: usize) -> Html {
    prose!("learn-count", axis = Axis::ALL[index].letter().to_string(), count = bar.position().counts()[index])
}

/// Two lessons teach the blocks: a tap on a row splits it.
fn split_scene(bar: LessonBar, tapped: &[usize]) -> Scene {
    let bar = bar.position();
    let is_split = [0, 1, 2].map(|row| tapped.contains(&row));
    Scene::Bar(BarScene::still(bar, Aid::Tray(Tray { is_split, touch: TrayTap::Rows, ..Tray::whole(bar) })))
}

fn split_reply(bar: LessonBar, row: usize) -> Html {
    let count = safe_counts(bar.position()).unwrap_or_default()[row];
    prose!("learn-bar-split-row", count = count, parts = split(count).len(), sum = sum(count))
}

/// `4 + 1`.
fn sum(count: u32) -> String {
    split(count).iter().map(u32::to_string).collect::<Vec<_>>().join(" + ")
}
