//! The cuts of a bar of any shape, as automata.

use super::{Rules, above, first_by};
use crate::puzzles::automata::{Budget, Dfa, Limited};
use crate::puzzles::lab::Formula;
use crate::puzzles::lab::formula::automaton::{CompileError, Compiler, SPARE, Term, X, Y, Z};
use crate::puzzles::lab::formula::expr::Comparison;
use crate::puzzles::prover::{BigBar, Reason};
use dashu_int::UBig;

pub struct BarRules<'a, 'b> {
    budget: &'a Budget<'b>,
    legal: Dfa,
    /// The bars whose y is as great as it can be.
    tallest: Dfa,
}

impl<'a, 'b> BarRules<'a, 'b> {
    pub fn new(shape: &Formula, budget: &'a Budget<'b>) -> Result<Self, CompileError> {
        let compiler = Compiler::new(budget);
        let height = compiler.number(shape.expr())?;
        let y = Term::variable(Y);
        let legal =
            compiler.compare(&y, Comparison::AtMost, &height)?.and(&Dfa::natural(&[X, Y, Z], budget)?, budget)?;
        let has_room = compiler.compare(&y.plus(&Term::ratio(1, 1)?)?, Comparison::AtMost, &height)?;
        Ok(Self { budget, tallest: legal.without(&has_room, budget)?, legal })
    }
}

impl<'b> Rules<'b> for BarRules<'_, 'b> {
    fn budget(&self) -> &Budget<'b> {
        self.budget
    }

    fn legal(&self) -> &Dfa {
        &self.legal
    }

    /// The first column on which the shape is negative or has fallen.
    fn flaw(&self) -> Limited<Option<Reason>> {
        let budget = self.budget;
        let after_a_bar = above(&self.legal, X, budget)?.or(&above(&self.legal, Z, budget)?, budget)?;
        let wanted = after_a_bar.or(&Dfa::number(Y, &UBig::ZERO, budget)?, budget)?;
        let missing = wanted.and(&Dfa::natural(&[X, Y, Z], budget)?, budget)?.without(&self.legal, budget)?;
        Ok(self.first(&missing)?.map(|[x, _, z]| Reason::BadShape([x, z])))
    }

    fn moving_into(&self, set: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        // A bar that is too tall for its new column falls to the top of it.
        let falling_into = set.or(&above(&set.and(&self.tallest, budget)?, Y, budget)?, budget)?;
        let by = |set, track| above(set, track, budget)?.and(&self.legal, budget);
        by(&falling_into, X)?.or(&by(&falling_into, Z)?, budget)?.or(&by(set, Y)?, budget)
    }

    /// Those with no count greater.
    fn closure(&self, bars: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        let lowered = |set: Dfa, track| {
            let is_no_greater = Dfa::at_most(&[(SPARE, 1), (track, -1)], 0, budget)?;
            set.and(&is_no_greater, budget)?.exists(track, budget)?.renamed(SPARE, track, budget)
        };
        [X, Y, Z].into_iter().try_fold(bars.clone(), lowered)?.and(&self.legal, budget)
    }

    fn ends(&self) -> Limited<Dfa> {
        Dfa::at_most(&[(X, 1), (Y, 1), (Z, 1)], 0, self.budget)?.and(&self.legal, self.budget)
    }

    /// By max(x, z), and then by x, z and y.
    fn first(&self, set: &Dfa) -> Limited<Option<BigBar>> {
        let within = |track| Dfa::at_most(&[(track, 1), (SPARE, -1)], 0, self.budget);
        first_by(set, &|| within(X)?.and(&within(Z)?, self.budget), [X, Z, Y], self.budget)
    }

    /// Every option comes before its bar, so the candidate is right before its first break, and wrong at it.
    fn first_despite(&self, mending: super::Mending) -> Limited<Option<BigBar>> {
        let order = |[x, y, z]: &BigBar| [x.max(z), x, z, y].map(UBig::clone);
        let first = self.first(&(mending.counterexamples)(mending.implied)?)?;
        let limit = self.first(mending.broken)?;
        Ok(first.filter(|first| limit.is_some_and(|limit| order(first) <= order(&limit))))
    }
}
