//! Which rows start out, since they may not be a pupil's.

use super::repeats;
use super::roles::{Heading, Role};
use super::rows::WhyLeftOut;
use super::table::{PastedCell, PastedTable};
use crate::pages::class::results::is_total;
use crate::pages::class::words::{Topic, topics};
use crate::puzzles::bag::estimate::Tally;

/// A pupil is unlikely to have eaten this many times the usual number of bags.
const UNUSUAL_FACTOR: u64 = 10;

fn is_words(cell: &PastedCell) -> bool {
    !cell.is_blank() && !cell.is_number()
}

fn names_total(cell: &PastedCell) -> bool {
    is_words(cell) && topics(&cell.text).contains(&Topic::Total)
}

/// The doubts that hold whatever the columns' roles are, for each row.
pub fn from_layout(table: &PastedTable, headings: &[Heading]) -> Vec<Option<WhyLeftOut>> {
    let columns =
        |is_such: &dyn Fn(usize) -> bool| Vec::from_iter((0..table.width()).filter(|&column| is_such(column)));
    // A column that says "Class 7B" all the way down marks no total.
    let of_totals = columns(&|column| table.usually(column, |cell| !names_total(cell)));
    let numbered = Vec::from_iter((0..table.rows.len()).filter(|&row| table.has_numbers(row)));
    let superseded = repeats::superseded(table);
    // A row of sums or averages has no name. But blanks all the way down are teams' names, merged over their rows.
    let lacks_first = |row: usize| table.rows[row][0].is_blank();
    let blanks = numbered.iter().filter(|&&row| lacks_first(row)).count();
    let is_merged = (blanks > 1 && 3 * blanks > numbered.len()) || blanks == numbered.len();
    let is_unnamed = |row: usize| !is_merged && lacks_first(row) && !table.rows[row].iter().any(PastedCell::is_name);
    // A gradebook's row of possible points comes first, and lacks what every pupil has.
    let is_sparse = |row: usize| {
        let is_its_gap =
            |column: usize| numbered.iter().all(|&other| table.rows[other][column].is_blank() == (other == row));
        !headings.is_empty() && numbered.len() > 2 && numbered[0] == row && (0..table.width()).any(is_its_gap)
    };
    let of_strays = columns(&|column| table.is_spaced && !table.usually(column, PastedCell::is_number));
    let doubt = |(row, cells): (usize, &Vec<PastedCell>)| {
        let any =
            |columns: &[usize], is_such: fn(&PastedCell) -> bool| columns.iter().any(|&column| is_such(&cells[column]));
        match headings.iter().rfind(|heading| heading.row <= row) {
            None if !headings.is_empty() => Some(WhyLeftOut::Title),
            Some(above) if above.row == row => Some(WhyLeftOut::Heading),
            Some(above) if above.roles != headings[0].roles => Some(WhyLeftOut::OtherHeading),
            _ if any(&of_totals, names_total) => Some(WhyLeftOut::Total),
            _ if any(&of_strays, PastedCell::is_number) => Some(WhyLeftOut::Unusual),
            _ if is_unnamed(row) => Some(WhyLeftOut::Unnamed),
            _ if is_sparse(row) => Some(WhyLeftOut::Blank),
            _ if superseded[row] => Some(WhyLeftOut::SameName),
            _ => None,
        }
    };
    table.rows.iter().enumerate().map(doubt).collect()
}

pub fn has_blank(cells: &[PastedCell], roles: &[Role]) -> bool {
    let mut used = cells.iter().zip(roles).filter(|(_, role)| **role != Role::LeftOut).map(|(cell, _)| cell);
    if roles.contains(&Role::Result) { used.all(PastedCell::is_blank) } else { used.any(PastedCell::is_blank) }
}

/// The doubts about a result, given those of the rows above it and the table's median number of bags.
pub fn from_numbers(result: Tally, above: &[Tally], usual_bags: u64) -> Option<WhyLeftOut> {
    if is_total(result, above) {
        Some(WhyLeftOut::Total)
    } else {
        (result.trials > UNUSUAL_FACTOR * usual_bags).then_some(WhyLeftOut::Unusual)
    }
}
