//! Random formulas of the kinds that automata can read.

use proptest::prelude::*;
use proptest::sample::select;

fn numbers(names: &'static [&'static str]) -> impl Strategy<Value = String> + Clone {
    let constant = || select(&["1", "2", "3", "5", "(-2)", "(2/3)", "1.5", "(2**2)"][..]);
    let leaf = prop_oneof![3 => select(names).prop_map(String::from), 1 => (0..9u32).prop_map(|it| it.to_string())];
    leaf.prop_recursive(3, 8, 2, move |part| {
        let pair = || (part.clone(), part.clone());
        prop_oneof![
            3 => (pair(), select(&["+", "-", " xor ", " bitand ", " bitor "][..])).prop_map(|((a, b), sign)| format!("({a}{sign}{b})")),
            3 => (part.clone(), select(&["*", "/", "//", " mod "][..]), constant()).prop_map(|(a, sign, b)| format!("({a}{sign}{b})")),
            2 => (select(&["floor", "ceil", "abs", "-"][..]), part.clone()).prop_map(|(name, a)| format!("({name}({a}))")),
            1 => (select(&["min", "max"][..]), pair()).prop_map(|(name, (a, b))| format!("{name}({a},{b})")),
            1 => (pair(), select(names)).prop_map(|((a, b), name)| format!("(if {name} < 4 then {a} else {b})")),
        ]
    })
    .boxed()
}

pub fn statements(has_grundy: bool) -> impl Strategy<Value = String> {
    let number = numbers(if has_grundy { &["x", "y", "z", "G"] } else { &["x", "y", "z"] });
    let sign = || select(&["=", "!=", "<", "<=", ">", ">="][..]);
    let leaf = prop_oneof![
        6 => (number.clone(), sign(), number.clone()).prop_map(|(a, sign, b)| format!("{a} {sign} {b}")),
        1 => (number.clone(), sign(), sign()).prop_map(|(a, first, second)| format!("y {first} {a} {second} z")),
        1 => (number, 2..5u32).prop_map(|(a, modulus)| format!("{a} = x (mod {modulus})")),
        2 => select(&["P", "N"][..]).prop_map(String::from),
    ];
    leaf.prop_recursive(2, 3, 2, |part| {
        prop_oneof![
            4 => (part.clone(), select(&["and", "or", "implies", "iff"][..]), part.clone()).prop_map(|(a, sign, b)| format!("({a}) {sign} ({b})")),
            1 => part.clone().prop_map(|a| format!("not ({a})")),
            1 => (part.clone(), part).prop_map(|(a, b)| format!("if x < z then ({a}) else ({b})")),
        ]
    })
}

pub fn shapes() -> impl Strategy<Value = String> {
    let sums = || select(&["x+z", "z", "x", "max(x,z)", "min(x,z)", "2x+z"][..]);
    prop_oneof![
        2 => select(&["(x+z)/3", "x+z", "z/2", "0"][..]).prop_map(String::from),
        4 => (sums(), 0..3u32, 1..4u32).prop_map(|(sum, shift, below)| format!("({sum}+{shift})/{below}")),
        1 => (sums(), 0..5u32).prop_map(|(sum, most)| format!("min({sum},{most})")),
    ]
}
