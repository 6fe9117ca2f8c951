//! A spreadsheet reads a CSV file by its own language's rules, and takes 0.447 for 447 where a point parts thousands.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvStyle {
    /// Commas between cells, and points in numbers.
    Plain,
    /// Semicolons between cells, and commas in numbers.
    DecimalComma,
}

impl CsvStyle {
    /// `plain` is whole lines with no quoted cell.
    pub fn applied_to(self, plain: &str) -> String {
        // The quotes keep a number whole in a spreadsheet that splits at commas too.
        let cell =
            |cell: &str| if cell.contains('.') { format!("\"{}\"", cell.replace('.', ",")) } else { cell.into() };
        match self {
            Self::Plain => plain.into(),
            Self::DecimalComma => {
                plain.lines().map(|line| Vec::from_iter(line.split(',').map(cell)).join(";") + "\n").collect()
            }
        }
    }

    pub fn file_name(self, stem: &str) -> String {
        format!("{stem}{}.csv", if self == Self::Plain { "" } else { "-decimal-comma" })
    }
}
