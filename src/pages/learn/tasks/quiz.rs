//! Choose an answer. Each wrong one has its own explanation.

use super::{Activity, Feedback, Input, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;
use crate::text::Html;

pub struct QuizAnswer {
    label: String,
    is_right: bool,
    reason: Html,
}

impl QuizAnswer {
    pub fn right(label: impl ToString, reason: Html) -> Self {
        Self { label: label.to_string(), is_right: true, reason }
    }

    pub fn wrong(label: impl ToString, reason: Html) -> Self {
        Self { label: label.to_string(), is_right: false, reason }
    }
}

pub struct Quiz {
    /// Given whether the right answer has been found.
    pub scene: fn(bool) -> Scene,
    pub answers: fn() -> Vec<QuizAnswer>,
}

struct QuizState {
    task: &'static Quiz,
    /// The latest last.
    tried: Vec<usize>,
    was_shown: bool,
}

impl QuizState {
    /// Never kept, since the language may change.
    fn answers(&self) -> Vec<QuizAnswer> {
        (self.task.answers)()
    }
}

impl Task for Quiz {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(QuizState { task: self, tried: Vec::new(), was_shown: false })
    }
}

impl Activity for QuizState {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Tap(index) if index < self.answers().len() => self.tried.push(index),
            Input::Show => {
                self.was_shown |= !self.is_done();
                self.tried.extend(self.answers().iter().position(|answer| answer.is_right));
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        (self.task.scene)(self.is_done())
    }

    fn reply(&self) -> Option<Feedback> {
        let answer = &self.answers()[*self.tried.last()?];
        if answer.is_right { Tone::of_success(self.was_shown) } else { Tone::Wrong }.says(answer.reason.clone())
    }

    fn is_done(&self) -> bool {
        self.answers().iter().enumerate().any(|(index, answer)| answer.is_right && self.tried.contains(&index))
    }

    fn choices(&self) -> Vec<(String, Tone)> {
        let judged = |(index, answer): (usize, &QuizAnswer)| match (self.tried.contains(&index), answer.is_right) {
            (false, _) => (answer.label.clone(), Tone::Plain),
            (true, true) => (answer.label.clone(), Tone::Right),
            (true, false) => (answer.label.clone(), Tone::Wrong),
        };
        self.answers().iter().enumerate().map(judged).collect()
    }
}
