//! A pasted text, split into rows and cells.

use crate::link::typed::{self, ParseError};
use crate::pages::class::results::{self, has_digit, unquoted};
use crate::pages::class::words::{Topic, topics};

pub const MAX_ROWS: usize = 500;
pub const MAX_COLUMNS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastedCell {
    pub text: String,
    pub count: Option<u64>,
}

impl PastedCell {
    fn new(text: &str) -> Self {
        let text = Vec::from_iter(unquoted(text).split_whitespace()).join(" ");
        Self { count: typed::whole(&text).ok(), text }
    }

    /// As in "10 bags" or "3回". Dots stand for a word that was not stored.
    fn count_and_unit(&self) -> Option<(u64, &str)> {
        let number = self.text.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '•');
        let unit = &self.text[number.len()..];
        // "7B" is a class, and "3万" is thirty thousand.
        let is_unit = number.ends_with(' ') || !unit.is_ascii() || topics(unit).contains(&Topic::Bags);
        let is_plain = !unit.is_empty() && !unit.contains(['十', '百', '千', '万']) && !results::is_date(&self.text);
        typed::whole(number).ok().filter(|_| is_unit && is_plain).map(|count| (count, unit))
    }

    pub fn is_name(&self) -> bool {
        self.count.is_none() && self.text.starts_with(char::is_alphabetic) && !results::is_date(&self.text)
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_result(&self) -> bool {
        self.text.contains('/') && results::read(&self.text).is_ok()
    }

    pub fn is_number(&self) -> bool {
        self.count.is_some() || self.is_result()
    }
}

/// Every row is as wide as the others, and no row or column is all blank.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastedTable {
    pub rows: Vec<Vec<PastedCell>>,
    /// Only spaces part its cells, so a number in a name shifts the rest of its row.
    pub is_spaced: bool,
}

fn delimited(text: &str, delimiter: u8, quoting: bool) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).quoting(quoting).has_headers(false).flexible(true);
    reader
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(|row| row.iter().map(Into::into).collect())
        .collect()
}

/// `None` unless the delimiter parts at least half of the rows that have a digit.
fn split_at(text: &str, delimiter: u8) -> Option<Vec<Vec<String>>> {
    let mut rows = delimited(text, delimiter, true);
    // A stray quotation mark would hide the rows after it in one cell.
    let hides_rows =
        |cell: &String| cell.lines().skip(1).any(|line| has_digit(line) && line.contains(delimiter as char));
    if rows.iter().flatten().any(hides_rows) {
        rows = delimited(text, delimiter, false);
    }
    let widths = Vec::from_iter(rows.iter().filter(|row| row.iter().any(|cell| has_digit(cell))).map(Vec::len));
    let parted = widths.iter().filter(|&&width| width > 1).count();
    (parted > 0 && 2 * parted >= widths.len()).then_some(rows)
}

/// Each number is a cell, and so is each run of words. The first cell is for the name, even if there is none.
fn split_at_spaces(line: &str) -> Vec<String> {
    let is_word = |word: &&str| !unquoted(word).starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    let words = Vec::from_iter(line.split_whitespace());
    let cells = words.chunk_by(|a, b| is_word(a) && is_word(b)).map(|words| words.join(" "));
    words.first().filter(|first| !is_word(first)).map(|_| String::new()).into_iter().chain(cells).collect()
}

impl PastedTable {
    pub fn split(text: &str) -> Result<Self, ParseError> {
        let rows = b"\t;,|".iter().find_map(|&delimiter| split_at(text, delimiter));
        let is_spaced = rows.is_none();
        let mut rows = rows.unwrap_or_else(|| text.lines().map(split_at_spaces).collect());
        // A single column has no names, and its heading belongs over its numbers.
        if is_spaced && rows.iter().all(|row| row.iter().filter(|cell| !cell.is_empty()).count() <= 1) {
            rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
        }
        let is_filled = |cell: &String| !unquoted(cell).is_empty();
        rows.retain(|row| row.iter().any(is_filled));
        if rows.len() > MAX_ROWS {
            return Err(ParseError::TooManyRows(MAX_ROWS));
        }
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let columns = (0..widest).filter(|&column| rows.iter().any(|row| row.get(column).is_some_and(is_filled)));
        let columns = Vec::from_iter(columns.take(MAX_COLUMNS + 1));
        if columns.len() > MAX_COLUMNS {
            return Err(ParseError::TooManyColumns(MAX_COLUMNS));
        }
        let cells = |row: &Vec<String>| {
            columns
                .iter()
                .map(|&column| row.get(column).map(|text| PastedCell::new(text)).unwrap_or_default())
                .collect()
        };
        let mut table = Self { rows: rows.iter().map(cells).collect(), is_spaced };
        (0..table.width()).for_each(|column| table.read_units(column));
        Ok(table)
    }

    /// A word after a number is a unit unless the column has several such words, as "1 Ann" and "2 Bo" have.
    fn read_units(&mut self, column: usize) {
        let stem = |row: &Vec<PastedCell>| row[column].count_and_unit()?.1.to_lowercase().chars().next();
        let mut stems = Vec::from_iter(self.rows.iter().filter_map(stem));
        stems.dedup();
        for cell in self.rows.iter_mut().map(|row| &mut row[column]).filter(|_| stems.len() == 1) {
            cell.count = cell.count.or(cell.count_and_unit().map(|(count, _)| count));
        }
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn has_numbers(&self, row: usize) -> bool {
        self.rows[row].iter().any(PastedCell::is_number)
    }

    /// Only such a column can be given a role.
    pub fn may_hold_results(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().map(|row| &row[column]);
        let has_any_number = (0..self.rows.len()).any(|row| self.has_numbers(row));
        !has_any_number || cells.any(|cell| cell.is_number() || results::is_date(&cell.text))
    }

    /// Whether at least half of the rows with numbers have such a cell in this column.
    pub fn usually(&self, column: usize, is_such: impl Fn(&PastedCell) -> bool) -> bool {
        let cells = Vec::from_iter(
            (0..self.rows.len()).filter(|&row| self.has_numbers(row)).map(|row| &self.rows[row][column]),
        );
        !cells.is_empty() && 2 * cells.iter().filter(|cell| is_such(cell)).count() >= cells.len()
    }
}
