//! Reading the part of an address after `#`.

use super::typed::normalised;
use super::{Field, MAX_LINK_LENGTH, Problem, Refusal, Route};

/// A link being read, and what has been wrong with it so far.
#[derive(Clone, Debug)]
pub struct Query {
    pub route: Route,
    pairs: Vec<(String, String)>,
    pub problems: Vec<Problem>,
}

/// Forgiving, since people write `p=50%` and `trials=1e+4` by hand.
fn decoded(text: &str) -> String {
    let (source, mut bytes, mut index) = (text.as_bytes(), Vec::new(), 0);
    while let Some(&byte) = source.get(index) {
        let hex = |offset: usize| char::from(*source.get(index + offset)?).to_digit(16);
        match (byte, hex(1), hex(2)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                index += 2;
            }
            (b'+', ..) if !matches!(bytes.last(), Some(b'e' | b'E')) => bytes.push(b' '),
            _ => bytes.push(byte),
        }
        index += 1;
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

impl Query {
    /// Takes any text.
    pub fn parse(link: &str) -> Self {
        let link = link.strip_prefix('#').unwrap_or(link);
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let path = decoded(path);
        let path = path.trim().trim_matches('/');
        let named = Route::ALL.into_iter().find(|route| route.name() == normalised(path));
        let route = named.unwrap_or_default();
        if link.chars().nth(MAX_LINK_LENGTH).is_some() {
            return Self { route, pairs: Vec::new(), problems: vec![Problem::TooLong] };
        }
        let pairs = query
            .split('&')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(key, value)| (normalised(&decoded(key)), decoded(value)))
            .collect();
        let no_page = (named.is_none() && !path.is_empty()).then(|| Problem::NoPage(path.into()));
        Self { route, pairs, problems: no_page.into_iter().collect() }
    }

    pub fn has<T>(&self, field: Field<T>) -> bool {
        self.pairs.iter().any(|(key, _)| key == field.key)
    }

    /// `None` if the key is absent or its value is refused.
    pub fn get<T>(&mut self, field: Field<T>) -> Option<T> {
        let mut texts = self.pairs.iter().filter(|(key, _)| key == field.key).map(|(_, text)| text);
        let text = texts.next()?;
        if texts.any(|other| normalised(other) != normalised(text)) {
            self.problems.push(Problem::Repeated(field.key));
            return None;
        }
        let value = field.read(text);
        self.accept(value)
    }

    /// Notes a refusal, if it is one.
    pub fn accept<T>(&mut self, checked: Result<T, Refusal>) -> Option<T> {
        checked.map_err(|refusal| self.problems.push(Problem::Refused(refusal))).ok()
    }

    pub fn has_refused<T>(&self, field: Field<T>) -> bool {
        self.problems.iter().any(|problem| match problem {
            Problem::Refused(Refusal { key, .. }) | Problem::Repeated(key) => *key == field.key,
            _ => false,
        })
    }
}
