//! A false "proved" is the worst fault that the app could have, so most of these try to get one.

mod common;

use bittersweet::puzzles::lab::{Formula, Play, Shape, Table, Test};
use bittersweet::puzzles::prover::{Answer, Automaton, BigBar, Method, Question, Reason, Truth, Verdict};
use common::formulas::{shapes, statements};
use common::mona::mona;
use common::{reference, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;

const XOR: &str = "P iff x xor y xor z = 0";
const SHIFTED: &str = "P iff x+y+z = 0 or x >= 1 and z >= 1 and (x-1) xor y xor (z-1) = 0";

fn question(shape: &str, play: Play, claim: &str, only_where: &str) -> Question {
    let statement = |text: &str| (!text.is_empty()).then(|| Formula::statement(text).unwrap());
    let test = statement(claim).map(|claim| Test { claim, only_where: statement(only_where) });
    Question { shape: Formula::shape(shape).unwrap(), play, test }
}

fn references() -> Vec<(Question, String, String)> {
    let read = |row: std::collections::HashMap<String, String>| {
        let play = bittersweet::pages::lab::settings::PLAY.read(&row["play"]).unwrap();
        (question(&row["shape"], play, &row["claim"], &row["where"]), row["proof"].clone(), row["states"].clone())
    };
    reference("proofs").into_iter().map(read).collect()
}

fn word(answer: &Answer) -> String {
    bittersweet::pages::lab::proof::headline(&answer.verdict, None).0
}

fn big(bar: [u32; 3]) -> BigBar {
    bar.map(Into::into)
}

#[test]
fn the_reference_rows_come_out_as_listed() {
    for (question, proof, states) in references() {
        let answer = question.prove();
        let found = answer.p_positions.as_ref().filter(|it| it.covers_all).map(|it| it.losing.states().to_string());
        assert_eq!(word(&answer), proof, "{question:?}");
        assert!(states.is_empty() || found == Some(states), "{question:?}: {found:?}");
        if let Verdict::Unknown(reason) = answer.verdict {
            assert_eq!(reason, Reason::NoAutomaton(vec![(4, 514), (5, 2_128), (6, 8_613), (7, 34_264)]));
        }
    }
}

#[test]
fn the_odd_step_bars_formula_is_proved_up_to_15() {
    for k in (1..=15).step_by(2) {
        let claim = format!("G = if (z-y) mod 2 = 0 then z+ceil(y/2) else z-y+min(y//2, (z-y)//{})", 2 * k);
        let verdict = question(&format!("z/{k}"), Play::Normal, &claim, "x = 0").prove().verdict;
        assert_eq!(verdict, Verdict::Proved(Method::ClaimedValues), "{k}");
    }
}

#[test]
fn what_goes_wrong_only_beyond_a_million_is_caught() {
    let vast = "P iff x xor y xor z = 0 and x+z < 4000000000000000000";
    for (shape, play, claim, only_where, first) in [
        ("(x+z)/3", Play::Normal, "P iff x xor y xor z = 0 and z != 1234567", "", "1048576,185991,1234567"),
        ("(x+z)/3", Play::Normal, "P iff x xor y xor z = 0 or x = 2000001 and y = 3 and z = 5", "", "2000001,3,5"),
        ("(x+z)/3", Play::Normal, vast, "", "2000000000000000000,0,2000000000000000000"),
        ("(x+z)/3", Play::Misere, "P implies x < 2000000", "x > 5", "2000000,951424,1048576"),
        ("x+z", Play::Pass, "N", "x = 1500000 and z = 1500000", "1500000,1,1500000"),
        ("z/2", Play::Normal, "G = if z > 5000000 then 0 else y xor z", "x = 0", "0,0,5000001"),
        ("z/2", Play::Normal, "G < 4194304", "y = 1", "0,1,4194304"),
        ("x+z", Play::Normal, "y < 2000002", "", "1000001,2000002,1000001"),
        // The shape changes only far out, and with it the losing bars.
        ("if x+z < 3000000 then (x+z)/3 else (x+z)/3+1", Play::Normal, XOR, "", "1048575,1048576,2097151"),
        ("if z < 2000000 then 0 else 1", Play::Normal, "P iff y = 0 and x = z", "", "2000000,1,2000001"),
        ("if z < 2000001 then 0 else 1", Play::Normal, "P iff y = 0 and x = z", "x > 0", "2000001,1,2000002"),
    ] {
        assert_eq!(word(&question(shape, play, claim, only_where).prove()), first, "{shape}: {claim}");
    }
    for (shape, column) in
        [("if x < 2000000 then (x+z)/3 else 0", [2_000_000u32, 0]), ("min(z, 5000000-z)", [0, 2_500_001])]
    {
        for claim in ["G >= 0", "y >= 0", ""] {
            let verdict = question(shape, Play::Normal, claim, "").prove().verdict;
            assert_eq!(verdict, Verdict::Unknown(Reason::BadShape(column.map(Into::into))));
        }
    }
}

#[test]
fn chains_within_chains_and_vast_factors_are_answered() {
    let nested = (0..5).fold("2".to_string(), |inner, _| format!("if 1=1=1=1=1(mod {inner})then 2else 3"));
    let verdict = question("0", Play::Normal, "G <= x+z", &format!("0<{nested}")).prove().verdict;
    assert_eq!(verdict, Verdict::Proved(Method::Table));
    let answer = question("0", Play::Normal, &format!("G = (x xor z)+(x-x){}", "*8**20".repeat(18)), "").prove();
    assert_eq!((answer.verdict, answer.mona_script), (Verdict::Proved(Method::ClaimedValues), None));
}

#[test]
fn a_grundy_value_must_be_whole_natural_and_given() {
    for claim in ["G = -1-x-y-z", "G = x+y+z+0.5", "G = 0", "G != G"] {
        assert!(matches!(question("z/2", Play::Normal, claim, "").prove().verdict, Verdict::False(_)), "{claim}");
    }
    let verdict = |shape, claim| question(shape, Play::Normal, claim, "").prove().verdict;
    assert_eq!(verdict("x+z", "G <= x+y+z"), Verdict::Unknown(Reason::GrundyNotGiven));
    assert_eq!(verdict("z/2", "G <= x+y+z"), Verdict::Proved(Method::Table));
    assert_eq!(verdict("(x+z)/3", "G = 0 iff x xor y xor z = 0"), Verdict::Proved(Method::ClaimedOutcomes));
    assert_eq!(verdict("(x+z)/2", "2y <= x+z"), Verdict::Proved(Method::Arithmetic));
}

#[test]
fn a_claim_about_no_bars_is_empty_and_not_proved() {
    for (claim, only_where, expected) in [
        ("P", "y > x and y > z", "empty"),
        ("G = 1000", "P and x xor y xor z = 1", "empty"),
        ("x = 1000000", "x = 1000000", "proved"),
        ("x xor y xor z = 0", "P and z > 1000000", "proved"),
    ] {
        assert_eq!(word(&question("(x+z)/3", Play::Normal, claim, only_where).prove()), expected, "{only_where}");
    }
}

#[test]
fn a_claim_that_is_false_on_a_small_bar_is_refuted_whatever_else_is_wrong() {
    for (shape, claim, first) in [
        ("isqrt(x*z)", "P iff x = z", "1,1,1"),
        ("(x+z)/3", "G <= x*z", "0,0,1"),
        ("x+z", "2**x < 1000", "10,0,0"),
        ("min(z, 100-z)", "G < 5", "0,3,3"),
        ("(x+z)/1000003+x//1000033", "G < 3", "1,0,2"),
    ] {
        assert_eq!(word(&question(shape, Play::Normal, claim, "").prove()), first, "{shape}: {claim}");
    }
}

#[test]
fn a_claim_that_follows_from_a_provable_one_is_settled() {
    let odd_step = "G = if (z-y) mod 2 = 0 then z+ceil(y/2) else z-y+min(y//2, (z-y)//14)";
    for (shape, claim, only_where, expected) in [
        ("max(x//2,z//2)", "G = x xor y xor z", "x >= 1", "proved"),
        ("max(x//2,z//2)", "x >= 1 implies G = x xor y xor z", "", "proved"),
        ("max(x//2,z//2)", "G <= x+y+z", "", "proved"),
        ("max(x//2,z//2)", "G < 1048576", "y = 0", "0,0,1048576"),
        ("z/7", odd_step, "x = 0 and z >= 1", "proved"),
    ] {
        assert_eq!(word(&question(shape, Play::Normal, claim, only_where).prove()), expected, "{shape}: {claim}");
    }
}

#[test]
fn a_counterexample_comes_with_what_is_true_of_it() {
    for (shape, claim, truth) in [
        ("(x+z)/16", XOR, Truth::Loses),
        ("(x+z)/3", "P implies x+z < 1000000", Truth::Loses),
        ("(x+z)/3", "N implies x+z < 1000000", Truth::Wins),
        ("z/2", "G < 5", Truth::Value(5)),
        ("z/2", "G = if z > 5000000 then 1 else x xor y xor z", Truth::OtherValue),
        ("z/2", "x < 2000000", Truth::Arithmetic),
    ] {
        assert_eq!(question(shape, Play::Normal, claim, "").prove().truth, Some(truth), "{shape}: {claim}");
    }
}

#[test]
fn a_proof_of_some_bars_names_them_and_says_nothing_of_the_rest() {
    use bittersweet::pages::lab::proof::{bars_stem, coverage, why_no_script};
    let asked = question("z/2", Play::Normal, "G = y xor z", "x = 0");
    let found = asked.prove().p_positions.unwrap();
    let csv = found.outcomes().to_csv();
    let rows = Vec::from_iter(csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap));
    let outcome =
        |letters: &[usize]| &rows[letters.iter().fold(0, |state, letter| rows[state][2 + letter].parse().unwrap())][1];
    assert_eq!([outcome(&[0b000]), outcome(&[0b001]), outcome(&[0b101])], ["P", "N", "uncovered"]);
    assert_eq!(bars_stem(&asked.clone().into(), found.scope), "z-over-2-normal-where-x-eq-0");
    assert!(coverage(&asked.into(), found.scope).to_text().contains("only the positions where x = 0"));
    for (asked, ..) in references() {
        let answer = asked.prove();
        let is_explained = answer.mona_script.is_some() != why_no_script(&asked.clone().into(), &answer).is_some();
        assert_eq!(is_explained, word(&answer) == "proved", "{asked:?}");
    }
}

/// By running both side by side.
fn accept_the_same_bars(first: &Automaton, second: &Automaton) -> bool {
    let mut seen = BTreeSet::new();
    let mut fresh = vec![(0, 0)];
    while let Some((a, b)) = fresh.pop() {
        if first.accepting[a] != second.accepting[b] {
            return false;
        }
        let next = (0..8).map(|letter| (first.next[a][letter] as usize, second.next[b][letter] as usize));
        fresh.extend(next.filter(|&pair| seen.insert(pair)));
    }
    true
}

#[test]
fn a_proved_automaton_with_any_one_change_is_rejected() {
    for (shape, play) in
        [("(x+z)/3", Play::Normal), ("x+z", Play::Normal), ("(x+z)/3", Play::Misere), ("z/2", Play::Pass)]
    {
        let question = question(shape, play, "", "");
        let proved = question.prove().p_positions.unwrap().losing;
        let count = proved.states();
        let mut mutants = vec![proved.clone()];
        for state in 0..count {
            let mut flipped = proved.clone();
            flipped.accepting[state] ^= true;
            mutants.push(flipped);
            // A pass needs another proof first each time, so it gets one new target for each transition.
            for (letter, shift) in (0..8)
                .flat_map(|letter| (1..if play == Play::Pass { 2 } else { count }).map(move |shift| (letter, shift)))
            {
                let mut changed = proved.clone();
                changed.next[state][letter] = (changed.next[state][letter] + shift as u32) % count as u32;
                mutants.push(changed);
            }
        }
        for mutant in mutants {
            assert_eq!(question.confirms(&mutant), Some(accept_the_same_bars(&proved, &mutant)), "{shape} {mutant:?}");
        }
    }
}

/// Claims that are often true, or nearly; random ones, which seldom are; and none, which asks for the P-positions.
fn claims(has_grundy: bool) -> impl Strategy<Value = String> {
    let likely: &[&str] = match has_grundy {
        true => &[XOR, SHIFTED, "G = x xor y xor z", "G = y xor z", "G = x xor z", "G <= x+y+z", "P iff x = z"],
        false => &[XOR, SHIFTED, "P implies y <= x+z", "P iff x = z", "N or x < 9"],
    };
    let with_exceptions =
        (select(likely), statements(false)).prop_map(|(claim, rule)| format!("({claim}) iff (x+z < 7 or ({rule}))"));
    prop_oneof![select(likely).prop_map(String::from), with_exceptions, statements(has_grundy), Just(String::new())]
}

fn questions() -> impl Strategy<Value = Question> {
    let places = || select(&["", "", "x = 0", "y = 0", "x+y+z > 2", "x <= 2 and z <= 3", "x < 2", "P", "x = z"][..]);
    let with_play = move |play| (shapes(), Just(play), claims(play != Play::Misere), places());
    select(&[Play::Normal, Play::Normal, Play::Misere, Play::Pass][..])
        .prop_flat_map(with_play)
        .prop_filter("too long", |(_, _, claim, _)| claim.is_empty() || Formula::statement(claim).is_ok())
        .prop_map(|(shape, play, claim, only_where)| question(&shape, play, &claim, only_where))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_prover_never_disagrees_with_the_table(question in questions()) {
        const N: u32 = 24;
        let answer = question.prove();
        let shape = Shape::new(&question.shape, N).unwrap();
        prop_assume!(!matches!(answer.verdict, Verdict::Outside(..)));
        let table = Table::solve(&shape, question.play);
        prop_assume!(question.test.as_ref().is_none_or(|test| table.test(test).is_ok()));
        let first = question.test.as_ref().and_then(|test| table.test(test).unwrap().counterexamples.first().copied().map(big));
        let said = if let Verdict::False(bar) = &answer.verdict { Some(bar.clone()) } else { None };
        prop_assert_eq!(said.filter(|[x, _, z]| *x.max(z) <= N.into()), first);
        let shown = answer.p_positions.as_ref().map(|found| found.outcomes());
        for (found, [x, z]) in answer.p_positions.iter().flat_map(|found| (0..=N).flat_map(move |x| (0..=N).map(move |z| (found, [x, z])))) {
            for bar in (0..=shape.height(x, z).unwrap() + 1).map(|y| [x, y, z]) {
                let is_covered = found.covered.accepts(&big(bar));
                prop_assert!(!found.covers_all || is_covered == shape.contains(bar));
                prop_assert_eq!(found.losing.accepts(&big(bar)), is_covered && table.value(bar) == Some(0));
                let shown = shown.as_ref().unwrap();
                let said = shown.outcomes[shown.automaton.walk(&big(bar)).last().unwrap().1 as usize];
                prop_assert!(!shape.contains(bar) || said == table.outcome(bar).filter(|_| is_covered));
            }
        }
    }
}

#[test]
#[ignore = "needs MONA"]
fn mona_accepts_the_exported_scripts() {
    let others = [
        question("(x+z)/5", Play::Normal, SHIFTED, ""),
        question("(x+z)/3", Play::Normal, "G = 0 iff x xor y xor z = 0", ""),
        question("0", Play::Misere, "P iff (if max(x,z) <= 1 then x+z = 1 else x = z)", ""),
        question("(z+3)/4", Play::Normal, "G = (y xor (z+3))-3", "x = 0"),
        question("0", Play::Normal, "G = (x bitor z)-(x bitand z)+abs(-y)+max(0,ceil(x/(-1.5)))", ""),
        // Its plain form is too long, so it keeps the text that was typed.
        question("0", Play::Normal, &format!("P⇔x=z\n{}", "∧0≤x".repeat(45)), ""),
        question("0", Play::Normal, "P iff x = z and x = z+6 (mod 3) and not 0 <= x < z", ""),
    ];
    let scripts =
        references().into_iter().map(|row| row.0).chain(others).filter_map(|question| question.prove().mona_script);
    let verdicts = Vec::from_iter(scripts.map(|script| mona(&script)));
    assert_eq!(verdicts, [true; 14]);
}

#[test]
#[ignore = "needs MONA"]
fn mona_rejects_spoilt_scripts_and_false_claims() {
    let script = question("(x+z)/3", Play::Normal, XOR, "").prove().mona_script.unwrap();
    for (part, spoilt) in [
        ("V = (A \\ B) union (B \\ A)", "V = A union B"),
        ("(var2 X, var2 Y, var2 Z) = false", "(var2 X, var2 Y, var2 Z) = empty(X)"),
        ("p in A => p >= 4", "p in A => p >= 1"),
    ] {
        assert!(script.contains(part), "{part}");
        assert!(!mona(&script.replace(part, spoilt)), "{spoilt}");
    }
    for (shape, play, claim, only_where) in [
        ("x+z", Play::Normal, XOR, ""),
        ("(x+z)/3", Play::Misere, XOR, ""),
        ("(x+z)/3", Play::Normal, "P iff x xor y xor z = 0 and z != 40", ""),
        ("0", Play::Normal, "P iff y = 0", "x = 1 and z = 0"),
        ("z/3", Play::Normal, "G = y xor z", "x = 0"),
        ("z/2", Play::Normal, "G = -1-x-y-z", ""),
        ("if x < 9 then 0 else -1", Play::Normal, XOR, ""),
    ] {
        assert!(!mona(&question(shape, play, claim, only_where).mona_script().unwrap()), "{shape} {claim}");
    }
}
