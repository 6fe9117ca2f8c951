use super::{Drawing, Point};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DataCell {
    Number(f64),
    Word(&'static str),
    Blank,
}

impl From<f64> for DataCell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

/// A chart as a picture, a sentence and rows of data.
pub trait Figure: Send + Sync + 'static {
    /// What it holds, with no extension.
    fn file_name(&self) -> String;

    /// What it shows now, in one sentence.
    fn summary(&self) -> String;

    fn draw(&self, drawing: &Drawing);

    /// The CSV header.
    fn columns(&self) -> &'static [&'static str];

    fn row_count(&self) -> usize;

    fn row(&self, index: usize) -> Vec<DataCell>;

    /// The row at or near the current setting, where the table opens.
    fn current_row(&self) -> usize;
}

/// An arrow key: each part is −1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArrowStep {
    pub right: i32,
    pub up: i32,
}

impl ArrowStep {
    /// Along a figure of one dimension, where up and down take strides.
    pub fn along(self) -> i32 {
        self.right + 10 * self.up
    }
}

/// A figure that the pointer and the arrow keys can read.
pub trait Pointable: Figure + Clone + PartialEq {
    /// What is pointed at, such as a bag. It keeps its meaning when the figure changes under it.
    type Spot: Copy + PartialEq + Send + Sync;

    fn spot_of_row(&self, index: usize) -> Self::Spot;

    /// Where a spot is drawn on a sheet of this size. `None` if this figure does not have it.
    fn locate(&self, size: Point, spot: Self::Spot) -> Option<Point>;

    fn pick(&self, size: Point, at: Point) -> Option<Self::Spot>;

    /// A spot that the figure has, in words.
    fn describe(&self, spot: Self::Spot) -> String;

    /// Where an arrow key leads from a spot that the figure has.
    fn step(&self, from: Self::Spot, step: ArrowStep) -> Self::Spot;

    /// Where the arrow keys set out from.
    fn current_spot(&self) -> Option<Self::Spot> {
        (self.row_count() > 0).then(|| self.spot_of_row(self.current_row()))
    }
}

/// `value + by`, kept from `least` to `most`.
pub fn nudged(value: u32, by: i32, least: u32, most: u32) -> u32 {
    value.saturating_add_signed(by).clamp(least, most)
}

/// Some rows at full precision, after the header if they begin at the first.
pub fn csv_lines(figure: &dyn Figure, rows: Range<usize>) -> String {
    use std::fmt::Write;
    let mut csv = if rows.start == 0 { figure.columns().join(",") + "\n" } else { String::new() };
    for index in rows {
        for cell in figure.row(index) {
            let _ = match cell {
                DataCell::Number(number) => write!(csv, "{number},"),
                DataCell::Word(word) => write!(csv, "{word},"),
                DataCell::Blank => write!(csv, ","),
            };
        }
        csv.pop();
        csv.push('\n');
    }
    csv
}
