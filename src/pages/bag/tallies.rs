//! How the bags eaten by hand have ended, in the form that session storage keeps: `v1:42;2,8,match,3,5`.

use crate::link::bag::RULE;
use crate::puzzles::bag::meal::Kind;
use crate::puzzles::bag::{Bag, Rule};

pub const STORAGE_KEY: &str = "bittersweet.tallies";

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    bag: Bag,
    rule: Rule,
    /// On milk, and on dark. Their sum is the next bag's number in the seed's series.
    endings: [u32; 2],
}

impl Entry {
    fn read(text: &str) -> Option<Self> {
        let [milk, dark, rule, on_milk, on_dark] = text.split(',').collect::<Vec<_>>()[..] else { return None };
        let count = |text: &str| text.parse().ok().filter(|&count: &u32| count < 1 << 30);
        let (bag, rule) = (Bag::new(count(milk)?, count(dark)?).ok()?, RULE.read(rule).ok()?);
        Some(Self { bag, rule, endings: [count(on_milk)?, count(on_dark)?] })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tallies {
    /// The page's seed, by which a reload is told from a link with a seed of its own.
    pub seed: Option<u64>,
    entries: Vec<Entry>,
}

impl Tallies {
    /// Keeps whatever can be read of a damaged record.
    pub fn read(stored: &str) -> Self {
        let mut parts = stored.strip_prefix("v1:").unwrap_or_default().split(';');
        Self { seed: parts.next().and_then(|seed| seed.parse().ok()), entries: parts.filter_map(Entry::read).collect() }
    }

    pub fn written(&self) -> String {
        let entry = |Entry { bag, rule, endings: [on_milk, on_dark] }: &Entry| {
            format!(";{},{},{rule},{on_milk},{on_dark}", bag.milk(), bag.dark())
        };
        let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
        format!("v1:{seed}{}", self.entries.iter().map(entry).collect::<String>())
    }

    pub fn endings(&self, bag: Bag, rule: Rule) -> [u32; 2] {
        self.entries.iter().find(|entry| (entry.bag, entry.rule) == (bag, rule)).map_or([0; 2], |entry| entry.endings)
    }

    pub fn add(&mut self, bag: Bag, rule: Rule, last: Kind) {
        let mut endings = self.endings(bag, rule);
        endings[last as usize] += 1;
        self.clear(bag, rule);
        self.entries.push(Entry { bag, rule, endings });
    }

    pub fn clear(&mut self, bag: Bag, rule: Rule) {
        self.entries.retain(|entry| (entry.bag, entry.rule) != (bag, rule));
    }
}
