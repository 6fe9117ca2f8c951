//! One bar after another: find a winning cut, or say that there is none.

use super::{Activity, Feedback, Input, MainButton, SeedSource, Task, Tone, explain_blocks};
use crate::pages::learn::blocks::Tray;
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Access, Aid, BarScene, Scene};
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Outcome, Position};
use crate::puzzles::{Dice, Purpose, Seed};
use crate::{prose, t};
use std::ops::RangeInclusive;

/// One bar in so many is lost, and so many right answers tick the step off.
const BATCH: u32 = 3;

pub struct Practice;

/// A bar with x, y and z in these ranges, and the wanted outcome. It fits a phone, and needs no block above 4.
pub fn random_bar(
    sides: RangeInclusive<u32>,
    heights: RangeInclusive<u32>,
    outcome: Outcome,
    dice: &mut Dice,
) -> Position {
    let mut pick = |range: &RangeInclusive<u32>| range.start() + dice.below(range.clone().count()) as u32;
    let bars = std::iter::repeat_with(|| Position::new(1, pick(&sides), pick(&heights), pick(&sides)));
    bars.flatten().find(|bar| bar.outcome() == outcome).expect("the bars never run out")
}

fn practice_bar(seed: Seed, round: u32) -> Position {
    let mut dice = seed.dice(Purpose::Lesson, (round / BATCH).into());
    // The very first bar is always one to cut.
    let earliest = u32::from(round < BATCH);
    let lost = earliest + dice.below((BATCH - earliest) as usize) as u32;
    let bars = (0..=round % BATCH)
        .map(|index| random_bar(2..=6, 1..=5, if index == lost { Outcome::P } else { Outcome::N }, &mut dice));
    bars.last().expect("a round has a bar")
}

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Nothing,
    Cut,
    NoCutWins,
}

struct PracticeState {
    seed: Seed,
    round: u32,
    /// With one cut at most.
    game: Game,
    said: Said,
    /// This bar has had a wrong try, or been shown.
    was_helped: bool,
    was_shown: bool,
    /// Bars got right at the first try.
    score: u32,
}

impl Task for Practice {
    fn begin(&'static self, luck: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(PracticeState::at(luck(), 0, 0))
    }
}

impl PracticeState {
    fn at(seed: Seed, round: u32, score: u32) -> Self {
        let game = Game::new(practice_bar(seed, round));
        Self { seed, round, game, said: Said::Nothing, was_helped: false, was_shown: false, score }
    }

    fn is_lost(&self) -> bool {
        self.game.start().outcome() == Outcome::P
    }

    fn is_right(&self) -> bool {
        self.said != Said::Nothing && self.game.position().outcome() == Outcome::P
    }

    /// There is nothing more to find on this bar.
    fn is_settled(&self) -> bool {
        self.is_right() || (self.said == Said::Cut && self.is_lost())
    }

    fn say(&mut self, said: Said) {
        self.said = said;
        self.score += u32::from(self.is_right() && !self.was_helped);
        self.was_helped = true;
    }
}

impl Activity for PracticeState {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Cut(cut) if self.said != Said::Cut && !self.is_settled() && self.game.play(cut).is_ok() => {
                self.say(Said::Cut);
            }
            Input::Press if self.is_settled() => *self = Self::at(self.seed, self.round + 1, self.score),
            Input::Press if self.said == Said::Cut => (self.game, self.said) = (self.game.after(0), Said::Nothing),
            Input::Press => self.say(Said::NoCutWins),
            Input::Show => {
                self.game = self.game.after(0);
                self.was_helped = true;
                self.was_shown = true;
                let is_cut = self.game.start().winning_cuts().first().is_some_and(|&cut| self.game.play(cut).is_ok());
                self.say(if is_cut { Said::Cut } else { Said::NoCutWins });
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        let bar = self.game.position();
        let tray = if self.was_helped { Tray::paired(bar) } else { Tray::split(bar) };
        let access = if self.said == Said::Cut || self.is_settled() { Access::Wait } else { Access::Cut };
        Scene::Bar(BarScene::new(self.game.clone(), access, Aid::Tray(tray)))
    }

    fn reply(&self) -> Option<Feedback> {
        let bar = self.game.position();
        let praise = Tone::of_success(self.was_shown);
        let score = prose!("learn-practice-score", score = self.score, count = self.round + 1);
        match (self.said, self.is_lost()) {
            (Said::Nothing, _) => None,
            (Said::NoCutWins, true) => praise.says(prose!("learn-practice-lost").then(score)),
            (Said::NoCutWins, false) => Tone::Wrong.says(explain_blocks(bar).then(prose!("learn-practice-look"))),
            (Said::Cut, true) => Tone::Wrong.says(prose!("learn-practice-was-lost")),
            (Said::Cut, false) if self.is_right() => praise.says(prose!("learn-practice-won").then(score)),
            (Said::Cut, false) => Tone::Wrong.says(explain_blocks(bar)),
        }
    }

    fn is_done(&self) -> bool {
        self.score >= BATCH
    }

    fn button(&self) -> Option<MainButton> {
        Some(match self.said {
            _ if self.is_settled() => MainButton::new(t!("learn-another-bar"), true),
            Said::Cut => MainButton::new(t!("learn-again"), true),
            _ => MainButton::new(t!("learn-no-cut-wins"), false),
        })
    }
}
