//! What to say about a value or a link that was not taken.

use super::typed::{MAX_EXPONENT, MAX_NUMBER_LENGTH, ParseError, excerpt};
use super::{ANSWERS, Accepts, Cause, MAX_LINK_LENGTH, Problem, Refusal};
use crate::puzzles::bar::{Position, PositionError};
use crate::t;
use crate::text::{bar_name, either, listed, plain};

impl Accepts {
    /// Its limits are written as a box shows them, so that they can be typed back in any language.
    pub(super) fn message(&self, key: &str) -> String {
        match self {
            &Self::Whole(least, most) => {
                t!("accepts-whole", key = key, least = least.to_string(), most = most.to_string())
            }
            &Self::Rate(least, most) => t!("accepts-rate", key = key, least = plain(least, 2), most = plain(most, 2)),
            Self::Percentage => t!("accepts-percentage"),
            Self::Position => t!("accepts-position", key = key),
            Self::Cuts => t!("accepts-cuts", key = key),
            Self::Formula(_) => t!("accepts-formula", key = key),
            Self::Slice => t!("accepts-slice", key = key),
            Self::Grabs => t!("accepts-grabs", key = key),
            Self::Date => t!("accepts-date", key = key),
            Self::Results => t!("accepts-results"),
            Self::Words(words) => t!("accepts-words", key = key, words = either(words)),
        }
    }
}

fn error_message(error: ParseError, whole: &str) -> String {
    let text = excerpt(whole);
    match error {
        _ if text.is_empty() => t!("error-empty"),
        ParseError::Unreadable | ParseError::Formula(_) => t!("error-unreadable", text = text),
        ParseError::OutOfRange => t!("error-out-of-range", text = text),
        ParseError::TooLong => t!("error-too-long", text = text, limit = MAX_NUMBER_LENGTH),
        ParseError::HugeExponent => t!("error-exponent", text = text, limit = MAX_EXPONENT),
        ParseError::AmbiguousPoint => t!("error-ambiguous-point", text = text),
        ParseError::AmbiguousComma => t!("error-ambiguous-comma", text = text),
        ParseError::AmbiguousShare => t!("error-ambiguous-share", text = text),
        ParseError::NotWhole => t!("error-not-whole", text = text),
        ParseError::DividesByZero => t!("error-divides-by-zero", text = text),
        ParseError::NotThreeCounts => t!("error-not-three-counts", text = text),
        ParseError::NoSuchWord => t!("error-no-such-word", text = text),
        ParseError::NotAResult => t!("result-unreadable", text = text),
        ParseError::NoBags => t!("result-no-bags", text = text),
        ParseError::MoreMilkThanBags => t!("result-more-milk", text = text),
        ParseError::Date => t!("result-date", text = text),
        ParseError::DecimalOrCounts => t!("result-decimal", text = text),
        ParseError::BagsOutOfRange(limit) => t!("result-bags-out-of-range", text = text, limit = limit),
        ParseError::ClassIsFull(limit) => t!("result-class-is-full", text = text, limit = limit),
        ParseError::TooManyCharacters(limit) => t!("result-too-long", limit = limit),
        ParseError::TooManyRows(limit) => t!("result-too-many-rows", limit = limit),
        ParseError::TooManyColumns(limit) => t!("result-too-many-columns", limit = limit),
    }
}

/// A message for the first text with each error, which says how many more share it.
pub fn complaints(refused: &[(String, ParseError)]) -> Vec<String> {
    let mut kinds: Vec<(&str, ParseError, usize)> = Vec::new();
    for (text, error) in refused {
        match kinds.iter_mut().find(|(_, kind, _)| kind == error) {
            Some((_, _, more)) => *more += 1,
            None => kinds.push((text, *error, 0)),
        }
    }
    let complaint = |(text, error, more)| match more {
        0 => error_message(error, text),
        _ => t!("two-sentences", first = error_message(error, text), second = t!("result-more-alike", count = more)),
    };
    kinds.into_iter().map(complaint).collect()
}

impl Refusal {
    /// For a box, which is named by its label.
    pub fn message(&self, label: &str) -> String {
        self.message_about(&t!("quoted-label", label = label))
    }

    /// For a link, which knows only the key.
    fn link_message(&self) -> String {
        self.message_about(self.key)
    }

    fn message_about(&self, key: &str) -> String {
        let (rule, breach) = match &self.cause {
            Cause::Text { accepts: accepts @ Accepts::Formula(words), text, error: ParseError::Formula(error) }
                if !text.is_empty() =>
            {
                (accepts.message(key), words.0(text, *error))
            }
            Cause::Text { accepts, text, error } => (accepts.message(key), error_message(*error, text)),
            &Cause::NoSuchBar { k, counts: [x, y, z], error: PositionError::TooTall { limit } } => {
                let bar = bar_name([x, y, z]);
                let sum = format!("⌊({x}+{z})/{k}⌋ = {limit}");
                (t!("accepts-low-bars", key = key), t!("error-too-tall", bar = bar, sum = sum, y = y))
            }
            Cause::NoSuchBar { .. } => return t!("accepts-narrow-bars", key = key, limit = Position::MAX_SIDE),
            Cause::NotACut { legal, text } => {
                (Accepts::Cuts.message(key), t!("error-not-a-cut", legal = legal, text = excerpt(text)))
            }
            Cause::NoSuchGroove { legal, bar, cut } => (
                Accepts::Cuts.message(key),
                t!("error-no-such-groove", legal = legal, bar = bar_name(*bar), cut = cut.to_string()),
            ),
            Cause::NoPass { legal } => (Accepts::Cuts.message(key), t!("error-no-pass", number = legal + 1)),
            Cause::Lab(cause, words) => return words.0(cause, key),
            Cause::EmptyBag => return t!("error-empty-bag"),
        };
        t!("two-sentences", first = rule, second = breach)
    }
}

impl Problem {
    /// Only a guess at a mistake, which deserves no alarm.
    pub fn is_quiet(&self) -> bool {
        matches!(self, Self::Misspelt { .. })
    }

    pub fn message(&self) -> String {
        match self {
            Self::Refused(refusal) if refusal.key == ANSWERS.key => {
                t!("link-answers-refused", refusal = refusal.link_message())
            }
            Self::Repeated(key) if *key == ANSWERS.key => t!("link-answers-repeated"),
            Self::Misspelt { typed, real } if *real == ANSWERS.key => {
                t!("link-answers-misspelt", typed = excerpt(typed))
            }
            Self::Misspelt { typed, real } => t!("link-misspelt", typed = excerpt(typed), real = *real),
            Self::Refused(refusal) => t!("link-refused", refusal = refusal.link_message()),
            Self::Lowered(refusal) => t!("link-lowered", refusal = refusal.link_message()),
            Self::Repeated(key) => t!("link-repeated", key = *key),
            Self::Overruled(key) => t!("link-overruled", key = *key),
            Self::Needs { key, other } => t!("link-needs", key = *key, other = *other),
            Self::MovesCutShort(refusal) => refusal.link_message(),
            Self::GrabsCutShort => t!("link-grabs-cut-short"),
            Self::MovesDropped => t!("link-moves-dropped"),
            Self::ResultsDropped(rejects) => {
                let join = |first, second| t!("two-sentences", first = first, second = second);
                complaints(rejects).into_iter().fold(t!("link-results-dropped"), join)
            }
            Self::NoPage { typed, pages } => t!("link-no-page", page = excerpt(typed), routes = listed(pages)),
            Self::TooLong => t!("link-too-long", limit = MAX_LINK_LENGTH),
        }
    }
}
