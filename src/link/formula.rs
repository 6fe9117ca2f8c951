//! Formulas in links and boxes, and the messages for what is wrong with them.

use super::refusal::MistakeWords;
use super::typed::{ParseError, excerpt};
use super::{Accepts, Codec};
use crate::puzzles::lab::arena::{LARGEST, Unplayable};
use crate::puzzles::lab::formula::congruence_spellings;
use crate::puzzles::lab::{Fault, Formula, FormulaError, Mistake, Shape, ShapeError, Undefined};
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
        Accepts::Formula(MistakeWords(mistake_message))
    }
}

/// A text before its mistake, the mistake, and the rest.
pub fn around_mistake(text: &str, FormulaError { span: (from, to), .. }: FormulaError) -> [String; 3] {
    [(0, from), (from, to - from), (to, usize::MAX)]
        .map(|(skipped, count)| text.chars().skip(skipped).take(count).collect())
}

fn mistake_message(text: &str, error: FormulaError) -> String {
    let [_, whole_part, _] = around_mistake(text, error);
    let (place, part) = (error.span.0 + 1, excerpt(&whole_part));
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
    };
    t!("formula-at", place = place, part = part, advice = advice)
}

fn fault_message(fault: Fault, place: String) -> String {
    match fault {
        Fault::DividesByZero => t!("fault-divides-by-zero", place = place),
        Fault::BitsOfFraction => t!("fault-bits-of-fraction", place = place),
        Fault::TooLarge => t!("fault-too-large", place = place),
        Fault::BadExponent => t!("fault-bad-exponent", place = place),
        Fault::Negative => t!("fault-negative", place = place),
        Fault::NoGrundyValue => t!("fault-no-grundy-value"),
    }
}

pub(super) fn undefined_message(Undefined { bar, fault }: Undefined) -> String {
    fault_message(fault, bar_name(bar))
}

pub(super) fn shape_message(error: ShapeError) -> String {
    let column = |[x, z]: [u32; 2]| format!("x = {x}, z = {z}");
    let (height, bars) = (Shape::MAX_HEIGHT, Shape::MAX_BARS);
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
    }
}
