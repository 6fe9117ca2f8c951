//! Formulas, as MONA's predicates.

use crate::puzzles::lab::formula::automaton::gcd;
use crate::puzzles::lab::formula::expr::{Comparison, Expr, Variable};
use crate::puzzles::lab::formula::operator::{Function, Operator};
use std::fmt::Write;

/// What a family of predicates is called, and the variables that each takes after X.
pub struct Family {
    name: char,
    others: &'static str,
}

pub const OF_POSITION: Family = Family { name: 'n', others: "Y, Z, G" };
pub const OF_MOVE: Family = Family { name: 'm', others: "Y, Z, XN, YN, ZN" };

impl Family {
    pub fn declared(&self) -> String {
        format!("var2 X, var2 {}", self.others.replace(", ", ", var2 "))
    }
}

/// A predicate such as `n3(X, Y, Z, G, V)`, which says that V is the numerator of a part of a formula.
#[derive(Clone, Copy)]
pub struct Number {
    family: &'static Family,
    pub index: usize,
    below: i128,
    /// The numerator is at most this many times the greatest variable, or 1.
    size: f64,
}

pub struct MonaScript {
    family: &'static Family,
    /// The body of each number's predicate.
    bodies: Vec<String>,
    pub largest: f64,
}

impl Number {
    fn is(self, name: &str) -> String {
        self.with_x("X", name)
    }

    fn with_x(self, x: &str, name: &str) -> String {
        format!("{}{}({x}, {}, {name})", self.family.name, self.index, self.family.others)
    }

    fn over(self, below: i128) -> Option<Self> {
        Some(Self { below: self.below.checked_mul(below)?, ..self })
    }
}

/// A relation of A and B, which are the two numerators.
fn relating(left: Number, right: Number, relation: &str) -> String {
    format!("(ex2 A: {} & (ex2 B: {} & {relation}))", left.is("A"), right.is("B"))
}

fn either(condition: &str, yes: &str, no: &str) -> String {
    format!("(({condition} & {yes}) | (~{condition} & {no}))")
}

impl MonaScript {
    pub fn new(family: &'static Family) -> Self {
        Self { family, bodies: Vec::new(), largest: 1.0 }
    }

    /// All of them, and one with this name which says that each has a value.
    pub fn predicates(&self, fit: &str) -> String {
        let Family { name, others } = self.family;
        let declared = self.family.declared();
        let mut text = String::new();
        let mut fits = String::from("true");
        for (index, body) in self.bodies.iter().enumerate() {
            let _ = writeln!(text, "pred {name}{index}({declared}, var2 V) = {body};");
            let _ = write!(fits, " & (ex2 V: {name}{index}(X, {others}, V))");
        }
        text + &format!("pred {fit}({declared}) = {fits};\n\n")
    }

    fn define(&mut self, body: String, below: i128, size: f64) -> Number {
        let index = self.bodies.iter().position(|other| *other == body).unwrap_or_else(|| {
            self.bodies.push(body);
            self.bodies.len() - 1
        });
        self.largest = self.largest.max(size);
        Number { family: self.family, index, below, size }
    }

    fn variable(&mut self, name: &str) -> Number {
        self.define(format!("V = {name}"), 1, 1.0)
    }

    /// Multiplies the numerator, by doubling and adding.
    fn scale(&mut self, number: Number, factor: i128) -> Number {
        let below = number.below;
        let size = number.size * factor.abs() as f64;
        let body = match factor {
            1 => return number,
            0 => "empty(V)".into(),
            ..0 => format!("ex2 A: {} & (ex2 B: empty(B) & add(A, V, B))", self.scale(number, -factor).is("A")),
            _ if factor % 2 == 0 => format!("ex2 A: {} & add(A, A, V)", self.scale(number, factor / 2).is("A")),
            _ => relating(self.scale(number, factor - 1), number, "add(A, B, V)"),
        };
        self.define(body, below, size)
    }

    fn times(&mut self, number: Number, (above, below): (i128, i128)) -> Option<Number> {
        let common = gcd(above, below);
        let shared = gcd(above / gcd(above, below), number.below);
        let scaled = self.scale(number, above / common / shared * below.signum());
        Number { below: scaled.below / shared, ..scaled }.over(below.abs() / common)
    }

    /// Over one denominator.
    fn aligned(&mut self, left: Number, right: Number) -> Option<[Number; 2]> {
        let common = gcd(left.below, right.below);
        let first = right.below / common;
        let second = left.below / common;
        Some([self.scale(left, first).over(first)?, self.scale(right, second).over(second)?])
    }

    fn combine(&mut self, left: Number, right: Number, relation: &str) -> Option<Number> {
        let [left, right] = self.aligned(left, right)?;
        Some(self.define(relating(left, right, relation), left.below, left.size + right.size))
    }

    fn bits(&mut self, left: Number, right: Number, relation: &str) -> Option<Number> {
        let size = 2.0 * left.size.max(right.size);
        (left.below == 1 && right.below == 1).then(|| self.define(relating(left, right, relation), 1, size))
    }

    /// V is the floor when the numerator less V times the denominator is a remainder.
    pub fn floor(&mut self, number: Number) -> Number {
        if number.below == 1 {
            return number;
        }
        let x = self.variable("X");
        let one = self.define("one(V)".into(), 1, 1.0);
        let [multiple, below] = [x, one].map(|it| self.scale(it, number.below));
        let remainder = format!("~negative(R) & (ex2 D: {} & less(R, D))", below.is("D"));
        let rest = format!("(ex2 B: {} & (ex2 R: {remainder} & add(B, R, A)))", multiple.with_x("V", "B"));
        self.largest = self.largest.max(number.size + number.below as f64);
        self.define(format!("ex2 A: {} & {rest}", number.is("A")), 1, number.size / number.below as f64 + 1.0)
    }

    pub fn number(&mut self, expr: &Expr) -> Option<Number> {
        if expr.is_constant() {
            let one = self.define("one(V)".into(), 1, 1.0);
            return self.times(one, expr.constant_value()?);
        }
        let constant = |expr: &Expr| expr.is_constant().then(|| expr.constant_value()).flatten();
        let least = "((less(A, B) & V = A) | (~less(A, B) & V = B))";
        let greatest = "((less(A, B) & V = B) | (~less(A, B) & V = A))";
        match expr {
            Expr::Name(variable) => Some(self.variable(&variable.name().to_uppercase().replace('\'', "N"))),
            Expr::Negative(inner) => self.number(inner).map(|inner| self.scale(inner, -1)),
            Expr::Binary(left, Operator::Times, right) if left.is_constant() => {
                self.number(right).and_then(|right| self.times(right, constant(left)?))
            }
            Expr::Binary(
                left,
                operator @ (Operator::Times | Operator::Over | Operator::FloorOver | Operator::Mod),
                right,
            ) => {
                let left = self.number(left)?;
                let (above, below) = constant(right)?;
                match operator {
                    Operator::Times => self.times(left, (above, below)),
                    _ if above == 0 => None,
                    Operator::Over => self.times(left, (below, above)),
                    Operator::FloorOver => self.times(left, (below, above)).map(|it| self.floor(it)),
                    _ => {
                        let quotient = self.times(left, (below, above.abs())).map(|it| self.floor(it))?;
                        let multiple = self.times(quotient, (above.abs(), below))?;
                        self.combine(left, multiple, "add(V, B, A)")
                    }
                }
            }
            Expr::Binary(left, operator, right) => {
                let left = self.number(left)?;
                let right = self.number(right)?;
                match operator {
                    Operator::Plus => self.combine(left, right, "add(A, B, V)"),
                    Operator::Minus => self.combine(left, right, "add(V, B, A)"),
                    Operator::Xor => self.bits(left, right, "V = (A \\ B) union (B \\ A)"),
                    Operator::BitAnd => self.bits(left, right, "V = A inter B"),
                    Operator::BitOr => self.bits(left, right, "V = A union B"),
                    _ => None,
                }
            }
            Expr::Call(function, arguments) => {
                let first = self.number(&arguments[0])?;
                let mut rest = arguments[1..].iter();
                let relation = if *function == Function::Min { least } else { greatest };
                match function {
                    Function::Floor => Some(self.floor(first)),
                    Function::Ceil => Some(self.scale(first, -1)).map(|it| self.floor(it)).map(|it| self.scale(it, -1)),
                    Function::Abs => {
                        Some(self.scale(first, -1)).and_then(|negated| self.combine(first, negated, greatest))
                    }
                    Function::Min | Function::Max => rest.try_fold(first, |best, next| {
                        self.number(next).and_then(|next| self.combine(best, next, relation))
                    }),
                    Function::Isqrt | Function::Ilog2 => None,
                }
            }
            Expr::If(parts) => {
                let condition = self.statement(&parts[0])?;
                let yes = self.number(&parts[1])?;
                let no = self.number(&parts[2])?;
                let [yes, no] = self.aligned(yes, no)?;
                Some(self.define(either(&condition, &yes.is("V"), &no.is("V")), yes.below, yes.size.max(no.size)))
            }
            _ => None,
        }
    }

    pub fn statement(&mut self, expr: &Expr) -> Option<String> {
        Some(match expr {
            Expr::Name(Variable::P) => "empty(G)".into(),
            Expr::Name(Variable::N) => "~empty(G)".into(),
            Expr::Not(inner) => format!("~{}", self.statement(inner)?),
            Expr::Binary(left, operator, right) => {
                let signs =
                    [(Operator::And, "&"), (Operator::Or, "|"), (Operator::Implies, "=>"), (Operator::Iff, "<=>")];
                let (_, sign) = signs.into_iter().find(|(known, _)| known == operator)?;
                format!("({} {sign} {})", self.statement(left)?, self.statement(right)?)
            }
            Expr::Chain(first, rest, modulus) => {
                let side = |side: &Expr| match modulus {
                    Some(modulus) => Expr::Binary(side.clone().into(), Operator::Mod, modulus.clone()),
                    None => side.clone(),
                };
                let mut links = Vec::new();
                let mut left = self.number(&side(first))?;
                for (comparison, right) in rest {
                    let right = self.number(&side(right))?;
                    let [first, second] = self.aligned(std::mem::replace(&mut left, right), right)?;
                    links.push(relating(
                        first,
                        second,
                        match comparison {
                            Comparison::Equal => "A = B",
                            Comparison::Unequal => "A ~= B",
                            Comparison::Less => "less(A, B)",
                            Comparison::AtMost => "~less(B, A)",
                            Comparison::Greater => "less(B, A)",
                            Comparison::AtLeast => "~less(A, B)",
                        },
                    ));
                }
                format!("({})", links.join(" & "))
            }
            Expr::If(parts) => {
                either(&self.statement(&parts[0])?, &self.statement(&parts[1])?, &self.statement(&parts[2])?)
            }
            _ => return None,
        })
    }
}
