//! An axis: its range, ticks and name.

use crate::text::{power_of_ten, rounded};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum ScaleKind {
    /// Ticks at whole numbers.
    Count,
    Real,
    /// A chance, labelled in percent.
    Percent,
    /// Logarithmic, with ticks at powers of ten.
    Decades,
}

#[derive(Clone)]
pub struct Scale {
    pub name: String,
    kind: ScaleKind,
    pub low: f64,
    pub high: f64,
}

/// The least of 1, 2, 5, 10, 20 … times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = 10f64.powi(libm::log10(rough).floor() as i32);
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|step| *step >= rough * 0.999).unwrap_or(10.0 * power)
}

impl Scale {
    /// An empty range is widened, since plotters cannot draw one.
    pub fn new(name: impl Into<String>, kind: ScaleKind, low: f64, high: f64) -> Self {
        Self { name: name.into(), kind, low, high: if high > low { high } else { low + 1.0 } }
    }

    fn warped(&self, value: f64) -> f64 {
        if self.kind == ScaleKind::Decades { libm::log10(value) } else { value }
    }

    /// Where a value lies, from 0 to 1. A value out of range lies at the nearer end.
    pub fn share(&self, value: f64) -> f64 {
        let low = self.warped(self.low);
        ((self.warped(value) - low) / (self.warped(self.high) - low)).clamp(0.0, 1.0)
    }

    pub fn value(&self, share: f64) -> f64 {
        let low = self.warped(self.low);
        let warped = low + share.clamp(0.0, 1.0) * (self.warped(self.high) - low);
        if self.kind == ScaleKind::Decades { libm::exp(warped * std::f64::consts::LN_10) } else { warped }
    }

    pub fn ticks(&self, most: usize) -> Vec<f64> {
        let low = self.warped(self.low);
        let high = self.warped(self.high);
        let step = round_step((high - low) / most.max(1) as f64);
        let step = if matches!(self.kind, ScaleKind::Count | ScaleKind::Decades) { step.max(1.0) } else { step };
        let steps = (low / step - 1e-9).ceil() as i64..=(high / step + 1e-9).floor() as i64;
        let tick = |index: i64| index as f64 * step;
        steps
            .map(|index| if self.kind == ScaleKind::Decades { 10f64.powi(tick(index) as i32) } else { tick(index) })
            .collect()
    }

    pub fn label(&self, value: f64) -> String {
        match self.kind {
            ScaleKind::Decades if value > 5e3 => power_of_ten(libm::log10(value).round() as i32),
            ScaleKind::Count | ScaleKind::Decades => rounded(value, 0),
            ScaleKind::Real => rounded(value, 6),
            ScaleKind::Percent => rounded(value * 100.0, 6),
        }
    }
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (self.share(*value) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks(hint.max_num_points()) }
    }

    fn range(&self) -> Range<f64> {
        self.low..self.high
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        self.label(*value)
    }
}
