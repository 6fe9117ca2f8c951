//! The chance as an exact fraction.

use super::{Bag, Rule};
use dashu_int::UBig;
use dashu_int::ops::Gcd;

/// What the recurrence divides by at the bag with `m` milk and `d` dark.
fn divisor(rule: Rule, m: u64, d: u64) -> u64 {
    match rule {
        Rule::Match => m * m + m * d + d * d,
        Rule::Restart => (m + d) * (m + d),
    }
}

/// Reducing in every cell takes seconds, so all cells share one denominator and are reduced once.
fn unreduced(milk: u64, dark: u64, rule: Rule) -> (UBig, UBig) {
    let one: UBig = (1..=milk).flat_map(|m| (1..=dark).map(move |d| UBig::from(divisor(rule, m, d)))).product();
    let mut ate_milk_row = vec![UBig::ZERO; dark as usize];
    let mut numerator = UBig::ZERO;
    for m in 1..=milk {
        let mut ate_dark = one.clone();
        for (d, ate_milk) in (1..).zip(&mut ate_milk_row) {
            let n = m + d;
            if (m, d) == (milk, dark) {
                numerator = &*ate_milk * m + &ate_dark * d;
            }
            let (milk_weight, dark_weight) = match rule {
                Rule::Match => (m * n, d * n),
                Rule::Restart => (m * (n + d), d * (n + m)),
            };
            let by = divisor(rule, m, d);
            (*ate_milk, ate_dark) = (
                (&*ate_milk * milk_weight + &ate_dark * (d * d)) / by,
                (&*ate_milk * (m * m) + &ate_dark * dark_weight) / by,
            );
        }
    }
    (numerator, one * (milk + dark))
}

impl Bag {
    /// The greatest milk × dark for which [`Bag::fraction`] answers.
    pub const MAX_FRACTION_CELLS: u32 = 2_500;

    #[doc(hidden)]
    pub fn has_fraction(self) -> bool {
        self.milk() * self.dark() <= Self::MAX_FRACTION_CELLS
    }

    /// The chance of ending on milk in lowest terms, such as `4/9` or `1/1`.
    ///
    /// `None` if milk × dark is above [`Bag::MAX_FRACTION_CELLS`].
    pub fn fraction(self, rule: Rule) -> Option<String> {
        if !self.is_mixed() {
            return Some(format!("{}/1", u8::from(self.milk() > 0)));
        }
        self.has_fraction().then(|| {
            let (numerator, denominator) = unreduced(self.milk().into(), self.dark().into(), rule);
            let common = (&numerator).gcd(&denominator);
            format!("{}/{}", numerator / &common, denominator / &common)
        })
    }
}
