//! One go at one of a day's bars. It holds only the reader's cuts, since all else follows from them.

use super::DayBar;
use crate::puzzles::bar::Cut;
use crate::puzzles::bar::computer::{Level, reply};
use crate::puzzles::bar::game::{Game, Playable};
use serde::{Deserialize, Serialize};

pub const TRIES: usize = 3;

/// What one of the reader's cuts did. A row of these tells how a bar went, and gives no cut away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    KeptWin,
    ThrewWin,
    /// It ends the row of a bar that is neither won nor lost.
    ToCome,
}

impl Square {
    pub fn emoji(self) -> char {
        ['🟩', '🟥', '⬜'][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub bar: DayBar,
    /// The bar, with any cuts that came in a link.
    pub given: Game,
    /// With those that were taken back.
    pub cuts: Vec<Cut>,
}

/// Where an attempt stands once the computer has had its say.
#[derive(Clone, Debug, PartialEq)]
pub struct AttemptState {
    pub game: Game,
    /// It ends with the last try.
    pub squares: Vec<Square>,
    /// The cuts that have been taken back from the bar as it is now.
    pub taken_back: Vec<Cut>,
}

impl AttemptState {
    pub fn tries_left(&self) -> usize {
        TRIES - self.squares.iter().filter(|&&square| square == Square::ThrewWin).count()
    }

    pub fn is_won(&self) -> bool {
        self.game.position().is_over() && !self.game.cuts().len().is_multiple_of(2) && self.tries_left() > 0
    }

    /// Neither won nor lost.
    pub fn is_open(&self) -> bool {
        !self.game.position().is_over() && self.tries_left() > 0
    }

    pub fn row(&self) -> Vec<Square> {
        self.squares.iter().copied().chain(self.is_open().then_some(Square::ToCome)).collect()
    }
}

impl Attempt {
    pub fn new(bar: DayBar) -> Self {
        Self { bar, given: Game::new(bar.start()), cuts: Vec::new() }
    }

    pub fn progress(&self) -> AttemptState {
        let answer = |game: &mut Game| {
            let is_due = !game.cuts().len().is_multiple_of(2);
            if let Some(cut) = reply(game, Level::Perfect, self.bar.seed()).filter(|_| is_due) {
                let _ = game.play(cut);
            }
        };
        let mut progress = AttemptState { game: self.given.clone(), squares: Vec::new(), taken_back: Vec::new() };
        answer(&mut progress.game);
        for &cut in &self.cuts {
            let before = progress.game.position();
            let Some(left) = before.after(cut) else { break };
            let throws_win = !before.is_lost() && !left.is_lost();
            if progress.tries_left() > 0 && !before.is_lost() {
                progress.squares.push(if throws_win { Square::ThrewWin } else { Square::KeptWin });
            }
            if throws_win {
                progress.taken_back.push(cut);
            } else {
                progress.taken_back.clear();
                let _ = progress.game.play(cut);
                answer(&mut progress.game);
            }
        }
        progress
    }

    /// A mistake that costs nothing and teaches nothing new is left out, so that the list cannot grow for ever.
    pub fn add(&mut self, cut: Cut) {
        let progress = self.progress();
        if progress.tries_left() > 0 || !progress.taken_back.contains(&cut) {
            self.cuts.push(cut);
        }
    }

    /// Whether it is `earlier`, or has gone on from it.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.bar == earlier.bar && self.given == earlier.given && self.cuts.starts_with(&earlier.cuts)
    }
}
