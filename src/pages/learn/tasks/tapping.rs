//! Tap each of a few things in the picture, in any order.

use super::{Activity, Feedback, Input, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;
use crate::text::Html;

pub struct Tapping {
    pub count: usize,
    /// Given the things tapped so far, the latest last.
    pub scene: fn(&[usize]) -> Scene,
    pub reply: fn(usize) -> Html,
    /// Added once all have been tapped.
    pub moral: fn() -> Html,
}

struct Taps {
    task: &'static Tapping,
    tapped: Vec<usize>,
}

impl Task for Tapping {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(Taps { task: self, tapped: Vec::new() })
    }
}

impl Activity for Taps {
    fn take(&mut self, input: Input, _: &mut Notes) {
        let index = match input {
            Input::Tap(index) => Some(index).filter(|&index| index < self.task.count),
            Input::Show => (0..self.task.count).find(|index| !self.tapped.contains(index)),
            _ => None,
        };
        self.tapped.retain(|&other| Some(other) != index);
        self.tapped.extend(index);
    }

    fn scene(&self) -> Scene {
        (self.task.scene)(&self.tapped)
    }

    fn reply(&self) -> Option<Feedback> {
        let words = (self.task.reply)(*self.tapped.last()?);
        Tone::Plain.says(if self.is_done() { words.then((self.task.moral)()) } else { words })
    }

    fn is_done(&self) -> bool {
        self.tapped.len() == self.task.count
    }
}
