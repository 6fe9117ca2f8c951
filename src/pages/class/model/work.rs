//! What a tab stores of the page, besides its link.

use super::ClassModel;
use crate::model::Model;
use crate::pages::class::entry::{Entry, MAX_PASTE};
use crate::pages::class::import::{Choices, Import};
use crate::pages::class::pool::Pool;
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Work {
    pool: Pool,
    other_pools: Vec<(Bag, Rule, Pool)>,
    draft: String,
    is_draft_refused: bool,
    import: Option<Choices>,
    selected: Option<usize>,
    shows_exact: bool,
}

impl ClassModel {
    pub(super) fn saved_work(&self) -> Work {
        Work {
            pool: self.pool.clone(),
            other_pools: self.other_pools.clone(),
            draft: if self.draft.chars().nth(MAX_PASTE).is_some() {
                String::new()
            } else {
                Self::storable(&self.draft)
            },
            is_draft_refused: !self.refused.is_empty() && self.is_draft_read,
            import: self.import().map(|import| import.choices().clone()),
            selected: self.selected,
            shows_exact: self.shows_exact,
        }
    }

    pub(super) fn restore_work(
        &mut self,
        Work { pool, other_pools, draft, is_draft_refused, import, selected, shows_exact }: Work,
    ) {
        (self.pool, self.other_pools, self.selected, self.shows_exact) = (pool, other_pools, selected, shows_exact);
        match Entry::read(&draft, self.room()) {
            Entry::Table(table) => self.import = import.map(|choices| Import::new(table).with(choices)),
            Entry::Results(readings) if is_draft_refused => self.refused = readings.refused,
            Entry::Results(_) => {}
        }
        self.draft = draft;
    }
}
