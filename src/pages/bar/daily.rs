//! Today's bar. A date's bar and the computer's replies on it may never change, so this file's output is frozen.

use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Outcome, Position};
use crate::puzzles::{Purpose, Seed};
use std::ops::RangeInclusive;
use time::Date;

/// From Monday: the family k, and how many grooves a side may have.
const WEEK: [(u32, RangeInclusive<u32>); 7] =
    [(1, 2..=5), (1, 4..=7), (1, 5..=9), (3, 3..=7), (3, 5..=10), (2, 3..=6), (4, 5..=10)];

/// So that no bar is won by one lucky cut: the reader must find at least three.
const LEAST_REMOTENESS: u32 = 5;

/// Everybody who makes the same cuts gets the same replies.
pub fn seed_of(date: Date) -> Seed {
    Seed(date.to_julian_day() as u64)
}

/// The first player can always win it.
pub fn bar_of(date: Date) -> Position {
    let (k, sides) = WEEK[usize::from(date.weekday().number_days_from_monday())].clone();
    let mut bars = Vec::new();
    for x in sides.clone() {
        // Equal sides can be won by copying, with no thought.
        for z in sides.clone().filter(|&z| z != x) {
            bars.extend((1..=((x + z) / k).min(*sides.end())).map(|y| Position::fitted(k, [x, y, z])));
        }
    }
    bars.retain(|bar| bar.outcome() == Outcome::N && bar.remoteness() >= LEAST_REMOTENESS);
    bars[seed_of(date).dice(Purpose::DailyBar, 0).below(bars.len())]
}

/// For explaining the method. It is longer than any day's bar, so it gives none away.
pub fn example_bar(k: u32) -> Position {
    Position::fitted(k, [11, 3, 6])
}

/// What one of the reader's cuts did. A row of these tells how a game went, and gives no cut away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Square {
    KeptWin,
    ThrewWin,
    AlreadyLost,
}

impl Square {
    pub fn row(game: &Game) -> Vec<Self> {
        let square = |index: usize| match game.positions()[index].outcome() {
            Outcome::P => Self::AlreadyLost,
            Outcome::N if game.threw_win_away(index) => Self::ThrewWin,
            Outcome::N => Self::KeptWin,
        };
        (0..game.cuts().len()).step_by(2).map(square).collect()
    }

    pub fn emoji(self) -> char {
        ['🟩', '🟥', '🟫'][self as usize]
    }
}
