//! Exact fractions, so that a tie is a tie.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use std::fmt;

/// A fraction, zero or above, of any size.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ratio(RBig);

fn power_of_ten(exponent: usize) -> RBig {
    UBig::from(10u8).pow(exponent).into()
}

impl Ratio {
    /// `None` if the denominator is zero.
    pub fn new(numerator: u64, denominator: u64) -> Option<Self> {
        Self::from(numerator).over(&Self::from(denominator))
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

#[doc(hidden)]
impl Ratio {
    /// `digits` × 10^`exponent`, where each digit is 0 to 9.
    pub fn from_decimal(digits: &[u8], exponent: i32) -> Self {
        let whole = RBig::from(digits.iter().fold(UBig::ZERO, |value, &digit| value * 10u8 + digit));
        let power = power_of_ten(exponent.unsigned_abs() as usize);
        Self(if exponent < 0 { whole / power } else { whole * power })
    }

    pub fn hundredths(count: u32) -> Self {
        Self(RBig::from_parts(count.into(), 100u8.into()))
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self(&self.0 + &other.0)
    }

    /// The difference, or zero if `other` is greater.
    pub fn less(&self, other: &Self) -> Self {
        Self((&self.0 - &other.0).max(RBig::ZERO))
    }

    /// The signed difference, taken exactly and then rounded.
    pub fn difference(&self, other: &Self) -> f64 {
        (&self.0 - &other.0).to_f64().value()
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    pub fn over(&self, other: &Self) -> Option<Self> {
        (!other.is_zero()).then(|| Self(&self.0 / &other.0))
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    pub fn numerator(&self) -> UBig {
        self.0.numerator().unsigned_abs()
    }

    /// Rounded down to `places` decimal places.
    pub fn truncated(&self, places: u8) -> Self {
        let scale = power_of_ten(places.into());
        Self(RBig::from((&self.0 * &scale).floor()) / scale)
    }

    /// The exact decimal, if it ends within `most_places`.
    pub fn to_decimal(&self, most_places: usize) -> Option<String> {
        let scaled = |places: usize| (places, &self.0 * power_of_ten(places));
        let (places, scaled) = (0..=most_places).map(scaled).find(|(_, scaled)| scaled.is_int())?;
        let digits: &IBig = scaled.numerator();
        let mut text = format!("{:0>width$}", digits.to_string(), width = places + 1);
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
        Some(text)
    }
}

impl From<u64> for Ratio {
    fn from(whole: u64) -> Self {
        Self(whole.into())
    }
}

/// In lowest terms: `2/3`, or `2` for a whole number.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}
