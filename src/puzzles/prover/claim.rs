//! A claim and its `where`, as the values that each bar must not have.

use super::{BigBar, Truth};
use crate::puzzles::automata::{Budget, Dfa, Limited};
use crate::puzzles::lab::formula::automaton::{G, SPARE, X, Y, Z};
use dashu_int::UBig;

pub struct Claim {
    /// The legal bars that `where` may pick.
    pub picked: Dfa,
    /// The bars that some value would make counterexamples.
    pub tested: Dfa,
    /// Those bars, with those values.
    pub forbidden: Dfa,
    /// There if it matters only whether a bar's value is 0.
    pub outcomes: Option<Forbidden>,
}

/// The bars that are counterexamples if they lose, and those that are if they win.
pub struct Forbidden {
    pub if_losing: Dfa,
    pub if_winning: Dfa,
}

/// The bars of a set that have the value 0 in it.
pub fn with_value_zero(values: &Dfa, budget: &Budget) -> Limited<Dfa> {
    values.and(&Dfa::number(G, &UBig::ZERO, budget)?, budget)?.exists(G, budget)
}

impl Claim {
    pub fn new(legal: &Dfa, only_where: &Dfa, claim: &Dfa, budget: &Budget) -> Limited<Self> {
        let picked = legal.and(only_where, budget)?.and(&Dfa::natural(&[G], budget)?, budget)?;
        let forbidden = picked.without(claim, budget)?;
        let positive = Dfa::at_most(&[(G, -1)], -1, budget)?;
        let if_winning = forbidden.and(&positive, budget)?.exists(G, budget)?;
        let is_about_outcomes = if_winning.and(&positive, budget)?.without(&forbidden, budget)?.is_empty();
        let if_losing = with_value_zero(&forbidden, budget)?;
        Ok(Self {
            picked: picked.exists(G, budget)?,
            tested: if_losing.or(&if_winning, budget)?,
            outcomes: is_about_outcomes.then_some(Forbidden { if_losing, if_winning }),
            forbidden,
        })
    }

    /// What must be so of a bar that breaks it.
    pub fn truth_of(&self, bar: &BigBar, budget: &Budget) -> Limited<Truth> {
        let fixed =
            |set: Dfa, (track, count)| set.and(&Dfa::number(track, count, budget)?, budget)?.exists(track, budget);
        let forbidden = [X, Y, Z].into_iter().zip(bar).try_fold(self.forbidden.clone(), fixed)?;
        let positive = Dfa::at_most(&[(G, -1)], -1, budget)?;
        Ok(match with_value_zero(&forbidden, budget)?.is_empty() {
            true => Truth::Wins,
            false if forbidden.and(&positive, budget)?.is_empty() => Truth::Loses,
            false if positive.without(&forbidden, budget)?.is_empty() => Truth::Arithmetic,
            false => Truth::OtherValue,
        })
    }

    /// The value that it allows each tested bar. `None` if it allows some bar two.
    pub fn values(&self, budget: &Budget) -> Limited<Option<Dfa>> {
        let allowed = self.tested.and(&Dfa::natural(&[G], budget)?, budget)?.without(&self.forbidden, budget)?;
        let lower =
            allowed.renamed(G, SPARE, budget)?.and(&Dfa::at_most(&[(SPARE, 1), (G, -1)], -1, budget)?, budget)?;
        Ok(lower.and(&allowed, budget)?.is_empty().then_some(allowed))
    }
}

impl Forbidden {
    /// If these are the losing bars.
    pub fn counterexamples(&self, losing: &Dfa, budget: &Budget) -> Limited<Dfa> {
        self.if_losing.and(losing, budget)?.or(&self.if_winning.without(losing, budget)?, budget)
    }
}
