//! What can go wrong as a formula is worked out.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// By `/`, `//` or `mod`.
    DividesByZero,
    /// A bit operator was given a fraction.
    BitsOfFraction,
    /// The value, or its top or bottom, needs more than 64 bits.
    TooLarge,
    /// An exponent is negative or not whole.
    BadExponent,
    /// `isqrt` or `ilog2` was given a negative number.
    Negative,
    /// G was asked for under misère play.
    NoGrundyValue,
}

/// The first bar on which a formula has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undefined {
    /// `[x, y, z]`.
    pub bar: [u32; 3],
    /// What went wrong there.
    pub fault: Fault,
}

impl fmt::Display for Undefined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at {:?}", self.fault, self.bar)
    }
}

impl std::error::Error for Undefined {}
