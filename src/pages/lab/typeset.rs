//! A formula as a mathematician would set it, so that the reader sees how it was understood.

use crate::puzzles::lab::formula::expr::{Comparison, Expr, Function, Level, Operator};

#[derive(Clone, Debug, PartialEq)]
pub enum Glyph {
    Number(String),
    Name(&'static str),
    /// Between two operands.
    Infix(&'static str),
    Prefix(&'static str),
    /// `if`, `then` or `else`.
    Word(&'static str),
    Comma,
    /// The `(mod 2)` of a congruence.
    Modulus(Vec<Glyph>),
    Fenced([&'static str; 2], Vec<Glyph>),
    Rounded(Rounding, Vec<Glyph>),
    Fraction(Vec<Glyph>, Vec<Glyph>),
    Power(Vec<Glyph>, Vec<Glyph>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Down,
    Up,
}

const ROUND: [&str; 2] = ["(", ")"];

fn enclosed(expr: &Expr, is_bracketed: bool) -> Vec<Glyph> {
    if is_bracketed { vec![Glyph::Fenced(ROUND, glyphs(expr))] } else { glyphs(expr) }
}

fn binary(left: &Expr, operator: Operator, right: &Expr) -> Vec<Glyph> {
    let [before, after] = operator.brackets(left, right);
    // Brackets that only the order of logic makes needless are shown, since that order is easily mistaken.
    let is_other_logic = |expr: &Expr| {
        let ends_in_branch = expr.sides().last().is_some_and(|&(_, side, _)| side.level() == Level::If);
        ends_in_branch
            || expr.level() <= Level::And && (expr.level() != operator.level() || operator.level() <= Level::Implies)
    };
    let sign = match operator {
        Operator::Over => return vec![Glyph::Fraction(glyphs(left), glyphs(right))],
        Operator::FloorOver => {
            return vec![Glyph::Rounded(Rounding::Down, vec![Glyph::Fraction(glyphs(left), glyphs(right))])];
        }
        Operator::Power => return vec![Glyph::Power(enclosed(left, before), glyphs(right))],
        Operator::Iff => "⇔",
        Operator::Implies => "⇒",
        Operator::Xor => "⊕",
        Operator::Minus => "−",
        Operator::Times => "·",
        other => other.text(),
    };
    let after = after || is_other_logic(right) || right.level() == Level::Sign;
    [enclosed(left, before || is_other_logic(left)), vec![Glyph::Infix(sign)], enclosed(right, after)].concat()
}

pub fn glyphs(expr: &Expr) -> Vec<Glyph> {
    match expr {
        Expr::Number(_, digits) => vec![Glyph::Number(digits.clone())],
        Expr::Name(variable) => match variable.name().strip_suffix('\'') {
            Some(heap) => vec![Glyph::Name(heap), Glyph::Name("′")],
            None => vec![Glyph::Name(variable.name())],
        },
        Expr::Negative(inner) => [vec![Glyph::Prefix("−")], enclosed(inner, inner.level() <= Level::Sign)].concat(),
        Expr::Not(inner) => [vec![Glyph::Infix("not")], enclosed(inner, inner.level() != Level::Atom)].concat(),
        Expr::Call(function, arguments) => {
            let inner = Vec::from_iter(arguments.iter().map(glyphs)).join(&Glyph::Comma);
            match function {
                Function::Floor => vec![Glyph::Rounded(Rounding::Down, inner)],
                Function::Ceil => vec![Glyph::Rounded(Rounding::Up, inner)],
                Function::Abs => vec![Glyph::Fenced(["|", "|"], inner)],
                _ => vec![Glyph::Name(function.name()), Glyph::Fenced(ROUND, inner)],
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
                comparison.map(|it| Glyph::Infix(sign(it))).into_iter().chain(enclosed(side, is_bracketed))
            });
            sides.chain(modulus.as_deref().map(|modulus| Glyph::Modulus(glyphs(modulus)))).collect()
        }
        Expr::If(parts) => {
            let part = |(word, part): (_, &Expr)| {
                [vec![Glyph::Word(word)], enclosed(part, word != "else" && part.level() == Level::If)].concat()
            };
            ["if", "then", "else"].into_iter().zip(&**parts).flat_map(part).collect()
        }
    }
}

/// `y ≤ ⌊shape⌋`.
pub fn inequality(shape: &Expr) -> Vec<Glyph> {
    let bound = match &glyphs(shape)[..] {
        floored @ [Glyph::Rounded(Rounding::Down, _)] => floored.to_vec(),
        bound => vec![Glyph::Rounded(Rounding::Down, bound.to_vec())],
    };
    [vec![Glyph::Name("y"), Glyph::Infix("≤")], bound].concat()
}
