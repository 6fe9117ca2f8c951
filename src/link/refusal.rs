//! Why a value or a link was not taken.

use super::formula::LabCause;
use super::typed::ParseError;
use crate::puzzles::bar::{Cut, PositionError};
use crate::puzzles::lab::FormulaError;

/// Puts one of the lab's refusals in words. It comes with the refusal, so that no other page downloads its code.
#[derive(Clone, Copy, Debug)]
pub struct Wording<F>(pub F);

impl<F> PartialEq for Wording<F> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Accepts {
    Whole(u64, u64),
    Rate(f64, f64),
    Percentage,
    Position,
    Cuts,
    Formula(Wording<fn(&str, FormulaError) -> String>),
    Slice,
    Results,
    Grabs,
    Date,
    Words(Vec<&'static str>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Text {
        accepts: Accepts,
        text: String,
        error: ParseError,
    },
    NoSuchBar {
        k: u32,
        counts: [u32; 3],
        error: PositionError,
    },
    /// `legal` counts the cuts before it.
    NotACut {
        legal: usize,
        text: String,
    },
    NoSuchGroove {
        legal: usize,
        bar: [u32; 3],
        cut: Cut,
    },
    NoPass {
        legal: usize,
    },
    EmptyBag,
    Lab(LabCause, Wording<fn(&LabCause, &str) -> String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub key: &'static str,
    pub cause: Cause,
}

/// What can be wrong with a link.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Refused(Refusal),
    /// The largest value that its message allows is used instead.
    Lowered(Refusal),
    Repeated(&'static str),
    /// Another key of the link fixes this one.
    Overruled(&'static str),
    /// It means nothing without the other key.
    Needs {
        key: &'static str,
        other: &'static str,
    },
    MovesCutShort(Refusal),
    MovesDropped,
    /// A race's choices go on past its end, or it cannot be run at all.
    GrabsCutShort,
    ResultsDropped(Vec<(String, ParseError)>),
    /// An unknown key that is one slip from a real one.
    Misspelt {
        typed: String,
        real: &'static str,
    },
    NoPage {
        typed: String,
        pages: Vec<&'static str>,
    },
    TooLong,
}
