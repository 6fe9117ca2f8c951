use std::fmt;

/// Why a text is not a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// More than [`Formula::MAX_LENGTH`](super::Formula::MAX_LENGTH) characters.
    TooLong,
    /// Brackets more than [`Formula::MAX_DEPTH`](super::Formula::MAX_DEPTH) deep.
    TooDeep,
    /// A number of more than 64 bits.
    HugeNumber,
    /// A character that the language does not have.
    UnknownSign,
    /// A word that the language does not have.
    UnknownName,
    /// `^`, which could be a power or XOR.
    Caret,
    /// `sqrt`, which is not exact.
    Root,
    /// `log2`, which is not exact.
    Logarithm,
    /// `1/2x` or `2**2x`, which could be grouped in two ways.
    UnclearProduct,
    /// A number straight after a number or a name.
    MissingOperator,
    /// A bit operator beside another one, or beside `+` or `-`, with no brackets.
    MixedBits,
    /// `n` in arithmetic: the size is not a variable.
    Size,
    /// y, G, P or N in a shape.
    NotInShape,
    /// A number where a statement is needed.
    NeedsStatement,
    /// A statement where a number is needed.
    NeedsNumber,
    /// No number or name where there must be one.
    MissingOperand,
    /// A bracket that is never closed.
    Unclosed,
    /// Something that cannot follow what is before it.
    Stray,
    /// A function with no brackets, or with the wrong number of arguments.
    Arguments,
    /// `G(z)`, `P(x,y,z)` or `N(…)`: they are the bar's own, and no functions.
    OwnValue,
    /// `x = 0 mod 2`, which looks like a congruence and is none.
    BareModulus,
    /// `x+1 mod 2`, where only the 1 would be divided.
    UnclearRemainder,
    /// `≡` with no modulus, or a modulus after `<` or `>`.
    Congruence,
    /// An `if` with no `then`, or a number's with no `else`.
    UnfinishedIf,
    /// x′, y′ or z′ outside a move.
    PrimeOutsideMove,
    /// G, P or N in a move.
    NotInMove,
    /// A move with no x′, y′ or z′, which would change nothing.
    NoPrime,
    /// More than [`HeapGame::MAX_MOVES`](crate::puzzles::lab::HeapGame::MAX_MOVES) moves.
    TooManyMoves,
}

/// A mistake, and the characters that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FormulaError {
    /// What is wrong.
    pub mistake: Mistake,
    /// The first character, counted from 0, and the one after the last.
    pub span: (usize, usize),
}

impl Mistake {
    pub(crate) fn at(self, span: (usize, usize)) -> FormulaError {
        FormulaError { mistake: self, span }
    }
}

impl fmt::Display for FormulaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} at character {}", self.mistake, self.span.0 + 1)
    }
}

impl std::error::Error for FormulaError {}
