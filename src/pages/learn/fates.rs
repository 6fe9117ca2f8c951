//! What becomes of a handful of like bags, with dark to match, before any of them is back where it began.

use super::table::{BagCell, chances_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fates {
    /// It has one milk chocolate.
    pub bag: BagCell,
    /// So many that every share is whole.
    pub bags: u32,
    /// Those that eat a dark one, and how many of them end on milk.
    pub eat_dark: u32,
    pub on_milk: u32,
    /// Those that draw milk twice and eat it, and so end on dark.
    pub eat_milk: u32,
    /// Those that put both draws back.
    pub looping: u32,
}

impl Fates {
    pub fn of(dark: u32) -> Self {
        let total = 1 + dark;
        let eat_dark = dark * total;
        let worth = chances_at([1, dark - 1]).unwrap_or_default().dark_to_match;
        let on_milk = (f64::from(eat_dark) * worth).round() as u32;
        Self { bag: [1, dark], bags: total * total, eat_dark, on_milk, eat_milk: 1, looping: dark }
    }

    /// Those that leave the loop.
    pub fn finished(self) -> u32 {
        self.bags - self.looping
    }
}
