//! The results for one bag, and what they were before each change.

use crate::puzzles::bag::estimate::Tally;
use serde::{Deserialize, Serialize};

const MOST_UNDOS: usize = 100;
/// For a pool that is put away while another bag's is open.
const MOST_UNDOS_PUT_AWAY: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    results: Vec<Tally>,
    /// Each with whether a link replaced it, and not an edit.
    earlier: Vec<(Vec<Tally>, bool)>,
}

impl Pool {
    pub fn results(&self) -> &[Tally] {
        &self.results
    }

    /// True if anything changed.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Vec<Tally>)) -> bool {
        let mut results = self.results.clone();
        edit(&mut results);
        self.replace(results, false)
    }

    /// A link's results can be undone like any change.
    pub fn open(&mut self, results: Vec<Tally>) {
        if self.results.is_empty() && self.earlier.is_empty() {
            self.results = results;
        } else {
            self.replace(results, true);
        }
    }

    fn replace(&mut self, results: Vec<Tally>, is_by_link: bool) -> bool {
        let has_changed = results != self.results;
        if has_changed {
            self.earlier.push((std::mem::replace(&mut self.results, results), is_by_link));
            self.keep_undos(MOST_UNDOS);
        }
        has_changed
    }

    /// Whether the current results came of these by edits alone.
    pub fn grew_from(&self, results: &[Tally]) -> bool {
        let mut edited = self.earlier.iter().rev().take_while(|(_, is_by_link)| !is_by_link);
        !self.results.is_empty() && (self.results.starts_with(results) || edited.any(|(earlier, _)| earlier == results))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some((results, _)) = self.earlier.pop() {
            self.results = results;
        }
    }

    pub fn put_away(mut self) -> Self {
        self.keep_undos(MOST_UNDOS_PUT_AWAY);
        self
    }

    fn keep_undos(&mut self, count: usize) {
        self.earlier.drain(..self.earlier.len().saturating_sub(count));
    }
}
