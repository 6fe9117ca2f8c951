//! The rules of the game as automata, and the induction that proves a candidate. Every "proved" rests on this file.

use super::BigBar;
use super::compile::{Compiler, Failure, G, SPARE, X, Y, Z};
use super::term::Term;
use crate::puzzles::automata::{Budget, Dfa, Limited, Track};
use crate::puzzles::lab::Formula;
use crate::puzzles::lab::formula::expr::Comparison;
use dashu_int::UBig;

pub struct Rules<'a, 'b> {
    budget: &'a Budget<'b>,
    /// All bars of the shape.
    pub legal: Dfa,
    /// Those whose y is as great as it can be.
    tallest: Dfa,
}

impl<'a, 'b> Rules<'a, 'b> {
    pub fn new(shape: &Formula, budget: &'a Budget<'b>) -> Result<Self, Failure> {
        let compiler = Compiler::new(budget);
        let (height, y) = (compiler.number(shape.expr())?, Term::variable(Y));
        let legal =
            compiler.compare(&y, Comparison::AtMost, &height)?.and(&Dfa::natural(&[X, Y, Z], budget)?, budget)?;
        let has_room = compiler.compare(&y.plus(&Term::ratio(1, 1)?)?, Comparison::AtMost, &height)?;
        Ok(Self { budget, tallest: legal.without(&has_room, budget)?, legal })
    }

    /// The first column on which the shape is negative or has fallen. All else here takes it that there is none.
    pub fn flaw(&self) -> Limited<Option<[UBig; 2]>> {
        let budget = self.budget;
        let after_a_bar = self.above(&self.legal, X)?.or(&self.above(&self.legal, Z)?, budget)?;
        let wanted = after_a_bar.or(&Dfa::number(Y, &UBig::ZERO, budget)?, budget)?;
        let missing = wanted.and(&Dfa::natural(&[X, Y, Z], budget)?, budget)?.without(&self.legal, budget)?;
        Ok(self.first(&missing)?.map(|[x, _, z]| [x, z]))
    }

    /// The tuples that are in the set once this track is lowered.
    fn above(&self, set: &Dfa, track: Track) -> Limited<Dfa> {
        let is_lower = Dfa::at_most(&[(track, 1), (SPARE, -1)], -1, self.budget)?;
        set.and(&is_lower, self.budget)?.exists(track, self.budget)?.renamed(SPARE, track, self.budget)
    }

    /// The bars with a cut into a set of legal bars. If the set has values on the track G, they come along.
    pub fn cutting_into(&self, set: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        // A bar that is too tall for its new column falls to the top of it.
        let falling_into = set.or(&self.above(&set.and(&self.tallest, budget)?, Y)?, budget)?;
        let by = |set, track| self.above(set, track)?.and(&self.legal, budget);
        by(&falling_into, X)?.or(&by(&falling_into, Z)?, budget)?.or(&by(set, Y)?, budget)
    }

    /// Whether every cut of one of these bars gives another of them.
    pub fn is_closed(&self, region: &Dfa) -> Limited<bool> {
        let rest = self.legal.without(region, self.budget)?;
        Ok(rest.is_empty() || self.cutting_into(&rest)?.and(region, self.budget)?.is_empty())
    }

    /// These bars, and all that a game from one of them can reach: those with no count greater.
    pub fn reachable_from(&self, bars: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        let lowered = |set: Dfa, track| {
            let is_no_greater = Dfa::at_most(&[(SPARE, 1), (track, -1)], 0, budget)?;
            set.and(&is_no_greater, budget)?.exists(track, budget)?.renamed(SPARE, track, budget)
        };
        [X, Y, Z].into_iter().try_fold(bars.clone(), lowered)?.and(&self.legal, budget)
    }

    /// {0,0,0}.
    pub fn last_bar(&self) -> Limited<Dfa> {
        Dfa::at_most(&[(X, 1), (Y, 1), (Z, 1)], 0, self.budget)?.and(&self.legal, self.budget)
    }

    /// Where `losing` breaks the rule that a bar loses just when no move wins. If that is nowhere, it is the P-positions
    /// of the region, which must be closed. `won` is the bars that win with no cut.
    pub fn breaks_outcomes(&self, region: &Dfa, losing: &Dfa, won: &Dfa) -> Limited<Dfa> {
        let winning = self.cutting_into(losing)?.or(won, self.budget)?;
        region.without(&winning, self.budget)?.xor(losing, self.budget)
    }

    /// Where `values` breaks the rule that a bar's value is the least natural number that no option has. It must give
    /// each bar of the closed region at most one natural number. `passes` is the values of options that are no cuts.
    pub fn breaks_values(&self, region: &Dfa, values: &Dfa, passes: &Dfa) -> Limited<Dfa> {
        let budget = self.budget;
        let options = self.cutting_into(values)?.or(passes, budget)?;
        let gaps = region.and(&Dfa::natural(&[G], budget)?, budget)?.without(&options, budget)?;
        let least_gap = gaps.without(&self.above(&gaps, G)?, budget)?;
        least_gap.xor(values, budget)?.exists(G, budget)
    }

    /// The first of a set of natural triples, by max(x, z), and then by x, z and y. Every option comes before its bar.
    pub fn first(&self, set: &Dfa) -> Limited<Option<BigBar>> {
        if set.is_empty() {
            return Ok(None);
        }
        let budget = self.budget;
        let within = |track| Dfa::at_most(&[(track, 1), (SPARE, -1)], 0, budget);
        let mut set = set.and(&within(X)?.and(&within(Z)?, budget)?, budget)?;
        let mut fix_least = |track| {
            let least = set.least(track, budget)?.expect("the set has a member");
            set = set.and(&Dfa::number(track, &least, budget)?, budget)?.exists(track, budget)?;
            Ok(least)
        };
        let (_size, x, z, y) = (fix_least(SPARE)?, fix_least(X)?, fix_least(Z)?, fix_least(Y)?);
        Ok(Some([x, y, z]))
    }
}

pub fn is_at_or_before(left: &BigBar, right: &BigBar) -> bool {
    let [left, right] = [left, right].map(|[x, y, z]| (x.max(z), x, z, y));
    left <= right
}
