//! A formula as a mathematician would set it, so that the reader sees how it was understood.

use crate::puzzles::lab::formula::expr::{Comparison, Expr, Precedence};
use crate::puzzles::lab::formula::operator::{Function, Operator};

#[derive(Clone, Debug, PartialEq)]
pub enum MathSymbol {
    Number(String),
    Name(&'static str),
    /// Between two operands.
    Infix(&'static str),
    Prefix(&'static str),
    /// `if`, `then` or `else`.
    Word(&'static str),
    Comma,
    /// The `(mod 2)` of a congruence.
    Modulus(Vec<MathSymbol>),
    Fenced([&'static str; 2], Vec<MathSymbol>),
    Rounded(Rounding, Vec<MathSymbol>),
    Fraction(Vec<MathSymbol>, Vec<MathSymbol>),
    Power(Vec<MathSymbol>, Vec<MathSymbol>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Down,
    Up,
}

const ROUND: [&str; 2] = ["(", ")"];

fn enclosed(expr: &Expr, is_bracketed: bool) -> Vec<MathSymbol> {
    if is_bracketed { vec![MathSymbol::Fenced(ROUND, glyphs(expr))] } else { glyphs(expr) }
}

fn binary(left: &Expr, operator: Operator, right: &Expr) -> Vec<MathSymbol> {
    let [before, after] = operator.brackets(left, right);
    // Brackets that only the order of logic makes needless are shown, since that order is easily mistaken.
    let is_other_logic = |expr: &Expr| {
        let ends_in_branch = expr.sides().last().is_some_and(|&(_, side, _)| side.level() == Precedence::If);
        ends_in_branch
            || expr.level() <= Precedence::And
                && (expr.level() != operator.level() || operator.level() <= Precedence::Implies)
    };
    let sign = match operator {
        Operator::Over => return vec![MathSymbol::Fraction(glyphs(left), glyphs(right))],
        Operator::FloorOver => {
            return vec![MathSymbol::Rounded(Rounding::Down, vec![MathSymbol::Fraction(glyphs(left), glyphs(right))])];
        }
        Operator::Power => return vec![MathSymbol::Power(enclosed(left, before), glyphs(right))],
        Operator::Iff => "⇔",
        Operator::Implies => "⇒",
        Operator::Xor => "⊕",
        Operator::Minus => "−",
        Operator::Times => "·",
        other => other.text(),
    };
    let after = after || is_other_logic(right) || right.level() == Precedence::Sign;
    [enclosed(left, before || is_other_logic(left)), vec![MathSymbol::Infix(sign)], enclosed(right, after)].concat()
}

pub fn glyphs(expr: &Expr) -> Vec<MathSymbol> {
    match expr {
        Expr::Number(_, digits) => vec![MathSymbol::Number(digits.clone())],
        Expr::Name(variable) => match variable.name().strip_suffix('\'') {
            Some(heap) => vec![MathSymbol::Name(heap), MathSymbol::Name("′")],
            None => vec![MathSymbol::Name(variable.name())],
        },
        Expr::Negative(inner) => {
            [vec![MathSymbol::Prefix("−")], enclosed(inner, inner.level() <= Precedence::Sign)].concat()
        }
        Expr::Not(inner) => {
            [vec![MathSymbol::Infix("not")], enclosed(inner, inner.level() != Precedence::Atom)].concat()
        }
        Expr::Call(function, arguments) => {
            let inner = Vec::from_iter(arguments.iter().map(glyphs)).join(&MathSymbol::Comma);
            match function {
                Function::Floor => vec![MathSymbol::Rounded(Rounding::Down, inner)],
                Function::Ceil => vec![MathSymbol::Rounded(Rounding::Up, inner)],
                Function::Abs => vec![MathSymbol::Fenced(["|", "|"], inner)],
                _ => vec![MathSymbol::Name(function.name()), MathSymbol::Fenced(ROUND, inner)],
            }
        }
        Expr::Binary(left, _, right) if expr.is_multiple() => [glyphs(left), glyphs(right)].concat(),
        Expr::Binary(left, operator, right) => binary(left, *operator, right),
        Expr::Chain(.., modulus) => {
            let sign = |comparison| match (comparison, modulus) {
                (Comparison::Equal, Some(_)) => "≡",
                (_, Some(_)) => "≢",
                (_, None) => ["=", "≠", "<", "≤", ">", "≥"][comparison as usize],
            };
            let sides = expr.sides().into_iter().flat_map(|(comparison, side, is_bracketed)| {
                comparison.map(|it| MathSymbol::Infix(sign(it))).into_iter().chain(enclosed(side, is_bracketed))
            });
            sides.chain(modulus.as_deref().map(|modulus| MathSymbol::Modulus(glyphs(modulus)))).collect()
        }
        Expr::If(parts) => {
            let part = |(word, part): (_, &Expr)| {
                [vec![MathSymbol::Word(word)], enclosed(part, word != "else" && part.level() == Precedence::If)]
                    .concat()
            };
            ["if", "then", "else"].into_iter().zip(&**parts).flat_map(part).collect()
        }
    }
}

/// `y ≤ ⌊shape⌋`.
pub fn inequality(shape: &Expr) -> Vec<MathSymbol> {
    let bound = match &glyphs(shape)[..] {
        floored @ [MathSymbol::Rounded(Rounding::Down, _)] => floored.to_vec(),
        bound => vec![MathSymbol::Rounded(Rounding::Down, bound.to_vec())],
    };
    [vec![MathSymbol::Name("y"), MathSymbol::Infix("≤")], bound].concat()
}
