//! A pupil's result: so many milk endings, out of so many bags.

use super::words::SAYINGS;
use crate::link::typed::{self, ParseError};
use crate::puzzles::bag::estimate::Tally;

pub const MAX_PUPILS: usize = 200;
/// With this many, a whole class still fits a link.
pub const MAX_BAGS: u64 = 1_000_000;

/// A spreadsheet shows a date as its count of days when it has lost its format: these are the years 2000 to 2100.
const DAY_NUMBERS: std::ops::Range<u64> = 36_526..73_051;

pub fn written(result: Tally) -> String {
    format!("{}/{}", result.milk, result.trials)
}

pub fn pooled(results: &[Tally]) -> Tally {
    Tally {
        milk: results.iter().map(|result| result.milk).sum(),
        trials: results.iter().map(|result| result.trials).sum(),
    }
}

/// Whether `last` is the sum of three or more results just before it. After fewer, a pupil may well have their sum.
pub fn is_total(last: Tally, others: &[Tally]) -> bool {
    let add = |sum: &mut Tally, result: &Tally| {
        *sum = pooled(&[*sum, *result]);
        Some(*sum)
    };
    others
        .iter()
        .rev()
        .scan(Tally::default(), add)
        .take_while(|sum| sum.trials <= last.trials)
        .skip(2)
        .any(|sum| sum == last)
}

pub fn checked(milk: u64, trials: u64) -> Result<Tally, ParseError> {
    match trials {
        1..=MAX_BAGS if milk <= trials => Ok(Tally { milk, trials }),
        1..=MAX_BAGS => Err(ParseError::MoreMilkThanBags),
        _ => Err(ParseError::BagsOutOfRange(MAX_BAGS)),
    }
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The text made plain, with every `3 of 10`, `3 / 10` or `10袋中3袋` in it written as `3/10`.
pub fn with_slashes(text: &str) -> String {
    let letters = Vec::from_iter(typed::plain(text).chars());
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    let runs = Vec::from_iter(runs);
    let mut text = String::new();
    let mut after = "";
    let mut rest = &runs[..];
    while let [first, others @ ..] = rest {
        if let [between, second, ..] = others
            && is_digits(first)
            && let Some(saying) =
                SAYINGS.iter().find(|saying| saying.between == between.replace(' ', "").to_lowercase())
        {
            text += &if saying.is_milk_first { format!("{first}/{second}") } else { format!("{second}/{first}") };
            rest = &rest[3..];
            after = saying.after;
        } else {
            text += first.strip_prefix(after).unwrap_or(first);
            rest = others;
            after = "";
        }
    }
    text
}

/// A spreadsheet keeps 3/10 from becoming a date as `'3/10` or `="3/10"`.
pub fn unquoted(cell: &str) -> &str {
    cell.trim_matches(|letter: char| "\"'’“”=".contains(letter) || letter.is_whitespace())
}

/// As in `10-Mar`, `Mar-10`, `3 oct.`, `3/10/2026`, `2026-03-10`, `3月10日` or `46091`. It only chooses a message.
pub fn is_date(cell: &str) -> bool {
    const MONTHS: &str =
        "jan feb mar apr may jun jul aug sep sept oct nov dec ene abr ago dic march april june july october 月";
    let mut words = cell.split(|letter: char| !letter.is_alphabetic());
    let names_month = words.any(|word| MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(word)));
    let day = cell.split(' ').next().unwrap_or_default();
    let has_three_parts = |mark| day.split(mark).count() == 3 && day.split(mark).all(is_digits);
    (names_month && has_digit(cell))
        || ['/', '-', '.'].into_iter().any(has_three_parts)
        || cell.parse().is_ok_and(|days| DAY_NUMBERS.contains(&days))
}

/// One result, from a text that has been through `with_slashes`.
pub fn read(cell: &str) -> Result<Tally, ParseError> {
    let cell = unquoted(cell);
    match cell.split_once('/').map(|(milk, bags)| (typed::whole(milk), typed::whole(bags))) {
        Some((Ok(milk), Ok(bags))) => checked(milk, bags),
        _ if is_date(cell) => Err(ParseError::Date),
        None if typed::rate(cell).is_ok() => Err(ParseError::NoBags),
        _ => Err(ParseError::NotAResult),
    }
}

/// Results, and each text that gave none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Readings {
    pub results: Vec<Tally>,
    pub refused: Vec<(String, ParseError)>,
}

impl Readings {
    /// Takes up to `room` results.
    pub fn of<'a>(items: impl IntoIterator<Item = (&'a str, Result<Tally, ParseError>)>, room: usize) -> Self {
        let mut readings = Self::default();
        for (text, result) in items {
            match result {
                Ok(result) if readings.results.len() < room => readings.results.push(result),
                _ => readings.refused.push((text.into(), result.err().unwrap_or(ParseError::ClassIsFull(MAX_PUPILS)))),
            }
        }
        readings
    }
}
