//! Guesses, which are noted and not judged: a later step comes back to them.

use super::{Activity, Feedback, Input, MainButton, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Scene, Silhouette};
use crate::{prose, t};

/// How many of 100 bags end on milk.
pub struct ChanceGuess;

struct ChanceGuessState {
    count: u32,
    noted: Option<u32>,
}

impl Task for ChanceGuess {
    fn begin(&'static self, _: SeedSource, notes: &Notes) -> Box<dyn Activity> {
        Box::new(ChanceGuessState { count: notes.chance.unwrap_or(0), noted: notes.chance })
    }
}

impl Activity for ChanceGuessState {
    fn take(&mut self, input: Input, notes: &mut Notes) {
        match input {
            Input::Guess(count) => self.count = count.min(100),
            Input::Press => self.noted = Some(self.count),
            _ => return,
        }
        // A reader who sets the slider and goes straight on has guessed too.
        notes.chance = Some(self.count);
    }

    fn scene(&self) -> Scene {
        Scene::Guess(self.count)
    }

    fn reply(&self) -> Option<Feedback> {
        Tone::Plain.says(prose!("learn-guess-noted", count = self.noted.filter(|&noted| noted == self.count)?))
    }

    fn is_done(&self) -> bool {
        self.noted.is_some()
    }

    fn button(&self) -> Option<MainButton> {
        Some(MainButton::new(t!("learn-guess-button"), self.noted.is_none()))
    }

    fn can_show(&self) -> bool {
        false
    }
}

/// What shape all the dots make.
pub struct ShapeGuess;

struct Chosen(Option<Silhouette>);

impl Task for ShapeGuess {
    fn begin(&'static self, _: SeedSource, notes: &Notes) -> Box<dyn Activity> {
        Box::new(Chosen(notes.shape))
    }
}

impl Activity for Chosen {
    fn take(&mut self, input: Input, notes: &mut Notes) {
        if let Input::Tap(index) = input {
            self.0 = Silhouette::ALL.get(index).copied().or(self.0);
            notes.shape = self.0;
        }
    }

    fn scene(&self) -> Scene {
        Scene::Shapes(self.0)
    }

    fn reply(&self) -> Option<Feedback> {
        Tone::Plain.says(prose!("learn-shape-noted", shape = t!("learn-shape", shape = self.0?.name())))
    }

    fn is_done(&self) -> bool {
        self.0.is_some()
    }

    fn can_show(&self) -> bool {
        false
    }
}
