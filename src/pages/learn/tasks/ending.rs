//! A lesson's last step, which asks for nothing.

use super::{Activity, Input, Luck, Reply, Task};
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;

#[derive(Clone, Copy)]
pub struct Ending(pub Lesson);

impl Task for Ending {
    fn begin(&'static self, _: Luck, _: &Notes) -> Box<dyn Activity> {
        Box::new(*self)
    }
}

impl Activity for Ending {
    fn take(&mut self, _: Input, _: &mut Notes) {}

    fn scene(&self) -> Scene {
        Scene::Emblem(self.0)
    }

    fn reply(&self) -> Option<Reply> {
        None
    }

    fn is_done(&self) -> bool {
        true
    }

    fn can_show(&self) -> bool {
        false
    }
}
