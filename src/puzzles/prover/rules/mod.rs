//! The rules of a game as automata, and the induction that proves a candidate. Every "proved" rests on this folder.

mod bars;
mod heaps;

pub use heaps::HeapRules;

use super::{BigBar, Reason};
use crate::puzzles::automata::{Budget, Dfa, Limited, Track};
use crate::puzzles::lab::Ruleset;
use crate::puzzles::lab::formula::automaton::{CompileError, G, SPARE};
use bars::BarRules;

pub fn rules_of<'a, 'b>(ruleset: &Ruleset, budget: &'a Budget<'b>) -> Result<Box<dyn Rules<'b> + 'a>, CompileError> {
    Ok(match ruleset {
        Ruleset::Bar(shape) => Box::new(BarRules::new(shape, budget)?),
        Ruleset::Heaps(game) => Box::new(HeapRules::new(game, budget)?),
    })
}

/// A candidate whose induction has failed. It is a set of losing positions, or of positions with their values.
#[derive(Clone, Copy)]
pub struct Mending<'a> {
    /// The positions at which it differs from `implied`.
    pub broken: &'a Dfa,
    /// What `imply` makes of it.
    pub implied: &'a Dfa,
    /// What each position must be, if its options are as a candidate says.
    pub imply: &'a dyn Fn(&Dfa) -> Limited<Dfa>,
    /// The positions that break the claim, if a candidate is the truth.
    pub counterexamples: &'a dyn Fn(&Dfa) -> Limited<Dfa>,
}

/// All that the induction needs to know of a game.
pub trait Rules<'b> {
    fn budget(&self) -> &Budget<'b>;

    /// All its positions.
    fn legal(&self) -> &Dfa;

    /// Why it may be no game that ends. All else here takes it that there is no such reason.
    fn flaw(&self) -> Limited<Option<Reason>>;

    /// The positions with a move into a set of legal ones. If the set has values on the track G, they come along.
    fn moving_into(&self, set: &Dfa) -> Limited<Dfa>;

    /// A closed set that holds these positions.
    fn closure(&self, positions: &Dfa) -> Limited<Dfa>;

    /// The positions with no move.
    fn ends(&self) -> Limited<Dfa>;

    /// The first of a set of natural triples, in the order of the game's table.
    fn first(&self, set: &Dfa) -> Limited<Option<BigBar>>;

    /// The first counterexample, if it is no later than the truth can be told from a broken candidate.
    fn first_despite(&self, mending: Mending) -> Limited<Option<BigBar>>;

    /// Whether every move from one of these positions gives another of them.
    fn is_closed(&self, region: &Dfa) -> Limited<bool> {
        let rest = self.legal().without(region, self.budget())?;
        Ok(rest.is_empty() || self.moving_into(&rest)?.and(region, self.budget())?.is_empty())
    }

    /// The positions of a closed region that have no winning move, if these lose. `won` is those that win with no move.
    /// A set is the region's P-positions just when it implies itself.
    fn implied_outcomes(&self, region: &Dfa, losing: &Dfa, won: &Dfa) -> Limited<Dfa> {
        region.without(&self.moving_into(losing)?.or(won, self.budget())?, self.budget())
    }

    fn breaks_outcomes(&self, region: &Dfa, losing: &Dfa, won: &Dfa) -> Limited<Dfa> {
        self.implied_outcomes(region, losing, won)?.xor(losing, self.budget())
    }

    /// Each position of a closed region with the least natural number that no option has in `values`. That must give
    /// each at most one natural number. `passes` is the values of options that are no moves.
    fn implied_values(&self, region: &Dfa, values: &Dfa, passes: &Dfa) -> Limited<Dfa> {
        let budget = self.budget();
        let options = self.moving_into(values)?.or(passes, budget)?;
        let gaps = region.and(&Dfa::natural(&[G], budget)?, budget)?.without(&options, budget)?;
        gaps.without(&above(&gaps, G, budget)?, budget)
    }

    fn breaks_values(&self, region: &Dfa, values: &Dfa, passes: &Dfa) -> Limited<Dfa> {
        self.implied_values(region, values, passes)?.xor(values, self.budget())?.exists(G, self.budget())
    }
}

/// The tuples that are in the set once this track is lowered.
fn above(set: &Dfa, track: Track, budget: &Budget) -> Limited<Dfa> {
    let is_lower = Dfa::at_most(&[(track, 1), (SPARE, -1)], -1, budget)?;
    set.and(&is_lower, budget)?.exists(track, budget)?.renamed(SPARE, track, budget)
}

/// The first triple by its size, and then by these tracks. `within` says that the size is at most the spare track.
fn first_by(
    set: &Dfa,
    within: &dyn Fn() -> Limited<Dfa>,
    order: [Track; 3],
    budget: &Budget,
) -> Limited<Option<BigBar>> {
    if set.is_empty() {
        return Ok(None);
    }
    let mut set = set.and(&within()?, budget)?;
    set.take_least(SPARE, budget)?;
    let mut first = BigBar::default();
    for track in order {
        first[usize::from(track)] = set.take_least(track, budget)?;
    }
    Ok(Some(first))
}
