//! The results for one bag, and what they were before each change.

use super::results::{MAX_PUPILS, checked, written};
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};

const MOST_UNDOS: usize = 100;
/// For a pool that is put away while another bag's is open.
const MOST_UNDOS_PUT_AWAY: usize = 3;

/// Pupils' results, which are stored as a link has them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Results(pub Vec<Tally>);

impl From<Results> for String {
    fn from(Results(results): Results) -> Self {
        Vec::from_iter(results.into_iter().map(written)).join(",")
    }
}

impl From<String> for Results {
    fn from(text: String) -> Self {
        let result = |item: &str| {
            let (milk, bags) = item.split_once('/')?;
            checked(milk.parse().ok()?, bags.parse().ok()?).ok()
        };
        Self(text.split(',').filter_map(result).take(MAX_PUPILS).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub bag: Bag,
    pub rule: Rule,
    pub(super) results: Results,
    /// Tells this class from others that have used the pool. Editing the results keeps it.
    pub class: Seed,
    /// Each with whether a link replaced it, and not an edit.
    pub(super) earlier: Vec<(Results, bool)>,
}

impl Pool {
    pub fn new(bag: Bag, rule: Rule) -> Self {
        Self { bag, rule, results: Results::default(), class: Seed(0), earlier: Vec::new() }
    }

    pub fn is_for(&self, bag: Bag, rule: Rule) -> bool {
        (self.bag, self.rule) == (bag, rule)
    }

    pub fn results(&self) -> &[Tally] {
        &self.results.0
    }

    /// True if anything changed. The first results are those of a new class.
    pub fn edit(&mut self, new_class: Seed, edit: impl FnOnce(&mut Vec<Tally>)) -> bool {
        if self.results().is_empty() {
            self.class = new_class;
        }
        let mut results = self.results.clone();
        edit(&mut results.0);
        self.replace(results, false)
    }

    /// Another class's results, from a link or the device. They can be undone like any change.
    pub fn open(&mut self, class: Seed, results: Results) {
        self.class = class;
        if self.is_unused() {
            self.results = results;
        } else {
            self.replace(results, true);
        }
    }

    fn replace(&mut self, results: Results, is_by_link: bool) -> bool {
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
        let now = self.results();
        !now.is_empty() && (now.starts_with(results) || edited.any(|(earlier, _)| earlier.0 == results))
    }

    /// Whether it is for the same bag as `earlier`, and has all its results, in their order.
    pub fn holds(&self, earlier: &Self) -> bool {
        let mut own = self.results().iter();
        self.is_for(earlier.bag, earlier.rule) && earlier.results().iter().all(|result| own.any(|own| own == result))
    }

    pub fn is_unused(&self) -> bool {
        self.results().is_empty() && self.earlier.is_empty()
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
