//! What version 1 of the page's record has, besides its link.

use super::ClassModel;
use crate::model::FromV1;
use crate::pages::class::entry::Entry;
use crate::pages::class::import::{Choices, Import};
use crate::pages::class::pool::{Pool, Results};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct WorkV1 {
    pool: PoolV1,
    other_pools: Vec<(Bag, Rule, PoolV1)>,
    draft: String,
    is_draft_refused: bool,
    import: Option<Choices>,
    selected: Option<usize>,
    shows_exact: bool,
}

#[derive(Deserialize)]
struct PoolV1 {
    results: Vec<Tally>,
    earlier: Vec<(Vec<Tally>, bool)>,
}

fn pool((bag, rule, PoolV1 { results, earlier }): (Bag, Rule, PoolV1)) -> Pool {
    let earlier = earlier.into_iter().map(|(results, is_by_link)| (Results(results), is_by_link)).collect();
    Pool { results: Results(results), earlier, ..Pool::new(bag, rule) }
}

impl FromV1 for ClassModel {
    type Work = WorkV1;

    fn take_work(&mut self, work: WorkV1) -> Option<()> {
        self.pool = pool((self.pool.bag, self.pool.rule, work.pool));
        self.other_pools = work.other_pools.into_iter().map(pool).collect();
        if let Entry::Table(table) = Entry::read(&work.draft, self.room()) {
            self.import = work.import.map(|choices| Import::new(table).with(choices));
        }
        self.draft = work.draft;
        self.has_refused = work.is_draft_refused;
        self.selected = work.selected;
        self.shows_exact = work.shows_exact;
        Some(())
    }
}
