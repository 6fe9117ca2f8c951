//! A formula on many bars at once. Each node of its tree runs along a whole column, so walking the tree costs nothing.

use super::Formula;
use super::expr::{Comparison, Expr, Variable};
use super::fault::{Fault, Undefined};
use super::fraction::Fraction;
use super::operator::{Function, Operator};
use std::cmp::Ordering;

/// Bars, in columns: x, y, z, and a value that is 0 just for a P-position.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Batch {
    pub columns: [Vec<u16>; 4],
    /// For moves, x′, y′ and z′. Otherwise they are empty.
    pub next: [Vec<u16>; 3],
    /// The values are not Grundy values.
    pub is_misere: bool,
}

/// A value for each bar of a batch.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Column {
    Truths(Vec<bool>),
    Wholes(Vec<i64>),
    Fractions(Vec<Fraction>),
}

#[allow(missing_docs)]
impl Batch {
    pub fn of_moves(from: [u32; 3], targets: &[[u32; 3]]) -> Self {
        let columns = [from[0], from[1], from[2], 0].map(|count| vec![count as u16; targets.len()]);
        let next = [0, 1, 2].map(|heap| targets.iter().map(|to| to[heap] as u16).collect());
        Self { columns, next, is_misere: false }
    }

    pub fn len(&self) -> usize {
        self.columns[0].len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn bar(&self, index: usize) -> [u32; 3] {
        [0, 1, 2].map(|column| self.columns[column][index].into())
    }

    pub fn push(&mut self, [x, y, z]: [u32; 3], value: u16) {
        self.columns.iter_mut().zip([x as u16, y as u16, z as u16, value]).for_each(|(column, it)| column.push(it));
    }

    /// Adds the bars {x,y,z} for y from 0, which have these values.
    pub fn push_stack(&mut self, x: u32, z: u32, values: &[u16]) {
        let length = self.len() + values.len();
        self.columns[0].resize(length, x as u16);
        self.columns[1].extend(0..values.len() as u16);
        self.columns[2].resize(length, z as u16);
        self.columns[3].extend_from_slice(values);
    }

    pub fn picked(&self, indices: &[usize]) -> Self {
        let pick = |column: &Vec<u16>| match column.is_empty() {
            true => Vec::new(),
            false => indices.iter().map(|&index| column[index]).collect(),
        };
        Self { columns: self.columns.each_ref().map(pick), next: self.next.each_ref().map(pick), ..*self }
    }
}

#[allow(missing_docs)]
impl Column {
    /// A number counts as true unless it is 0.
    pub fn truths(self) -> Vec<bool> {
        match self {
            Self::Truths(truths) => truths,
            numbers => numbers.floats().into_iter().map(|number| number != 0.0).collect(),
        }
    }

    pub fn floats(self) -> Vec<f64> {
        match self {
            Self::Wholes(wholes) => wholes.into_iter().map(|whole| whole as f64).collect(),
            other => other.fractions().into_iter().map(Fraction::to_f64).collect(),
        }
    }

    pub fn floors(self) -> Vec<i64> {
        match self {
            Self::Wholes(wholes) => wholes,
            other => other.fractions().into_iter().map(Fraction::floor).collect(),
        }
    }

    fn fractions(self) -> Vec<Fraction> {
        match self {
            Self::Truths(truths) => truths.into_iter().map(|truth| i64::from(truth).into()).collect(),
            Self::Wholes(wholes) => wholes.into_iter().map(Fraction::from).collect(),
            Self::Fractions(fractions) => fractions,
        }
    }

    fn picked(&self, indices: &[usize]) -> Self {
        fn pick<T: Copy>(values: &[T], indices: &[usize]) -> Vec<T> {
            indices.iter().map(|&index| values[index]).collect()
        }
        match self {
            Self::Truths(truths) => Self::Truths(pick(truths, indices)),
            Self::Wholes(wholes) => Self::Wholes(pick(wholes, indices)),
            Self::Fractions(fractions) => Self::Fractions(pick(fractions, indices)),
        }
    }

    /// For values that are known to be whole, so that what follows takes the quick way.
    fn into_wholes(self) -> Self {
        Self::Wholes(self.floors())
    }
}

impl Formula {
    /// An error names the first bar of the batch that has one.
    #[doc(hidden)]
    pub fn on(&self, batch: &Batch) -> Result<Column, Undefined> {
        self.on_each(batch).map_err(|(index, fault)| Undefined { bar: batch.bar(index), fault })
    }

    /// The same, with that bar's index.
    pub(crate) fn on_each(&self, batch: &Batch) -> Result<Column, (usize, Fault)> {
        evaluate(self.expr(), batch).map_err(|_| {
            let alone = |index| Some((index, evaluate(self.expr(), &batch.picked(&[index])).err()?));
            (0..batch.len()).find_map(alone).expect("a batch fails only if one of its bars does")
        })
    }
}

impl Expr {
    /// The top and the positive bottom of a constant. `None` if it has no value.
    pub(crate) fn constant_value(&self) -> Option<(i128, i128)> {
        let mut any_bar = Batch::default();
        any_bar.push([0; 3], 0);
        Some(evaluate(self, &any_bar).ok()?.fractions()[0].parts())
    }
}

type Evaluated = Result<Column, Fault>;

fn evaluate(expr: &Expr, batch: &Batch) -> Evaluated {
    let values = &batch.columns[3];
    Ok(match expr {
        Expr::Number(value, _) => match value.whole() {
            Some(whole) => Column::Wholes(vec![whole; batch.len()]),
            None => Column::Fractions(vec![*value; batch.len()]),
        },
        Expr::Name(Variable::P) => Column::Truths(values.iter().map(|&value| value == 0).collect()),
        Expr::Name(Variable::N) => Column::Truths(values.iter().map(|&value| value != 0).collect()),
        Expr::Name(Variable::Grundy) if batch.is_misere && !batch.is_empty() => return Err(Fault::NoGrundyValue),
        Expr::Name(variable) => {
            let column =
                variable.next_heap().map_or_else(|| &batch.columns[*variable as usize], |heap| &batch.next[heap]);
            Column::Wholes(column.iter().map(|&count| count.into()).collect())
        }
        Expr::Negative(inner) => {
            arithmetic(Column::Wholes(vec![0; batch.len()]), Operator::Minus, evaluate(inner, batch)?)?
        }
        Expr::Not(inner) => Column::Truths(evaluate(inner, batch)?.truths().into_iter().map(|truth| !truth).collect()),
        Expr::Call(function, arguments) => call(*function, arguments, batch)?,
        Expr::Binary(left, operator, right) if expr.is_statement() => logic(left, *operator, right, batch)?,
        Expr::Binary(left, operator, right) => arithmetic(evaluate(left, batch)?, *operator, evaluate(right, batch)?)?,
        Expr::Chain(first, rest, modulus) => chain(first, rest, modulus.as_deref(), batch)?,
        Expr::If(parts) => choose(parts, batch)?,
    })
}

/// Each branch is given only its own bars, so that `if x > 0 then z/x else 0` has a value everywhere.
fn choose([condition, yes, no]: &[Expr; 3], batch: &Batch) -> Evaluated {
    fn merged<T>(truths: &[bool], yes: Vec<T>, no: Vec<T>) -> Vec<T> {
        let mut branches = [no.into_iter(), yes.into_iter()];
        truths.iter().filter_map(|&truth| branches[usize::from(truth)].next()).collect()
    }
    let truths = evaluate(condition, batch)?.truths();
    let (taken, others): (Vec<usize>, Vec<usize>) = (0..truths.len()).partition(|&index| truths[index]);
    Ok(match (evaluate(yes, &batch.picked(&taken))?, evaluate(no, &batch.picked(&others))?) {
        (Column::Truths(yes), Column::Truths(no)) => Column::Truths(merged(&truths, yes, no)),
        (Column::Wholes(yes), Column::Wholes(no)) => Column::Wholes(merged(&truths, yes, no)),
        (yes, no) => Column::Fractions(merged(&truths, yes.fractions(), no.fractions())),
    })
}

/// Where a truth is `undecided`, it is replaced by that of `rest`, which is given only those bars.
fn settle(
    truths: &mut [bool],
    undecided: bool,
    batch: &Batch,
    rest: &dyn Fn(&Batch) -> Evaluated,
) -> Result<(), Fault> {
    let open: Vec<usize> = (0..truths.len()).filter(|&index| truths[index] == undecided).collect();
    open.iter().zip(rest(&batch.picked(&open))?.truths()).for_each(|(&index, truth)| truths[index] = truth);
    Ok(())
}

fn logic(left: &Expr, operator: Operator, right: &Expr, batch: &Batch) -> Evaluated {
    let mut truths = evaluate(left, batch)?.truths();
    if operator == Operator::Iff {
        truths.iter_mut().zip(evaluate(right, batch)?.truths()).for_each(|(left, right)| *left = *left == right);
    } else {
        // "A implies B" is "not A, or B".
        truths.iter_mut().for_each(|truth| *truth ^= operator == Operator::Implies);
        settle(&mut truths, operator == Operator::And, batch, &|open| evaluate(right, open))?;
    }
    Ok(Column::Truths(truths))
}

/// `a < b < c` is `a < b and b < c`. A congruence compares remainders.
/// Each part is evaluated once, or chains inside chains would take exponential time.
fn chain(first: &Expr, links: &[(Comparison, Expr)], modulus: Option<&Expr>, batch: &Batch) -> Evaluated {
    let first = evaluate(first, batch)?;
    let modulus = modulus.map(|modulus| evaluate(modulus, batch)).transpose()?;
    follow_links(remainder(first, modulus.as_ref())?, links, modulus.as_ref(), batch).map(Column::Truths)
}

fn remainder(side: Column, modulus: Option<&Column>) -> Evaluated {
    match modulus {
        Some(modulus) => arithmetic(side, Operator::Mod, modulus.clone()),
        None => Ok(side),
    }
}

fn follow_links(
    left: Column,
    links: &[(Comparison, Expr)],
    modulus: Option<&Column>,
    batch: &Batch,
) -> Result<Vec<bool>, Fault> {
    let ((comparison, second), rest) = links.split_first().expect("a chain has a comparison");
    let [less, equal, greater] = match comparison {
        Comparison::Equal => [false, true, false],
        Comparison::Unequal => [true, false, true],
        Comparison::Less => [true, false, false],
        Comparison::AtMost => [true, true, false],
        Comparison::Greater => [false, false, true],
        Comparison::AtLeast => [false, true, true],
    };
    let holds = |order: Ordering| (order.is_lt() & less) | (order.is_eq() & equal) | (order.is_gt() & greater);
    let right = remainder(evaluate(second, batch)?, modulus)?;
    let next_left = (!rest.is_empty()).then(|| right.clone());
    let mut truths: Vec<bool> = match (left, right) {
        (Column::Wholes(left), Column::Wholes(right)) => {
            left.iter().zip(&right).map(|(a, b)| holds(a.cmp(b))).collect()
        }
        (left, right) => {
            left.fractions().into_iter().zip(right.fractions()).map(|(a, b)| holds(a.compare(b))).collect()
        }
    };
    if let Some(left) = next_left {
        let open: Vec<usize> = (0..truths.len()).filter(|&index| truths[index]).collect();
        let modulus = modulus.map(|modulus| modulus.picked(&open));
        let later = follow_links(left.picked(&open), rest, modulus.as_ref(), &batch.picked(&open))?;
        open.iter().zip(later).for_each(|(&index, truth)| truths[index] = truth);
    }
    Ok(truths)
}

/// `None` if some bar needs more care than this.
fn on_wholes(left: &[i64], operator: Operator, right: &[i64]) -> Option<Vec<i64>> {
    fn zipped(left: &[i64], right: &[i64], apply: impl Fn(i64, i64) -> i64) -> Option<Vec<i64>> {
        Some(left.iter().zip(right).map(|(&a, &b)| apply(a, b)).collect())
    }
    // Nothing that is done here to two numbers of 32 bits can overflow.
    let is_small = || left.iter().chain(right).fold(0, |high, it| high | (it.wrapping_add(1 << 31) >> 32)) == 0;
    let can_divide = || is_small() && right.iter().all(|&it| it > 0);
    match operator {
        Operator::Xor => zipped(left, right, |a, b| a ^ b),
        Operator::BitAnd => zipped(left, right, |a, b| a & b),
        Operator::BitOr => zipped(left, right, |a, b| a | b),
        Operator::Plus if is_small() => zipped(left, right, |a, b| a + b),
        Operator::Minus if is_small() => zipped(left, right, |a, b| a - b),
        Operator::Times if is_small() => zipped(left, right, |a, b| a * b),
        Operator::FloorOver if can_divide() => zipped(left, right, |a, b| (a as i32).div_euclid(b as i32).into()),
        Operator::Mod if can_divide() => zipped(left, right, |a, b| (a as i32).rem_euclid(b as i32).into()),
        _ => None,
    }
}

fn arithmetic(left: Column, operator: Operator, right: Column) -> Evaluated {
    let mut stays_whole = matches!(operator, Operator::FloorOver | Operator::Xor | Operator::BitAnd | Operator::BitOr);
    if let (Column::Wholes(left), Column::Wholes(right)) = (&left, &right) {
        stays_whole = operator != Operator::Over;
        if let Some(wholes) = on_wholes(left, operator, right) {
            return Ok(Column::Wholes(wholes));
        }
    }
    let pairs = left.fractions().into_iter().zip(right.fractions());
    let column = Column::Fractions(pairs.map(|(a, b)| a.combine(operator, b)).collect::<Result<_, _>>()?);
    Ok(if stays_whole { column.into_wholes() } else { column })
}

fn extreme(function: Function, left: Column, right: Column) -> Column {
    let keeps_left = |order: Ordering| order.is_lt() == (function == Function::Min);
    match (left, right) {
        (Column::Wholes(left), Column::Wholes(right)) => Column::Wholes(
            left.into_iter().zip(right).map(|(a, b)| if keeps_left(a.cmp(&b)) { a } else { b }).collect(),
        ),
        (left, right) => {
            let pairs = left.fractions().into_iter().zip(right.fractions());
            Column::Fractions(pairs.map(|(a, b)| if keeps_left(a.compare(b)) { a } else { b }).collect())
        }
    }
}

fn call(function: Function, arguments: &[Expr], batch: &Batch) -> Evaluated {
    let first = evaluate(&arguments[0], batch)?;
    if matches!(function, Function::Min | Function::Max) {
        return arguments[1..].iter().try_fold(first, |best, next| Ok(extreme(function, best, evaluate(next, batch)?)));
    }
    let keeps_fractions = function == Function::Abs && matches!(first, Column::Fractions(_));
    let column =
        Column::Fractions(first.fractions().into_iter().map(|value| value.apply(function)).collect::<Result<_, _>>()?);
    Ok(if keeps_fractions { column } else { column.into_wholes() })
}
