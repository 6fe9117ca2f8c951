//! A formula as a tree, and its plain written form.

#![allow(missing_docs)]

use super::fraction::Fraction;
use super::operator::{Function, Operator};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    X,
    Y,
    Z,
    Grundy,
    P,
    N,
    /// x′, y′ and z′: the heaps after a move.
    NextX,
    NextY,
    NextZ,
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
pub enum Precedence {
    If,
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
    /// With a modulus, it is a congruence, and its comparisons are only `=` and `!=`.
    Chain(Box<Expr>, Vec<(Comparison, Expr)>, Option<Box<Expr>>),
    /// The condition, and then the two branches: both numbers, or both statements.
    If(Box<[Expr; 3]>),
}

impl Variable {
    pub const NOW: [Self; 3] = [Self::X, Self::Y, Self::Z];
    pub const NEXT: [Self; 3] = [Self::NextX, Self::NextY, Self::NextZ];

    /// Which heap it is, if it is one after a move.
    pub fn next_heap(self) -> Option<usize> {
        Self::NEXT.iter().position(|&next| next == self)
    }

    pub fn name(self) -> &'static str {
        ["x", "y", "z", "G", "P", "N", "x'", "y'", "z'"][self as usize]
    }
}

impl Operator {
    pub fn level(self) -> Precedence {
        match self {
            Self::Iff => Precedence::Iff,
            Self::Implies => Precedence::Implies,
            Self::Or => Precedence::Or,
            Self::And => Precedence::And,
            Self::Xor | Self::BitAnd | Self::BitOr => Precedence::Bits,
            Self::Plus | Self::Minus => Precedence::Sum,
            Self::Times | Self::Over | Self::FloorOver | Self::Mod => Precedence::Product,
            Self::Power => Precedence::Power,
        }
    }

    /// Whether the left operand needs brackets, and whether the right one does.
    pub fn brackets(self, left: &Expr, right: &Expr) -> [bool; 2] {
        let own = self.level();
        let levels = [left.level(), right.level()];
        match own {
            Precedence::Implies => [levels[0] <= own, levels[1] < own],
            Precedence::Power => [levels[0] <= own, levels[1] < Precedence::Sign],
            Precedence::Bits => {
                let is_same = matches!(left, Expr::Binary(_, operator, _) if *operator == self);
                let is_loose = |side: &Expr| side.level() <= Precedence::Sum || side.is_remainder();
                [is_loose(left) && !is_same, is_loose(right)]
            }
            Precedence::Sum => [levels[0] < own || left.is_remainder(), levels[1] <= own || right.is_remainder()],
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
    pub fn level(&self) -> Precedence {
        match self {
            Self::Number(..) | Self::Name(_) | Self::Call(..) => Precedence::Atom,
            Self::Negative(_) => Precedence::Sign,
            Self::Not(_) => Precedence::Not,
            Self::Binary(_, operator, _) => operator.level(),
            Self::Chain(..) => Precedence::Comparison,
            Self::If(_) => Precedence::If,
        }
    }

    pub fn is_statement(&self) -> bool {
        match self {
            Self::If(parts) => parts[1].is_statement(),
            _ => self.level() <= Precedence::Comparison || matches!(self, Self::Name(Variable::P | Variable::N)),
        }
    }

    /// `z mod 2`. Beside a sum or after a comparison it gets brackets, since it would pass for a congruence.
    pub fn is_remainder(&self) -> bool {
        matches!(self, Self::Binary(_, Operator::Mod, _))
    }

    /// A chain's sides, each with the comparison before it and whether it needs brackets.
    pub fn sides(&self) -> Vec<(Option<Comparison>, &Self, bool)> {
        let Self::Chain(first, rest, modulus) = self else { return Vec::new() };
        let has_later_remainder = modulus.is_some() || rest.iter().any(|(_, side)| side.is_remainder());
        let sides = [(None, &**first)].into_iter().chain(rest.iter().map(|(sign, side)| (Some(*sign), side)));
        let needs_brackets = |index: usize, side: &Self| {
            let ends_chain = index == rest.len() && modulus.is_none();
            (side.is_remainder() && has_later_remainder) || (side.level() == Precedence::If && !ends_chain)
        };
        sides.enumerate().map(|(index, (sign, side))| (sign, side, needs_brackets(index, side))).collect()
    }

    /// `2x`, which is written with no sign.
    pub fn is_multiple(&self) -> bool {
        matches!(self, Self::Binary(left, Operator::Times, right) if matches!((&**left, &**right), (Self::Number(..), Self::Name(_))))
    }

    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(..) | Self::Name(_) => Vec::new(),
            Self::Negative(inner) | Self::Not(inner) => vec![inner],
            Self::Call(_, arguments) => arguments.iter().collect(),
            Self::Binary(left, _, right) => vec![left, right],
            Self::Chain(first, rest, modulus) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, side)| side)).chain(modulus.as_deref()).collect()
            }
            Self::If(parts) => parts.iter().collect(),
        }
    }

    pub fn uses(&self, variable: Variable) -> bool {
        *self == Self::Name(variable) || self.parts().into_iter().any(|part| part.uses(variable))
    }

    pub fn is_constant(&self) -> bool {
        !matches!(self, Self::Name(_)) && self.parts().into_iter().all(Self::is_constant)
    }

    /// The nodes of its tree, which is about what it costs to evaluate.
    pub fn size(&self) -> u64 {
        1 + self.parts().into_iter().map(Self::size).sum::<u64>()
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
            Self::Negative(inner) => write!(f, "-{}", enclosed(inner, inner.level() < Precedence::Sign)),
            Self::Not(inner) => write!(f, "not {}", enclosed(inner, inner.level() < Precedence::Not)),
            Self::Call(function, arguments) => {
                write!(f, "{}({})", function.name(), Vec::from_iter(arguments.iter().map(Self::to_string)).join(","))
            }
            Self::Binary(left, _, right) if self.is_multiple() => write!(f, "{left}{right}"),
            Self::Binary(left, operator, right) => {
                let [before, after] = operator.brackets(left, right);
                let sign = operator.text();
                let gap = if sign.starts_with(char::is_alphabetic) { " " } else { "" };
                write!(f, "{}{gap}{sign}{gap}{}", enclosed(left, before), enclosed(right, after))
            }
            Self::Chain(.., modulus) => {
                for (comparison, side, is_bracketed) in self.sides() {
                    if let Some(comparison) = comparison {
                        write!(f, " {} ", comparison.text())?;
                    }
                    f.write_str(&enclosed(side, is_bracketed))?;
                }
                modulus.as_ref().map_or(Ok(()), |modulus| write!(f, " (mod {modulus})"))
            }
            Self::If(parts) => {
                let [condition, yes, no] = &**parts;
                let [condition, yes] = [condition, yes].map(|part| enclosed(part, part.level() == Precedence::If));
                write!(f, "if {condition} then {yes} else {no}")
            }
        }
    }
}
