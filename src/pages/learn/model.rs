//! All that the lessons know, and all that can happen to them.

use super::course::Lesson;
use super::progress::Progress;
use super::settings::Settings;
use super::tasks::{Activity, Input};
use crate::link::{Shared, link_to};
use crate::model::{Common, Model, PageAction};
use crate::puzzles::Seed;
use crate::t;

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    /// What local storage holds.
    Restore(Progress),
    Work(Input),
    /// A teacher chooses a lesson for the class, and its last step.
    HandOut(Place),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// A step of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

pub struct LearnModel {
    common: Common<()>,
    until: Option<u32>,
    /// `None` on the contents page.
    open: Option<(Place, Box<dyn Activity>)>,
    progress: Progress,
    /// The last step of the lesson that is to be handed out.
    hand_out: Place,
}

impl Model for LearnModel {
    type Settings = Settings;
    type Action = Action;

    fn new(entropy: Seed) -> Self {
        Self {
            common: Common::new(entropy),
            until: None,
            open: None,
            progress: Progress::default(),
            hand_out: Place::last(Lesson::Bar),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Page(action) => self.visit(action),
            Action::Restore(stored) => self.progress.absorb(stored),
            Action::Work(input) => self.work(input),
            Action::HandOut(last) => self.hand_out = last,
        }
    }

    fn settings(&self) -> Settings {
        let place = self.place();
        Settings { lesson: place.map(|place| place.lesson), step: place.map(|place| place.number), until: self.until }
    }

    fn shared(&self) -> Shared {
        self.common.shared
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        let (here, shared) = (self.settings(), self.shared().handed_out());
        let stop = here.step.filter(|&step| step < here.lesson.map_or(0, Lesson::length));
        let up_to = |step| {
            let link = link_to(&Settings { until: Some(step), ..here.at(1) }, Shared { seed: None, ..shared });
            (t!("qr-up-to-here", number = step), link)
        };
        [(t!("qr-as-it-is"), link_to(&here, shared))].into_iter().chain(stop.map(up_to)).collect()
    }
}

impl LearnModel {
    pub fn hand_out(&self) -> Place {
        self.hand_out
    }

    pub fn place(&self) -> Option<Place> {
        self.open.as_ref().map(|(place, _)| *place)
    }

    pub fn activity(&self) -> Option<&dyn Activity> {
        self.open.as_ref().map(|(_, activity)| &**activity)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        let has_new_luck = self.common.follow(&action, &self.settings());
        let mut place = self.place();
        if let PageAction::Open(Settings { lesson, step, until }, _) = action {
            let resumed = |lesson| self.progress.stop(lesson).unwrap_or(1).min(until.unwrap_or(u32::MAX));
            place = lesson.map(|lesson| Place { lesson, number: step.unwrap_or_else(|| resumed(lesson)) });
            self.until = until;
        }
        if has_new_luck || place != self.place() {
            self.open = place.map(|place| {
                let step = place.lesson.step(place.number);
                self.progress.stop_at(place.lesson, step);
                (place, step.task.begin(&mut || self.common.seed(), &self.progress.notes))
            });
        }
        self.work(Input::Pause);
    }

    fn work(&mut self, input: Input) {
        let Some((place, activity)) = &mut self.open else { return };
        activity.take(input, &mut self.progress.notes);
        if activity.is_done() {
            self.progress.mark_done(place.lesson, place.lesson.step(place.number));
        }
    }
}
