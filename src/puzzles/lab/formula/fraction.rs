//! Exact numbers whose top and bottom each fit 64 bits.

use super::fault::Fault;
use super::operator::{Function, Operator};
use std::cmp::Ordering;

/// It is put in lowest terms only when it would not fit otherwise, since that costs more than all the rest.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    above: i64,
    /// Positive.
    below: i64,
}

type Checked<T = Fraction> = Result<T, Fault>;

impl From<i64> for Fraction {
    fn from(above: i64) -> Self {
        Self { above, below: 1 }
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.compare(*other).is_eq()
    }
}

fn lowest_terms(above: i128, below: i128) -> (i128, i128) {
    let mut common = below;
    let mut rest = above.abs();
    while rest != 0 {
        (common, rest) = (rest, common % rest);
    }
    (above / common, below / common)
}

impl Fraction {
    pub fn new(above: i128, below: i128) -> Checked {
        let fit =
            |(above, below): (i128, i128)| Some(Self { above: above.try_into().ok()?, below: below.try_into().ok()? });
        match below.signum() {
            0 => Err(Fault::DividesByZero),
            sign => {
                let parts = (above * sign, below * sign);
                fit(parts).or_else(|| fit(lowest_terms(parts.0, parts.1))).ok_or(Fault::TooLarge)
            }
        }
    }

    pub(super) fn parts(self) -> (i128, i128) {
        (self.above.into(), self.below.into())
    }

    pub fn floor(self) -> i64 {
        self.above.div_euclid(self.below)
    }

    pub fn whole(self) -> Option<i64> {
        (self.above % self.below == 0).then(|| self.floor())
    }

    pub fn to_f64(self) -> f64 {
        self.above as f64 / self.below as f64
    }

    pub fn compare(self, other: Self) -> Ordering {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        (a * d).cmp(&(c * b))
    }

    pub fn combine(self, operator: Operator, other: Self) -> Checked {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        let bits = |apply: fn(i64, i64) -> i64| {
            self.whole().zip(other.whole()).map(|(left, right)| apply(left, right).into()).ok_or(Fault::BitsOfFraction)
        };
        match operator {
            Operator::Plus => Self::new(a * d + c * b, b * d),
            Operator::Minus => Self::new(a * d - c * b, b * d),
            Operator::Times => Self::new(a * c, b * d),
            Operator::Over => Self::new(a * d, b * c),
            Operator::FloorOver | Operator::Mod if c == 0 => Err(Fault::DividesByZero),
            Operator::FloorOver => Self::new((a * d * c.signum()).div_euclid(b * c.abs()), 1),
            Operator::Mod => Self::new((a * d).rem_euclid(b * c), b * d),
            Operator::Power => self.power(other.whole().and_then(|it| it.try_into().ok()).ok_or(Fault::BadExponent)?),
            Operator::Xor => bits(|left, right| left ^ right),
            Operator::BitAnd => bits(|left, right| left & right),
            Operator::BitOr => bits(|left, right| left | right),
            Operator::And | Operator::Or | Operator::Implies | Operator::Iff => unreachable!("logic takes no numbers"),
        }
    }

    fn power(self, exponent: u64) -> Checked {
        // Past 64, only 0, 1 and −1 have a power that fits, and for them only its parity matters.
        let exponent = exponent.min(64 + exponent % 2) as u32;
        let (above, below) = if self.below == 1 { self.parts() } else { lowest_terms(self.parts().0, self.parts().1) };
        let raise = |part: i128| (part as i64).checked_pow(exponent).ok_or(Fault::TooLarge);
        Ok(Self { above: raise(above)?, below: raise(below)? })
    }

    /// For a function of one argument.
    pub fn apply(self, function: Function) -> Checked {
        match function {
            Function::Abs => Self::new(self.parts().0.abs(), self.parts().1),
            Function::Ceil => Ok((self.floor() + i64::from(self.whole().is_none())).into()),
            Function::Isqrt | Function::Ilog2 if self.above < 0 => Err(Fault::Negative),
            Function::Isqrt => Ok(self.floor().isqrt().into()),
            Function::Ilog2 => Ok(i64::from(self.floor().checked_ilog2().unwrap_or(0)).into()),
            Function::Floor => Ok(self.floor().into()),
            Function::Min | Function::Max => unreachable!("they take several"),
        }
    }
}
