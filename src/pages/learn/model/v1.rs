//! What version 1 of the page's record has, besides its link.

use super::LearnModel;
use crate::model::FromV1;
use crate::pages::learn::attempt::{Log, StepAttempt};
use crate::pages::learn::course::Place;
use crate::pages::learn::progress::LessonProgress;

impl FromV1 for LearnModel {
    /// The open step's log is the last, and the place is the one to hand out.
    type Work = (Vec<Log>, Place);

    fn take_work(&mut self, (mut logs, hand_out): Self::Work) -> Option<()> {
        if let Some(log) = logs.pop_if(|log| Some(log.place) == self.place()) {
            self.open = Some(StepAttempt::replay(log));
        }
        self.left = logs;
        self.hand_out = hand_out;
        self.progress = LessonProgress::default();
        Some(())
    }
}
