//! The reader's last first try at a daily bar, and their streak. The device keeps it, as in `v1:2027-03-01;4;x3,y1`.

use super::daily::bar_of;
use crate::link::date::{read_date, write_date};
use crate::link::game::{MOVES, moves_of, played};
use crate::puzzles::bar::game::Game;
use time::Date;

pub const STORAGE_KEY: &str = "bittersweet.daily";

#[derive(Clone, Debug, PartialEq)]
pub struct FirstTry {
    pub date: Date,
    /// The days won in a row, up to the day before.
    earlier_streak: u32,
    pub game: Game,
}

impl FirstTry {
    /// `None` if that day has had its try. A `last` from far ahead was made with a wrong clock, and does not stand in the way.
    pub fn begin(date: Date, last: Option<&Self>) -> Option<Self> {
        let earlier_streak = last.map_or(0, |last| last.streak_on(date));
        let is_new = last.is_none_or(|last| !(0..=1).contains(&(last.date - date).whole_days()));
        is_new.then(|| Self { date, earlier_streak, game: Game::new(bar_of(date)) })
    }

    pub fn is_open(&self) -> bool {
        !self.game.position().is_over()
    }

    pub fn is_won(&self) -> bool {
        self.game.position().is_over() && !self.game.cuts().len().is_multiple_of(2)
    }

    pub fn streak_on(&self, today: Date) -> u32 {
        match (today - self.date).whole_days() {
            -1..=1 if self.is_won() => self.earlier_streak.saturating_add(1),
            -1..=0 if self.is_open() => self.earlier_streak,
            _ => 0,
        }
    }

    /// `None` if the text is empty or damaged.
    pub fn read(text: &str) -> Option<Self> {
        let [date, streak, cuts] = text.split(';').collect::<Vec<_>>()[..] else { return None };
        let date = read_date(date).ok()?;
        let (game, _) = played(bar_of(date), &MOVES.read(cuts).ok()?);
        Some(Self { date, earlier_streak: streak.parse().ok()?, game })
    }

    pub fn written(&self) -> String {
        let (date, cuts) = (write_date(self.date), MOVES.write(&moves_of(&self.game)));
        format!("{date};{};{cuts}", self.earlier_streak)
    }
}
