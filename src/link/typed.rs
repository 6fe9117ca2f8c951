//! What people type. Each error finishes the sentence "KEY accepts …".

use crate::puzzles::bar::{Axis, Cut};
use crate::puzzles::race::Ratio;
use crate::text::{grouped, listed};
use std::ops::RangeInclusive;

pub const MAX_NUMBER_LENGTH: usize = 40;

/// Bounds the work that a short text such as `1e999999999` can ask for.
const MAX_EXPONENT: u64 = 300;

type Reason = &'static str;

const UNREADABLE: Reason = "cannot be read as one";
const OUT_OF_RANGE: Reason = "is out of range";
const TOO_LONG: Reason = "has more than 40 characters";

/// Lower case, with full-width forms and unusual spaces made plain.
pub fn normalised(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '−' => '-',
        '⁄' => '/',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.trim().chars().map(|c| plain(c).to_ascii_lowercase()).collect()
}

/// The text in quotation marks, shortened so that it cannot swamp a message.
pub fn quoted(text: &str) -> String {
    let text = text.trim();
    let shown: String = text.chars().take(24).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("“{shown}{}”", if text.chars().nth(24).is_some() { "…" } else { "" })
}

fn refusal(accepts: &str, text: &str, reason: &str) -> String {
    if text.trim().is_empty() {
        format!("{accepts}, but it was left empty.")
    } else {
        format!("{accepts}, but {} {reason}.", quoted(text))
    }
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

/// Digits with a point or a comma, and perhaps an exponent.
fn decimal(text: &str) -> Result<Ratio, Reason> {
    let (negative, text) = without_sign(text.trim());
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, places) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = digits(&format!("{whole}{places}")).filter(|digits| !digits.is_empty()).ok_or(UNREADABLE)?;
    let (shrinks, exponent) = without_sign(exponent);
    let exponent = small_number(exponent).ok_or(UNREADABLE)?;
    if exponent > MAX_EXPONENT {
        return Err("has an exponent beyond ±300");
    }
    let exponent = if shrinks { -(exponent as i32) } else { exponent as i32 };
    let value = Ratio::from_decimal(&digits, exponent - places.len() as i32);
    if negative && !value.is_zero() { Err(OUT_OF_RANGE) } else { Ok(value) }
}

fn short_enough(text: &str) -> Result<String, Reason> {
    if text.trim().chars().nth(MAX_NUMBER_LENGTH).is_some() { Err(TOO_LONG) } else { Ok(normalised(text)) }
}

fn any_whole(text: &str) -> Result<u64, Reason> {
    let mut text = short_enough(text)?;
    let unsigned = without_sign(&text).1;
    if is_grouped(unsigned, '.') {
        return Err("is ambiguous: the point could mark thousands or decimals");
    }
    if is_grouped(unsigned, ',') || is_grouped(unsigned, ' ') {
        text.retain(|c| c != ',' && c != ' ');
    }
    let value = decimal(&text)?;
    if value.is_whole() { value.to_whole().ok_or(OUT_OF_RANGE) } else { Err("is not whole") }
}

pub fn whole(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    any_whole(text).and_then(|value| if range.contains(&value) { Ok(value) } else { Err(OUT_OF_RANGE) }).map_err(
        |reason| {
            let accepts = format!("a whole number from {} to {}", grouped(*range.start()), grouped(*range.end()));
            refusal(&accepts, text, reason)
        },
    )
}

/// A whole number in a range that fits 32 bits.
pub fn count(text: &str, least: u32, most: u32) -> Result<u32, String> {
    whole(text, least.into()..=most.into()).map(|value| value as u32)
}

/// A whole number, or none if the text is blank.
pub fn whole_or_blank(text: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, String> {
    if text.trim().is_empty() { Ok(None) } else { whole(text, range).map(Some) }
}

fn any_rate(text: &str) -> Result<Ratio, Reason> {
    let text = short_enough(text)?;
    let term = |text: &str| {
        if is_grouped(without_sign(text.trim()).1, ',') {
            return Err("is ambiguous: the comma could mark thousands or decimals");
        }
        decimal(text)
    };
    let (top, bottom) = match (text.strip_suffix('%'), text.split_once('/')) {
        (Some(hundredths), _) => (hundredths, "100"),
        (None, Some(parts)) => parts,
        (None, None) => (text.as_str(), "1"),
    };
    term(top)?.over(&term(bottom)?).ok_or("divides by zero")
}

/// A decimal, a fraction or a percentage, kept exact.
pub fn rate(text: &str, range: RangeInclusive<Ratio>) -> Result<Ratio, String> {
    any_rate(text).and_then(|value| if range.contains(&value) { Ok(value) } else { Err(OUT_OF_RANGE) }).map_err(
        |reason| {
            let [least, most] = [range.start(), range.end()].map(|bound| spelling(bound).unwrap_or_default());
            refusal(&format!("a number from {least} to {most}, such as 0.5, 1/3 or 50%"), text, reason)
        },
    )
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
pub fn triple(text: &str) -> Result<[u32; 3], String> {
    let plain = normalised(text);
    let unwrapped = [('{', '}'), ('(', ')'), ('[', ']')]
        .into_iter()
        .find_map(|(open, close)| plain.strip_prefix(open)?.strip_suffix(close))
        .unwrap_or(&plain);
    let read = |item: &str| any_whole(item).map(|count| count.min(u32::MAX.into()) as u32);
    let counts: Result<Vec<u32>, Reason> = items(unwrapped).map(read).collect();
    let has_gap = unwrapped.split([',', ';']).any(|item| item.trim().is_empty());
    let reason = if counts == Err(TOO_LONG) { TOO_LONG } else { "is not three whole numbers" };
    counts
        .ok()
        .filter(|_| !has_gap)
        .and_then(|counts| counts.try_into().ok())
        .ok_or_else(|| refusal("a position x,y,z, such as 5,7,6", text, reason))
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

/// The index of the word that was typed.
pub fn choice(text: &str, words: &[&str]) -> Result<usize, String> {
    let plain = normalised(text);
    words.iter().position(|word| *word == plain).ok_or_else(|| {
        let words: Vec<String> = words.iter().map(|word| word.to_string()).collect();
        refusal(&listed(&words, "or"), text, "is none of them")
    })
}
