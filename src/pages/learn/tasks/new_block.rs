//! Give a larger block to some rows of a losing bar, until every way to keep it losing has been found.

use super::{Activity, Feedback, Input, SeedSource, Task, Tone};
use crate::pages::learn::blocks::Block;
use crate::pages::learn::new_block::{NEW_SIZE, NewBlockScene, Placing};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;
use crate::prose;

pub struct NewBlock;

#[derive(Default)]
struct Placings {
    /// `None` until a block has been touched.
    placing: Option<Placing>,
    found: Vec<Placing>,
}

impl Task for NewBlock {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(Placings::default())
    }
}

impl Activity for Placings {
    fn take(&mut self, input: Input, _: &mut Notes) {
        let is_new = |placing: &Placing| placing.count() == 2 && !self.found.contains(placing);
        match input {
            Input::Lift(Block { row, size: NEW_SIZE }) => self.placing.get_or_insert_default().0[row as usize] ^= true,
            Input::Show => self.placing = Placing::PAIRS.into_iter().find(is_new).or(self.placing),
            _ => {}
        }
        self.found.extend(self.placing.filter(is_new));
    }

    fn scene(&self) -> Scene {
        Scene::NewBlock(NewBlockScene { placing: Some(self.placing.unwrap_or_default()), found: self.found.clone() })
    }

    fn reply(&self) -> Option<Feedback> {
        let placing = self.placing?;
        let left = Placing::PAIRS.len() - self.found.len();
        let to_go =
            if left == 0 { prose!("learn-new-block-all") } else { prose!("learn-new-block-more", count = left) };
        Tone::Plain.says(match placing.count() {
            1 => prose!("learn-new-block-one", size = NEW_SIZE),
            3 => prose!("learn-new-block-three", size = NEW_SIZE),
            _ => prose!("learn-new-block-moved", way = placing.name(), size = NEW_SIZE).then(to_go),
        })
    }

    fn is_done(&self) -> bool {
        self.found.len() == Placing::PAIRS.len()
    }
}
