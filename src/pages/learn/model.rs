//! All that the lessons know, and all that can happen to them.

use super::attempt::{Attempt, Log};
use super::course::Place;
use super::lesson::Lesson;
use super::progress::Progress;
use super::settings::Settings;
use super::tasks::{Activity, Input};
use crate::link::{Shared, link_to};
use crate::model::{Arrival, Common, Model, PageAction};
use crate::puzzles::Seed;
use crate::t;
use serde::{Deserialize, Serialize};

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

pub struct LearnModel {
    common: Common<()>,
    until: Option<u32>,
    /// `None` on the contents page.
    open: Option<Attempt>,
    /// The latest go at each of the other steps, oldest first.
    left: Vec<Log>,
    progress: Progress,
    /// The last step of the lesson that is to be handed out.
    hand_out: Place,
}

#[derive(Serialize, Deserialize)]
pub struct Work {
    /// The open step's is the last.
    logs: Vec<Log>,
    hand_out: Place,
}

/// Of all steps together. The oldest are forgotten first.
const MOST_SAVED_INPUTS: usize = 20_000;

impl Model for LearnModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = ();
    type Work = Work;

    fn new(entropy: Seed) -> Self {
        Self {
            common: Common::new(entropy),
            until: None,
            open: None,
            left: Vec::new(),
            progress: Progress::default(),
            hand_out: Place::last(Lesson::Bar),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Page(action) => self.visit(action),
            Action::Restore(stored) => self.progress.absorb(stored),
            Action::Work(input) => self.take(input),
            Action::HandOut(last) => self.hand_out = last,
        }
    }

    fn settings(&self) -> Settings {
        let place = self.place();
        Settings { lesson: place.map(|place| place.lesson), step: place.map(|place| place.number), until: self.until }
    }

    fn common(&self) -> &Common<()> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<()> {
        &mut self.common
    }

    fn work(&self) -> Work {
        let mut logs = Vec::from_iter(self.left.iter().chain(self.open.as_ref().map(|attempt| &attempt.log)).cloned());
        while logs.iter().map(Log::input_count).sum::<usize>() > MOST_SAVED_INPUTS {
            logs.remove(0);
        }
        Work { logs, hand_out: self.hand_out }
    }

    fn restore(&mut self, Work { mut logs, hand_out }: Work) {
        if let Some(log) = logs.pop_if(|log| Some(log.place) == self.place()) {
            self.open = Some(Attempt::replay(log));
        }
        (self.left, self.hand_out) = (logs, hand_out);
    }

    fn uses_luck(&self) -> bool {
        self.open.as_ref().is_some_and(|attempt| attempt.uses_luck)
    }

    fn has_exits(&self) -> bool {
        self.limit().is_none()
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        let (here, shared) = (self.settings(), self.shared().handed_out());
        let stop = here.step.filter(|&step| step < here.lesson.map_or(0, Lesson::length));
        let up_to = |step| {
            let link = link_to(&Settings { until: Some(step), ..here.at(1) }, Shared { seed: None, ..shared });
            (t!("qr-up-to-here", number = step), link)
        };
        let name = if shared.seed.is_some() { t!("qr-same-luck") } else { t!("qr-as-it-is") };
        [(name, link_to(&here, shared))].into_iter().chain(stop.map(up_to)).collect()
    }
}

impl LearnModel {
    pub fn hand_out(&self) -> Place {
        self.hand_out
    }

    pub fn place(&self) -> Option<Place> {
        self.open.as_ref().map(|attempt| attempt.log.place)
    }

    pub fn activity(&self) -> Option<&dyn Activity> {
        self.open.as_ref().map(Attempt::activity)
    }

    /// The step, and which of its parts is on the screen.
    pub fn screen(&self) -> Option<(Place, usize)> {
        self.open.as_ref().map(|attempt| (attempt.log.place, attempt.part()))
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The step at which the lesson stops, if that is before its end.
    pub fn limit(&self) -> Option<u32> {
        self.until.filter(|&until| self.place().is_some_and(|place| until < place.lesson.length()))
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        let has_new_luck = self.common.follow(&action, &self.settings());
        let (mut place, mut is_return) = (self.place(), false);
        if let PageAction::Open(Settings { lesson, step, until }, _, arrival) = action {
            let resumed = |lesson| self.progress.way_in(lesson).min(until.unwrap_or(u32::MAX));
            place = lesson.map(|lesson| Place { lesson, number: step.unwrap_or_else(|| resumed(lesson)) });
            (self.until, is_return) = (until, arrival == Arrival::Return);
        }
        if (has_new_luck && self.uses_luck()) || place != self.place() {
            self.take(Input::Pause);
            self.left.extend(self.open.take().map(|attempt| attempt.log));
            self.open = place.map(|place| self.attempt_at(place, is_return));
        }
        self.take(Input::Pause);
    }

    /// A step is as it was left. One that was finished begins afresh, unless the reader has come Back to it.
    fn attempt_at(&mut self, place: Place, is_return: bool) -> Attempt {
        self.progress.stop_at(place.lesson, place.lesson.step(place.number));
        let given = self.common.given_seed();
        let earlier = self.left.extract_if(.., |log| log.place == place).last();
        let is_same_luck =
            |Attempt { log, uses_luck, .. }: &Attempt| !uses_luck || log.is_seed_given.then_some(log.seed) == given;
        let earlier = earlier.map(Attempt::replay).filter(is_same_luck);
        earlier.filter(|attempt| is_return || attempt.can_go_on(&self.progress.notes)).unwrap_or_else(|| {
            let seed = given.unwrap_or_else(|| self.common.fresh_seed());
            Attempt::replay(Log::new(place, seed, given.is_some(), self.progress.notes.clone()))
        })
    }

    fn take(&mut self, input: Input) {
        let Some(attempt) = &mut self.open else { return };
        attempt.take(input, &mut self.progress.notes);
        if attempt.is_done() {
            let Place { lesson, number } = attempt.log.place;
            self.progress.mark_done(lesson, lesson.step(number));
        }
    }
}
