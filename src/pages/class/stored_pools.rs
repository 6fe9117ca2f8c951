//! The counts that outlast the tab. The device keeps them, as in `v1:2027-03-01 2 8 match 3/10,6/10;…`.

use super::pool::{Pool, Results};
use crate::link::bag::RULE;
use crate::link::date::{self, read_date, write_date};
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};
use time::Date;

pub const STORAGE_KEY: &str = "bittersweet.pools";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredPool {
    /// Of its last change.
    #[serde(with = "date::as_text")]
    pub date: Option<Date>,
    pub bag: Bag,
    pub rule: Rule,
    pub results: Results,
}

impl StoredPool {
    pub fn of(pool: &Pool) -> Self {
        Self { date: None, bag: pool.bag, rule: pool.rule, results: pool.results.clone() }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.bag, self.rule, &self.results) == (other.bag, other.rule, &other.results)
    }

    fn read(text: &str) -> Option<Self> {
        let [date, milk, dark, rule, results] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let bag = Bag::new(milk.parse().ok()?, dark.parse().ok()?).ok()?;
        Some(Self { date: read_date(date).ok(), bag, rule: RULE.read(rule).ok()?, results: results.to_owned().into() })
    }

    pub fn written(&self) -> String {
        let date = self.date.map(write_date).unwrap_or_default();
        let results = String::from(self.results.clone());
        format!("{date} {} {} {} {results}", self.bag.milk(), self.bag.dark(), RULE.write(&self.rule))
    }
}

/// What one tab has to do with the device's pools.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TabPools {
    /// Each with its class. One that was cleared is there too.
    pub open: Vec<(Seed, StoredPool)>,
    pub erased: Vec<StoredPool>,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredPools(Vec<StoredPool>);

impl StoredPools {
    /// Keeps whatever can be read of a damaged text.
    pub fn read(text: &str) -> Self {
        Self(text.split(';').filter_map(StoredPool::read).filter(|pool| !pool.results.0.is_empty()).collect())
    }

    pub fn written(&self) -> String {
        Vec::from_iter(self.0.iter().map(StoredPool::written)).join(";")
    }

    /// Those that the tab does not have, the latest first.
    pub fn on_offer(&self, tab: &TabPools) -> Vec<StoredPool> {
        let is_open = |pool: &StoredPool| tab.open.iter().any(|(_, own)| own.is_like(pool));
        self.0.iter().rev().filter(|pool| !is_open(pool)).cloned().collect()
    }

    /// Makes only the changes that one tab has made, since other tabs have pools here too.
    pub fn follow(&mut self, before: &TabPools, now: &TabPools, today: Option<Date>) {
        for open @ (class, pool) in &now.open {
            if !before.open.contains(open) {
                let is_earlier_form =
                    |(other, old): &&(Seed, StoredPool)| other == class && old.bag == pool.bag && old.rule == pool.rule;
                before.open.iter().filter(is_earlier_form).for_each(|(_, old)| self.remove(old));
                self.put(StoredPool { date: today, ..pool.clone() });
            }
        }
        now.erased.iter().filter(|pool| !before.erased.contains(pool)).for_each(|pool| self.remove(pool));
        before.erased.iter().filter(|pool| !now.erased.contains(pool)).for_each(|pool| self.put(pool.clone()));
    }

    fn remove(&mut self, pool: &StoredPool) {
        self.0.retain(|own| !own.is_like(pool));
    }

    /// One that is there already keeps its date.
    fn put(&mut self, pool: StoredPool) {
        if !pool.results.0.is_empty() && !self.0.iter().any(|own| own.is_like(&pool)) {
            self.0.push(pool);
        }
    }
}
