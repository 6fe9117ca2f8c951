use super::{Point, Sheet};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Number(f64),
    Word(&'static str),
    Blank,
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

/// A chart, as a picture and as rows of data. A row is also what the pointer and the arrow keys pick.
pub trait Figure: Send + Sync {
    /// What it holds, with no extension.
    fn file_name(&self) -> String;

    /// What it shows now, in one sentence.
    fn summary(&self) -> String;

    fn draw(&self, sheet: &Sheet);

    fn columns(&self) -> &'static [&'static str];

    /// At least 1.
    fn row_count(&self) -> usize;

    fn row(&self, index: usize) -> Vec<Cell>;

    /// One row in words.
    fn describe(&self, index: usize) -> String;

    /// The row at or near the current setting.
    fn current(&self) -> usize;

    /// Where a row is drawn on a sheet of this size.
    fn locate(&self, size: Point, index: usize) -> Point;

    /// The row drawn at a point.
    fn pick(&self, size: Point, at: Point) -> Option<usize>;

    /// The row that an arrow key leads to; `right` and `up` are −1, 0 or 1.
    fn step(&self, from: usize, right: isize, up: isize) -> usize {
        nudged(from, right + 10 * up, self.row_count())
    }
}

/// `index + by`, kept below `count`.
pub(super) fn nudged(index: usize, by: isize, count: usize) -> usize {
    index.saturating_add_signed(by).min(count - 1)
}

/// Some rows at full precision, after the header if they begin at the first.
pub fn csv_lines(figure: &dyn Figure, rows: Range<usize>) -> String {
    use std::fmt::Write;
    let mut csv = if rows.start == 0 { figure.columns().join(",") + "\n" } else { String::new() };
    for index in rows {
        for cell in figure.row(index) {
            let _ = match cell {
                Cell::Number(number) => write!(csv, "{number},"),
                Cell::Word(word) => write!(csv, "{word},"),
                Cell::Blank => write!(csv, ","),
            };
        }
        csv.pop();
        csv.push('\n');
    }
    csv
}
