//! A whole game against the perfect player.

use super::{Activity, Feedback, Input, MainButton, Motion, SeedSource, Task, Tone, random_bar};
use crate::pages::learn::blocks::LessonBar;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Access, Aid, BarScene, Mover, Scene};
use crate::puzzles::bar::computer::{Level, reply};
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Cut, Outcome, Position};
use crate::puzzles::{Purpose, Seed};
use crate::text::Html;
use crate::{prose, t};

/// In seconds: for the last piece to fall, and again with the next groove marked.
const PAUSE: f64 = 0.8125;
/// Of `Purpose::Lesson`, clear of those that the practice uses.
const FIRST_STREAM: u64 = 1 << 32;

pub enum DuelMode {
    /// It plays itself.
    Watch(LessonBar),
    /// A mistake is explained at once, from the bar that it left.
    Coached { bar: LessonBar, first: Mover, mistake: fn(Position) -> Html },
    /// On a fresh bar each time. `Finale` speaks for it.
    Finale,
}

pub struct Duel {
    pub mode: DuelMode,
    pub won: fn() -> Html,
}

pub(super) struct DuelGame {
    task: &'static Duel,
    seed: Seed,
    round: u32,
    pub game: Game,
    /// A game that the reader does not begin with a cut waits for its button.
    has_begun: bool,
    plays_itself: bool,
    waited: f64,
    marked: Option<Cut>,
    is_done: bool,
}

impl Task for Duel {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(DuelGame {
            has_begun: self.first() == Mover::You && !self.is_watched(),
            ..DuelGame::at(self, Seed(0), 0)
        })
    }
}

impl Duel {
    fn first(&self) -> Mover {
        if let DuelMode::Coached { first, .. } = self.mode { first } else { Mover::You }
    }

    fn is_watched(&self) -> bool {
        matches!(self.mode, DuelMode::Watch(_))
    }
}

impl DuelGame {
    pub fn at(task: &'static Duel, seed: Seed, round: u32) -> Self {
        let start = match task.mode {
            DuelMode::Watch(bar) | DuelMode::Coached { bar, .. } => bar.position(),
            DuelMode::Finale => {
                random_bar(3..=7, 3..=6, Outcome::N, &mut seed.dice(Purpose::Lesson, FIRST_STREAM + u64::from(round)))
            }
        };
        let game = Game::new(start);
        let plays_itself = task.is_watched();
        Self { task, seed, round, game, has_begun: true, plays_itself, waited: 0.0, marked: None, is_done: false }
    }

    fn restart(&mut self) {
        *self = Self { is_done: self.is_done, ..Self::at(self.task, self.seed, self.round + 1) };
    }

    fn mover(&self, index: usize) -> Mover {
        if index.is_multiple_of(2) == (self.task.first() == Mover::You) { Mover::You } else { Mover::Computer }
    }

    fn to_move(&self) -> Mover {
        self.mover(self.game.cuts().len())
    }

    fn is_over(&self) -> bool {
        self.game.position().is_over()
    }

    pub fn is_won(&self) -> bool {
        self.is_over() && self.to_move() == Mover::Computer
    }

    pub fn awaits_reader(&self) -> bool {
        self.has_begun && !self.is_over() && !self.plays_itself && self.to_move() == Mover::You
    }

    fn cut(&mut self, cut: Cut) {
        let _ = self.game.play(cut);
        self.is_done |= self.is_won();
    }

    fn wait(&mut self, seconds: f64) {
        self.waited += seconds;
        while self.waited >= PAUSE && self.motion() == Motion::Play {
            self.waited -= PAUSE;
            match self.marked.take() {
                Some(cut) => self.cut(cut),
                None => self.marked = reply(&self.game, Level::Perfect, Seed(self.seed.0 ^ u64::from(self.round))),
            }
        }
        if self.motion() == Motion::Still {
            self.waited = 0.0;
        }
    }

    /// The perfect player makes none, and forgives none.
    pub fn mistake(&self) -> Option<usize> {
        (0..self.game.cuts().len()).find(|&index| self.game.threw_win_away(index))
    }
}

impl Activity for DuelGame {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Cut(cut) if self.awaits_reader() => self.cut(cut),
            Input::Tick(seconds) if self.motion() == Motion::Play => self.wait(seconds),
            Input::Press => self.restart(),
            Input::Show if self.can_show() => {
                self.restart();
                self.plays_itself = true;
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let access = match self.task.mode {
            DuelMode::Watch(_) => Access::Look,
            _ if self.awaits_reader() => Access::Cut,
            _ => Access::Wait,
        };
        let scene = BarScene::new(self.game.clone(), access, Aid::Nothing);
        Scene::Bar(BarScene { marked: self.marked, to_move: Some(self.to_move()), ..scene })
    }

    fn reply(&self) -> Option<Feedback> {
        let mistake = self.mistake().map(|index| self.game.positions()[index + 1]);
        match (&self.task.mode, mistake) {
            _ if self.is_won() => Tone::of_success(self.plays_itself).says((self.task.won)()),
            (DuelMode::Coached { mistake, .. }, Some(left)) => Tone::Wrong.says(mistake(left)),
            _ => {
                let cut = self.game.cuts().last().filter(|_| self.awaits_reader())?;
                Tone::Plain.says(prose!("learn-duel-your-turn", axis = cut.axis.letter().to_string()))
            }
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn button(&self) -> Option<MainButton> {
        let is_lost = self.reply().is_some_and(|reply| reply.tone == Tone::Wrong);
        Some(match self.task.mode {
            DuelMode::Watch(_) => MainButton::new(t!("learn-watch"), !self.has_begun),
            _ if !self.has_begun => MainButton::new(t!("start"), true),
            _ => MainButton { is_enabled: !self.game.cuts().is_empty(), ..MainButton::new(t!("learn-again"), is_lost) },
        })
    }

    fn can_show(&self) -> bool {
        matches!(self.task.mode, DuelMode::Coached { .. })
    }

    fn motion(&self) -> Motion {
        if self.has_begun && !self.is_over() && !self.awaits_reader() { Motion::Play } else { Motion::Still }
    }
}
