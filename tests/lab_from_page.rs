//! Formulas by the page's own road: typed in a box, written to the link, read back, and sent over the wire.

mod common;

use bittersweet::jobs::lab::{AnyLabQuery, Chunk, ColourCheck, LabQuery, LabRequest, SliceOf, TableCache};
use bittersweet::jobs::{Reply, decode, encode};
use bittersweet::model::Model;
use bittersweet::pages::lab::model::{Action, LabModel, Slot};
use bittersweet::pages::lab::settings::Colour;
use common::*;
use proptest::prelude::*;
use std::collections::HashMap;
use std::rc::Rc;

/// The lab of a second reader, who follows the link of one who typed these.
fn by_link(n: u32, typed: &[(Slot, &str)]) -> LabModel {
    let typing = typed.iter().map(|&(slot, text)| Action::Type(slot, text.into()));
    let first: LabModel = after(&format!("#/lab?n={n}"), typing);
    for slot in Slot::ALL {
        assert_eq!(first.draft(slot), None);
    }
    opened(&first.link())
}

fn by_wire<T: LabQuery>(lab: &LabModel, query: T) -> T::Finding {
    let request = encode(&LabRequest::Table(lab.experiment().clone(), Into::<AnyLabQuery>::into(query)));
    let mut cache = TableCache::default();
    loop {
        let mut reply = Vec::new();
        cache.answer(&request, &mut |bytes| reply = bytes);
        match decode::<Chunk<T::Finding>>(&reply) {
            Some(Reply::Done(Chunk::Found(finding))) => return finding,
            Some(Reply::Done(Chunk::Working(_))) => {}
            _ => panic!("the worker refused"),
        }
    }
}

/// The bars checked, the failures, and the first of them.
fn report(shape: &str, n: u32, claim: &str, only_where: &str) -> (u64, u64, Option<[u32; 3]>) {
    let lab = by_link(n, &[(Slot::Shape, shape), (Slot::Claim, claim), (Slot::Where, only_where)]);
    let report = by_wire(&lab, lab.link_settings().test().unwrap()).unwrap().report;
    (report.checked, report.failures, report.counterexamples.first().copied())
}

#[test]
fn a_statement_that_begins_like_a_shape_is_still_a_statement() {
    assert_eq!(report("(x+z)/2", 32, "y <= 3", "P"), report("(x+z)/2", 32, "3 >= y", "P"));
    assert_eq!(report("(x+z)/2", 32, "y <= 3", "P").1, 328);
    assert_eq!(report("x+z", 60, "P", "y <= 10").0, 40_711);
    let lab = by_link(8, &[(Slot::Colour, "y <= 1")]);
    let Colour::Formula(colour) = lab.link_settings().colouring() else { panic!() };
    assert_eq!(by_wire(&lab, ColourCheck(colour.clone())), Ok(()));
    let slice = by_wire(&lab, SliceOf { layout: lab.layout(), test: None, colour: Some(colour) });
    assert_eq!(slice.colour_range(), Some([0.0, 1.0]));
}

#[test]
fn a_text_too_long_for_its_plain_form_takes_the_same_road() {
    let claim = format!("{}y≤1&&x\t≥0", "x≥0∧".repeat(45));
    assert_eq!(report(&format!("y≤{}z", "0⊕".repeat(90)), 6, &claim, ""), report("z", 6, "y <= 1", ""));
}

#[test]
fn the_grundy_values_of_an_odd_step_bar_can_be_typed() {
    let claim = "G = if z ≡ y (mod 2) then z+ceil(y/2) else z-y+min(y//2, (z-y)//6)";
    assert_eq!(report("z/3", 32, claim, "x = 0"), (198, 0, None));
}

/// A formula's text, and its value on x, y, z and G by plain Rust. A statement's is 0 or 1.
#[derive(Clone)]
struct Sample(String, Rc<dyn Fn([i64; 4]) -> i64>);

impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// A pattern in which A and B are the operands, and its meaning.
type Operation = (&'static str, fn(i64, i64) -> i64);

fn joined(operations: &'static [Operation], operands: BoxedStrategy<Sample>) -> impl Strategy<Value = Sample> + use<> {
    (prop::sample::select(operations), operands.clone(), operands).prop_map(|((pattern, meaning), a, b)| {
        let wrapped = |text: &str| if text.len() == 1 { text.into() } else { format!("({text})") };
        let text = pattern.replace('A', &wrapped(&a.0)).replace('B', &wrapped(&b.0));
        Sample(text, Rc::new(move |bar| meaning(a.1(bar), b.1(bar))))
    })
}

fn chosen(condition: BoxedStrategy<Sample>, branch: BoxedStrategy<Sample>) -> impl Strategy<Value = Sample> {
    (condition, branch.clone(), branch).prop_map(|(test, a, b)| {
        let text = format!("if {} then ({}) else {}", test.0, a.0, b.0);
        Sample(text, Rc::new(move |bar| if test.1(bar) == 1 { a.1(bar) } else { b.1(bar) }))
    })
}

fn leaves(names: &'static str) -> BoxedStrategy<Sample> {
    let name = prop::sample::select(Vec::from_iter(names.chars())).prop_map(|name| {
        let index = "xyzG".find(name).unwrap();
        Sample(name.into(), Rc::new(move |bar| bar[index]))
    });
    prop_oneof![2 => name, 1 => (0..5i64).prop_map(|number| Sample(number.to_string(), Rc::new(move |_| number)))]
        .boxed()
}

const RISING: &[Operation] = &[
    ("A+B", |a, b| a + b),
    ("(A+B)//2", |a, b| (a + b) / 2),
    ("⌈A/3⌉+B", |a, b| (a + 2) / 3 + b),
    ("min(A,B)", i64::min),
    ("Max[A,B]", i64::max),
];
const ARITHMETIC: &[Operation] = &[
    ("A+B", |a, b| a + b),
    ("A−B", |a, b| a - b),
    ("A×B", |a, b| a * b),
    ("A²-B", |a, b| a * a - b),
    ("⌊A/2+B/4⌋", |a, b| (2 * a + b).div_euclid(4)),
    ("(A mod 3)+B", |a, b| a.rem_euclid(3) + b),
    ("A ⊕ B", |a, b| a ^ b),
    ("bitand[A,B]", |a, b| a & b),
    ("abs(A-B)", |a, b| (a - b).abs()),
];
const COMPARISONS: &[Operation] = &[
    ("A = B", |a, b| (a == b).into()),
    ("A ≠ B", |a, b| (a != b).into()),
    ("A <= B", |a, b| (a <= b).into()),
    ("0 < A < B", |a, b| (0 < a && a < b).into()),
    ("A ≡ B (mod 3)", |a, b| ((a - b) % 3 == 0).into()),
    ("A ≢ B+1 mod 2", |a, b| ((a - b) % 2 == 0).into()),
];
const LOGIC: &[Operation] = &[
    ("A and B", |a, b| a & b),
    ("A or not B", |a, b| a | (1 - b)),
    ("A => B", |a, b| (1 - a) | b),
    ("if A then B", |a, b| (1 - a) | b),
    ("A iff B", |a, b| (a == b).into()),
];

fn shapes() -> impl Strategy<Value = Sample> {
    let bound = leaves("xz").prop_recursive(2, 4, 2, |inner| joined(RISING, inner));
    ("(y <= )?", bound).prop_map(|(start, Sample(text, value))| Sample(start + &text, value))
}

fn statements() -> impl Strategy<Value = Sample> {
    let numbers = leaves("xyzG").prop_recursive(2, 3, 2, |inner| {
        prop_oneof![3 => joined(ARITHMETIC, inner.clone()), 1 => chosen(joined(COMPARISONS, leaves("xyzG")).boxed(), inner)]
    });
    let like_a_shape = shapes().prop_map(|Sample(text, value)| {
        Sample(format!("y <= {}", text.trim_start_matches("y <= ")), Rc::new(move |bar| (bar[1] <= value(bar)).into()))
    });
    let losing = Just(Sample("P".into(), Rc::new(|bar| (bar[3] == 0).into())));
    prop_oneof![4 => joined(COMPARISONS, numbers.boxed()), 2 => like_a_shape, 1 => losing]
        .prop_recursive(
            1,
            3,
            2,
            |inner| prop_oneof![3 => joined(LOGIC, inner.clone()), 1 => chosen(inner.clone(), inner)],
        )
        .prop_filter("within the limit", |sample| sample.0.chars().count() <= 200)
}

/// Every bar with its Grundy value, by the definition, in the lab's order.
fn solved(shape: &Sample, n: i64) -> Vec<[i64; 4]> {
    let height = |x, z| shape.1([x, 0, z, 0]);
    let mut values = HashMap::new();
    for (x, z) in (0..=n).flat_map(|x| (0..=n).map(move |z| (x, z))) {
        for y in 0..=height(x, z) {
            let cuts = (0..x).map(|u| (u, y, z)).chain((0..y).map(|v| (x, v, z))).chain((0..z).map(|w| (x, y, w)));
            let options = Vec::from_iter(cuts.map(|(u, v, w)| values[&(u, v.min(height(u, w)), w)]));
            values.insert((x, y, z), (0..).find(|value| !options.contains(value)).unwrap());
        }
    }
    let mut bars = Vec::from_iter(values.into_iter().map(|((x, y, z), value)| [x, y, z, value]));
    bars.sort_by_key(|&[x, y, z, _]| (x.max(z), x, z, y));
    bars
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_worker_computes_what_was_typed(
        (shape, n) in (shapes(), 1..6u32),
        claim in statements(),
        only_where in prop::option::of(statements()),
    ) {
        let mut bars = solved(&shape, n.into());
        bars.retain(|&bar| only_where.as_ref().is_none_or(|filter| filter.1(bar) == 1));
        let failing = Vec::from_iter(bars.iter().filter(|&&bar| claim.1(bar) == 0).map(|&[x, y, z, _]| [x, y, z].map(|it| it as u32)));
        prop_assert_eq!(
            report(&shape.0, n, &claim.0, only_where.as_ref().map_or("", |filter| &filter.0)),
            (bars.len() as u64, failing.len() as u64, failing.first().copied())
        );
    }
}
