//! The attempts that count, and the days that were won. The device keeps them, as in
//! `v1:won=2027-03-01/5;2027-03-02/1=x1,y0`: five days in a row up to the first of March, and the next day's first bar.

use super::{Attempt, DayBar, ROUNDS};
use crate::link::date::{read_date, write_date};
use crate::link::game::{MOVES, played};
use crate::link::typed;
use serde::{Deserialize, Serialize};
use time::Date;

pub const STORAGE_KEY: &str = "bittersweet.days";
/// An earlier format: one try at a date's third bar, with the streak before it, as in `v1:2027-03-01;4;x3,y1`.
pub const FIRST_TRY_KEY: &str = "bittersweet.daily";

/// Three days' worth, since a traveller's date may go back.
const MOST_ATTEMPTS: usize = 3 * ROUNDS as usize;
/// More than one, since a clock may have been wrong.
const MOST_STREAKS: usize = 5;

/// Days in a row, as Julian day numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Streak {
    first: i32,
    last: i32,
}

/// In both lists, the one that last changed is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Diary {
    streaks: Vec<Streak>,
    attempts: Vec<Attempt>,
}

impl From<Diary> for String {
    fn from(diary: Diary) -> Self {
        diary.written()
    }
}

impl From<String> for Diary {
    fn from(text: String) -> Self {
        Self::read(&text)
    }
}

impl Diary {
    /// Keeps whatever can be read of a damaged text.
    pub fn read(text: &str) -> Self {
        let mut diary = Self::default();
        for (key, value) in text.split(';').filter_map(|entry| entry.split_once('=')) {
            diary.read_entry(key, value);
        }
        diary
    }

    fn read_entry(&mut self, key: &str, value: &str) -> Option<()> {
        if key == "won" {
            let (last, days) = value.split_once('/')?;
            self.add_streak(read_date(last).ok()?.to_julian_day(), days.parse().ok()?);
        } else {
            let cuts = typed::cuts(value).into_iter().map_while(Result::ok).collect();
            self.put(Attempt { cuts, ..Attempt::new(key.to_owned().try_into().ok()?) });
        }
        Some(())
    }

    /// That try's first mistake, if it had one, costs one of the three tries.
    pub fn of_first_try(text: &str) -> Option<Self> {
        let [date, earlier_streak, cuts] = text.split(';').collect::<Vec<_>>()[..] else { return None };
        let bar = DayBar { date: read_date(date).ok()?, round: ROUNDS };
        let (game, _) = played(bar.start(), &MOVES.read(cuts).ok()?);
        let end = (0..game.cuts().len()).find(|&index| game.threw_win_away(index)).unwrap_or(game.cuts().len());
        let cuts = game.cuts().iter().copied().take(end + 1).step_by(2).collect();
        let mut diary = Self::default();
        diary.add_streak(bar.date.to_julian_day() - 1, earlier_streak.parse().ok()?);
        diary.put(Attempt { cuts, ..Attempt::new(bar) });
        Some(diary)
    }

    pub fn written(&self) -> String {
        let streak = |&Streak { first, last }| {
            Some(format!("won={}/{}", write_date(Date::from_julian_day(last).ok()?), last - first + 1))
        };
        let attempt = |attempt: &Attempt| {
            let cuts = Vec::from_iter(attempt.cuts.iter().map(ToString::to_string));
            format!("{}={}", String::from(attempt.bar), cuts.join(","))
        };
        Vec::from_iter(self.streaks.iter().filter_map(streak).chain(self.attempts.iter().map(attempt))).join(";")
    }

    pub fn attempt(&self, bar: DayBar) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.bar == bar)
    }

    /// In place of an earlier form of it.
    pub fn put(&mut self, attempt: Attempt) {
        if attempt.progress().is_won() {
            self.add_streak(attempt.bar.date.to_julian_day(), 1);
        }
        self.attempts.retain(|other| other.bar != attempt.bar);
        self.attempts.push(attempt);
        self.attempts.drain(..self.attempts.len().saturating_sub(MOST_ATTEMPTS));
    }

    /// Takes in what another has more. Where two attempts have parted ways, this one's stays.
    /// Attempts that can no longer count are left behind, so that a tab which has slept cannot push today's out.
    pub fn absorb(&mut self, other: &Self, today: Option<Date>) {
        let is_recent =
            |attempt: &&Attempt| today.is_none_or(|today| (today - attempt.bar.date).whole_days().abs() <= 1);
        for &Streak { first, last } in &other.streaks {
            self.add_streak(last, (last - first + 1) as u32);
        }
        for attempt in other.attempts.iter().filter(is_recent) {
            if self.attempt(attempt.bar).is_none_or(|own| own != attempt && attempt.continues(own)) {
                self.put(attempt.clone());
            }
        }
    }

    fn add_streak(&mut self, last: i32, days: u32) {
        let mut new = Streak { first: last + 1 - days.min(1_000_000) as i32, last };
        if days == 0 || self.streaks.iter().any(|own| own.first <= new.first && new.last <= own.last) {
            return;
        }
        self.streaks.retain(|own| {
            let is_apart = own.last + 1 < new.first || new.last + 1 < own.first;
            if !is_apart {
                new = Streak { first: new.first.min(own.first), last: new.last.max(own.last) };
            }
            is_apart
        });
        self.streaks.push(new);
        self.streaks.drain(..self.streaks.len().saturating_sub(MOST_STREAKS));
    }

    /// The length of the streak that this day is in, or 0 if it was not won.
    pub fn streak_through(&self, date: Date) -> u32 {
        let day = date.to_julian_day();
        let streak = self.streaks.iter().find(|streak| (streak.first..=streak.last).contains(&day));
        streak.map_or(0, |streak| (streak.last - streak.first + 1) as u32)
    }
}
