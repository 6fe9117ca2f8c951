//! Try every safe cut of a losing bar, and find that none keeps its blocks paired. The bar itself stays whole.

use super::{Activity, Feedback, Input, SeedSource, Task, Tone, explain_blocks};
use crate::pages::learn::blocks::{LessonBar, Tray, unsafe_cuts};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Access, Aid, BarScene, Scene};
use crate::prose;
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Cut, Position};
use crate::text::Html;

pub struct Spoiling {
    pub bar: LessonBar,
    pub moral: fn() -> Html,
}

struct SpoilingState {
    task: &'static Spoiling,
    bar: Position,
    untried: Vec<Cut>,
    last: Option<Cut>,
}

fn safe_cuts(bar: Position) -> Vec<Cut> {
    bar.cuts().filter(|cut| !unsafe_cuts(bar).contains(cut)).collect()
}

impl Task for Spoiling {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        let bar = self.bar.position();
        Box::new(SpoilingState { task: self, bar, untried: safe_cuts(bar), last: None })
    }
}

impl SpoilingState {
    fn left(&self) -> Option<Position> {
        self.bar.play(self.last?).ok()
    }
}

impl Activity for SpoilingState {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Cut(cut) if self.bar.play(cut).is_ok() => {
                self.untried.retain(|&other| other != cut);
                self.last = Some(cut);
            }
            Input::Show => self.last = self.untried.drain(..).next().or(self.last),
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let aid = Aid::Tray(Tray::paired(self.left().unwrap_or(self.bar)));
        let ticked = safe_cuts(self.bar).into_iter().filter(|cut| !self.untried.contains(cut)).collect();
        Scene::Bar(BarScene { marked: self.last, ticked, ..BarScene::new(Game::new(self.bar), Access::Cut, aid) })
    }

    fn reply(&self) -> Option<Feedback> {
        let left = self.left()?;
        Tone::Plain.says(match self.untried.len() {
            0 => (self.task.moral)(),
            count => explain_blocks(left).then(prose!("learn-untried", count = count)),
        })
    }

    fn is_done(&self) -> bool {
        self.untried.is_empty()
    }
}
