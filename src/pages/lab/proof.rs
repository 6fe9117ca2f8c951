//! The prover's answer in words, and a bar's walk through its automaton.

use crate::link::typed::{self, MAX_NUMBER_LENGTH, ParseError};
use crate::puzzles::lab::Test;
use crate::puzzles::prover::{BigBar, Method, PPositions, Question, Reason, Source, Verdict};
use crate::text::{Html, rounded, together};
use crate::{prose, t};

pub fn big_bar_name([x, y, z]: &BigBar) -> String {
    format!("{{{x},{y},{z}}}")
}

/// The readout's value, and its text.
pub fn headline(verdict: &Verdict, test: Option<&Test>) -> (String, String) {
    match verdict {
        Verdict::Proved(_) if test.is_none() => ("proved".into(), t!("proof-found")),
        Verdict::Proved(_) => ("proved".into(), t!("proof-proved")),
        Verdict::False(bar @ [x, y, z]) => (format!("{x},{y},{z}"), t!("proof-false", bar = big_bar_name(bar))),
        Verdict::Unknown(_) => ("unknown".into(), t!("proof-unknown")),
        Verdict::Outside(..) => ("outside".into(), t!("proof-outside")),
    }
}

pub fn explanation(verdict: &Verdict, test: Option<&Test>) -> Html {
    match verdict {
        Verdict::Proved(Method::ClaimedOutcomes) => prose!("proof-why-outcomes"),
        Verdict::Proved(Method::ClaimedValues) => prose!("proof-why-values"),
        Verdict::Proved(Method::Arithmetic) => prose!("proof-why-arithmetic"),
        Verdict::Proved(Method::Table) if test.is_none() => prose!("proof-why-table").then(prose!("proof-why-ends")),
        Verdict::Proved(Method::Table) => prose!("proof-why-table").then(prose!("proof-why-checked")),
        Verdict::False(_) => prose!("proof-why-false"),
        Verdict::Unknown(reason) => why_unknown(reason),
        Verdict::Outside(source, part) => {
            let name = match source {
                Source::Shape => t!("lab-shape"),
                Source::Claim => t!("lab-claim"),
                Source::Where => t!("lab-where"),
            };
            prose!("proof-why-outside", part = part, name = name)
        }
    }
}

fn why_unknown(reason: &Reason) -> Html {
    match reason {
        Reason::BadShape([x, z]) => prose!("proof-bad-shape", x = x.to_string(), z = z.to_string()),
        Reason::GrundyNotGiven => prose!("proof-no-values"),
        Reason::TooLarge => prose!("proof-too-large", steps = rounded(Question::MAX_STEPS as f64, 0)),
        Reason::NoAutomaton(counts) => {
            let lengths = Vec::from_iter(counts.iter().map(|count| count.0));
            let states = Vec::from_iter(counts.iter().map(|count| rounded(count.1.into(), 0)));
            let doubles = counts.windows(2).all(|pair| pair[1].1 >= 2 * pair[0].1);
            let moral = if doubles { prose!("proof-growing") } else { prose!("proof-slowing") };
            prose!("proof-no-automaton", lengths = together(&lengths), states = together(&states)).then(moral)
        }
    }
}

/// A typed bar, read by a proved automaton.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    /// Each letter, and the state that it leads to.
    pub steps: Vec<(usize, u32)>,
    pub is_losing: bool,
}

impl Walk {
    /// An error says why the text has no walk.
    pub fn of(text: &str, positions: &PPositions) -> Result<Self, String> {
        let bar = typed::big_triple(text).map_err(|error| match error {
            ParseError::TooLong => t!("proof-walk-too-long", limit = MAX_NUMBER_LENGTH),
            _ => t!("proof-walk-unread"),
        })?;
        match positions.covered.accepts(&bar) {
            true => Ok(Self { steps: positions.losing.walk(&bar), is_losing: positions.losing.accepts(&bar) }),
            false if positions.covers_all => Err(t!("proof-walk-no-bar")),
            false => Err(t!("proof-walk-not-covered")),
        }
    }
}

/// A losing bar that is short enough to follow, and as far from plain as any.
pub fn example(positions: &PPositions) -> String {
    let small = (0..16u32).flat_map(|x| (0..16).flat_map(move |z| (0..16).map(move |y| [x, y, z])));
    let losing = small.filter(|bar| positions.losing.accepts(&bar.map(Into::into)));
    let [x, y, z] = losing.max_by_key(|&[x, y, z]| (x + 1) * (y + 1) * (z + 1)).unwrap_or_default();
    format!("{x}, {y}, {z}")
}
