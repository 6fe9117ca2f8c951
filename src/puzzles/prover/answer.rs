//! What the prover says.

use super::Automaton;
use dashu_int::UBig;
use serde::{Deserialize, Serialize};

/// `[x, y, z]`, of any size.
pub type BigBar = [UBig; 3];

/// All that came of a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Answer {
    /// On the claim. With no claim, "proved" is said of the P-positions.
    pub verdict: Verdict,
    /// With a counterexample: what is true of it, and the claim denies.
    pub truth: Option<Truth>,
    /// If they were proved on the way.
    pub p_positions: Option<PPositions>,
    /// Where the induction ran on the claim alone, on just the bars that `where` picks: a script with which MONA checks it.
    pub mona_script: Option<String>,
    /// The work done.
    pub steps: u64,
}

/// How a claim stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// It holds for every bar.
    Proved(Method),
    /// The first position that breaks it, in the order of a [`Report`](crate::puzzles::lab::Report).
    False(BigBar),
    /// The prover gave up.
    Unknown(Reason),
    /// Automata cannot read this part of this formula.
    Outside(Source, String),
}

/// What the induction was run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Method {
    /// The claim itself, which says who wins in a region that every cut stays inside.
    ClaimedOutcomes,
    /// The claim itself, which says what G is on such bars.
    ClaimedValues,
    /// An automaton of the P-positions, guessed from a table. The claim was then checked against it.
    Table,
    /// None was needed: the claim does not depend on who wins.
    Arithmetic,
    /// A stronger statement, such as the claim without its `where`. The claim was then checked against it.
    Stronger,
    /// None was needed: `where` picks no bar of any size, so the claim says nothing.
    NoBars,
}

/// What is known of a bar that breaks a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Truth {
    /// It is a P-position.
    Loses,
    /// It is an N-position.
    Wins,
    /// Its Grundy value.
    Value(u32),
    /// Its Grundy value is none that the claim allows.
    OtherValue,
    /// The claim is false of it, whoever wins.
    Arithmetic,
}

/// The bars whose outcomes a proof gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scope {
    /// Every bar of the shape.
    All,
    /// Those that `where` picks.
    Picked,
    /// Those of which the claim says something.
    Claimed,
    /// The same, and all that can be cut from them. On heaps, all with no greater total.
    Reachable,
}

/// Why the prover gave up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The shape is negative on the column `[x, z]`, or has fallen there, so it makes no game.
    BadShape([UBig; 2]),
    /// No automaton was found for the P-positions. As evidence, for each length of a bar's first bits, an automaton
    /// needs at least so many states to read them.
    NoAutomaton(Vec<(u32, u32)>),
    /// The claim is about G, and not one of the kinds that can be proved. `docs/proofs.md` lists them.
    GrundyNotGiven,
    /// The work or the memory passed its limit.
    TooLarge,
    /// A move on heaps leads from the first position to the second, whose total is greater.
    RaisesTotal(Box<[BigBar; 2]>),
    /// Some moves on heaps keep the total, and no order was found in which they always descend.
    MayNotEnd,
    /// No automaton was found for the P-positions of a game on heaps, in a table up to this total.
    NoPattern(u32),
    /// A game on heaps has no pass.
    NoPass,
}

/// One of a question's formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Source {
    /// Or a move of a game on heaps.
    Shape,
    Claim,
    Where,
}

/// The proved P-positions of some bars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PPositions {
    /// The bars that the proof covers.
    pub covered: Automaton,
    /// Whether those are all the bars of the shape.
    pub covers_all: bool,
    /// Which they are.
    pub scope: Scope,
    /// The P-positions among them.
    pub losing: Automaton,
}
