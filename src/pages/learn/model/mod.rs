//! All that the lessons know, and all that can happen to them.

mod v1;

use super::attempt::{Log, StepAttempt};
use super::course::Place;
use super::lesson::Lesson;
use super::progress::LessonProgress;
use super::settings::Settings;
use super::tasks::{Activity, Input};
use crate::link::{Shared, link_to};
use crate::model::{Arrival, Common, Loss, Model, PageAction};
use crate::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    /// What local storage holds.
    Restore(LessonProgress),
    Respond(Input),
    /// A teacher chooses a lesson for the class, and its last step.
    HandOut(Place),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LearnModel {
    common: Common<()>,
    until: Option<u32>,
    /// `None` on the contents page.
    open: Option<StepAttempt>,
    /// The latest go at each of the other steps, oldest first.
    left: Vec<Log>,
    progress: LessonProgress,
    /// The last step of the lesson that is to be handed out.
    hand_out: Place,
}

/// Of all steps together. The oldest are forgotten first.
const MOST_SAVED_INPUTS: usize = 20_000;

impl Default for LearnModel {
    fn default() -> Self {
        Self {
            common: Common::default(),
            until: None,
            open: None,
            left: Vec::new(),
            progress: LessonProgress::default(),
            hand_out: Place::last(Lesson::Bar),
        }
    }
}

impl Model for LearnModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = ();

    fn apply(&mut self, action: Action) {
        match action {
            Action::Page(action) => self.visit(action),
            Action::Restore(stored) => self.progress.absorb(stored),
            Action::Respond(input) => self.take(input),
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

    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        Loss::those([(Loss::Step, self.logs_missing_from(later).next().is_some())])
    }

    fn edits(action: &Action) -> &'static [Loss] {
        if matches!(action, Action::Page(_)) { &[] } else { Loss::ALL }
    }

    /// Only the goes that were lost come back, and the latest of them is opened.
    fn keep_newer(&mut self, newer: &Self) {
        let mut lost = Vec::from_iter(self.logs_missing_from(newer).cloned());
        let is_replaced = |log: &&Log| lost.iter().any(|lost| lost.place == log.place);
        self.left = newer.logs().filter(|log| !is_replaced(log)).cloned().collect();
        self.open = lost.pop().map(StepAttempt::replay);
        self.left.append(&mut lost);
        self.until = newer.until.filter(|_| newer.place() == self.place());
        self.progress = newer.progress.clone();
        self.hand_out = newer.hand_out;
    }

    fn prepare_for_storage(&mut self) {
        while !self.left.is_empty() && self.logs().map(Log::input_count).sum::<usize>() > MOST_SAVED_INPUTS {
            self.left.remove(0);
        }
    }

    fn uses_luck(&self) -> bool {
        self.open.as_ref().is_some_and(|attempt| attempt.uses_luck)
    }

    fn has_exits(&self) -> bool {
        self.limit().is_none()
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        let here = self.settings();
        let shared = self.shared().handed_out();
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
        self.open.as_ref().map(StepAttempt::activity)
    }

    /// The step, and which of its parts is on the screen.
    pub fn screen(&self) -> Option<(Place, usize)> {
        self.open.as_ref().map(|attempt| (attempt.log.place, attempt.part()))
    }

    pub fn progress(&self) -> &LessonProgress {
        &self.progress
    }

    /// The step at which the lesson stops, if that is before its end.
    pub fn limit(&self) -> Option<u32> {
        self.until.filter(|&until| self.place().is_some_and(|place| until < place.lesson.length()))
    }

    fn logs(&self) -> impl Iterator<Item = &Log> {
        self.left.iter().chain(self.open.as_ref().map(|attempt| &attempt.log))
    }

    fn logs_missing_from(&self, later: &Self) -> impl Iterator<Item = &Log> {
        self.logs().filter(move |log| log.has_work() && !later.logs().any(|other| other.continues(log)))
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        let has_new_luck = self.common.follow(&action, &self.settings());
        let mut place = self.place();
        let mut is_return = false;
        if let PageAction::Open(Settings { lesson, step, until }, _, arrival) = action {
            let resumed = |lesson| self.progress.way_in(lesson).min(until.unwrap_or(u32::MAX));
            place = lesson.map(|lesson| Place { lesson, number: step.unwrap_or_else(|| resumed(lesson)) });
            self.until = until;
            is_return = arrival == Arrival::Return;
        }
        if (has_new_luck && self.uses_luck()) || place != self.place() {
            self.take(Input::Pause);
            self.left.extend(self.open.take().map(|attempt| attempt.log));
            self.open = place.map(|place| self.attempt_at(place, is_return));
        }
        self.take(Input::Pause);
    }

    /// A step is as it was left. One that was finished begins afresh, unless the reader has come Back to it.
    fn attempt_at(&mut self, place: Place, is_return: bool) -> StepAttempt {
        self.progress.stop_at(place.lesson, place.lesson.step(place.number));
        let given = self.common.given_seed();
        let earlier = self.left.extract_if(.., |log| log.place == place).last();
        let is_same_luck = |StepAttempt { log, uses_luck, .. }: &StepAttempt| {
            !uses_luck || log.is_seed_given.then_some(log.seed) == given
        };
        let earlier = earlier.map(StepAttempt::replay).filter(is_same_luck);
        earlier.filter(|attempt| is_return || attempt.can_go_on(&self.progress.notes)).unwrap_or_else(|| {
            let seed = given.unwrap_or_else(|| self.common.fresh_seed());
            let mut attempt = StepAttempt::replay(Log::new(place, seed, given.is_some(), self.progress.notes.clone()));
            if let Some(part) = self.progress.part(place.lesson, place.lesson.step(place.number)) {
                attempt.take(Input::Part(part), &mut self.progress.notes);
            }
            attempt
        })
    }

    fn take(&mut self, input: Input) {
        let Some(attempt) = &mut self.open else { return };
        attempt.take(input, &mut self.progress.notes);
        let Place { lesson, number } = attempt.log.place;
        self.progress.note_parts(lesson, lesson.step(number), attempt.part(), &attempt.parts_done());
    }
}
