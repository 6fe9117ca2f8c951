//! Exact fractions, so that a tie is a tie.

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use std::cmp::Ordering;
use std::fmt;

/// A fraction, zero or above, of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    numerator: UBig,
    denominator: UBig,
}

impl Ratio {
    /// `None` if the denominator is zero.
    pub fn new(numerator: u64, denominator: u64) -> Option<Self> {
        Self::from(numerator).over(&Self::from(denominator))
    }

    /// The nearest `f64`, to within a unit in the last place.
    pub fn to_f64(&self) -> f64 {
        let leading = |value: &UBig| {
            let dropped = value.bit_len().saturating_sub(64);
            (u64::try_from(value >> dropped).unwrap_or(u64::MAX) as f64, dropped as i32)
        };
        let ((top, top_shift), (bottom, bottom_shift)) = (leading(&self.numerator), leading(&self.denominator));
        libm::scalbn(top / bottom, top_shift - bottom_shift)
    }

    fn reduced(numerator: UBig, denominator: UBig) -> Self {
        let common = (&numerator).gcd(&denominator);
        Self { numerator: numerator / &common, denominator: denominator / &common }
    }

    /// Both numerators over the common denominator, which comes third.
    fn aligned(&self, other: &Self) -> (UBig, UBig, UBig) {
        (
            &self.numerator * &other.denominator,
            &other.numerator * &self.denominator,
            &self.denominator * &other.denominator,
        )
    }
}

#[doc(hidden)]
impl Ratio {
    /// `digits` × 10^`exponent`, where each digit is 0 to 9.
    pub fn from_decimal(digits: &[u8], exponent: i32) -> Self {
        let append = |value: UBig, digit: &u8| value * UBig::from(10u8) + UBig::from(*digit);
        let whole = digits.iter().fold(UBig::ZERO, append);
        let power = (0..exponent.unsigned_abs()).fold(UBig::ONE, |value, _| append(value, &0));
        if exponent < 0 { Self::reduced(whole, power) } else { Self::reduced(whole * power, UBig::ONE) }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let (left, right, denominator) = self.aligned(other);
        Self::reduced(left + right, denominator)
    }

    /// The difference, or zero if `other` is greater.
    pub fn less(&self, other: &Self) -> Self {
        let (left, right, denominator) = self.aligned(other);
        if left > right { Self::reduced(left - right, denominator) } else { Self::from(0) }
    }

    /// The signed difference, taken exactly and then rounded.
    pub fn difference(&self, other: &Self) -> f64 {
        self.less(other).to_f64() - other.less(self).to_f64()
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::reduced(&self.numerator * &other.numerator, &self.denominator * &other.denominator)
    }

    pub fn over(&self, other: &Self) -> Option<Self> {
        let (left, right, _) = self.aligned(other);
        (!right.is_zero()).then(|| Self::reduced(left, right))
    }

    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub fn is_whole(&self) -> bool {
        self.denominator.is_one()
    }

    pub fn to_whole(&self) -> Option<u64> {
        u64::try_from(&self.numerator).ok().filter(|_| self.is_whole())
    }

    /// Rounded down to `places` decimal places.
    pub fn truncated(&self, places: u8) -> Self {
        let scale = Self::from_decimal(&[1], places.into()).numerator;
        Self::reduced(&self.numerator * &scale / &self.denominator, scale)
    }

    /// The exact decimal, if it ends within `most_places`.
    pub fn to_decimal(&self, most_places: usize) -> Option<String> {
        let (mut scaled, mut places) = (self.clone(), 0);
        while !scaled.is_whole() && places < most_places {
            (scaled, places) = (scaled.times(&Self::from(10)), places + 1);
        }
        let mut text = digits(&scaled.numerator);
        if places > 0 {
            text.insert_str(0, &"0".repeat((places + 1).saturating_sub(text.len())));
            text.insert(text.len() - places, '.');
        }
        scaled.is_whole().then_some(text)
    }
}

/// The library's own formatter is built for huge numbers, and would add to the page's download.
fn digits(value: &UBig) -> String {
    let (mut rest, ten, mut text) = (value.clone(), UBig::from(10u8), String::new());
    while text.is_empty() || !rest.is_zero() {
        let higher = &rest / &ten;
        text.insert(0, char::from(b'0' + u8::try_from(rest - &higher * &ten).unwrap_or(0)));
        rest = higher;
    }
    text
}

impl From<u64> for Ratio {
    fn from(whole: u64) -> Self {
        Self { numerator: whole.into(), denominator: UBig::ONE }
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        let (left, right, _) = self.aligned(other);
        left.cmp(&right)
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In lowest terms: `2/3`, or `2` for a whole number.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&digits(&self.numerator))?;
        if self.is_whole() { Ok(()) } else { write!(f, "/{}", digits(&self.denominator)) }
    }
}
