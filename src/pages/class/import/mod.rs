//! A pasted table on its way to the pool. Headings only propose: the teacher sees every row, and confirms.

mod doubts;
mod repeats;
mod roles;
mod rows;
mod table;

pub use repeats::repeated;
pub use roles::Role;
pub use rows::{PastedRow, WhyLeftOut};
pub use table::{MAX_COLUMNS, MAX_ROWS, PastedCell, PastedTable};

use super::results::MAX_PUPILS;
use crate::puzzles::bag::estimate::Tally;
use serde::{Deserialize, Serialize};

/// What the teacher has yet to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Columns,
    BagsEach,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Import {
    /// Left out: it has the pupils' names, and comes of splitting the box's text again.
    #[serde(skip)]
    table: PastedTable,
    /// The row that names the columns.
    heading: Option<usize>,
    doubts: Vec<Option<WhyLeftOut>>,
    choices: Choices,
}

/// What the teacher has said of a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    roles: Vec<Role>,
    bags_each: Option<u64>,
    /// The rows that were switched in or out.
    switched: Vec<(usize, bool)>,
}

impl Import {
    pub fn new(table: PastedTable) -> Self {
        let headings = roles::headings(&table);
        Self {
            heading: headings.first().map(|heading| heading.row),
            doubts: doubts::from_layout(&table, &headings),
            choices: Choices { roles: roles::proposed(&table, headings.first()), ..Choices::default() },
            table,
        }
    }

    /// After the text was edited. The roles stay while the headings do, and a switch stays with its row wherever that goes.
    pub fn edited(self, table: PastedTable) -> Self {
        let mut new = Self::new(table);
        let headings = |import: &Self| {
            Vec::from_iter((0..import.table.width()).map(|column| import.heading_of(column).to_owned()))
        };
        if headings(&new) == headings(&self) {
            new.choices.roles.clone_from(&self.choices.roles);
        }
        let moved = |&(row, is_in): &(usize, bool)| {
            let cells = &self.table.rows[row];
            let alike_above = self.table.rows[..row].iter().filter(|other| *other == cells).count();
            Some(((0..new.table.rows.len()).filter(|&row| new.table.rows[row] == *cells).nth(alike_above)?, is_in))
        };
        new.choices.switched = self.choices.switched.iter().filter_map(moved).collect();
        new.choices.bags_each = self.choices.bags_each;
        new
    }

    /// For the same text without its names, which can no longer tell which rows are in doubt.
    pub fn with_table(self, table: PastedTable) -> Self {
        let fits = (table.rows.len(), table.width()) == (self.doubts.len(), self.choices.roles.len());
        if fits { Self { table, ..self } } else { Self::new(table) }
    }

    pub fn with(self, choices: Choices) -> Self {
        let fits = choices.switched.iter().all(|&(row, _)| row < self.table.rows.len());
        if fits && choices.roles.len() == self.table.width() { Self { choices, ..self } } else { self }
    }

    pub fn table(&self) -> &PastedTable {
        &self.table
    }

    pub fn heading_of(&self, column: usize) -> &str {
        self.heading.and_then(|row| self.table.rows[row].get(column)).map_or("", |cell| &cell.text)
    }

    pub fn roles(&self) -> &[Role] {
        &self.choices.roles
    }

    pub fn set_role(&mut self, column: usize, role: Role) {
        if column < self.choices.roles.len() {
            self.choices
                .roles
                .iter_mut()
                .filter(|other| role.rules_out(**other))
                .for_each(|other| *other = Role::LeftOut);
            self.choices.roles[column] = role;
        }
    }

    pub fn bags_each(&self) -> Option<u64> {
        self.choices.bags_each
    }

    pub fn set_bags_each(&mut self, bags: Option<u64>) {
        self.choices.bags_each = bags;
    }

    pub fn switch(&mut self, row: usize, is_in: bool) {
        if row < self.table.rows.len() {
            self.choices.switched.retain(|&(other, _)| other != row);
            self.choices.switched.push((row, is_in));
        }
    }

    /// It has milk or dark endings, and nothing to tell the bags by.
    pub fn has_one_count(&self) -> bool {
        matches!(self.counts(), [true, false, false] | [false, true, false])
    }

    fn counts(&self) -> [bool; 3] {
        [Role::Milk, Role::Dark, Role::Bags].map(|role| self.choices.roles.contains(&role))
    }

    pub fn need(&self) -> Option<Need> {
        match self.counts() {
            [false, false, _] if !self.choices.roles.contains(&Role::Result) => Some(Need::Columns),
            _ => (self.has_one_count() && self.choices.bags_each.is_none()).then_some(Need::BagsEach),
        }
    }

    /// One for each row of the table. `pool` is the results that have been added already.
    pub fn rows(&self, pool: &[Tally]) -> Vec<PastedRow> {
        let mut rows = self.doubted_rows();
        repeats::mark_added(&mut rows, pool);
        let mut room = MAX_PUPILS - pool.len();
        for (index, row) in rows.iter_mut().enumerate() {
            match self.choices.switched.iter().find(|&&(other, _)| other == index && !row.results.is_empty()) {
                Some((_, true)) => row.left_out = None,
                Some((_, false)) => row.left_out = row.left_out.or(Some(WhyLeftOut::SwitchedOut)),
                None => {}
            }
            row.left_out = row.left_out.or((row.results.len() > room).then_some(WhyLeftOut::NoRoom));
            room -= if row.left_out.is_none() { row.results.len() } else { 0 };
        }
        rows
    }

    /// The rows as they are proposed.
    fn doubted_rows(&self) -> Vec<PastedRow> {
        let read = Vec::from_iter(
            self.table.rows.iter().map(|cells| rows::results_of(cells, &self.choices.roles, self.choices.bags_each)),
        );
        let mut bags = Vec::from_iter(read.iter().flatten().flatten().map(|result| result.trials));
        bags.sort_unstable();
        let usual_bags = bags.get(bags.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let mut above: Vec<Tally> = Vec::new();
        let row = |(index, read): (usize, Result<Vec<Tally>, WhyLeftOut>)| {
            let is_blank = doubts::has_blank(&self.table.rows[index], &self.choices.roles);
            let fault = read.as_ref().err().copied();
            let results = read.unwrap_or_default();
            let doubt = (self.doubts[index].or(is_blank.then_some(WhyLeftOut::Blank)).or(fault))
                .or_else(|| results.iter().find_map(|&result| doubts::from_numbers(result, &above, usual_bags)));
            if matches!(doubt, None | Some(WhyLeftOut::Blank)) {
                above.extend(&results);
            }
            PastedRow { results, left_out: doubt }
        };
        read.into_iter().enumerate().map(row).collect()
    }
}

/// The results of the rows that are in.
pub fn taken(rows: &[PastedRow]) -> Vec<Tally> {
    rows.iter().filter(|row| row.is_in()).flat_map(|row| row.results.iter().copied()).collect()
}
