//! Each date's three bars. They and the computer's replies on them may never change, so this file's output is frozen.

use crate::link::date::{read_date, write_date};
use crate::puzzles::bar::{Outcome, Position};
use crate::puzzles::{Purpose, Seed};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use time::Date;

pub const ROUNDS: u32 = 3;

/// From Monday: the family k, and how many grooves a side of the third bar may have.
const WEEK: [(u32, RangeInclusive<u32>); 7] =
    [(1, 2..=5), (1, 4..=7), (1, 5..=9), (3, 3..=7), (3, 5..=10), (2, 3..=6), (4, 5..=10)];

/// So that no third bar is won by one lucky cut: the reader must find at least three.
const LEAST_REMOTENESS: u32 = 5;
/// The most cuts that a first bar offers, and the most grooves of one direction on a second.
const MOST_FIRST_CUTS: u32 = 8;
const LONGEST_SECOND_SIDE: u32 = 8;

/// One of a day's bars. It is stored as in `2027-03-01/2`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct DayBar {
    pub date: Date,
    /// From 1.
    pub round: u32,
}

impl From<DayBar> for String {
    fn from(bar: DayBar) -> Self {
        format!("{}/{}", write_date(bar.date), bar.round)
    }
}

impl TryFrom<String> for DayBar {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |(date, round): (&str, &str)| Some(Self { date: read_date(date).ok()?, round: round.parse().ok()? });
        text.split_once('/').and_then(read).filter(|bar| (1..=ROUNDS).contains(&bar.round)).ok_or("no day's bar")
    }
}

impl DayBar {
    pub fn all(date: Date) -> impl Iterator<Item = Self> {
        (1..=ROUNDS).map(move |round| Self { date, round })
    }

    pub fn start(self) -> Position {
        if self.round == ROUNDS { third_bar(self.date) } else { bars_of(self.date)[self.round as usize - 1] }
    }

    /// Everybody who makes the same cuts gets the same replies.
    pub fn seed(self) -> Seed {
        seed_of(self.date)
    }
}

fn seed_of(date: Date) -> Seed {
    Seed(date.to_julian_day() as u64)
}

fn weekday(date: Date) -> usize {
    date.weekday().number_days_from_monday().into()
}

fn third_bar(date: Date) -> Position {
    let (k, sides) = WEEK[weekday(date)].clone();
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

fn cut_count(bar: Position) -> u32 {
    bar.counts().into_iter().sum()
}

fn can_be_first(bar: Position) -> bool {
    cut_count(bar) <= MOST_FIRST_CUTS && bar.remoteness() <= 5
}

fn is_easier(bar: Position, other: Position) -> bool {
    cut_count(bar) < cut_count(other) && bar.remoteness() <= other.remoteness()
}

/// The bars that a date may have before its third. A family's bars are dealt out among its days of a fortnight, so
/// none comes twice within a week, and no date's choice depends on an earlier one's.
fn share_of(date: Date) -> Vec<Position> {
    let k = WEEK[weekday(date)].0;
    let days_of_family = |days: &[(u32, _)]| days.iter().filter(|day| day.0 == k).count();
    // Julian day 0 was a Monday.
    let week = (date.to_julian_day() / 7 % 2) as usize;
    let place = 2 * days_of_family(&WEEK[..weekday(date)]) + week;
    let sides = || 0..=LONGEST_SECOND_SIDE;
    let counts = sides().flat_map(|y| sides().flat_map(move |x| sides().map(move |z| [x, y, z])));
    let bars = counts.filter_map(|[x, y, z]| Position::new(k, x, y, z).ok());
    let (small, large): (Vec<_>, Vec<_>) =
        bars.filter(|bar| bar.outcome() == Outcome::N && bar.remoteness() >= 3).partition(|&bar| can_be_first(bar));
    let past_week = std::iter::successors(Some(date), |day| day.previous_day()).take(8);
    let thirds = Vec::from_iter(past_week.filter(|&day| WEEK[weekday(day)].0 == k).map(third_bar));
    let dealt = small.into_iter().chain(large).skip(place).step_by(2 * days_of_family(&WEEK));
    dealt.filter(|bar| !thirds.contains(bar)).collect()
}

/// The first player can win each.
pub fn bars_of(date: Date) -> [Position; 3] {
    let third = third_bar(date);
    let share = share_of(date);
    let firsts = share.iter().filter(|&&bar| can_be_first(bar));
    let pairs = firsts.flat_map(|&first| share.iter().map(move |&second| [first, second, third]));
    let mut days = Vec::from_iter(pairs.filter(|[first, second, _]| first != second));
    // Each bar is harder than the last, and the second is a third of the way from the first, as far as that can be had.
    let flaws = |&[first, second, third]: &[Position; 3]| {
        let off_course = (3 * cut_count(second)).abs_diff(2 * cut_count(first) + cut_count(third));
        (!is_easier(first, second), !is_easier(second, third), second.remoteness() > third.remoteness(), off_course / 4)
    };
    let fewest = days.iter().map(flaws).min();
    days.retain(|day| Some(flaws(day)) == fewest);
    days[seed_of(date).dice(Purpose::DailyBar, 1).below(days.len())]
}

/// For explaining the method. It is longer than any day's bar, so it gives none away.
pub fn example_bar(k: u32) -> Position {
    Position::fitted(k, [11, 3, 6])
}
