//! Exact fractions, so that a tie is a tie.
//!
//! These run on the page and stay small, so they use num-bigint, which is lighter to download than dashu.

use num_bigint::BigUint;
use num_traits::{One, Zero};
use std::cmp::Ordering;
use std::fmt;

/// A fraction, zero or above, of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ratio {
    numerator: BigUint,
    denominator: BigUint,
}

impl Ratio {
    /// `None` if the denominator is zero.
    pub fn new(numerator: u64, denominator: u64) -> Option<Self> {
        Self::from(numerator).over(&Self::from(denominator))
    }

    /// The nearest `f64`, to within a unit in the last place.
    pub fn to_f64(&self) -> f64 {
        let leading = |value: &BigUint| {
            let dropped = value.bits().saturating_sub(64);
            (u64::try_from(value >> dropped).unwrap_or(u64::MAX) as f64, dropped as i32)
        };
        let ((top, top_shift), (bottom, bottom_shift)) = (leading(&self.numerator), leading(&self.denominator));
        libm::scalbn(top / bottom, top_shift - bottom_shift)
    }

    fn reduced(numerator: BigUint, denominator: BigUint) -> Self {
        // Nearly every fraction is this small, and a drag reduces hundreds of them a frame.
        if let (Ok(top), Ok(bottom)) = (u64::try_from(&numerator), u64::try_from(&denominator)) {
            let (mut common, mut rest) = (bottom, top);
            while rest != 0 {
                (common, rest) = (rest, common % rest);
            }
            return Self { numerator: (top / common).into(), denominator: (bottom / common).into() };
        }
        let (mut common, mut rest) = (denominator.clone(), numerator.clone());
        while !rest.is_zero() {
            common %= &rest;
            std::mem::swap(&mut common, &mut rest);
        }
        Self { numerator: numerator / &common, denominator: denominator / &common }
    }

    /// Both numerators over the common denominator, which comes third.
    fn aligned(&self, other: &Self) -> (BigUint, BigUint, BigUint) {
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
        let append = |value: BigUint, digit: &u8| value * 10u32 + u32::from(*digit);
        let whole = digits.iter().fold(BigUint::ZERO, append);
        let power = (0..exponent.unsigned_abs()).fold(BigUint::one(), |value, _| append(value, &0));
        if exponent < 0 { Self::reduced(whole, power) } else { Self::reduced(whole * power, BigUint::one()) }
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
fn digits(value: &BigUint) -> String {
    let (mut rest, mut text) = (value.clone(), String::new());
    while text.is_empty() || !rest.is_zero() {
        text.insert(0, char::from(b'0' + u8::try_from(&rest % 10u32).unwrap_or(0)));
        rest /= 10u32;
    }
    text
}

impl From<u64> for Ratio {
    fn from(whole: u64) -> Self {
        Self { numerator: whole.into(), denominator: BigUint::one() }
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
