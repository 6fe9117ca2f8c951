//! Every way to eat a bag with one milk chocolate, as a tree.

use crate::puzzles::bag::meal::{Draw, Kind, Meal};
use crate::puzzles::bag::odds::chances;
use crate::puzzles::bag::{Bag, Rule};

/// One of the two things that a draw can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub draw: Draw,
    /// Its chance: so many out of so many.
    pub odds: [u32; 2],
    pub leaves: Meal,
}

/// A mixed bag, and its next draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fork {
    pub meal: Meal,
    /// It leaves one kind, and so decides the ending.
    pub exit: Branch,
    /// It leads to the next fork, or from the last one back to the one before.
    pub onward: Branch,
}

impl Branch {
    fn of(meal: Meal, kind: Kind) -> Self {
        let mut leaves = meal;
        leaves.take_out(kind);
        let eaten = leaves.milk + leaves.dark < meal.milk + meal.dark;
        let odds = [if kind == Kind::Milk { meal.milk } else { meal.dark }, meal.milk + meal.dark];
        Self { draw: Draw { kind, eaten }, odds, leaves }
    }

    pub fn chance(self) -> f64 {
        f64::from(self.odds[0]) / f64::from(self.odds[1])
    }

    /// The kind that will be eaten last, if only one is left.
    pub fn ending(self) -> Option<Kind> {
        match (self.leaves.milk, self.leaves.dark) {
            (0, _) => Some(Kind::Dark),
            (_, 0) => Some(Kind::Milk),
            _ => None,
        }
    }
}

pub fn tiny_bag() -> Bag {
    Bag::new(1, 2).expect("it is not empty")
}

/// The forks of the tiny bag, from the top.
pub fn forks() -> [Fork; 3] {
    let mut meal = Meal::new(tiny_bag(), Rule::Match);
    [(); 3].map(|()| {
        let [milk, dark] = [Kind::Milk, Kind::Dark].map(|kind| Branch::of(meal, kind));
        let (exit, onward) = if milk.ending().is_some() { (milk, dark) } else { (dark, milk) };
        Fork { meal: std::mem::replace(&mut meal, onward.leaves), exit, onward }
    })
}

/// The chance of ending on milk from the second fork, where the loop begins.
pub fn chance_from_loop() -> f64 {
    let Meal { milk, dark, rule, to_match, .. } = forks()[1].meal;
    chances(Bag::new(milk, dark).expect("it is not empty"), rule, &mut |_| ()).when(to_match)
}

/// `2/3`, for a chance of this tree. They all have small denominators.
pub fn fraction(chance: f64) -> String {
    let is_whole = |parts: &f64| (chance * parts - (chance * parts).round()).abs() < 1e-9;
    let parts = (1..100).map(f64::from).find(is_whole).unwrap_or(100.0);
    if parts == 1.0 { format!("{chance:.0}") } else { format!("{:.0}/{parts:.0}", chance * parts) }
}
