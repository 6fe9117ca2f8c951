//! Find the one cut that does something.

use super::{Activity, Feedback, Input, MainButton, SeedSource, Task, Tone};
use crate::pages::learn::blocks::{LessonBar, left_over, safe_counts, split};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Access, Aid, BarScene, Scene};
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Cut, Position};
use crate::text::{Html, together};
use crate::{prose, t};

/// Its functions are given the bar that a cut has left.
pub struct Cutting {
    pub bar: LessonBar,
    pub aid: fn(Position) -> Aid,
    pub accepts: fn(Cut, Position) -> bool,
    pub right: fn(Position) -> Html,
    pub wrong: fn(Cut, Position) -> Html,
}

/// Why a bar is not a losing one, in terms of its blocks.
pub fn explain_blocks(bar: Position) -> Html {
    let blocks = split(left_over(bar));
    match safe_counts(bar) {
        None => prose!("learn-cut-unsafe"),
        Some(_) => prose!("learn-cut-left-over", count = blocks.len(), blocks = together(&blocks)),
    }
}

struct CuttingState {
    task: &'static Cutting,
    /// With one cut at most.
    game: Game,
    was_shown: bool,
    is_done: bool,
}

impl Task for Cutting {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(CuttingState { task: self, game: Game::new(self.bar.position()), was_shown: false, is_done: false })
    }
}

impl CuttingState {
    fn cut(&self) -> Option<Cut> {
        self.game.cuts().first().copied()
    }

    fn is_right(&self) -> bool {
        self.cut().is_some_and(|cut| (self.task.accepts)(cut, self.game.position()))
    }

    fn try_cut(&mut self, cut: Option<Cut>, was_shown: bool) {
        self.game = self.game.after(0);
        if let Some(cut) = cut {
            _ = self.game.play(cut);
        }
        self.was_shown = was_shown;
        self.is_done |= self.is_right();
    }
}

impl Activity for CuttingState {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Cut(cut) if self.cut().is_none() => self.try_cut(Some(cut), false),
            Input::Press => self.try_cut(None, false),
            Input::Show => {
                let mut options = self.game.start().options().into_iter();
                self.try_cut(options.rfind(|&(cut, left)| (self.task.accepts)(cut, left)).map(|(cut, _)| cut), true);
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let access = if self.cut().is_none() { Access::Cut } else { Access::Wait };
        Scene::Bar(BarScene::new(self.game.clone(), access, (self.task.aid)(self.game.position())))
    }

    fn reply(&self) -> Option<Feedback> {
        let cut = self.cut()?;
        let left = self.game.position();
        match self.is_right() {
            true => Tone::of_success(self.was_shown).says((self.task.right)(left)),
            false => Tone::Wrong.says((self.task.wrong)(cut, left)),
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn button(&self) -> Option<MainButton> {
        let is_cut = self.cut().is_some();
        Some(MainButton { is_enabled: is_cut, ..MainButton::new(t!("learn-again"), is_cut && !self.is_right()) })
    }
}
