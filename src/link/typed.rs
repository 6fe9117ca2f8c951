//! Numbers, positions and cuts, as people type and paste them.

use super::digits::ascii_digit;
use crate::puzzles::bar::{Axis, Cut};
use crate::puzzles::lab::FormulaError;
use crate::puzzles::lab::formula::RAISED_DIGITS;
use crate::puzzles::race::Ratio;
use dashu_int::UBig;

pub const MAX_NUMBER_LENGTH: usize = 40;

/// Bounds the work that a short text such as `1e999999999` can ask for.
pub const MAX_EXPONENT: u64 = 300;

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    Unreadable,
    OutOfRange,
    TooLong,
    HugeExponent,
    /// It could mark thousands or decimals.
    AmbiguousPoint,
    AmbiguousComma,
    /// It could be a share of 1 or a percentage.
    AmbiguousShare,
    NotWhole,
    DividesByZero,
    NotThreeCounts,
    NoSuchWord,
    Formula(FormulaError),
    NotAResult,
    NoBags,
    MoreMilkThanBags,
    Date,
    /// `0,3` could be a decimal, or two counts.
    DecimalOrCounts,
    /// Each of these holds its limit.
    BagsOutOfRange(u64),
    ClassIsFull(usize),
    TooManyCharacters(usize),
    TooManyRows(usize),
    TooManyColumns(usize),
}

/// Plain, in lower case, and on one line.
pub fn normalised(text: &str) -> String {
    plain(text).replace(['\t', '\n'], " ").trim().to_ascii_lowercase()
}

/// With full-width forms, other scripts' digits, and unusual spaces and line ends made plain.
pub fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '−' => '-',
        '⁄' => '/',
        '、' | '٬' => ',',
        '٫' => '.',
        '٪' => '%',
        '\t' => c,
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => ascii_digit(c).unwrap_or(c),
    };
    // Text copied from a page or a chat can carry marks of direction, and breaks of no width.
    let is_seen = |c: &char| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{61c}' | '\u{feff}');
    text.chars().filter(is_seen).map(plain).collect()
}

fn digits(text: &str) -> Option<Vec<u8>> {
    text.bytes().map(|byte| byte.is_ascii_digit().then(|| byte - b'0')).collect()
}

fn small_number(text: &str) -> Option<u64> {
    let digits = digits(text).filter(|digits| !digits.is_empty())?;
    Some(digits.into_iter().fold(0u64, |value, digit| value.saturating_mul(10).saturating_add(digit.into())))
}

fn without_sign(text: &str) -> (bool, &str) {
    text.strip_prefix('-').map_or((false, text.strip_prefix('+').unwrap_or(text)), |rest| (true, rest))
}

/// Whether `separator` splits the text as it would split thousands: `1,500`, `10 000 000`.
fn is_grouped(text: &str, separator: char) -> bool {
    let mut groups = text.split(separator);
    let lead = groups.next().unwrap_or_default();
    text.contains(separator)
        && (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && digits(lead).is_some()
        && groups.all(|group| group.len() == 3 && digits(group).is_some())
}

/// `10⁹`, `10^9` or `2.5 × 10⁴`, as the app and books print them, in the form `2.5e4`.
fn with_plain_exponent(text: &str) -> Option<String> {
    let at = text.find(|c| c == '^' || c == '⁻' || RAISED_DIGITS.contains(&c))?;
    let lowered = |c: char| match RAISED_DIGITS.iter().position(|&raised| raised == c) {
        Some(digit) => char::from_digit(digit as u32, 10),
        None if c == '⁻' => Some('-'),
        None => Some(c).filter(|_| text[at..].starts_with('^')),
    };
    let exponent: String =
        text[at..].strip_prefix('^').unwrap_or(&text[at..]).chars().map(lowered).collect::<Option<_>>()?;
    let mantissa = match text[..at].strip_suffix("10")?.trim_end() {
        "" => "1",
        factor => factor.strip_suffix(['×', 'x', '*', '·'])?.trim_end(),
    };
    Some(format!("{mantissa}e{exponent}"))
}

/// `digits` × 10^`exponent`. Only the pages that make a `Ratio` of it download the code for big integers.
struct Decimal {
    digits: Vec<u8>,
    exponent: i32,
}

impl Decimal {
    /// `None` if it is not whole.
    fn whole_digits(mut self) -> Option<Vec<u8>> {
        let length = self.digits.len().saturating_add_signed(self.exponent as isize);
        let is_whole = self.digits.iter().skip(length).all(|&digit| digit == 0);
        self.digits.resize(length, 0);
        is_whole.then_some(self.digits)
    }
}

/// Digits with a point or a comma, and perhaps an exponent.
fn decimal(text: &str) -> Result<Decimal, ParseError> {
    let (negative, text) = without_sign(text.trim());
    let text = with_plain_exponent(text).unwrap_or(text.into());
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, places) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits =
        digits(&format!("{whole}{places}")).filter(|digits| !digits.is_empty()).ok_or(ParseError::Unreadable)?;
    let (shrinks, exponent) = without_sign(exponent);
    let exponent = small_number(exponent).ok_or(ParseError::Unreadable)?;
    if exponent > MAX_EXPONENT {
        return Err(ParseError::HugeExponent);
    }
    let exponent = if shrinks { -(exponent as i32) } else { exponent as i32 };
    if negative && digits.iter().any(|&digit| digit != 0) {
        return Err(ParseError::OutOfRange);
    }
    Ok(Decimal { digits, exponent: exponent - places.len() as i32 })
}

fn short_enough(text: &str) -> Result<String, ParseError> {
    if text.trim().chars().nth(MAX_NUMBER_LENGTH).is_some() { Err(ParseError::TooLong) } else { Ok(normalised(text)) }
}

pub fn whole(text: &str) -> Result<u64, ParseError> {
    let append = |value: u64, digit: u8| value.checked_mul(10)?.checked_add(digit.into());
    whole_digits(text)?.into_iter().try_fold(0, append).ok_or(ParseError::OutOfRange)
}

fn whole_digits(text: &str) -> Result<Vec<u8>, ParseError> {
    let mut text = short_enough(text)?;
    let unsigned = without_sign(&text).1;
    // Read as decimals, `1000,000` and `1000,0` would be whole, but they are likelier to be thousands with a slip.
    let has_places = |mark, least| {
        unsigned.split_once(mark).is_some_and(|(_, places)| places.len() >= least && digits(places).is_some())
    };
    if is_grouped(unsigned, ',') || is_grouped(unsigned, ' ') {
        text.retain(|c| c != ',' && c != ' ');
    } else if is_grouped(unsigned, '.') || has_places('.', 3) {
        return Err(ParseError::AmbiguousPoint);
    } else if has_places(',', 1) {
        return Err(ParseError::AmbiguousComma);
    }
    decimal(&text)?.whole_digits().ok_or(ParseError::NotWhole)
}

/// A decimal, a fraction or a percentage, kept exact.
pub fn rate(text: &str) -> Result<Ratio, ParseError> {
    let text = short_enough(text)?;
    let term = |text: &str| {
        if is_grouped(without_sign(text.trim()).1, ',') {
            return Err(ParseError::AmbiguousComma);
        }
        decimal(text).map(|value| Ratio::from_decimal(&value.digits, value.exponent))
    };
    let (top, bottom) = match (text.strip_suffix('%'), text.split_once('/')) {
        (Some(hundredths), _) => (hundredths, "100"),
        (None, Some(parts)) => parts,
        (None, None) => (text.as_str(), "1"),
    };
    term(top)?.over(&term(bottom)?).ok_or(ParseError::DividesByZero)
}

/// The plainest exact text for a rate, if one is short enough to be read back.
pub fn spelling(value: &Ratio) -> Option<String> {
    let fits = |text: &String| text.len() <= MAX_NUMBER_LENGTH;
    value.to_decimal(MAX_NUMBER_LENGTH).filter(fits).or_else(|| Some(value.to_string()).filter(fits))
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', ' ']).filter(|item| !item.is_empty())
}

/// Three counts, as in `5,7,6` or `{5; 7; 6}`. The caller checks that they make a bar.
pub fn triple(text: &str) -> Result<[u32; 3], ParseError> {
    three(text, |item| whole(item).map(|count| count.min(u32::MAX.into()) as u32))
}

/// The same, of any size that can be typed.
pub fn big_triple(text: &str) -> Result<[UBig; 3], ParseError> {
    three(text, |item| whole_digits(item).map(|digits| Ratio::from_decimal(&digits, 0).numerator()))
}

fn three<T>(text: &str, read: impl Fn(&str) -> Result<T, ParseError>) -> Result<[T; 3], ParseError> {
    let plain = normalised(text);
    let unwrapped = [('{', '}'), ('(', ')'), ('[', ']')]
        .into_iter()
        .find_map(|(open, close)| plain.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(&plain);
    let counts: Result<Vec<T>, ParseError> = items(unwrapped).map(read).collect();
    let has_gap = unwrapped.split([',', ';']).any(|item| item.trim().is_empty());
    let error = match counts {
        Err(error @ (ParseError::TooLong | ParseError::HugeExponent)) => error,
        _ => ParseError::NotThreeCounts,
    };
    counts.ok().filter(|_| !has_gap).and_then(|counts| counts.try_into().ok()).ok_or(error)
}

/// Each item of a list such as `x3,y1`: its cut, or its text if it is none.
pub fn cuts(text: &str) -> Vec<Result<Cut, String>> {
    let read = |item: &str| {
        let axis = Axis::ALL.into_iter().find(|axis| item.starts_with(axis.letter()))?;
        let leaves = small_number(&item[1..]).filter(|_| item.len() <= MAX_NUMBER_LENGTH + 1)?;
        Some(Cut { axis, leaves: leaves.try_into().ok()? })
    };
    items(&normalised(text)).map(|item| read(item).ok_or_else(|| item.to_owned())).collect()
}

/// A reader's text, shortened so that it cannot swamp a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}
