//! Reading the part of an address after `#`.

use super::repair::{Parts, slip_for};
use super::shared::EMBED;
use super::typed::normalised;
use super::{ANSWERS, Field, LANG, PROJECTOR, Problem, Refusal, Route, SEED, Shared};
use time::Date;

/// It holds the lab's longest game with its longest claims, when every character is escaped.
pub const MAX_LINK_LENGTH: usize = 10_000;

/// A link being read, and what has been wrong with it so far.
#[derive(Clone, Debug)]
pub struct Query {
    pub route: Route,
    pairs: Vec<(String, String)>,
    pub problems: Vec<Problem>,
    /// The date that `today` means. Whoever has a clock sets it.
    pub today: Option<Date>,
    /// The link said `today`, so the address must be given the date.
    pub is_relative: bool,
}

impl Query {
    /// Takes any text. A link that names none of the routes is read as one to the first.
    pub fn parse(link: &str, routes: &[Route]) -> Self {
        let link = link.strip_prefix('#').unwrap_or(link);
        if link.chars().nth(MAX_LINK_LENGTH).is_some() {
            let route = Parts::of(&link.chars().take(20).collect::<String>()).route(routes).unwrap_or(routes[0]);
            let is_class_link = link.contains(ANSWERS.key);
            let pairs = is_class_link.then(|| (ANSWERS.key.into(), ANSWERS.write(&false))).into_iter().collect();
            return Self { route, pairs, problems: vec![Problem::TooLong], today: None, is_relative: false };
        }
        let parts = Parts::of(link);
        let route = parts.route(routes);
        let no_page = (route.is_none() && !parts.path.is_empty()).then(|| Problem::NoPage {
            typed: parts.path.clone(),
            pages: routes.iter().map(|route| route.name).collect(),
        });
        let slips = parts
            .pairs
            .iter()
            .filter_map(|(key, _)| Some(Problem::Misspelt { typed: key.clone(), real: slip_for(key, routes)? }));
        Self {
            route: route.unwrap_or(routes[0]),
            problems: no_page.into_iter().chain(slips).collect(),
            pairs: parts.pairs,
            today: None,
            is_relative: false,
        }
    }

    pub fn shared(&mut self) -> Shared {
        Shared {
            seed: self.get(SEED).flatten(),
            // Whoever wrote the key at all most likely meant to hide them, and a shown answer cannot be taken back.
            answers: self.get(ANSWERS).unwrap_or_else(|| !self.has_refused(ANSWERS)),
            embed: self.get(EMBED).unwrap_or(false),
            projector: self.get(PROJECTOR).unwrap_or(false),
            language: self.get(LANG),
        }
    }

    pub fn has<T>(&self, field: Field<T>) -> bool {
        self.pairs.iter().any(|(key, _)| key == field.key)
    }

    /// It has no key of its page's own.
    pub fn is_bare(&self) -> bool {
        self.pairs.iter().all(|(key, _)| !self.route.own_keys.contains(&key.as_str()))
    }

    /// `None` if the key is absent or its value is refused.
    pub fn get<T>(&mut self, field: Field<T>) -> Option<T> {
        debug_assert!(self.route.has_key(field.key), "{} is missing from its route's keys", field.key);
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
            Problem::Refused(Refusal { key, .. }) | Problem::Repeated(key) | Problem::Misspelt { real: key, .. } => {
                *key == field.key
            }
            _ => false,
        })
    }
}
