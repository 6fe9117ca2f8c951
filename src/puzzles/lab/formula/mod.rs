//! The formula language: exact arithmetic, bits and logic over a bar's x, y, z and values.

pub mod automaton;
mod eval;
pub mod expr;
mod fault;
mod fold;
mod fraction;
mod mistake;
pub mod operator;
mod parse;
mod token;

pub use eval::{Batch, Column};
pub use fault::{Fault, Undefined};
pub use fold::RAISED_DIGITS;
pub use mistake::{FormulaError, Mistake};

use expr::{Expr, Variable};
use operator::Operator;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// Which reader a formula came from. `y <= 3` is one thing as a shape, and another as a statement.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum FormulaKind {
    Shape,
    Statement,
    Expression,
    Move,
}

/// A formula that has been read and checked. It prints in a plain form that its own reader reads back alike, and is
/// serialised as that text with its kind.
///
/// ```
/// use bittersweet::puzzles::lab::{Formula, Mistake};
///
/// assert_eq!(Formula::shape("y ≤ ⌊(X + Z) / 3⌋")?.to_string(), "floor((x+z)/3)");
/// assert_eq!(Formula::statement("x ^ y = 0").unwrap_err().mistake, Mistake::Caret);
/// # Ok::<(), bittersweet::puzzles::lab::FormulaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    kind: FormulaKind,
    expr: Arc<Expr>,
    text: Arc<str>,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.expr == other.expr
    }
}

impl Formula {
    /// About how much work it takes on one bar.
    pub(crate) fn cost(&self) -> u64 {
        self.expr.size()
    }

    /// The most characters.
    pub const MAX_LENGTH: usize = 200;
    /// The most brackets inside each other.
    pub const MAX_DEPTH: usize = 32;

    /// A number in x and z, which may follow `y ≤`.
    ///
    /// # Errors
    /// With the first mistake and its place, as for the other two readers.
    pub fn shape(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, FormulaKind::Shape)
    }

    /// Something that is true or false of a bar, in x, y, z, G, P and N.
    ///
    /// # Errors
    /// See [`Formula::shape`].
    pub fn statement(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, FormulaKind::Statement)
    }

    /// A number or a statement about a bar.
    ///
    /// # Errors
    /// See [`Formula::shape`].
    pub fn expression(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, FormulaKind::Expression)
    }

    pub(crate) fn read_move(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, FormulaKind::Move)
    }

    fn read(text: &str, kind: FormulaKind) -> Result<Self, FormulaError> {
        let expr = parse::parse(text, kind)?;
        // Near the limits, the plain form may be too long or too deep to read back.
        let plain = Some(expr.to_string()).filter(|plain| parse::parse(plain, kind).as_ref() == Ok(&expr));
        // It goes in comments and names, which a line break would end.
        let text = plain.unwrap_or_else(|| text.replace(char::is_whitespace, " "));
        Ok(Self { kind, text: text.into(), expr: expr.into() })
    }

    /// Whether it has G in it, which misère play lacks.
    pub fn uses_grundy(&self) -> bool {
        self.expr.uses(Variable::Grundy)
    }

    #[doc(hidden)]
    pub fn expr(&self) -> &Expr {
        &self.expr
    }
}

/// Two right ways to write the part that a [`Mistake::BareModulus`] points at: with remainders, and as a congruence.
pub fn congruence_spellings(part: &str) -> Option<[String; 2]> {
    let congruence = parse::parse_as_congruence(part).ok()?;
    let Expr::Chain(first, rest, Some(modulus)) = &congruence else { return None };
    let remainder = |side: &Expr| match (side, &**modulus) {
        (Expr::Number(value, _), Expr::Number(modulus, _)) if value.compare(*modulus).is_lt() => side.clone(),
        _ => Expr::Binary(side.clone().into(), Operator::Mod, modulus.clone()),
    };
    let rest = rest.iter().map(|(comparison, side)| (*comparison, remainder(side))).collect();
    let remainders = Expr::Chain(remainder(first).into(), rest, None);
    Some([remainders.to_string(), congruence.to_string().replace(" = ", " ≡ ").replace(" != ", " ≢ ")])
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.kind, &*self.text).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (kind, text) = <(FormulaKind, String)>::deserialize(deserializer)?;
        Self::read(&text, kind).map_err(serde::de::Error::custom)
    }
}
