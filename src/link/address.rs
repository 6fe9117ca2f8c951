//! The part of an address after `#`.

use super::Settings;
use super::keys::{Keys, Words};
use super::typed::{normalised, quoted};

pub const MAX_LINK_LENGTH: usize = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Bar,
    Gasket,
    Bag,
    Race,
}

const ROUTES: Words<Route> = Words(&["bar", "gasket", "bag", "race"], &Route::ALL);

impl Route {
    pub const ALL: [Self; 4] = [Self::Bar, Self::Gasket, Self::Bag, Self::Race];

    pub fn name(self) -> String {
        ROUTES.write(self)
    }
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

impl Settings {
    /// The seed comes first, since a change of seed ends a simulation.
    fn reading_order(&self) -> Vec<&'static str> {
        [self.shared.link_keys(), self.page().link_keys()].concat()
    }

    /// Reads any text. What is refused falls back to its default, with a message.
    pub fn from_link(link: &str) -> (Self, Vec<String>) {
        let link = link.strip_prefix('#').unwrap_or(link);
        let (path, query) = link.split_once('?').unwrap_or((link, ""));
        let mut settings = Self::default();
        if link.chars().nth(MAX_LINK_LENGTH).is_some() {
            settings.route = ROUTES.read(path.trim_matches('/')).unwrap_or_default();
            return (
                settings,
                vec!["A link may have up to 4,096 characters. This one has more, so it was not read.".into()],
            );
        }
        let path = decoded(path);
        let path = path.trim().trim_matches('/');
        let mut problems = Vec::new();
        match ROUTES.read(path) {
            Ok(route) => settings.route = route,
            Err(_) if path.is_empty() => {}
            Err(_) => problems.push(format!(
                "There is no page {}. The routes are bar, gasket, bag and race; here is the bar.",
                quoted(path)
            )),
        }
        settings.read_query(query, &mut problems);
        (settings, problems)
    }

    fn read_query(&mut self, query: &str, problems: &mut Vec<String>) {
        let pairs: Vec<(String, String)> = query
            .split('&')
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")))
            .map(|(key, value)| (normalised(&decoded(key)), decoded(value)))
            .collect();
        let (mut accepted, mut bar_refused) = (Vec::new(), false);
        for key in self.reading_order() {
            let mut values = pairs.iter().filter(|pair| pair.0 == key).map(|pair| &pair.1);
            let Some(value) = values.next() else { continue };
            let outcome = if key == "moves" && bar_refused {
                Err("moves was dropped, since the bar that it belongs to was refused.".into())
            } else if values.any(|other| normalised(other) != normalised(value)) {
                Err(format!("{key} accepts one value, but the link gives it several."))
            } else {
                self.set(key, value)
            };
            match outcome {
                Ok(()) => accepted.push((key, self.get(key))),
                Err(problem) => {
                    bar_refused |= ["start", "challenge"].contains(&key);
                    let fallback = if key == "moves" { "" } else { " The default is used instead." };
                    problems.push(problem + fallback);
                }
            }
        }
        if problems.is_empty() {
            let overruled = accepted.into_iter().filter(|(key, value)| self.get(key) != *value);
            problems.extend(
                overruled.map(|(key, _)| format!("{key} was set aside, since another key of the link fixes it.")),
            );
        }
    }

    /// The shortest link to these settings, with its `#`.
    pub fn to_link(&self) -> String {
        let mut link = format!("#/{}", self.route.name());
        let mut separator = '?';
        for key in [self.page().link_keys(), self.shared.link_keys()].concat() {
            if self.owner(key).differs_from_default(key) {
                let value = self.get(key).replace('%', "%25").replace(' ', "%20").replace('+', "%2B");
                link += &format!("{separator}{key}={value}");
                separator = '&';
            }
        }
        link
    }
}
