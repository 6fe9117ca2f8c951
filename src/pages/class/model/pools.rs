//! Each bag's pool. Results stay with the bag that they were added for.

use super::{Added, ClassModel};
use crate::pages::class::pool::{Pool, Results};
use crate::pages::class::stored_pools::{StoredPool, TabPools};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};

const MOST_OTHER_POOLS: usize = 20;

impl ClassModel {
    pub fn tab_pools(&self) -> TabPools {
        let open = self.pools().map(|pool| (pool.class, StoredPool::of(pool))).collect();
        TabPools { open, erased: self.erased.clone() }
    }

    /// The pool that was last left by a change of bag, which may have been set wrongly for it.
    pub fn movable(&self) -> Option<&Pool> {
        let (bag, rule) = self.left_behind?;
        let fits = |pool: &&Pool| (1..=self.room()).contains(&pool.results().len());
        self.other_pools.iter().find(|pool| pool.is_for(bag, rule)).filter(fits)
    }

    pub(super) fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.other_pools.iter().chain([&self.pool])
    }

    pub(super) fn has_results_missing_from(&self, later: &Self) -> bool {
        let is_missing = |pool: &Pool| !pool.results().is_empty() && !later.pools().any(|other| other.holds(pool));
        // The device still has a pool that was put away longest ago.
        let at_risk = self.pools().skip(usize::from(self.other_pools.len() == MOST_OTHER_POOLS));
        at_risk.into_iter().any(is_missing) || later.erased.iter().any(|pool| !self.erased.contains(pool))
    }

    /// Of two pools for one bag, the newer stays if it has all that this one had.
    pub(super) fn keep_newer_pools(&mut self, newer: &Self) {
        for pool in newer.pools() {
            let own = self.other_pools.iter_mut().chain([&mut self.pool]).find(|own| own.is_for(pool.bag, pool.rule));
            match own {
                Some(own) if pool.holds(own) => own.clone_from(pool),
                Some(_) => {}
                None => self.put_away(pool.clone()),
            }
        }
    }

    pub(super) fn set_bag(&mut self, bag: Bag, rule: Rule) {
        if !self.results().is_empty() && !self.pool.is_for(bag, rule) {
            self.left_behind = Some((self.pool.bag, self.pool.rule));
        }
        self.change_pool(bag, rule);
    }

    /// Puts the pool away, and takes out the other bag's.
    pub(super) fn change_pool(&mut self, bag: Bag, rule: Rule) {
        if self.pool.is_for(bag, rule) {
            return;
        }
        let index = self.other_pools.iter().position(|other| other.is_for(bag, rule));
        let wanted = index.map_or(Pool::new(bag, rule), |index| self.other_pools.remove(index));
        let left = std::mem::replace(&mut self.pool, wanted);
        self.put_away(left);
        self.settings.bag = bag;
        self.settings.rule = rule;
        self.selected = None;
        self.added = Added::default();
        self.shows_exact = false;
    }

    fn put_away(&mut self, pool: Pool) {
        self.other_pools.extend((!pool.is_unused()).then(|| pool.put_away()));
        self.other_pools.drain(..self.other_pools.len().saturating_sub(MOST_OTHER_POOLS));
    }

    pub(super) fn move_here(&mut self) {
        let Some(StoredPool { bag, rule, results, .. }) = self.movable().map(StoredPool::of) else { return };
        for pool in self.other_pools.iter_mut().filter(|pool| pool.is_for(bag, rule)) {
            pool.edit(pool.class, Vec::clear);
        }
        self.add(Added { results: results.0, rows_left_out: 0 });
    }

    pub(super) fn open_results(&mut self, results: Results) {
        if results.0 != self.results() {
            self.pool.open(self.common.fresh_seed(), results);
            self.added = Added::default();
        }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Vec<Tally>)) {
        if self.pool.edit(self.common.fresh_seed(), change) {
            self.added = Added::default();
        }
    }

    pub(super) fn change_selected(&mut self, change: impl FnOnce(&mut Vec<Tally>, usize)) {
        if let Some(index) = self.selected() {
            self.change(|results| change(results, index));
        }
    }

    pub(super) fn add(&mut self, added: Added) {
        self.change(|results| results.extend(&added.results));
        self.selected = self.selected.filter(|_| added.results.is_empty());
        self.added = added;
    }
}
