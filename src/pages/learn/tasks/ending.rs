//! A lesson's last step, which asks for nothing.

use super::{Activity, Feedback, Input, SeedSource, Task};
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;

#[derive(Clone, Copy)]
pub struct LessonEnd(pub Lesson);

impl Task for LessonEnd {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(*self)
    }
}

impl Activity for LessonEnd {
    fn take(&mut self, _: Input, _: &mut Notes) {}

    fn scene(&self) -> Scene {
        Scene::Emblem(self.0)
    }

    fn reply(&self) -> Option<Feedback> {
        None
    }

    fn is_done(&self) -> bool {
        true
    }

    fn can_show(&self) -> bool {
        false
    }
}
