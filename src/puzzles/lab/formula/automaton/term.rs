//! A number in a formula, as a sum of multiples of tracks over a fixed denominator.

use crate::puzzles::automata::{Budget, Dfa, Limited, TooLarge, Track};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone)]
pub struct Term {
    factors: BTreeMap<Track, i128>,
    constant: i128,
    /// Positive, and with no factor in common with all the rest.
    below: i128,
    /// A track that is no variable stands for a part that is no sum, such as a floor. Its automaton gives it exactly one
    /// value for any values of the variables.
    definitions: BTreeMap<Track, Rc<Dfa>>,
}

pub fn gcd(left: i128, right: i128) -> i128 {
    if right == 0 { left.abs() } else { gcd(right, left % right) }
}

impl Term {
    /// `below` must be positive.
    pub fn ratio(above: i128, below: i128) -> Limited<Self> {
        Self { factors: BTreeMap::new(), constant: above, below, definitions: BTreeMap::new() }.reduced()
    }

    pub fn variable(track: Track) -> Self {
        Self { factors: [(track, 1)].into(), constant: 0, below: 1, definitions: BTreeMap::new() }
    }

    pub fn defined(track: Track, definition: Dfa) -> Self {
        Self { definitions: [(track, definition.into())].into(), ..Self::variable(track) }
    }

    /// Its numbers are kept within 64 bits, so that nothing done to two terms can overflow.
    fn reduced(mut self) -> Limited<Self> {
        self.factors.retain(|_, factor| *factor != 0);
        self.definitions.retain(|track, _| self.factors.contains_key(track));
        let common = self.factors.values().fold(gcd(self.below, self.constant), |common, &factor| gcd(common, factor));
        for number in self.factors.values_mut().chain([&mut self.constant, &mut self.below]) {
            *number /= common;
            i64::try_from(number.abs()).map_err(|_| TooLarge)?;
        }
        Ok(self)
    }

    pub fn below(&self) -> i128 {
        self.below
    }

    /// Its top and bottom, if it is a constant.
    pub fn as_ratio(&self) -> Option<(i128, i128)> {
        self.factors.is_empty().then_some((self.constant, self.below))
    }

    /// If it is just one track.
    pub fn as_track(&self) -> Option<Track> {
        let (&track, &factor) = self.factors.first_key_value()?;
        ((self.factors.len(), factor, self.constant, self.below) == (1, 1, 0, 1)).then_some(track)
    }

    pub fn defined_tracks(&self) -> usize {
        self.definitions.len()
    }

    /// `below` must not be 0.
    pub fn times(&self, above: i128, below: i128) -> Limited<Self> {
        let above = above * below.signum();
        let below = below.abs();
        let factors = self.factors.iter().map(|(&track, factor)| (track, factor * above)).collect();
        Self { factors, constant: self.constant * above, below: self.below * below, ..self.clone() }.reduced()
    }

    pub fn plus(&self, other: &Self) -> Limited<Self> {
        let mut sum = Self::ratio(0, 1)?;
        for (term, scale) in [(self, other.below), (other, self.below)] {
            term.factors.iter().for_each(|(&track, factor)| *sum.factors.entry(track).or_default() += factor * scale);
            sum.constant += term.constant * scale;
            sum.definitions.extend(term.definitions.clone());
        }
        Self { below: self.below * other.below, ..sum }.reduced()
    }

    pub fn minus(&self, other: &Self) -> Limited<Self> {
        self.plus(&other.times(-1, 1)?)
    }

    /// Where its numerator is at least the first bound and at most the second.
    pub fn between(&self, least: Option<i128>, most: Option<i128>, budget: &Budget) -> Limited<Dfa> {
        let side = |bound: Option<i128>, sign: i128| {
            let terms: Vec<_> = self.factors.iter().map(|(&track, factor)| (track, sign * factor)).collect();
            bound.map_or(Ok(Dfa::constant(true)), |bound| Dfa::at_most(&terms, sign * (bound - self.constant), budget))
        };
        self.substitute(side(least, -1)?.and(&side(most, 1)?, budget)?, budget)
    }

    /// Replaces its defined tracks in a set by what they stand for.
    pub fn substitute(&self, set: Dfa, budget: &Budget) -> Limited<Dfa> {
        self.definitions
            .iter()
            .try_fold(set, |set, (&track, definition)| set.and(definition, budget)?.exists(track, budget))
    }
}
