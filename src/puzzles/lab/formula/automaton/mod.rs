//! From a formula to the automaton of the values of x, y, z and G that make it true.

#![allow(missing_docs)]

mod term;

pub(crate) use term::{Term, gcd};

use crate::puzzles::automata::{Budget, Dfa, Limited, TooLarge, Track};
use crate::puzzles::lab::formula::expr::{Comparison, Expr, Variable};
use crate::puzzles::lab::formula::operator::{Function, Operator};
use std::cell::Cell;

pub const X: Track = 0;
pub const Y: Track = 1;
pub const Z: Track = 2;
/// A bar's value, which is 0 just for a P-position.
pub const G: Track = 3;
/// For a number that is brought in and dropped again at once.
pub const SPARE: Track = 4;
/// The heaps before a move, and after it.
pub const NOW: [Track; 3] = [X, Y, Z];
pub const NEXT: [Track; 3] = [5, 6, 7];

/// The most defined tracks in one term. Each doubles the letters.
const MOST_DEFINED: usize = 2;

#[derive(Debug, PartialEq)]
pub enum CompileError {
    /// With the part that no automaton reads, or that might have no value.
    Outside(String),
    TooLarge,
}

impl From<TooLarge> for CompileError {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

type Compiled<T> = Result<T, CompileError>;

pub struct Compiler<'a, 'b> {
    budget: &'a Budget<'b>,
    last_track: Cell<Track>,
}

fn outside(part: &Expr) -> CompileError {
    CompileError::Outside(part.to_string())
}

impl<'a, 'b> Compiler<'a, 'b> {
    pub fn new(budget: &'a Budget<'b>) -> Self {
        Self { budget, last_track: NEXT[2].into() }
    }

    pub fn statement(&self, expr: &Expr) -> Compiled<Dfa> {
        let budget = self.budget;
        Ok(match expr {
            Expr::Name(Variable::P) => Term::variable(G).between(Some(0), Some(0), budget)?,
            Expr::Name(Variable::N) => self.statement(&Expr::Name(Variable::P))?.not(),
            Expr::Not(inner) => self.statement(inner)?.not(),
            Expr::Binary(left, operator, right) => {
                let left = self.statement(left)?;
                let right = self.statement(right)?;
                match operator {
                    Operator::And => left.and(&right, budget)?,
                    Operator::Or => left.or(&right, budget)?,
                    Operator::Implies => left.without(&right, budget)?.not(),
                    Operator::Iff => left.xor(&right, budget)?.not(),
                    _ => return Err(outside(expr)),
                }
            }
            Expr::Chain(first, rest, modulus) => {
                let side = |side: &Expr| match modulus {
                    Some(modulus) => self.number(&Expr::Binary(side.clone().into(), Operator::Mod, modulus.clone())),
                    None => self.number(side),
                };
                let mut all = Dfa::constant(true);
                let mut left = side(first)?;
                for (comparison, right) in rest {
                    let right = side(right)?;
                    all = all.and(&self.compare(&left, *comparison, &right)?, budget)?;
                    left = right;
                }
                all
            }
            Expr::If(parts) => {
                let [condition, yes, no] = parts.each_ref().map(|part| self.statement(part));
                self.either(&condition?, &yes?, &no?)?
            }
            _ => return Err(outside(expr)),
        })
    }

    pub(crate) fn number(&self, expr: &Expr) -> Compiled<Term> {
        if expr.is_constant() {
            let (above, below) = expr.constant_value().ok_or_else(|| outside(expr))?;
            return Ok(Term::ratio(above, below)?);
        }
        Ok(match expr {
            Expr::Name(Variable::X) => Term::variable(X),
            Expr::Name(Variable::Y) => Term::variable(Y),
            Expr::Name(Variable::Z) => Term::variable(Z),
            Expr::Name(Variable::Grundy) => Term::variable(G),
            Expr::Name(Variable::NextX) => Term::variable(NEXT[0]),
            Expr::Name(Variable::NextY) => Term::variable(NEXT[1]),
            Expr::Name(Variable::NextZ) => Term::variable(NEXT[2]),
            Expr::Negative(inner) => self.number(inner)?.times(-1, 1)?,
            Expr::Binary(left, operator, right) => {
                self.arithmetic(&self.number(left)?, *operator, &self.number(right)?)?.ok_or_else(|| outside(expr))?
            }
            Expr::Call(function, arguments) => {
                let first = self.number(&arguments[0])?;
                let keep = |comparison, left: &Term, right: &Term| {
                    self.choose(&self.compare(left, comparison, right)?, left, right)
                };
                let extreme = |comparison| {
                    let mut rest = arguments[1..].iter();
                    rest.try_fold(first.clone(), |best, next| {
                        Compiled::Ok(keep(comparison, &best, &self.number(next)?)?)
                    })
                };
                match function {
                    Function::Floor => self.floor(&first)?,
                    Function::Ceil => self.floor(&first.times(-1, 1)?)?.times(-1, 1)?,
                    Function::Abs => keep(Comparison::AtLeast, &first, &first.times(-1, 1)?)?,
                    Function::Min => extreme(Comparison::AtMost)?,
                    Function::Max => extreme(Comparison::AtLeast)?,
                    Function::Isqrt | Function::Ilog2 => return Err(outside(expr)),
                }
            }
            Expr::If(parts) => {
                self.choose(&self.statement(&parts[0])?, &self.number(&parts[1])?, &self.number(&parts[2])?)?
            }
            _ => return Err(outside(expr)),
        })
    }

    /// `None` if it is outside the reach of automata.
    fn arithmetic(&self, left: &Term, operator: Operator, right: &Term) -> Limited<Option<Term>> {
        let divisor = right.as_ratio().filter(|&(above, _)| above != 0);
        let are_whole = left.below() == 1 && right.below() == 1;
        Ok(Some(match (operator, divisor) {
            (Operator::Plus, _) => self.sum(left, right)?,
            (Operator::Minus, _) => self.sum(left, &right.times(-1, 1)?)?,
            (Operator::Times, _) => match (left.as_ratio(), right.as_ratio()) {
                (Some((above, below)), _) => right.times(above, below)?,
                (_, Some((above, below))) => left.times(above, below)?,
                _ => return Ok(None),
            },
            (Operator::Over, Some((above, below))) => left.times(below, above)?,
            (Operator::FloorOver, Some((above, below))) => self.floor(&left.times(below, above)?)?,
            (Operator::Mod, Some((above, below))) => {
                let quotient = self.floor(&left.times(below, above.abs())?)?;
                self.sum(left, &quotient.times(-above.abs(), below)?)?
            }
            (Operator::Xor, _) if are_whole => self.bitwise(left, right, |left, right| left ^ right)?,
            (Operator::BitAnd, _) if are_whole => self.bitwise(left, right, |left, right| left & right)?,
            (Operator::BitOr, _) if are_whole => self.bitwise(left, right, |left, right| left | right)?,
            _ => return Ok(None),
        }))
    }

    pub(crate) fn compare(&self, left: &Term, comparison: Comparison, right: &Term) -> Limited<Dfa> {
        let difference = self.sum(left, &right.times(-1, 1)?)?;
        let between = |least, most| difference.between(least, most, self.budget);
        match comparison {
            Comparison::Equal => between(Some(0), Some(0)),
            Comparison::Unequal => Ok(between(Some(0), Some(0))?.not()),
            Comparison::Less => between(None, Some(-1)),
            Comparison::AtMost => between(None, Some(0)),
            Comparison::Greater => between(Some(1), None),
            Comparison::AtLeast => between(Some(0), None),
        }
    }

    fn either(&self, condition: &Dfa, yes: &Dfa, no: &Dfa) -> Limited<Dfa> {
        yes.and(condition, self.budget)?.or(&no.without(condition, self.budget)?, self.budget)
    }

    /// A new track, which `definition` must give one value for any values of the variables.
    fn define(&self, definition: impl FnOnce(Track) -> Limited<Dfa>) -> Limited<Term> {
        let track = self.last_track.get() + 1;
        self.last_track.set(track);
        Ok(Term::defined(track, definition(track)?))
    }

    /// The track is `scale` times the term, which must make it whole.
    fn holds(&self, track: Track, scale: i128, term: &Term) -> Limited<Dfa> {
        term.times(scale, 1)?.minus(&Term::variable(track))?.between(Some(0), Some(0), self.budget)
    }

    /// The same number, with its numerator on one track.
    fn on_one_track(&self, term: &Term) -> Limited<Term> {
        if term.as_track().is_some() {
            return Ok(term.clone());
        }
        self.define(|track| self.holds(track, term.below(), term))?.times(1, term.below())
    }

    fn sum(&self, left: &Term, right: &Term) -> Limited<Term> {
        let sum = left.plus(right)?;
        if sum.defined_tracks() <= MOST_DEFINED {
            return Ok(sum);
        }
        let [left, right] = [left, right]
            .map(|term| if term.defined_tracks() > 1 { self.on_one_track(term) } else { Ok(term.clone()) });
        left?.plus(&right?)
    }

    fn floor(&self, term: &Term) -> Limited<Term> {
        if term.below() == 1 {
            return Ok(term.clone());
        }
        self.define(|track| {
            let rest = term.minus(&Term::variable(track))?;
            rest.between(Some(0), Some(rest.below() - 1), self.budget)
        })
    }

    fn choose(&self, condition: &Dfa, yes: &Term, no: &Term) -> Limited<Term> {
        let scale = Term::ratio(1, yes.below() / gcd(yes.below(), no.below()) * no.below())?.below();
        self.define(|track| self.either(condition, &self.holds(track, scale, yes)?, &self.holds(track, scale, no)?))?
            .times(1, scale)
    }

    /// Both must be whole.
    fn bitwise(&self, left: &Term, right: &Term, rule: fn(usize, usize) -> usize) -> Limited<Term> {
        let left = self.on_one_track(left)?;
        let right = self.on_one_track(right)?;
        let [first, second] = [&left, &right].map(|term| term.as_track().expect("a whole term is its numerator"));
        self.define(|track| {
            right.substitute(
                left.substitute(Dfa::bitwise([first, second, track], rule, self.budget)?, self.budget)?,
                self.budget,
            )
        })
    }
}
