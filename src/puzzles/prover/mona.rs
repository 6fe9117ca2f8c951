//! A claim and the rules of the game, as a script for MONA. It is written from the formulas alone, and shares no code
//! with the automata, so that it checks them.

use super::Question;
use super::term::gcd;
use crate::puzzles::lab::formula::expr::{Comparison, Expr, Function, Operator, Variable};
use crate::puzzles::lab::{Formula, Play};
use std::fmt::Write;

const NUMBERS: &str = include_str!("numbers.mona");
const GAME: &str = include_str!("game.mona");

/// In bits. MONA would never finish with more.
const MOST_ROOM: f64 = 128.0;

/// A predicate `n<index>(X, Y, Z, G, V)`, which says that V is the numerator of a part of a formula.
#[derive(Clone, Copy)]
struct Number {
    index: usize,
    below: i128,
    /// The numerator is at most this many times the greatest variable, or 1.
    size: f64,
}

#[derive(Default)]
struct Script {
    /// The body of each number's predicate.
    bodies: Vec<String>,
    largest: f64,
}

impl Number {
    fn is(self, name: &str) -> String {
        format!("n{}(X, Y, Z, G, {name})", self.index)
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

impl Script {
    fn define(&mut self, body: String, below: i128, size: f64) -> Number {
        let index = self.bodies.iter().position(|other| *other == body).unwrap_or_else(|| {
            self.bodies.push(body);
            self.bodies.len() - 1
        });
        self.largest = self.largest.max(size);
        Number { index, below, size }
    }

    fn variable(&mut self, name: &str) -> Number {
        self.define(format!("V = {name}"), 1, 1.0)
    }

    /// Multiplies the numerator, by doubling and adding.
    fn scale(&mut self, number: Number, factor: i128) -> Number {
        let (below, size) = (number.below, number.size * factor.abs() as f64);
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
        let (common, shared) = (gcd(above, below), gcd(above / gcd(above, below), number.below));
        let scaled = self.scale(number, above / common / shared * below.signum());
        Number { below: scaled.below / shared, ..scaled }.over(below.abs() / common)
    }

    /// Over one denominator.
    fn aligned(&mut self, left: Number, right: Number) -> Option<[Number; 2]> {
        let common = gcd(left.below, right.below);
        let (first, second) = (right.below / common, left.below / common);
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
    fn floor(&mut self, number: Number) -> Number {
        if number.below == 1 {
            return number;
        }
        let [x, one] = [self.variable("X"), self.define("one(V)".into(), 1, 1.0)];
        let [multiple, below] = [x, one].map(|it| self.scale(it, number.below).index);
        let remainder = format!("~negative(R) & (ex2 D: n{below}(X, Y, Z, G, D) & less(R, D))");
        let rest = format!("(ex2 B: n{multiple}(V, Y, Z, G, B) & (ex2 R: {remainder} & add(B, R, A)))");
        self.largest = self.largest.max(number.size + number.below as f64);
        self.define(format!("ex2 A: {} & {rest}", number.is("A")), 1, number.size / number.below as f64 + 1.0)
    }

    fn number(&mut self, expr: &Expr) -> Option<Number> {
        if expr.is_constant() {
            let one = self.define("one(V)".into(), 1, 1.0);
            return self.times(one, expr.constant_value()?);
        }
        let constant = |expr: &Expr| expr.is_constant().then(|| expr.constant_value()).flatten();
        let (least, greatest) =
            ("((less(A, B) & V = A) | (~less(A, B) & V = B))", "((less(A, B) & V = B) | (~less(A, B) & V = A))");
        match expr {
            Expr::Name(variable) => Some(self.variable(&variable.name().to_uppercase())),
            Expr::Negative(inner) => self.number(inner).map(|inner| self.scale(inner, -1)),
            Expr::Binary(left, Operator::Times, right) if left.is_constant() => {
                self.number(right).and_then(|right| self.times(right, constant(left)?))
            }
            Expr::Binary(
                left,
                operator @ (Operator::Times | Operator::Over | Operator::FloorOver | Operator::Mod),
                right,
            ) => {
                let (left, (above, below)) = (self.number(left)?, constant(right)?);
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
                let (left, right) = (self.number(left)?, self.number(right)?);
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
                let (first, mut rest) = (self.number(&arguments[0])?, arguments[1..].iter());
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
                let (condition, yes, no) =
                    (self.statement(&parts[0])?, self.number(&parts[1])?, self.number(&parts[2])?);
                let [yes, no] = self.aligned(yes, no)?;
                Some(self.define(either(&condition, &yes.is("V"), &no.is("V")), yes.below, yes.size.max(no.size)))
            }
            _ => None,
        }
    }

    fn statement(&mut self, expr: &Expr) -> Option<String> {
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
                let (mut links, mut left) = (Vec::new(), self.number(&side(first))?);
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

pub fn script(Question { shape, play, test }: &Question) -> Option<String> {
    let (test, mut script) = (test.as_ref().filter(|_| *play != Play::Pass)?, Script::default());
    let has_value =
        |it: &Formula| [Variable::Grundy, Variable::P, Variable::N].iter().any(|&name| it.expr().uses(name));
    if test.only_where.as_ref().is_some_and(has_value) || (*play == Play::Misere && test.claim.uses_grundy()) {
        return None;
    }
    let height = script.number(shape.expr()).map(|height| script.floor(height))?;
    let claim = script.statement(test.claim.expr())?;
    let picked = test.only_where.as_ref().map_or(Some("true".into()), |it| script.statement(it.expr()))?;
    let room = Some(libm::ceil(libm::log2(script.largest.max(1.0))) + 1.0).filter(|&room| room <= MOST_ROOM)?;
    let (is_misere, only_where) =
        (*play == Play::Misere, test.only_where.as_ref().map_or("any bar".into(), Formula::to_string));

    let mut text = format!("# Shape: y <= {shape}\n# Claim: {}\n# Where: {only_where}\n", test.claim);
    let _ = writeln!(text, "# Play:  the last cut {}\n{NUMBERS}", if is_misere { "loses" } else { "wins" });
    text += "# The parts of the formulas. Each says that V is its value, times a denominator if it is a fraction.\n";
    for (index, body) in script.bodies.iter().enumerate() {
        let _ = writeln!(text, "pred n{index}(var2 X, var2 Y, var2 Z, var2 G, var2 V) = {body};");
    }
    let fits = Vec::from_iter((0..script.bodies.len()).map(|index| format!("(ex2 V: n{index}(X, Y, Z, G, V))")));
    let _ = writeln!(text, "\npred all_fit(var2 X, var2 Y, var2 Z, var2 G) = {};", fits.join(" & "));
    let _ = writeln!(text, "pred small(var2 A) = (ex1 p: p = {room}) & (all1 p: p in A => p >= {room});");
    let _ = writeln!(text, "pred height(var2 X, var2 Z, var2 V) = n{}(X, X, Z, X, V);", height.index);
    let _ = writeln!(text, "pred picked(var2 X, var2 Y, var2 Z) = ex2 G: empty(G) & {picked};");
    let _ = writeln!(text, "pred claim(var2 X, var2 Y, var2 Z, var2 G) = {claim};");
    let last_bar = if is_misere { "empty(X) & empty(Y) & empty(Z)" } else { "false" };
    let _ = writeln!(text, "pred wins_with_no_cut(var2 X, var2 Y, var2 Z) = {last_bar};\n");
    Some(
        text + GAME
            + if test.claim.uses_grundy() { "gives_values() | gives_outcomes();\n" } else { "gives_outcomes();\n" },
    )
}
