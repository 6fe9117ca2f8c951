//! The formula language: exact arithmetic, bits and logic over a bar's x, y, z and values.

mod eval;
pub mod expr;
mod fraction;
mod mistake;
mod parse;
mod token;

pub use eval::{Batch, Column, Fault, Undefined};
pub use mistake::{FormulaError, Mistake};
pub use token::RAISED_DIGITS;

use expr::{Expr, Variable};
use parse::Wanted;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::sync::Arc;

/// A formula that has been read and checked. It prints in a plain form that reads back alike.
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
    expr: Arc<Expr>,
    text: Arc<str>,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.expr == other.expr
    }
}

impl Formula {
    /// The most characters.
    pub const MAX_LENGTH: usize = 200;
    /// The most brackets inside each other.
    pub const MAX_DEPTH: usize = 32;

    /// A number in x and z, which may follow `y ≤`.
    ///
    /// # Errors
    /// With the first mistake and its place, as for the other two readers.
    pub fn shape(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, Wanted::Shape)
    }

    /// Something that is true or false of a bar, in x, y, z, G, P and N.
    ///
    /// # Errors
    /// See [`Formula::shape`].
    pub fn statement(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, Wanted::Statement)
    }

    /// A number or a statement about a bar.
    ///
    /// # Errors
    /// See [`Formula::shape`].
    pub fn expression(text: &str) -> Result<Self, FormulaError> {
        Self::read(text, Wanted::Either)
    }

    fn read(text: &str, wanted: Wanted) -> Result<Self, FormulaError> {
        let expr = parse::parse(text, wanted)?;
        // Near the limit, the plain form may be too long to read back.
        let plain = Some(expr.to_string()).filter(|plain| plain.len() <= Self::MAX_LENGTH);
        Ok(Self { text: plain.as_deref().unwrap_or(text).into(), expr: expr.into() })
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

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::shape(&text).or_else(|_| Self::expression(&text)).map_err(serde::de::Error::custom)
    }
}
