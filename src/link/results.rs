//! Pupils' results, as they are called out, typed, or pasted from a spreadsheet.

use super::refusal::excerpt;
use super::typed::{self, Flaw, normalised};
use super::{Accepts, Form};
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use std::iter::zip;

pub const MAX_PUPILS: usize = 200;
/// With this many, a whole class still fits a link.
pub const MAX_BAGS: u64 = 1_000_000;
pub const MAX_PASTE: usize = 20_000;
/// Each is tried as a result, so many more would hold up the page.
pub const MAX_PASTED_WORDS: usize = 2_000;

/// A spreadsheet shows a date as its count of days when it has lost its format: these are the years 2000 to 2100.
const DAY_NUMBERS: std::ops::Range<u64> = 36_526..73_051;

/// What is wrong with one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blemish {
    Unreadable,
    NoBags,
    MoreMilkThanBags,
    BagsOutOfRange,
    Date,
    /// `0,3` could be a decimal, or two columns.
    Decimal,
    TooManyColumns,
    Total,
    DarkColumn,
    ClassIsFull,
    TooLong,
    TooManyWords,
}

impl Blemish {
    pub fn message(self, text: &str) -> String {
        let text = text
            .lines()
            .find(|row| self == Self::DarkColumn && counts_dark(row))
            .or(text.lines().next())
            .unwrap_or_default();
        let text = excerpt(&text.trim().replace('\t', " "));
        match self {
            Self::Unreadable => t!("result-unreadable", text = text),
            Self::NoBags => t!("result-no-bags", text = text),
            Self::MoreMilkThanBags => t!("result-more-milk", text = text),
            Self::BagsOutOfRange => t!("result-bags-out-of-range", text = text, limit = MAX_BAGS),
            Self::Date => t!("result-date", text = text),
            Self::Decimal => t!("result-decimal", text = text),
            Self::TooManyColumns => t!("result-too-many-columns", text = text),
            Self::Total => t!("result-total", text = text),
            Self::DarkColumn => t!("result-dark-column", text = text),
            Self::ClassIsFull => t!("result-class-is-full", text = text, limit = MAX_PUPILS),
            Self::TooLong => t!("result-too-long", limit = MAX_PASTE),
            Self::TooManyWords => t!("result-too-many-words", limit = MAX_PASTED_WORDS),
        }
    }
}

/// A text that gave no result.
#[derive(Clone, Debug, PartialEq)]
pub struct Reject {
    pub text: String,
    pub blemish: Blemish,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries {
    pub results: Vec<Tally>,
    pub rejects: Vec<Reject>,
    /// The rows above the first result.
    pub heading: Vec<String>,
}

pub fn written(result: Tally) -> String {
    format!("{}/{}", result.milk, result.trials)
}

pub fn pooled(results: &[Tally]) -> Tally {
    Tally {
        milk: results.iter().map(|result| result.milk).sum(),
        trials: results.iter().map(|result| result.trials).sum(),
    }
}

fn checked(milk: u64, trials: u64) -> Result<Tally, Blemish> {
    match trials {
        1..=MAX_BAGS if milk <= trials => Ok(Tally { milk, trials }),
        1..=MAX_BAGS => Err(Blemish::MoreMilkThanBags),
        _ => Err(Blemish::BagsOutOfRange),
    }
}

fn runs_of_digits(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect()
}

/// The milk endings and the bags of `3/10` or `3 of 10`, or of the same in the reader's language.
fn fraction(cell: &str) -> Option<(u64, u64)> {
    let parted = |mark: &str| {
        cell.split_once(mark).and_then(|(milk, bags)| typed::whole(milk).ok().zip(typed::whole(bags).ok()))
    };
    let spoken = || {
        let [first, second] = runs_of_digits(cell)[..] else { return None };
        let is_said = |&(milk, bags): &(&str, &str)| {
            normalised(&t!("class-result", milk = milk, bags = bags)).replace(' ', "") == cell.replace(' ', "")
        };
        let (milk, bags) = [(first, second), (second, first)].into_iter().find(is_said)?;
        milk.parse().ok().zip(bags.parse().ok())
    };
    ["/", "out of", "of"].into_iter().find_map(parted).or_else(spoken)
}

/// As in `10-Mar`, `Mar-10`, `3 oct.`, `3/10/2026`, `2026-03-10`, `3月10日` or `46091`.
fn is_date(cell: &str) -> bool {
    const MONTHS: &str =
        "jan feb mar apr may jun jul aug sep sept oct nov dec ene abr ago dic march april june july october 月";
    let numbers = runs_of_digits(cell);
    let mut words = cell.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let names_month = words.any(|word| MONTHS.split(' ').any(|month| month == word));
    let has_three_parts = ['/', '-', '.']
        .into_iter()
        .any(|mark| cell.split(' ').next().is_some_and(|day| day.matches(mark).count() == 2));
    (names_month && !numbers.is_empty())
        || (has_three_parts && numbers.len() >= 3)
        || cell.parse().is_ok_and(|days| DAY_NUMBERS.contains(&days))
}

fn single(cell: &str) -> Result<Tally, Blemish> {
    match fraction(cell) {
        Some((milk, bags)) => checked(milk, bags),
        None if is_date(cell) => Err(Blemish::Date),
        None if typed::rate(cell).is_ok() && !cell.contains('/') => Err(Blemish::NoBags),
        None => Err(Blemish::Unreadable),
    }
}

/// A cell's words, with a result that takes several, as `3 of 10` does, kept in one piece.
fn phrases(cell: &str) -> Vec<String> {
    let words = Vec::from_iter(cell.split_whitespace());
    let (mut rest, mut phrases) = (&words[..], Vec::new());
    let is_result = |words: &[&str]| runs_of_digits(words[1]).is_empty() && fraction(&words.join(" ")).is_some();
    while !rest.is_empty() {
        let length = (3..=4).find(|&length| rest.get(..length).is_some_and(is_result)).unwrap_or(1);
        phrases.push(rest[..length].join(" "));
        rest = &rest[length..];
    }
    phrases
}

/// The cells that hold anything, made plain. A comma in quotes, or in a row with tabs or semicolons, parts nothing.
fn cells(row: &str) -> Vec<String> {
    let row = normalised(&row.replace('\t', ";"));
    let mark = if row.contains(';') || fraction(&row).is_some() { ';' } else { ',' };
    let mut is_quoted = false;
    let parts = |letter| {
        is_quoted ^= letter == '"';
        letter == mark && !is_quoted
    };
    // A spreadsheet keeps 3/10 from becoming a date as '3/10 or ="3/10".
    let bare =
        row.split(parts).map(|cell| cell.trim_matches(['"', '\'', '’', '=', ' '])).filter(|cell| !cell.is_empty());
    let spaced = |cell: &str| {
        let (name, rest) = cell.split_at(cell.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0));
        if is_words(name) && name.ends_with([' ', ':']) && fraction(rest).is_some() {
            return vec![name.into(), rest.into()];
        }
        let words = phrases(cell);
        let is_list = words.iter().skip(1).all(|word| fraction(word).is_some() || word.parse::<u64>().is_ok());
        let is_one = typed::whole(cell).is_ok() && mark == ';' || fraction(cell).is_some() || is_date(cell);
        if is_list && !is_one { words } else { vec![cell.to_owned()] }
    };
    let cells = Vec::from_iter(bare);
    if let [cell] = cells[..] { spaced(cell) } else { cells.into_iter().map(str::to_owned).collect() }
}

fn is_words(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && !is_date(cell)
}

/// The results among `all` of a row's cells, and whether it began with a name. `has_columns` says that other rows are
/// two columns with a comma.
fn row_results(row: &str, all: &[String], has_columns: bool) -> (Vec<Result<Tally, Reject>>, bool) {
    let names = all.iter().take_while(|cell| is_words(cell)).count();
    let (cells, reject) = (&all[names..], |text: &str, blemish| Reject { text: text.into(), blemish });
    let remarks = cells.iter().rev().take_while(|cell| is_words(cell)).count();
    let numbers =
        cells[..cells.len() - remarks].iter().map(|cell| typed::whole(cell).ok()).collect::<Option<Vec<u64>>>();
    let whole_row = match (numbers.as_deref(), cells) {
        (Some([0, _]), _) if !has_columns && is_decimal(row) => Err(Blemish::Decimal),
        (Some(&[milk, bags]), _) => checked(milk, bags),
        (Some([_, _, _, ..]), _) => Err(Blemish::TooManyColumns),
        (_, [cell]) => single(cell),
        _ if cells.iter().any(|cell| fraction(cell).is_some()) => {
            return (
                cells.iter().map(|cell| single(cell).map_err(|blemish| reject(cell, blemish))).collect(),
                names > 0,
            );
        }
        _ => Err(if cells.iter().any(|cell| is_date(cell)) { Blemish::Date } else { Blemish::Unreadable }),
    };
    (vec![whole_row.map_err(|blemish| reject(row, blemish))], names > 0)
}

fn is_decimal(row: &str) -> bool {
    normalised(row).strip_prefix("0,").is_some_and(|places| places.parse::<u64>().is_ok())
}

/// Read as bags, a column of dark endings would give wrong results that look right.
fn counts_dark(heading: &str) -> bool {
    let names_dark =
        |cell: &String| ["dark".into(), normalised(&t!("bag-dark"))].iter().any(|dark| cell.contains(dark));
    matches!(&cells(heading)[..], [.., before, last] if names_dark(last) && !names_dark(before) && runs_of_digits(last).is_empty())
}

fn names_total(row: &str) -> bool {
    ["total", "sum", "class", "計"].iter().any(|word| normalised(row).contains(word))
}

/// Takes up to `room` results. Names are left out.
pub fn read(text: &str, room: usize) -> Entries {
    let refuse_all =
        |text: &str, blemish| Entries { rejects: vec![Reject { text: text.into(), blemish }], ..Entries::default() };
    if text.chars().nth(MAX_PASTE).is_some() {
        return refuse_all(text, Blemish::TooLong);
    }
    if normalised(text).split([' ', ',', ';']).filter(|word| !word.is_empty()).count() > MAX_PASTED_WORDS {
        return refuse_all(text, Blemish::TooManyWords);
    }
    let (rows, table): (Vec<&str>, Vec<Vec<String>>) =
        text.split(['\n', '\r']).map(|row| (row, cells(row))).filter(|(_, cells)| !cells.is_empty()).unzip();
    let has_columns = zip(&rows, &table).any(|(row, cells)| row.contains(',') && !is_decimal(row) && cells.len() > 1);
    let read = Vec::from_iter(zip(&rows, &table).map(|(row, cells)| row_results(row, cells, has_columns)));
    // A title may hold a number, so the heading ends with the last row of words alone.
    let is_no_try = |result: &Result<Tally, Reject>| {
        matches!(result, Err(Reject { blemish: Blemish::NoBags | Blemish::Unreadable, .. }))
    };
    let lead = read.iter().take_while(|(results, has_name)| *has_name && results.iter().all(is_no_try));
    let is_all_words = |cells: &Vec<String>| cells.iter().all(|cell| is_words(cell));
    let heading = table[..lead.count()].iter().rposition(is_all_words).map_or(0, |last| (last + 1) % rows.len());
    if rows[..heading].iter().any(|row| counts_dark(row)) {
        return refuse_all(text.trim(), Blemish::DarkColumn);
    }
    let mut entries =
        Entries { heading: rows[..heading].iter().map(|&row| row.into()).collect(), ..Entries::default() };
    for (index, (results, has_name)) in read.into_iter().enumerate().skip(heading) {
        // After only a few rows, a pupil may well have their sum.
        let least_above = if has_name && names_total(rows[index]) { 2 } else { 4 };
        let could_be_total = index == rows.len() - 1 && results.len() == 1 && entries.results.len() >= least_above;
        for result in results {
            match result {
                Ok(result) if could_be_total && result == pooled(&entries.results) => {
                    entries.rejects.push(Reject { text: rows[index].into(), blemish: Blemish::Total });
                }
                other => entries.take(other, room),
            }
        }
    }
    entries
}

/// A link's list, in which every item stands alone.
pub fn read_list(text: &str) -> Entries {
    let mut entries = Entries::default();
    for item in normalised(text).split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
        entries.take(single(item).map_err(|blemish| Reject { text: item.into(), blemish }), MAX_PUPILS);
    }
    entries
}

impl Entries {
    fn take(&mut self, result: Result<Tally, Reject>, room: usize) {
        match result {
            Ok(result) if self.results.len() < room => self.results.push(result),
            Ok(result) => self.rejects.push(Reject { text: written(result), blemish: Blemish::ClassIsFull }),
            Err(reject) => self.rejects.push(reject),
        }
    }
}

/// The first of each kind of blemish, with how many more share it.
pub fn complaints(rejects: &[Reject]) -> Vec<String> {
    let is_first =
        |(index, reject): &(usize, &Reject)| rejects[..*index].iter().all(|other| other.blemish != reject.blemish);
    let complaint = |(_, Reject { text, blemish }): (usize, &Reject)| match rejects
        .iter()
        .filter(|other| other.blemish == *blemish)
        .count()
        - 1
    {
        0 => blemish.message(text),
        more => t!("two-sentences", first = blemish.message(text), second = t!("result-more-alike", count = more)),
    };
    rejects.iter().enumerate().filter(is_first).map(complaint).collect()
}

/// One pupil's result, for a box that corrects it.
pub struct OneResult;

impl Form<Tally> for OneResult {
    fn read(&self, text: &str) -> Result<Tally, Flaw> {
        match &row_results(text, &cells(text), false).0[..] {
            [result] => result.clone().map_err(|reject| Flaw::Result(reject.blemish)),
            _ => Err(Flaw::Result(Blemish::Unreadable)),
        }
    }

    fn write(&self, result: &Tally) -> String {
        written(*result)
    }

    fn accepts(&self) -> Accepts {
        Accepts::Results
    }
}

/// A whole class's, for its link. Reading cannot fail: what is bad is set aside.
pub struct ResultList;

impl Form<Entries> for ResultList {
    fn read(&self, text: &str) -> Result<Entries, Flaw> {
        Ok(read_list(text))
    }

    fn write(&self, entries: &Entries) -> String {
        Vec::from_iter(entries.results.iter().copied().map(written)).join(",")
    }

    fn accepts(&self) -> Accepts {
        Accepts::Results
    }
}
