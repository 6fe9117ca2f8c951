//! Eat a bag, a draw at a time.

use super::{Activity, Feedback, Input, MainButton, SeedSource, Task, Tone};
use crate::game::manual_draws::{ManualDraws, commentary};
use crate::jobs::BagByHand;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;
use crate::puzzles::bag::{Bag, Rule};
use crate::{prose, t};

pub struct Eating(pub Bag);

impl Task for Eating {
    fn begin(&'static self, luck: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(ManualDraws::new(BagByHand { bag: self.0, rule: Rule::Match, seed: luck(), round: 0 }))
    }
}

impl Activity for ManualDraws {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Press => self.draw(1),
            Input::Show => self.draw(usize::MAX),
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        Scene::Meal(self.so_far().to_vec())
    }

    fn reply(&self) -> Option<Feedback> {
        let words = self.meal().last_draw.map(|_| commentary(self.meal()))?;
        Tone::Plain.says(if self.is_over() { words.then(prose!("learn-eat-done")) } else { words })
    }

    fn is_done(&self) -> bool {
        self.is_over()
    }

    fn button(&self) -> Option<MainButton> {
        let is_open = !self.is_over();
        Some(MainButton { label: t!("bag-draw"), is_enabled: is_open, is_primary: is_open, repeats: true })
    }
}
