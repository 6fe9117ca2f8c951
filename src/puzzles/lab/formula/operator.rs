//! The functions and operators that a formula may use.

#![allow(missing_docs)]

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Floor,
    Ceil,
    Abs,
    Min,
    Max,
    Isqrt,
    Ilog2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Iff,
    Implies,
    Or,
    And,
    Xor,
    BitAnd,
    BitOr,
    Plus,
    Minus,
    Times,
    Over,
    FloorOver,
    Mod,
    Power,
}

impl Function {
    pub const ALL: [Self; 7] = [Self::Floor, Self::Ceil, Self::Abs, Self::Min, Self::Max, Self::Isqrt, Self::Ilog2];

    pub fn name(self) -> &'static str {
        ["floor", "ceil", "abs", "min", "max", "isqrt", "ilog2"][self as usize]
    }
}

impl Operator {
    pub fn text(self) -> &'static str {
        ["iff", "implies", "or", "and", "xor", "bitand", "bitor", "+", "-", "*", "/", "//", "mod", "**"][self as usize]
    }
}
