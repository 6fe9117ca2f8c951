//! Formulas in links and boxes, and the messages for what is wrong with them.

use super::refusal::Wording;
use super::typed::{ParseError, excerpt};
use super::{Accepts, Cause, Codec};
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::formula::congruence_spellings;
use crate::puzzles::lab::played::{LARGEST, Unplayable};
use crate::puzzles::lab::{Fault, Formula, FormulaError, HeapGame, Mistake, Shape, ShapeError, Undefined};
use crate::t;
use crate::text::bar_name;

/// With one of `Formula`'s readers.
pub struct Formulas(pub fn(&str) -> Result<Formula, FormulaError>);

impl Codec<Formula> for Formulas {
    fn read(&self, text: &str) -> Result<Formula, ParseError> {
        self.0(text.trim()).map_err(ParseError::Formula)
    }

    fn write(&self, formula: &Formula) -> String {
        formula.to_string()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Formula(Wording(mistake_message))
    }
}

/// The moves of a game on heaps.
pub struct TypedMoves;

impl Codec<HeapGame> for TypedMoves {
    fn read(&self, text: &str) -> Result<HeapGame, ParseError> {
        HeapGame::new(text.trim()).map_err(ParseError::Formula)
    }

    fn write(&self, game: &HeapGame) -> String {
        game.to_string()
    }

    fn accepts(&self) -> Accepts {
        Accepts::Formula(Wording(mistake_message))
    }
}

/// A text before its mistake, the mistake, and the rest.
pub fn around_mistake(text: &str, FormulaError { span: (from, to), .. }: FormulaError) -> [String; 3] {
    [(0, from), (from, to - from), (to, usize::MAX)]
        .map(|(skipped, count)| text.chars().skip(skipped).take(count).collect())
}

fn mistake_message(text: &str, error: FormulaError) -> String {
    let [_, whole_part, _] = around_mistake(text, error);
    let place = error.span.0 + 1;
    let part = excerpt(&whole_part);
    let advice = match error.mistake {
        Mistake::TooLong => return t!("formula-too-long", limit = Formula::MAX_LENGTH),
        Mistake::TooDeep => t!("formula-too-deep", limit = Formula::MAX_DEPTH),
        Mistake::HugeNumber => t!("formula-huge-number"),
        Mistake::UnknownSign => t!("formula-unknown-sign"),
        Mistake::UnknownName => t!("formula-unknown-name"),
        Mistake::Caret => t!("formula-caret", power = "**"),
        Mistake::Root => t!("formula-root"),
        Mistake::Logarithm => t!("formula-logarithm"),
        Mistake::UnclearProduct => t!("formula-unclear-product"),
        Mistake::MissingOperator => t!("formula-missing-operator", times = "*", power = "**"),
        Mistake::MixedBits => t!("formula-mixed-bits"),
        Mistake::Size => t!("formula-size"),
        Mistake::NotInShape => t!("formula-not-in-shape"),
        Mistake::NeedsStatement => t!("formula-needs-statement"),
        Mistake::NeedsNumber => t!("formula-needs-number"),
        Mistake::MissingOperand => t!("formula-missing-operand"),
        Mistake::Unclosed => t!("formula-unclosed"),
        Mistake::Stray => t!("formula-stray"),
        Mistake::Arguments => t!("formula-arguments"),
        Mistake::OwnValue => t!("formula-own-value", name = part.chars().take(1).collect::<String>()),
        Mistake::BareModulus => match congruence_spellings(&whole_part) {
            Some([remainders, congruence]) => {
                t!("formula-bare-modulus", remainders = remainders, congruence = congruence)
            }
            None => t!("formula-unclear-remainder"),
        },
        Mistake::UnclearRemainder => t!("formula-unclear-remainder"),
        Mistake::Congruence => t!("formula-congruence"),
        Mistake::UnfinishedIf => t!("formula-unfinished-if"),
        Mistake::PrimeOutsideMove => t!("formula-prime-outside-move"),
        Mistake::NotInMove => t!("formula-not-in-move"),
        Mistake::NoPrime => t!("formula-no-prime"),
        Mistake::TooManyMoves => t!("formula-too-many-moves", limit = HeapGame::MAX_MOVES),
    };
    t!("formula-at", place = place, part = part, advice = advice)
}

pub fn fault_message(fault: Fault, place: String) -> String {
    match fault {
        Fault::DividesByZero => t!("fault-divides-by-zero", place = place),
        Fault::BitsOfFraction => t!("fault-bits-of-fraction", place = place),
        Fault::TooLarge => t!("fault-too-large", place = place),
        Fault::BadExponent => t!("fault-bad-exponent", place = place),
        Fault::Negative => t!("fault-negative", place = place),
        Fault::NoGrundyValue => t!("fault-no-grundy-value"),
    }
}

fn shape_message(error: ShapeError) -> String {
    let column = |[x, z]: [u32; 2]| format!("x = {x}, z = {z}");
    let height = Shape::MAX_HEIGHT;
    let bars = Shape::MAX_BARS;
    match error {
        ShapeError::Undefined(Undefined { bar: [x, _, z], fault }) => fault_message(fault, column([x, z])),
        ShapeError::Negative(at) => t!("shape-negative", column = column(at)),
        ShapeError::Falls([from, to]) => t!("shape-falls", from = column(from), to = column(to)),
        ShapeError::TooLarge { fits: Some(fits @ 1..) } => {
            t!("shape-too-large", height = height, bars = bars, fits = fits)
        }
        ShapeError::TooLarge { .. } => t!("shape-too-tall", height = height),
    }
}

pub fn unplayable_message(bar: [u32; 3], reason: Unplayable) -> String {
    match reason {
        Unplayable::TooLarge => t!("unplayable-too-large", bar = bar_name(bar), side = LARGEST[0], height = LARGEST[1]),
        Unplayable::TooTall { limit } => t!("unplayable-too-tall", bar = bar_name(bar), limit = limit),
        Unplayable::Shape(error) => shape_message(error),
        Unplayable::TotalTooLarge { limit } => t!("unplayable-total", bar = bar_name(bar), limit = limit),
        Unplayable::NoSuchHeap => t!("unplayable-no-such-heap", bar = bar_name(bar)),
    }
}

/// Why the lab does not take a value that it could read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabCause {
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
    /// `to` is `None` if that move's text is no position.
    NoSuchMove {
        number: usize,
        from: [u32; 3],
        to: Option<[u32; 3]>,
    },
    ShapeAndGame,
}

impl From<LabCause> for Cause {
    fn from(cause: LabCause) -> Self {
        Self::Lab(cause, Wording(cause_message))
    }
}

fn cause_message(cause: &LabCause, key: &str) -> String {
    let not_taken = t!("accepts-formula", key = key);
    let [rule, breach] = match *cause {
        LabCause::NoSuchShape(error) => [not_taken, shape_message(error)],
        LabCause::Undefined(Undefined { bar, fault }) => [not_taken, fault_message(fault, bar_name(bar))],
        LabCause::NoSuchSlice { axis, limit } => [
            Accepts::Slice.message(key),
            t!("error-no-such-slice", axis = axis.letter().to_string(), limit = limit.to_string()),
        ],
        LabCause::Unplayable { bar, reason } => [not_taken, unplayable_message(bar, reason)],
        LabCause::NoSuchMove { number, from, to } => [
            t!("formula-accepts-targets", key = key),
            match to {
                Some(to) => t!("formula-no-such-move", number = number, from = bar_name(from), to = bar_name(to)),
                None => t!("formula-no-target", number = number),
            },
        ],
        LabCause::ShapeAndGame => [not_taken, t!("formula-shape-and-game")],
    };
    t!("two-sentences", first = rule, second = breach)
}
