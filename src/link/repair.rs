//! Undoing what mail, chat and editors do to a link, before it is read.

use super::Route;
use super::typed::normalised;

/// In these keys' values a bare `+` is a plus, and not a space.
pub(super) fn holds_formula(key: &str) -> bool {
    matches!(key, "shape" | "game" | "claim" | "where" | "colour")
}

/// Forgiving, since people write `p=50%` and `trials=1e+4` by hand. A `+` is left as it is.
fn decoded(text: &str) -> String {
    let source = text.as_bytes();
    let mut bytes = Vec::new();
    let mut index = 0;
    while let Some(&byte) = source.get(index) {
        let hex = |offset: usize| char::from(*source.get(index + offset)?).to_digit(16);
        match (byte, hex(1), hex(2)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                index += 2;
            }
            _ => bytes.push(byte),
        }
        index += 1;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A bare `+` is a space, but in a formula and in an exponent.
fn decoded_value(key: &str, text: &str) -> String {
    let befores = [' '].into_iter().chain(text.chars());
    let spaced = |(letter, before)| {
        if letter == '+' && !matches!(before, 'e' | 'E') && !holds_formula(key) { ' ' } else { letter }
    };
    decoded(&text.chars().zip(befores).map(spaced).collect::<String>())
}

/// Without the end of the sentence that the link stood in. A closing bracket stays if the text opens it.
fn without_punctuation(mut text: &str) -> &str {
    const BRACKETS: [(char, char); 6] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('（', '）'), ('「', '」')];
    loop {
        let is_stray = |last: char| match BRACKETS.iter().find(|(_, close)| *close == last) {
            Some(&(open, close)) => text.matches(close).count() > text.matches(open).count(),
            None => last.is_whitespace() || ".,;:!'\"’”»*…。、！".contains(last),
        };
        match text.strip_suffix(is_stray) {
            Some(shorter) => text = shorter,
            None => return text,
        }
    }
}

/// The part of an address after `#`, as its path and its keys and values, all decoded.
pub struct Parts {
    pub path: String,
    pub pairs: Vec<(String, String)>,
}

impl Parts {
    pub fn of(link: &str) -> Self {
        let link = link.strip_prefix('#').unwrap_or(link);
        // With a literal `=`, an escaped one is a part of some value.
        let mut link = if link.contains('=') { link.to_owned() } else { decoded(link) };
        if !link.contains('?') {
            link = link.replacen("%3F", "?", 1).replacen("%3f", "?", 1);
        }
        // A tracker adds its own `?`, and HTML's `&amp;` leaves `amp;` in front of a key.
        let mut pieces = link.split(['?', '&']).filter(|piece| !piece.is_empty()).map(str::to_owned);
        let path =
            if link.starts_with(['?', '&']) { String::new() } else { decoded(&pieces.next().unwrap_or_default()) };
        let pair = |piece: String| {
            let (key, value) = piece.split_once('=').unwrap_or((&piece, ""));
            let key = normalised(&decoded_value("", key));
            let key = key.trim_start_matches("amp;").trim_start_matches("#38;");
            (key.to_owned(), decoded_value(key, value))
        };
        let mut pairs: Vec<_> = pieces.map(pair).collect();
        if let Some((key, value)) = pairs.last_mut() {
            let end = without_punctuation(value).len();
            // After a heap's letter, that is a move's prime and no quotation mark.
            let is_prime = |letter: &char| {
                key == "game" && "'’".contains(*letter) && value[..end].ends_with(|heap| "xyzXYZ".contains(heap))
            };
            value.truncate(end + value[end..].chars().next().filter(is_prime).map_or(0, char::len_utf8));
        }
        Self { path: without_punctuation(&path).trim().trim_matches('/').into(), pairs }
    }

    pub fn route(&self, routes: &[Route]) -> Option<Route> {
        routes.iter().copied().find(|route| route.name == normalised(&self.path))
    }
}

/// For `?milk=3#/bag`: the address with the page's keys moved after the `#`. `None` if there is nothing to move.
pub fn with_keys_after_hash(search: &str, hash: &str, routes: &[Route]) -> Option<String> {
    let parts = Parts::of(hash);
    let route = parts.route(routes).unwrap_or(routes[0]);
    let is_ours = |piece: &&str| {
        Parts::of(&format!("?{piece}"))
            .pairs
            .iter()
            .any(|(key, _)| route.has_key(key) || slip_for(key, routes).is_some())
    };
    let (ours, others): (Vec<_>, Vec<_>) = search.trim_start_matches('?').split('&').partition(is_ours);
    let search = if others.is_empty() { String::new() } else { format!("?{}", others.join("&")) };
    let page = without_punctuation(hash.trim_start_matches('#'));
    let joint = if page.contains('?') { '&' } else { '?' };
    (!ours.is_empty()).then(|| format!("{search}#{page}{joint}{}", ours.join("&")))
}

/// A letter added, dropped or changed, or two neighbours swapped.
fn is_one_slip(typed: &[u8], real: &[u8]) -> bool {
    let same = typed.iter().zip(real).take_while(|(typed, real)| typed == real).count();
    match (&typed[same..], &real[same..]) {
        ([_, typed @ ..], real) if typed == real => true,
        (typed, [_, real @ ..]) if typed == real => true,
        ([_, typed @ ..], [_, real @ ..]) if typed == real => true,
        ([a, b, typed @ ..], [c, d, real @ ..]) => (a, b, typed) == (d, c, real),
        _ => false,
    }
}

/// The real key that an unknown one of five or more letters is one slip from. Shorter ones are too near to everything.
pub fn slip_for(key: &str, routes: &[Route]) -> Option<&'static str> {
    let mut real_keys = routes.iter().copied().flat_map(Route::keys);
    let is_suspect = key.len() >= 5 && !real_keys.clone().any(|real| real == key);
    real_keys.find(|real| is_suspect && is_one_slip(key.as_bytes(), real.as_bytes()))
}
