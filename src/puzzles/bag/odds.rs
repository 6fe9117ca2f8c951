//! The bag's recurrences in floating point, solved one row of milk at a time.

use super::meal::{Kind, Meal};
use super::{Bag, Rule};
use crate::puzzles::Progress;
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// One bag's value in each of the three states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct States {
    pub nothing_to_match: f64,
    pub milk_to_match: f64,
    pub dark_to_match: f64,
}

impl States {
    pub fn when(self, to_match: Option<Kind>) -> f64 {
        match to_match {
            None => self.nothing_to_match,
            Some(Kind::Milk) => self.milk_to_match,
            Some(Kind::Dark) => self.dark_to_match,
        }
    }
}

/// Both obey one recurrence, and differ in what a put-back adds and in the single-kind bags.
#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    Chance,
    /// Counted instead of draws because the smaller numbers keep more digits.
    PutBacks,
}

struct Rows {
    rule: Rule,
    put_back: f64,
    milk: u32,
    row: Vec<States>,
}

impl Rows {
    /// Starts at the row with no milk.
    fn new(rule: Rule, quantity: Quantity, last_dark: u32) -> Self {
        let put_back = f64::from(u8::from(quantity == Quantity::PutBacks));
        let only_dark = States { milk_to_match: put_back, ..States::default() };
        Self { rule, put_back, milk: 0, row: vec![only_dark; last_dark as usize + 1] }
    }

    fn add_milk(&mut self) {
        self.milk += 1;
        let m = f64::from(self.milk);
        let c = self.put_back;
        self.row[0] = States { nothing_to_match: 1.0 - c, milk_to_match: 1.0 - c, dark_to_match: 1.0 };
        let mut d = 0.0;
        let mut ate_dark = 1.0;
        for cell in &mut self.row[1..] {
            d += 1.0;
            let n = m + d;
            let milk_share = m / n;
            let dark_share = d / n;
            let ate_milk = cell.milk_to_match;
            let fresh = milk_share * ate_milk + dark_share * ate_dark;
            // Grouped so that each cell waits for just one product and one sum from the last.
            (cell.milk_to_match, ate_dark) = match self.rule {
                Rule::Match => {
                    let scale = 1.0 / (n * n - m * d);
                    (
                        (m * n * ate_milk + d * d * ate_dark + c * d * (n + m)) * scale,
                        (m * m * ate_milk + c * m * (n + d)) * scale + d * n * scale * ate_dark,
                    )
                }
                Rule::Restart => (
                    milk_share * ate_milk + dark_share * (c + fresh),
                    milk_share * (c + milk_share * ate_milk) + dark_share * (1.0 + milk_share) * ate_dark,
                ),
            };
            cell.dark_to_match = ate_dark;
            cell.nothing_to_match = fresh;
        }
    }

    fn reach(&mut self, milk: u32, goal: u32, progress: Progress) -> &[States] {
        while self.milk < milk {
            self.add_milk();
            if self.milk.is_multiple_of(256) {
                progress(f64::from(self.milk) / f64::from(goal));
            }
        }
        &self.row
    }
}

fn solve(bag: Bag, rule: Rule, quantity: Quantity, progress: Progress) -> States {
    Rows::new(rule, quantity, bag.dark()).reach(bag.milk(), bag.milk(), progress)[bag.dark() as usize]
}

/// The chance of ending on milk, in each state.
pub fn chances(bag: Bag, rule: Rule, progress: Progress) -> States {
    solve(bag, rule, Quantity::Chance, progress)
}

pub fn mean_draws(bag: Bag, rule: Rule, progress: Progress) -> f64 {
    f64::from(bag.total()) + solve(bag, rule, Quantity::PutBacks, progress).nothing_to_match
}

fn mixed_bags(row: &[States]) -> impl Iterator<Item = f64> {
    row[1..].iter().map(|states| states.nothing_to_match)
}

/// The chance with `milk` milk and 1 to `span` dark.
pub fn curve(milk: u32, span: u32, rule: Rule, progress: Progress) -> Vec<f64> {
    mixed_bags(Rows::new(rule, Quantity::Chance, span).reach(milk, milk, progress)).collect()
}

/// The chance with 1 to `size` of each kind, at index (milk − 1) × size + dark − 1.
pub fn square(size: u32, rule: Rule, progress: Progress) -> Vec<f64> {
    let mut rows = Rows::new(rule, Quantity::Chance, size);
    let mut cells = Vec::with_capacity((size * size) as usize);
    for milk in 1..=size {
        cells.extend(mixed_bags(rows.reach(milk, size, progress)));
    }
    cells
}

/// Under `match`, the chance that the curve for `milk` levels off at as the dark count grows.
///
/// `None` for no milk, and above 100, where the level cannot be told from one half on a chart.
pub fn level(milk: u32) -> Option<f64> {
    const MOST_MILK: u32 = 100;
    const DARKS: [u32; 5] = [400, 800, 1_200, 1_600, 2_000];
    static LEVELS: OnceLock<Vec<f64>> = OnceLock::new();
    let levels = LEVELS.get_or_init(|| {
        let mut rows = Rows::new(Rule::Match, Quantity::Chance, DARKS[4]);
        // The curve is smooth in 1/(m + d), so Lagrange's polynomial carries it on to where that is 0.
        let extrapolated = |milk: u32| {
            let row = rows.reach(milk, MOST_MILK, &mut |_| ());
            let weight = |dark: u32| -> f64 {
                let others = DARKS.into_iter().filter(|&other| other != dark);
                others.map(|other| f64::from(milk + dark) / (f64::from(dark) - f64::from(other))).product()
            };
            DARKS.into_iter().map(|dark| weight(dark) * row[dark as usize].nothing_to_match).sum()
        };
        (1..=MOST_MILK).map(extrapolated).collect()
    });
    levels.get(milk.checked_sub(1)? as usize).copied()
}

/// The chance of ending on milk from each moment of one meal, found in a single sweep.
pub fn along(moments: &[Meal], progress: Progress) -> Vec<f64> {
    let Some(first) = moments.first() else {
        return Vec::new();
    };
    let mut rows = Rows::new(first.rule, Quantity::Chance, first.dark);
    let mut chances = vec![0.0; moments.len()];
    for (chance, meal) in chances.iter_mut().zip(moments).rev() {
        *chance = match meal.last_eaten() {
            Some(kind) => f64::from(u8::from(kind == Kind::Milk)),
            None => rows.reach(meal.milk, first.milk, progress)[meal.dark as usize].when(meal.to_match),
        };
    }
    chances
}

impl Bag {
    /// The chance, from 0 to 1, that the last chocolate eaten is milk.
    pub fn chance(self, rule: Rule) -> f64 {
        chances(self, rule, &mut |_| ()).nothing_to_match
    }

    /// The mean number of draws, put-backs included, until the bag is empty.
    pub fn mean_draws(self, rule: Rule) -> f64 {
        mean_draws(self, rule, &mut |_| ())
    }
}
