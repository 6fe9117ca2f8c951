//! What each column holds, and what its heading proposes.

use super::table::{PastedCell, PastedTable};
use crate::pages::class::results::is_date;
use crate::pages::class::words::{Topic, is_about_bags, topics};
use crate::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    LeftOut,
    Milk,
    Dark,
    Bags,
    Result,
    /// In a frequency table, how many got the row's result.
    Pupils,
}

impl Role {
    pub const ALL: [Self; 6] = [Self::LeftOut, Self::Milk, Self::Dark, Self::Bags, Self::Result, Self::Pupils];

    pub fn name(self) -> String {
        match self {
            Self::LeftOut => t!("import-role-none"),
            Self::Milk => t!("import-role-milk"),
            Self::Dark => t!("import-role-dark"),
            Self::Bags => t!("sheet-bags"),
            Self::Result => t!("import-role-result"),
            Self::Pupils => t!("import-role-pupils"),
        }
    }

    /// Whole results may fill several columns. A count has one, and goes only with other counts.
    pub fn rules_out(self, other: Self) -> bool {
        self != Self::LeftOut && (self == other) != (self == Self::Result || other == Self::Result)
    }

    /// The count that a heading names. "Bags that ended on milk" names milk, and "Milk %" nothing.
    fn named_by(heading: &str) -> Self {
        let topics = topics(heading);
        match [Topic::Milk, Topic::Dark, Topic::Bags, Topic::Other].map(|topic| topics.contains(&topic)) {
            [true, false, _, false] => Self::Milk,
            [false, true, _, false] => Self::Dark,
            [false, false, true, false] if is_about_bags(heading) => Self::Bags,
            _ => Self::LeftOut,
        }
    }
}

/// A row of words, and the counts that it names.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub row: usize,
    pub roles: Vec<Role>,
}

impl Heading {
    pub fn names(&self) -> usize {
        self.roles.iter().filter(|&&role| role != Role::LeftOut).count()
    }
}

/// The table's own heading, and then each later row that names a count, as a second group's heading would.
pub fn headings(table: &PastedTable) -> Vec<Heading> {
    let rows = 0..table.rows.len();
    let (Some(first), Some(last)) =
        (rows.clone().find(|&row| table.has_numbers(row)), rows.clone().rfind(|&row| table.has_numbers(row)))
    else {
        return Vec::new();
    };
    let has_numbers = |column: usize| table.rows.iter().any(|row| row[column].is_number());
    let has_numbers = Vec::from_iter((0..table.width()).map(has_numbers));
    let heading = |row: usize| {
        let role = |(cell, has_numbers): (&PastedCell, &bool)| {
            if *has_numbers { Role::named_by(&cell.text) } else { Role::LeftOut }
        };
        Heading { row, roles: table.rows[row].iter().zip(&has_numbers).map(role).collect() }
    };
    // A result with a slip in it is a pupil's, and its row says what is wrong.
    let is_slip = |(cell, has_numbers): (&PastedCell, &bool)| {
        *has_numbers && (cell.text.starts_with(|letter: char| letter.is_ascii_digit()) || is_date(&cell.text))
    };
    let is_heading =
        |heading: &Heading| heading.names() > 0 || !table.rows[heading.row].iter().zip(&has_numbers).any(is_slip);
    let all = Vec::from_iter((0..last).filter(|&row| !table.has_numbers(row)).map(heading).filter(is_heading));
    let most = all.iter().map(Heading::names).max().unwrap_or(0);
    let own = all.iter().position(|heading| if most > 0 { heading.names() == most } else { heading.row + 1 == first });
    let Some(own) = own else { return Vec::new() };
    let is_kept = |(index, heading): &(usize, Heading)| *index == own || (*index > own && heading.names() > 0);
    all.into_iter().enumerate().filter(is_kept).map(|(_, heading)| heading).collect()
}

/// A frequency table lists each number of endings once, in order, beside one other count and no name.
fn with_frequencies(table: &PastedTable, mut roles: Vec<Role>) -> Vec<Role> {
    let Some(endings) = roles.iter().position(|role| matches!(role, Role::Milk | Role::Dark)) else { return roles };
    let listed = Vec::from_iter(table.rows.iter().filter_map(|row| row[endings].count));
    let is_in_order = listed.is_sorted_by(|a, b| a < b) || listed.is_sorted_by(|a, b| a > b);
    let others = Vec::from_iter((0..roles.len()).filter(|&column| roles[column] == Role::LeftOut));
    // Pupils' own numbers come before their results.
    if let [other] = others[..]
        && other > endings
        && is_in_order
        && listed.len() > 1
        && table.usually(other, |cell| cell.count.is_some())
        && table.rows.iter().all(|row| topics(&row[other].text).is_empty())
    {
        roles[other] = Role::Pupils;
    }
    roles
}

/// What the heading does not settle is left out, for the teacher to say.
pub fn proposed(table: &PastedTable, heading: Option<&Heading>) -> Vec<Role> {
    let columns = 0..table.width();
    let named = |column: usize| heading.map_or(Role::LeftOut, |heading| heading.roles[column]);
    let holds_counts = Vec::from_iter(columns.clone().map(|column| table.usually(column, |cell| cell.count.is_some())));
    let count =
        |column: usize| if table.usually(column, PastedCell::is_result) { Role::LeftOut } else { named(column) };
    let counts = Vec::from_iter(columns.clone().map(count));
    let times = |role| counts.iter().filter(|&&own| own == role).count();
    // Beside counts, a column such as 3/10 may well be a date, so its heading must vouch for it.
    let holds_results = |&column: &usize| {
        let topics = heading.map(|heading| topics(&table.rows[heading.row][column].text)).unwrap_or_default();
        let is_vouched_for = topics.contains(&Topic::Result) || topics.contains(&Topic::Milk);
        table.usually(column, PastedCell::is_result)
            && !topics.contains(&Topic::Dark)
            && !topics.contains(&Topic::Other)
            && (is_vouched_for || !holds_counts.contains(&true))
    };
    // Two answers to one question leave it open: the counts may be what the bag held, and not how it ended.
    let is_twice = [Role::Milk, Role::Dark, Role::Bags].into_iter().any(|role| times(role) > 1);
    let has_endings = times(Role::Milk) + times(Role::Dark) > 0;
    match Vec::from_iter(columns.clone().filter(holds_results))[..] {
        [] if !is_twice => with_frequencies(table, counts),
        [only] if !has_endings => {
            columns.map(|column| if column == only { Role::Result } else { Role::LeftOut }).collect()
        }
        _ => vec![Role::LeftOut; table.width()],
    }
}
