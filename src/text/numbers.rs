//! How many digits a number has earned. The browser's `Intl` writes them.

use crate::puzzles::lab::formula::RAISED_DIGITS;
use crate::puzzles::race::Ratio;
use crate::t;
use std::cell::RefCell;

/// How one number is to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    pub places: usize,
    pub keeps_zeros: bool,
    /// The value is a share of 1, to be shown in hundredths with its sign.
    pub is_percent: bool,
}

pub type Numerals = Box<dyn Fn(f64, Digits) -> String>;

/// At most `places` decimal places, the same in every language: for file names, formulas and drawings.
pub fn plain(value: f64, places: usize) -> String {
    let text = format!("{value:.places$}");
    let text = if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

fn without_a_browser(value: f64, Digits { places, keeps_zeros, is_percent }: Digits) -> String {
    let (value, sign) = if is_percent { (value * 100.0, "%") } else { (value, "") };
    if keeps_zeros { format!("{value:.places$}{sign}") } else { plain(value, places) + sign }
}

thread_local! {
    static NUMERALS: RefCell<Numerals> = RefCell::new(Box::new(without_a_browser));
}

pub fn set_numerals(numerals: Numerals) {
    NUMERALS.set(numerals);
}

fn written(value: f64, digits: Digits) -> String {
    NUMERALS.with_borrow(|numerals| numerals(value, digits))
}

/// At most `places` decimal places, with no trailing zeros and a true minus sign.
pub fn rounded(value: f64, places: usize) -> String {
    let text = written(value.abs(), Digits { places, keeps_zeros: false, is_percent: false });
    if value < 0.0 && text != "0" { format!("−{text}") } else { text }
}

/// A change, as in `+3.5` or `−10.0`.
pub fn signed(value: f64, places: usize) -> String {
    let size = written(value.abs(), Digits { places, keeps_zeros: value != 0.0, is_percent: false });
    if value == 0.0 { size } else { format!("{}{size}", if value > 0.0 { '+' } else { '−' }) }
}

/// About four significant digits, for a value of any size.
pub fn approx(value: f64) -> String {
    match if value == 0.0 { 0 } else { libm::log10(value.abs()).floor() as i32 } {
        exponent @ -5..=11 => rounded(value, (3 - exponent).max(0) as usize),
        exponent => format!("{} × {}", rounded(value / libm::pow(10.0, exponent.into()), 2), power_of_ten(exponent)),
    }
}

/// A rate as it is judged, with nothing rounded away: a decimal, or else a fraction.
pub fn exact(value: &Ratio) -> String {
    short_places(value).map_or_else(|| in_full(value), |places| rounded(value.to_f64(), places))
}

/// The same as a percentage, if a short one is exact.
pub fn exact_share(share: &Ratio) -> String {
    short_places(share).map_or_else(|| in_full(share), |places| percent_to(share.to_f64(), places.saturating_sub(2)))
}

/// How many decimal places a value has, if a float can carry them all.
fn short_places(value: &Ratio) -> Option<usize> {
    Some(value.to_decimal(10)?.split_once('.').map_or(0, |(_, places)| places.len()))
}

fn in_full(value: &Ratio) -> String {
    value.to_decimal(40).unwrap_or_else(|| value.to_string())
}

/// `{5,7,6}`.
pub fn bar_name([x, y, z]: [u32; 3]) -> String {
    format!("{{{x},{y},{z}}}")
}

/// `10⁹`.
pub fn power_of_ten(exponent: i32) -> String {
    let raise = |digit: char| digit.to_digit(10).map_or('⁻', |digit| RAISED_DIGITS[digit as usize]);
    "10".chars().chain(exponent.to_string().chars().map(raise)).collect()
}

const MOST_PLACES: usize = 6;

fn percent_to(chance: f64, places: usize) -> String {
    written(chance, Digits { places, keeps_zeros: true, is_percent: true })
}

/// `46.15%`. A chance that only rounds to 0%, 50% or 100% gets more places, so that it does not pass for exact.
pub fn percent(chance: f64, places: usize) -> String {
    let value = chance * 100.0;
    let gap = [0.0, 50.0, 100.0].map(|landmark: f64| (value - landmark).abs()).into_iter().fold(100.0, f64::min);
    if value == 0.0 || (value >= 1.0 && (value - value.round()).abs() < 1e-10) {
        return percent_to(chance, 0);
    }
    match (places..=MOST_PLACES).find(|&places| gap * 10f64.powi(places as i32) >= 0.5) {
        Some(places) => percent_to(chance, places),
        None if value < 1.0 => t!("percent-under", limit = percent_to(1e-8, MOST_PLACES)),
        None if value > 99.0 => t!("percent-over", limit = percent_to(1.0 - 1e-8, MOST_PLACES)),
        None => percent_to(chance, MOST_PLACES),
    }
}

/// A chance that the reader typed, with the places that they gave it.
pub fn typed_percent(chance: f64) -> String {
    written(chance, Digits { places: 10, keeps_zeros: false, is_percent: true })
}

/// Three chances that sum to 1, written so that they still do. The middle one takes up the rounding.
pub fn percents([first, middle, last]: [f64; 3]) -> [String; 3] {
    let shared_out = |places: usize| {
        let whole = 10f64.powi(places as i32 + 2);
        let left = (first * whole).round();
        let right = if middle == 0.0 { whole - left } else { (last * whole).round() };
        let units = [left, whole - left - right, right];
        let shows_all = units.iter().zip([first, middle, last]).all(|(&units, chance)| units > 0.0 || chance == 0.0);
        let places = if units.iter().all(|units| units % 10f64.powi(places as i32) == 0.0) { 0 } else { places };
        shows_all.then(|| units.map(|units| percent_to(units / whole, places)))
    };
    (1..=MOST_PLACES).find_map(shared_out).unwrap_or_else(|| [first, middle, last].map(|chance| percent(chance, 1)))
}

fn in_units(seconds: f64, write: fn(f64) -> String) -> String {
    let (unit, length) = [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3_600.0), ("minutes", 60.0)]
        .into_iter()
        .find(|(_, length)| seconds >= 2.0 * length)
        .unwrap_or(("seconds", 1.0));
    let amount = write(seconds / length);
    t!("duration", unit = unit, count = if amount == "1" { 1 } else { 2 }, amount = amount)
}

/// `22.06 seconds`, `3.5 hours`.
pub fn duration(seconds: f64) -> String {
    in_units(seconds, approx)
}

/// `7 minutes`, for an estimate.
pub fn rough_duration(seconds: f64) -> String {
    in_units(seconds, |amount| rounded(amount.max(1.0), 0))
}
