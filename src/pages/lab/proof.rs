//! The prover's answer in words, and a bar's walk through its automaton.

use super::map::{ruleset_stem, spelt};
use super::settings::GameKind;
use crate::link::typed::{self, MAX_EXPONENT, MAX_NUMBER_LENGTH, ParseError};
use crate::puzzles::lab::{Play, Test};
use crate::puzzles::prover::{
    Answer, BigBar, GameQuestion, Method, Outcomes, PPositions, Question, Reason, Scope, Source, Truth, Verdict,
};
use crate::text::{Html, rounded, together};
use crate::{prose, t};

pub fn big_bar_name([x, y, z]: &BigBar) -> String {
    format!("{{{x},{y},{z}}}")
}

/// The readout's value, and its text.
pub fn headline(verdict: &Verdict, test: Option<&Test>) -> (String, String) {
    match verdict {
        Verdict::Proved(Method::NoBars) => ("empty".into(), t!("proof-empty")),
        Verdict::Proved(_) => match test.map(|test| &test.only_where) {
            None => ("proved".into(), t!("proof-found")),
            Some(None) => ("proved".into(), t!("proof-proved")),
            Some(Some(condition)) => ("proved".into(), t!("proof-proved-where", condition = condition.to_string())),
        },
        Verdict::False(bar @ [x, y, z]) => (format!("{x},{y},{z}"), t!("proof-false", bar = big_bar_name(bar))),
        Verdict::Unknown(_) => ("unknown".into(), t!("proof-unknown")),
        Verdict::Outside(..) => ("outside".into(), t!("proof-outside")),
    }
}

/// The page's table may be larger than the prover's own, and hold a counterexample where the prover gave up.
pub fn with_table(mut answer: Answer, counterexample: Option<[u32; 3]>) -> Answer {
    if let (Verdict::Unknown(_) | Verdict::Outside(..), Some(bar)) = (&answer.verdict, counterexample) {
        answer.verdict = Verdict::False(bar.map(Into::into));
    }
    answer
}

/// Whether the claim holds, if that is settled and it is about any bar.
pub fn settles(verdict: &Verdict) -> Option<bool> {
    match verdict {
        Verdict::Proved(Method::NoBars) | Verdict::Unknown(_) | Verdict::Outside(..) => None,
        Verdict::Proved(_) => Some(true),
        Verdict::False(_) => Some(false),
    }
}

fn why_false(bar: &BigBar, truth: Truth) -> Html {
    let bar = big_bar_name(bar);
    match truth {
        Truth::Loses => prose!("proof-false-loses", bar = bar),
        Truth::Wins => prose!("proof-false-wins", bar = bar),
        Truth::Value(value) => prose!("proof-false-value", bar = bar, value = value),
        Truth::OtherValue => prose!("proof-false-other-value", bar = bar),
        Truth::Arithmetic => prose!("proof-false-arithmetic", bar = bar),
    }
}

pub fn explanation(answer: &Answer, question: &GameQuestion) -> Html {
    let test = question.test.as_ref();
    let is_bar = GameKind::of(&question.ruleset) == GameKind::Bar;
    match &answer.verdict {
        Verdict::Proved(Method::NoBars) => prose!("proof-why-empty"),
        Verdict::Proved(Method::Stronger) => prose!("proof-why-stronger"),
        Verdict::Proved(Method::ClaimedOutcomes) => prose!("proof-why-outcomes"),
        Verdict::Proved(Method::ClaimedValues) => prose!("proof-why-values"),
        Verdict::Proved(Method::Arithmetic) => prose!("proof-why-arithmetic"),
        Verdict::Proved(Method::Table) if test.is_none() => prose!("proof-why-table").then(prose!("proof-why-ends")),
        Verdict::Proved(Method::Table) => prose!("proof-why-table").then(prose!("proof-why-checked")),
        Verdict::False(bar) => answer.truth.map(|truth| why_false(bar, truth)).unwrap_or_default().then(if is_bar {
            prose!("proof-why-false")
        } else {
            prose!("proof-why-false-heaps")
        }),
        Verdict::Unknown(reason) => why_unknown(reason),
        Verdict::Outside(source, part) => {
            let name = match source {
                Source::Shape if is_bar => t!("lab-shape"),
                Source::Shape => t!("lab-moves"),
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
        Reason::RaisesTotal(pair) => {
            prose!("lab-raises-total", from = big_bar_name(&pair[0]), to = big_bar_name(&pair[1]))
        }
        Reason::MayNotEnd => prose!("proof-may-not-end"),
        Reason::NoPattern(total) => prose!("proof-no-pattern", total = *total).then(prose!("proof-slowing")),
        // The page refuses it before it asks.
        Reason::NoPass => prose!("lab-no-table"),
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

/// Why a proof comes with no script for MONA. `None` if it has one, or is no proof.
pub fn why_no_script(question: &GameQuestion, answer: &Answer) -> Option<String> {
    let Verdict::Proved(method) = answer.verdict else { return None };
    Some(match method {
        Method::NoBars => return None,
        _ if answer.mona_script.is_some() => return None,
        _ if question.test.is_none() => t!("proof-no-script-no-claim"),
        _ if question.play == Play::Pass => t!("proof-no-script-pass"),
        Method::Arithmetic => t!("proof-no-script-arithmetic"),
        Method::ClaimedOutcomes | Method::ClaimedValues if question.mona_script().is_none() => {
            t!("proof-no-script-unwritable")
        }
        _ => t!("proof-no-script-not-own"),
    })
}

fn condition(question: &GameQuestion) -> Option<String> {
    Some(question.test.as_ref()?.only_where.as_ref()?.to_string())
}

/// Which bars the picture and its file are about.
pub fn coverage(question: &GameQuestion, scope: Scope) -> Html {
    match (scope, condition(question)) {
        (Scope::All, _) => prose!("proof-covers-all", game = question.ruleset.to_string()),
        (Scope::Picked, Some(condition)) => prose!("proof-covers-where", condition = condition),
        (Scope::Reachable, _) if GameKind::of(&question.ruleset) == GameKind::Heaps => prose!("proof-covers-totals"),
        (Scope::Reachable, _) => prose!("proof-covers-reachable"),
        _ => prose!("proof-covers-claimed"),
    }
}

/// The part of a file's name that tells its bars.
pub fn bars_stem(question: &GameQuestion, scope: Scope) -> String {
    let stem = ruleset_stem(&question.ruleset, question.play);
    let picked = condition(question).map(|condition| format!("-where-{}", spelt(&condition))).unwrap_or_default();
    match scope {
        Scope::All => stem,
        Scope::Picked => stem + &picked,
        Scope::Claimed => format!("{stem}{picked}-claimed-bars"),
        Scope::Reachable => format!("{stem}{picked}-and-smaller-bars"),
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
    pub fn of(text: &str, positions: &PPositions, shown: &Outcomes) -> Result<Self, String> {
        let bar = typed::big_triple(text).map_err(|error| match error {
            ParseError::TooLong => t!("proof-walk-too-long", limit = MAX_NUMBER_LENGTH),
            ParseError::HugeExponent => t!("proof-walk-huge", limit = MAX_EXPONENT),
            _ => t!("proof-walk-unread"),
        })?;
        match positions.covered.accepts(&bar) {
            true => Ok(Self { steps: shown.automaton.walk(&bar), is_losing: positions.losing.accepts(&bar) }),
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
