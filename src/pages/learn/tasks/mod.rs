//! The kinds of thing that a step can ask of the reader. A [`Task`] is constant data, and an [`Activity`] is one go at it.

mod cutting;
mod duel;
mod eating;
mod ending;
mod finale;
mod guessing;
mod new_block;
mod pairing;
mod practice;
mod quiz;
mod racing;
mod speeding;
mod spoiling;
mod stages;
mod tapping;

pub use cutting::{Cutting, explain_blocks};
pub use duel::{Duel, DuelMode};
pub use eating::Eating;
pub use ending::LessonEnd;
pub use finale::Finale;
pub use guessing::{ChanceGuess, ShapeGuess};
pub use new_block::NewBlock;
pub use pairing::Pairing;
pub use practice::{Practice, random_bar};
pub use quiz::{Quiz, QuizAnswer};
pub use racing::Racing;
pub use speeding::Speeding;
pub use spoiling::Spoiling;
pub use stages::{Beat, DataSource, Stages};
pub use tapping::Tapping;

use super::blocks::Block;
use super::notes::Notes;
use super::scene::Scene;
use crate::puzzles::Seed;
use crate::puzzles::bar::Cut;
use crate::puzzles::race::contest::Target;
use crate::text::Html;
use serde::{Deserialize, Serialize};

/// Gives the seed. A task that never asks for it is known to need no luck.
pub type SeedSource<'a> = &'a mut dyn FnMut() -> Seed;

pub trait Task: Sync {
    fn begin(&'static self, luck: SeedSource, notes: &Notes) -> Box<dyn Activity>;
}

pub trait Activity: Send + Sync {
    /// An input that makes no sense now changes nothing.
    fn take(&mut self, input: Input, notes: &mut Notes);

    fn scene(&self) -> Scene;

    /// The answer to what the reader last did.
    fn reply(&self) -> Option<Feedback>;

    fn is_done(&self) -> bool;

    fn button(&self) -> Option<MainButton> {
        None
    }

    /// Whether it understands `Input::Show`.
    fn can_show(&self) -> bool {
        true
    }

    /// Answers to choose among, each with how it was judged.
    fn choices(&self) -> Vec<(String, Tone)> {
        Vec::new()
    }

    fn motion(&self) -> Motion {
        Motion::Still
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// The main button.
    Press,
    /// The reader asks to be shown.
    Show,
    /// So many seconds have passed. Two in a row must do what their sum does, since they are stored as one.
    Tick(f64),
    Pause,
    /// One of the choices, or of the things in the picture.
    Tap(usize),
    Cut(Cut),
    Lift(Block),
    Guess(u32),
    Aim(Target),
    /// A race goes on by one grab.
    Grab,
    /// To a part of the step, counted from 0. No activity hears it.
    Part(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Still,
    /// It may be skipped, for a reader who wants less motion.
    Flourish,
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MainButton {
    pub label: String,
    pub is_enabled: bool,
    /// It is the thing to do next.
    pub is_primary: bool,
    /// Quick presses each count.
    pub repeats: bool,
}

impl MainButton {
    fn new(label: String, is_primary: bool) -> Self {
        Self { label, is_enabled: true, is_primary, repeats: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

impl Tone {
    /// No praise is due for what the reader was shown.
    fn of_success(was_shown: bool) -> Self {
        if was_shown { Self::Plain } else { Self::Right }
    }

    fn says(self, words: Html) -> Option<Feedback> {
        Some(Feedback { tone: self, words })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub tone: Tone,
    pub words: Html,
}
