//! The rate model, which treats the peas as a fluid.

use super::Ratio;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;

/// One of the two who race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Has the speed a.
    A,
    /// Has the speed b.
    B,
}

#[doc(hidden)]
impl Player {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn letter(self) -> &'static str {
        ["A", "B"][self as usize]
    }

    pub fn rival(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// This player's score given A's, and so also A's given this player's.
    pub fn share_of(self, score: f64) -> f64 {
        if self == Self::A { score } else { 1.0 - score }
    }
}

/// Who wins at steady rates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// A's bowl ends fuller.
    A,
    /// B's bowl ends fuller.
    B,
    /// The bowls end equal.
    Tie,
    /// Nobody takes from the centre.
    Endless,
}

/// The verdicts that the speeds allow, whatever the shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Regime {
    /// b/a < 1/2.
    AAlways,
    /// b/a = 1/2.
    AOrTie,
    /// 1/2 < b/a < 2.
    Any,
    /// b/a = 2.
    BOrTie,
    /// b/a > 2.
    BAlways,
}

impl Verdict {
    /// `a`, `b`, `tie` or `endless`.
    pub fn name(self) -> &'static str {
        ["a", "b", "tie", "endless"][self as usize]
    }
}

impl Regime {
    /// `a-always`, `a-or-tie`, `any`, `b-or-tie` or `b-always`.
    pub fn name(self) -> &'static str {
        ["a-always", "a-or-tie", "any", "b-or-tie", "b-always"][self as usize]
    }
}

/// Why five numbers do not make a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RaceError {
    /// a or b is zero.
    NoSpeed,
    /// p or q is above 1.
    ShareAboveOne,
    /// The peas are not from 1 to [`Race::MAX_PEAS`].
    BadPeas,
}

impl fmt::Display for RaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSpeed => "a and b must be above 0",
            Self::ShareAboveOne => "p and q are at most 1",
            Self::BadPeas => "a race has 1 to 1,000 peas",
        })
    }
}

impl std::error::Error for RaceError {}

/// A grabs `a` times a second and aims a share `p` of them at B's bowl; B likewise with `b` and `q`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    a: Ratio,
    b: Ratio,
    p: Ratio,
    q: Ratio,
    peas: u32,
}

/// Grabs a second of each kind, for A and then B.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Rates {
    pub from_centre: [f64; 2],
    pub stealing: [f64; 2],
}

/// The values of p with which A wins against the current q.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct WinningShares {
    /// The shares must be above this; `None` if even 0 wins.
    pub above: Option<Ratio>,
    /// False when q = 1, since p = 1 then stalls the race.
    pub includes_one: bool,
}

fn complement(share: &Ratio) -> Ratio {
    Ratio::from(1).less(share)
}

impl Race {
    /// The most peas.
    pub const MAX_PEAS: u32 = 1_000;

    /// Sets up a race.
    ///
    /// # Errors
    /// If a speed is zero, a share is above 1, or `peas` is not from 1 to [`Race::MAX_PEAS`].
    pub fn new(a: Ratio, b: Ratio, p: Ratio, q: Ratio, peas: u32) -> Result<Self, RaceError> {
        if a.is_zero() || b.is_zero() {
            Err(RaceError::NoSpeed)
        } else if (&p).max(&q) > &Ratio::from(1) {
            Err(RaceError::ShareAboveOne)
        } else if !(1..=Self::MAX_PEAS).contains(&peas) {
            Err(RaceError::BadPeas)
        } else {
            Ok(Self { a, b, p, q, peas })
        }
    }

    /// `[a, b, p, q]`.
    pub fn parameters(&self) -> [&Ratio; 4] {
        [&self.a, &self.b, &self.p, &self.q]
    }

    /// The peas in the centre at the start.
    pub fn peas(&self) -> u32 {
        self.peas
    }

    /// The same race with the players' roles exchanged.
    pub fn swapped(&self) -> Self {
        let Self { a, b, p, q, peas } = self.clone();
        Self { a: b, b: a, p: q, q: p, peas }
    }

    /// Who wins at steady rates, decided exactly.
    pub fn verdict(&self) -> Verdict {
        if self.centre_rate().is_zero() {
            return Verdict::Endless;
        }
        match self.p.plus(&Ratio::from(1)).cmp(&self.threshold_plus_one()) {
            Ordering::Greater => Verdict::A,
            Ordering::Equal => Verdict::Tie,
            Ordering::Less => Verdict::B,
        }
    }

    /// The verdicts that a and b allow.
    pub fn regime(&self) -> Regime {
        match (self.b.plus(&self.b).cmp(&self.a), self.b.cmp(&self.a.plus(&self.a))) {
            (Ordering::Less, _) => Regime::AAlways,
            (Ordering::Equal, _) => Regime::AOrTie,
            (_, Ordering::Less) => Regime::Any,
            (_, Ordering::Equal) => Regime::BOrTie,
            (_, Ordering::Greater) => Regime::BAlways,
        }
    }

    /// (1+q)·b/a − 1: A wins just when p is above it.
    pub fn threshold(&self) -> f64 {
        self.threshold_plus_one().difference(&Ratio::from(1))
    }

    /// How long the race lasts at steady rates. `None` if it is endless.
    pub fn seconds(&self) -> Option<f64> {
        self.duration().map(|seconds| seconds.to_f64())
    }

    /// A's and B's bowls at the end, at steady rates. `None` if the race is endless.
    pub fn final_bowls(&self) -> Option<[f64; 2]> {
        let peas = Ratio::from(u64::from(self.peas));
        let a = self.a.less(&self.q.times(&self.b)).times(&self.duration()?).min(peas.clone());
        Some([a.to_f64(), peas.less(&a).to_f64()])
    }

    fn threshold_plus_one(&self) -> Ratio {
        self.q.plus(&Ratio::from(1)).times(&self.speed_ratio())
    }

    fn centre_rates(&self) -> [Ratio; 2] {
        [complement(&self.p).times(&self.a), complement(&self.q).times(&self.b)]
    }

    fn centre_rate(&self) -> Ratio {
        let [a, b] = self.centre_rates();
        a.plus(&b)
    }

    fn duration(&self) -> Option<Ratio> {
        Ratio::from(u64::from(self.peas)).over(&self.centre_rate())
    }
}

#[doc(hidden)]
impl Race {
    pub fn speeds(&self) -> [f64; 2] {
        [self.a.to_f64(), self.b.to_f64()]
    }

    /// b/a.
    pub fn speed_ratio(&self) -> Ratio {
        self.b.over(&self.a).expect("a is above zero")
    }

    /// 1−p and 1−q are taken exactly first, so shares near 1 keep their digits.
    pub fn rates(&self) -> Rates {
        Rates {
            from_centre: self.centre_rates().map(|rate| rate.to_f64()),
            stealing: [self.p.times(&self.a).to_f64(), self.q.times(&self.b).to_f64()],
        }
    }

    /// `None` if no p wins.
    pub fn winning_shares(&self) -> Option<WinningShares> {
        let one = Ratio::from(1);
        let bound = self.threshold_plus_one();
        (bound < Ratio::from(2))
            .then(|| WinningShares { above: (bound >= one).then(|| bound.less(&one)), includes_one: self.q != one })
    }

    /// The same speeds and peas with other shares. `None` if a share is above 1.
    pub fn with_shares(&self, p: Ratio, q: Ratio) -> Option<Self> {
        Self::new(self.a.clone(), self.b.clone(), p, q, self.peas).ok()
    }
}
