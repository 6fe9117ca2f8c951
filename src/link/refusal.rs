//! Why a value or a link was not taken.

use super::typed::ParseError;
use crate::puzzles::bar::{Axis, Cut, PositionError};
use crate::puzzles::lab::arena::Unplayable;
use crate::puzzles::lab::{FormulaError, ShapeError, Undefined};

/// Puts a formula's mistake in words. It needs the parser, so it comes with the lab's fields and not with every page.
#[derive(Clone, Copy, Debug)]
pub struct MistakeWords(pub fn(&str, FormulaError) -> String);

impl PartialEq for MistakeWords {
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
    Formula(MistakeWords),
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
    NoSuchShape(ShapeError),
    Undefined(Undefined),
    NoSuchSlice {
        axis: Axis,
        limit: u32,
    },
    Unplayable {
        bar: [u32; 3],
        reason: Unplayable,
    },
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
