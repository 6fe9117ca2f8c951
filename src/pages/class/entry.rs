//! What the box for results makes of a text. Only whole results are taken at once: all else is shown first.

use super::import::PastedTable;
use super::results::{self, Readings, has_digit, is_date, is_digits, is_total, unquoted, with_slashes};
use super::words::topics;
use crate::link::typed::ParseError;
use crate::puzzles::bag::estimate::Tally;

pub const MAX_PASTE: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Results(Readings),
    Table(PastedTable),
}

fn items(text: &str) -> Vec<&str> {
    text.split([' ', '\t', '\n', ',', ';']).map(unquoted).filter(|item| !item.is_empty()).collect()
}

fn is_fraction(item: &str) -> bool {
    item.split_once('/').is_some_and(|(milk, bags)| is_digits(milk) && is_digits(bags))
}

/// `None` if the line may be more than one pupil's result.
fn line_result(line: &str) -> Option<Result<Tally, ParseError>> {
    let is_name = |words: &[&str]| {
        words.iter().all(|word| !has_digit(word) && word.contains(char::is_alphabetic))
            && topics(&words.join(" ")).is_empty()
    };
    let alone = results::read(line);
    let items = items(line);
    match items[..] {
        ["0", places] if is_digits(places) && line.starts_with("0,") => Some(Err(ParseError::DecimalOrCounts)),
        [milk, bags] if is_digits(milk) && is_digits(bags) => {
            Some(results::checked(milk.parse().unwrap_or(u64::MAX), bags.parse().unwrap_or(u64::MAX)))
        }
        [ref name @ .., result] if is_fraction(result) && is_name(name) => Some(results::read(result)),
        _ if alone.is_ok() || is_date(line) && items.len() <= 2 => Some(alone),
        _ => (items.iter().filter(|item| has_digit(item)).count() <= 1 && !items.iter().any(|item| is_fraction(item)))
            .then_some(alone),
    }
}

/// For the box that corrects a result.
pub fn one_result(text: &str) -> Result<Tally, ParseError> {
    line_result(with_slashes(text).trim()).unwrap_or(Err(ParseError::NotAResult))
}

impl Entry {
    /// Results as a table, with a row for each.
    pub fn listing(results: &[Tally]) -> Self {
        let lines = Vec::from_iter(results.iter().copied().map(results::written));
        Self::Table(PastedTable::split(&lines.join("\n")).unwrap_or_default())
    }

    /// Takes up to `room` results.
    pub fn read(typed: &str, room: usize) -> Self {
        let whole = |result| Self::Results(Readings::of([(typed.trim(), result)], room));
        let table = |text: &str| PastedTable::split(text).map_or_else(|error| whole(Err(error)), Self::Table);
        if typed.chars().nth(MAX_PASTE).is_some() {
            return whole(Err(ParseError::TooManyCharacters(MAX_PASTE)));
        }
        let text = with_slashes(typed);
        let line = text.trim();
        let items = items(&text);
        // One of several columns may hold dark endings, dates or totals.
        let has_columns = line.contains('\n') && line.lines().any(|row| row.trim().contains('\t'));
        if !has_columns && items.iter().all(|item| is_fraction(item)) {
            let readings = Readings::of(items.iter().map(|&item| (item, results::read(item))), room);
            let ends_in_total = readings.results.split_last().is_some_and(|(&last, others)| is_total(last, others));
            return if ends_in_total { table(&items.join("\n")) } else { Self::Results(readings) };
        }
        if line.contains(['\n', '\t']) {
            return table(&text);
        }
        match line_result(line) {
            Some(result) => whole(result),
            // As in "Ann 3/10, Bo 4/10".
            None if line.split([',', ';']).all(|part| part.contains('/')) => table(&line.replace([',', ';'], "\n")),
            None => table(&text),
        }
    }
}
