//! A formula as a tree, and its plain written form.

#![allow(missing_docs)]

use super::fraction::Fraction;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    X,
    Y,
    Z,
    Grundy,
    P,
    N,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// How tightly something binds, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Iff,
    Implies,
    Or,
    And,
    Not,
    Comparison,
    Bits,
    Sum,
    Product,
    Sign,
    Power,
    Atom,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// With its digits, and no zeros that do nothing.
    Number(Fraction, String),
    Name(Variable),
    Negative(Box<Expr>),
    Not(Box<Expr>),
    Call(Function, Vec<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Chain(Box<Expr>, Vec<(Comparison, Expr)>),
}

impl Variable {
    pub fn name(self) -> &'static str {
        ["x", "y", "z", "G", "P", "N"][self as usize]
    }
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

    pub fn level(self) -> Level {
        match self {
            Self::Iff => Level::Iff,
            Self::Implies => Level::Implies,
            Self::Or => Level::Or,
            Self::And => Level::And,
            Self::Xor | Self::BitAnd | Self::BitOr => Level::Bits,
            Self::Plus | Self::Minus => Level::Sum,
            Self::Times | Self::Over | Self::FloorOver | Self::Mod => Level::Product,
            Self::Power => Level::Power,
        }
    }

    /// Whether the left operand needs brackets, and whether the right one does.
    pub fn brackets(self, left: &Expr, right: &Expr) -> [bool; 2] {
        let (own, levels) = (self.level(), [left.level(), right.level()]);
        match own {
            Level::Implies => [levels[0] <= own, levels[1] < own],
            Level::Power => [levels[0] <= own, levels[1] < Level::Sign],
            Level::Bits => {
                let is_same = matches!(left, Expr::Binary(_, operator, _) if *operator == self);
                [levels[0] <= Level::Sum && !is_same, levels[1] <= Level::Sum]
            }
            _ => [levels[0] < own, levels[1] <= own],
        }
    }
}

impl Comparison {
    pub fn text(self) -> &'static str {
        ["=", "!=", "<", "<=", ">", ">="][self as usize]
    }
}

impl Expr {
    pub fn level(&self) -> Level {
        match self {
            Self::Number(..) | Self::Name(_) | Self::Call(..) => Level::Atom,
            Self::Negative(_) => Level::Sign,
            Self::Not(_) => Level::Not,
            Self::Binary(_, operator, _) => operator.level(),
            Self::Chain(..) => Level::Comparison,
        }
    }

    pub fn is_statement(&self) -> bool {
        self.level() <= Level::Comparison || matches!(self, Self::Name(Variable::P | Variable::N))
    }

    /// `2x`, which is written with no sign.
    pub fn is_multiple(&self) -> bool {
        matches!(self, Self::Binary(left, Operator::Times, right) if matches!((&**left, &**right), (Self::Number(..), Self::Name(_))))
    }

    pub fn uses(&self, variable: Variable) -> bool {
        match self {
            Self::Number(..) => false,
            Self::Name(own) => *own == variable,
            Self::Negative(inner) | Self::Not(inner) => inner.uses(variable),
            Self::Call(_, arguments) => arguments.iter().any(|argument| argument.uses(variable)),
            Self::Binary(left, _, right) => left.uses(variable) || right.uses(variable),
            Self::Chain(first, rest) => first.uses(variable) || rest.iter().any(|(_, next)| next.uses(variable)),
        }
    }
}

fn enclosed(expr: &Expr, is_bracketed: bool) -> String {
    if is_bracketed { format!("({expr})") } else { expr.to_string() }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(_, digits) => f.write_str(digits),
            Self::Name(variable) => f.write_str(variable.name()),
            Self::Negative(inner) => write!(f, "-{}", enclosed(inner, inner.level() < Level::Sign)),
            Self::Not(inner) => write!(f, "not {}", enclosed(inner, inner.level() < Level::Not)),
            Self::Call(function, arguments) => {
                write!(f, "{}({})", function.name(), Vec::from_iter(arguments.iter().map(Self::to_string)).join(","))
            }
            Self::Binary(left, _, right) if self.is_multiple() => write!(f, "{left}{right}"),
            Self::Binary(left, operator, right) => {
                let ([before, after], sign) = (operator.brackets(left, right), operator.text());
                let gap = if sign.starts_with(char::is_alphabetic) { " " } else { "" };
                write!(f, "{}{gap}{sign}{gap}{}", enclosed(left, before), enclosed(right, after))
            }
            Self::Chain(first, rest) => {
                write!(f, "{first}")?;
                rest.iter().try_for_each(|(comparison, next)| write!(f, " {} {next}", comparison.text()))
            }
        }
    }
}
