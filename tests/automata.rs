//! Each operation on automata, and each compiled formula, against plain evaluation.

mod common;

use bittersweet::puzzles::automata::{Budget, Dfa};
use bittersweet::puzzles::lab::Formula;
use bittersweet::puzzles::lab::formula::Batch;
use bittersweet::puzzles::lab::formula::automaton::{CompileError, Compiler};
use common::formulas::statements;
use common::seeded;
use proptest::prelude::*;

type Sum = ([i128; 3], i128);

fn with_budget<T>(work: impl FnOnce(&Budget) -> T) -> T {
    work(&Budget::new(30_000_000, &mut |_| ()))
}

fn sums() -> impl Strategy<Value = Sum> {
    ([-4..5i128, -4..5, -4..5], prop_oneof![-20..20i128, -3_000_000..3_000_000i128])
}

fn points() -> impl Strategy<Value = Vec<[i128; 3]>> {
    let value = || prop_oneof![4 => -12..12i128, 1 => -2_000_000..2_000_000i128, 1 => -(1i128 << 100)..1 << 100];
    prop::collection::vec([value(), value(), value()], 60)
}

/// A track whose factor is 0 is left out, so that the sets differ in their tracks.
fn set_of((factors, bound): Sum, budget: &Budget) -> Dfa {
    Dfa::at_most(&Vec::from_iter((0..).zip(factors).filter(|term| term.1 != 0)), bound, budget).unwrap()
}

fn holds((factors, bound): Sum, point: [i128; 3]) -> bool {
    factors.iter().zip(point).map(|(factor, value)| factor * value).sum::<i128>() <= bound
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn comparisons_and_their_logic_are_right(first in sums(), second in sums(), points in points()) {
        with_budget(|budget| {
            let second = (second.0, second.1 % 500);
            let left = set_of(first, budget);
            let right = set_of(second, budget);
            let combined = [Dfa::and, Dfa::or, Dfa::without, Dfa::xor].map(|combine| combine(&left, &right, budget).unwrap());
            let renamed = left.renamed(0, 3, budget).unwrap();
            let natural = Dfa::natural(&[0, 2], budget).unwrap();
            // Each point is joined by its neighbours at the edge of the first set.
            let edge = |[_, y, z]: [i128; 3]| {
                let x = (first.1 - first.0[1] * y - first.0[2] * z).checked_div(first.0[0]).unwrap_or(0);
                [x - 1, x, x + 1].map(|x| [x, y, z])
            };
            for point @ [x, y, z] in points.iter().flat_map(|&point| edge(point)).chain(points.clone()) {
                let a = holds(first, point);
                let b = holds(second, point);
                assert_eq!([left.contains(&point), left.not().contains(&point), renamed.contains(&[7, y, z, x])], [a, !a, a]);
                assert_eq!(combined.each_ref().map(|set| set.contains(&point)), [a && b, a || b, a && !b, a != b]);
                assert_eq!(natural.contains(&point), x >= 0 && z >= 0);
            }
            assert!(left.xor(&left, budget).unwrap().is_empty() && left.or(&left.not(), budget).unwrap().states() == 1);
        });
    }

    #[test]
    fn a_dropped_number_may_be_longer_than_the_others(first in sums(), second in sums(), track in 0..3usize, points in points()) {
        with_budget(|budget| {
            let both = set_of(first, budget).and(&set_of(second, budget), budget).unwrap();
            let dropped = both.exists(track as u16, budget).unwrap();
            for point in points {
                // If any value will do, one beside the edge of either set will.
                let edges = [first, second].map(|(factors, bound)| {
                    let rest: i128 = (0..3).filter(|&other| other != track).map(|other| factors[other] * point[other]).sum();
                    (bound - rest).checked_div(factors[track]).unwrap_or(0)
                });
                let is_completed = edges.into_iter().flat_map(|edge| edge - 1..=edge + 1).any(|value| {
                    let point = std::array::from_fn(|index| if index == track { value } else { point[index] });
                    holds(first, point) && holds(second, point)
                });
                assert_eq!(dropped.contains(&point), is_completed, "{point:?}");
            }
        });
    }

    #[test]
    fn bits_and_single_numbers_are_right(points in points(), number in any::<u64>(), shift in 0..64u32, factor in 1..9i128) {
        with_budget(|budget| {
            let xor = Dfa::bitwise([2, 0, 1], |a, b| a ^ b, budget).unwrap();
            let number = i128::from(number >> shift >> 1);
            let alone = Dfa::number(0, &number.unsigned_abs().into(), budget).unwrap();
            for [x, y, z] in points {
                assert!(xor.contains(&[x, x ^ z, z]) && xor.contains(&[x, y, z]) == (y == x ^ z));
                assert!(alone.contains(&[number]) && alone.contains(&[x]) == (x == number) && !alone.contains(&[!number]));
            }
            let least = set_of(([-factor, 0, 0], -number), budget).least(0, budget).unwrap();
            assert_eq!(least, Some(number.unsigned_abs().div_ceil(factor.unsigned_abs()).into()));
            assert_eq!(set_of(([1, 0, 0], -1), budget).least(0, budget).unwrap(), None);
        });
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_compiled_formula_is_true_just_where_it_evaluates_to_true(
        text in statements(true),
        bars in prop::collection::vec(prop::array::uniform4(prop_oneof![5 => 0..9u16, 1 => any::<u16>()]), 150),
    ) {
        let Ok(formula) = Formula::statement(&text) else { return Err(TestCaseError::reject("too long")) };
        let compiled = with_budget(|budget| Compiler::new(budget).statement(formula.expr()));
        prop_assume!(compiled.is_ok(), "too large, or the bits of a fraction");
        let compiled = compiled.unwrap();
        let mut batch = Batch::default();
        bars.iter().for_each(|&[x, y, z, value]| batch.push([x, y, z].map(u32::from), value));
        let truths = formula.on(&batch).expect("what compiles has a value everywhere").truths();
        for (bar, truth) in bars.into_iter().zip(truths) {
            prop_assert_eq!(compiled.contains(&bar.map(i128::from)), truth, "{} at {:?}", text, bar);
        }
    }
}

#[test]
fn a_huge_bound_does_not_make_a_set_for_each_number_below_it() {
    const BOUND: i128 = 1_234_567_890_123;
    with_budget(|budget| {
        // Some u ≤ x has u + y ≥ BOUND.
        let both = set_of(([-1, 0, 1], 0), budget).and(&set_of(([0, -1, -1], -BOUND), budget), budget).unwrap();
        assert!(
            both.exists(2, budget).unwrap().xor(&set_of(([-1, -1, 0], -BOUND), budget), budget).unwrap().is_empty()
        );
    });
}

#[test]
fn what_might_have_no_value_or_is_not_linear_is_outside() {
    for (text, part) in [
        ("x*z = 1", "x*z"),
        ("1 < 2 or x/z = 1", "x/z"),
        ("x mod (z-z) = 0", "x mod (z-z)"),
        ("x = 1/0", "1/0"),
        ("x/2 xor y = 0", "x/2 xor y"),
        ("2**x > 0", "2**x"),
        ("min(x, ilog2(z)) = 0", "ilog2(z)"),
    ] {
        let compiled = with_budget(|budget| Compiler::new(budget).statement(Formula::statement(text).unwrap().expr()));
        assert_eq!(compiled, Err(CompileError::Outside(part.into())));
    }
}
