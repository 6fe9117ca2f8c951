//! The box for new results, and the preview of a table in it. Only here may the model hold a pupil's name.

use super::{Added, ClassModel};
use crate::pages::class::entry::{Entry, MAX_PASTE};
use crate::pages::class::import::{self, Import, PastedRow, PastedTable, repeated};
use crate::pages::class::results::{Readings, with_slashes};
use crate::pages::class::words::without_names;

fn masked(text: &str) -> String {
    without_names(&with_slashes(text))
}

impl ClassModel {
    pub fn import_rows(&self) -> Vec<PastedRow> {
        self.import().map(|import| import.rows(self.results())).unwrap_or_default()
    }

    /// A list that the pool has already is shown first, as a table is.
    fn entry(&self) -> Entry {
        match Entry::read(&self.draft, self.room()) {
            Entry::Results(Readings { results, refused })
                if refused.is_empty() && repeated(&results, self.results()).len() > 2 =>
            {
                Entry::listing(&results)
            }
            entry => entry,
        }
    }

    pub(super) fn mask_names(&mut self) {
        for (_, typed) in &mut self.common.typed {
            typed.text = masked(&typed.text);
        }
        self.draft = if self.draft.chars().nth(MAX_PASTE).is_some() { String::new() } else { masked(&self.draft) };
        self.read_draft_again();
    }

    pub(super) fn read_draft_again(&mut self) {
        let is_refused = self.is_draft_read && self.has_refused;
        self.refused.clear();
        match self.entry() {
            Entry::Table(table) => self.import = self.import.take().map(|import| import.with_table(table)),
            Entry::Results(readings) => {
                self.import = None;
                self.refused.extend(readings.refused.into_iter().filter(|_| is_refused));
            }
        }
        self.has_refused = !self.refused.is_empty();
    }

    pub(super) fn edit_draft(&mut self, text: String, previews: bool) {
        self.draft = text;
        self.is_draft_read = false;
        match previews.then(|| self.entry()) {
            Some(Entry::Table(table)) => self.preview(table),
            _ => self.import = None,
        }
    }

    fn preview(&mut self, table: PastedTable) {
        self.import = Some(match self.import.take() {
            Some(import) => import.edited(table),
            None => Import::new(table),
        });
        (self.refused, self.added) = Default::default();
    }

    /// What gave no result stays in the box, to be mended.
    pub(super) fn read_draft(&mut self) {
        match self.entry() {
            Entry::Table(table) => self.preview(table),
            Entry::Results(Readings { results, refused }) => {
                self.draft = Vec::from_iter(refused.iter().map(|(text, _)| text.as_str())).join("\n");
                self.refused = refused;
                self.import = None;
                // A second press of Add leaves the first one's receipt.
                if !results.is_empty() || !self.is_draft_read {
                    self.add(Added { results, rows_left_out: 0 });
                }
            }
        }
        self.is_draft_read = true;
    }

    pub(super) fn confirm_import(&mut self) {
        let rows = self.import_rows();
        let results = import::taken(&rows);
        if !results.is_empty() {
            self.add(Added { results, rows_left_out: rows.iter().filter(|row| !row.is_in()).count() });
            self.draft = String::new();
            self.is_draft_read = true;
            self.import = None;
        }
    }
}
