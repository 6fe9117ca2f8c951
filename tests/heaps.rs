//! Games with typed moves: their tables against a plain mex, and attempts to get a false "proved".

mod common;

use bittersweet::pages::lab::model::LabModel;
use bittersweet::puzzles::bar::Outcome;
use bittersweet::puzzles::lab::{Flaw, Formula, HeapGame, HeapTable, Play, Ruleset, Shape, Table, Test};
use bittersweet::puzzles::prover::{BigBar, GameQuestion, Question, Reason, Verdict};
use common::mona::mona;
use common::{opened, reference, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashMap;

type Position = [u32; 3];

const NIM: &str = "x' < x; y' < y; z' < z";
const TWO_HEAPS: &str = "x' < x; y' < y";
const WYTHOFF: &str = "x' < x; y' < y; x-x' = y-y' > 0";

fn game(moves: &str) -> HeapGame {
    HeapGame::new(moves).unwrap()
}

fn test(claim: &str, only_where: &str) -> Option<Test> {
    let statement = |text: &str| (!text.is_empty()).then(|| Formula::statement(text).unwrap());
    statement(claim).map(|claim| Test { claim, only_where: statement(only_where) })
}

fn question(moves: &str, play: Play, claim: &str, only_where: &str) -> GameQuestion {
    GameQuestion { ruleset: Ruleset::Heaps(game(moves)), play, test: test(claim, only_where) }
}

fn word(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Proved(_) => "proved".into(),
        Verdict::False([x, y, z]) => format!("{x},{y},{z}"),
        Verdict::Unknown(_) => "unknown".into(),
        Verdict::Outside(..) => "outside".into(),
    }
}

fn big(position: Position) -> BigBar {
    position.map(Into::into)
}

/// Each row by way of a link whose last key is the game, since a mail program may take a final prime for a quote.
fn references() -> impl Iterator<Item = (LabModel, HashMap<String, String>)> {
    reference("games").into_iter().map(|row| {
        let keys = ["n", "play", "claim", "where", "game"].map(|key| format!("{key}={}", row[key]));
        let first: LabModel = opened(&format!("#/lab?{}", keys.join("&")));
        let second: LabModel = opened(&bittersweet::model::Model::link(&first));
        assert_eq!(second.experiment().ruleset, Ruleset::Heaps(game(&row["game"])));
        (second, row)
    })
}

#[test]
fn every_reference_game_has_its_table_verdict_and_proof() {
    use bittersweet::jobs::lab::{Chunk, Survey, TableCache};
    for (lab, row) in references() {
        let mut cache = TableCache::default();
        let Chunk::Found(census) = cache.work(lab.experiment(), &Survey) else { panic!("{row:?}") };
        let verdict = lab.link_settings().test().map_or(String::new(), |test| {
            let Chunk::Found(Ok(verdict)) = cache.work(lab.experiment(), &test) else { panic!("{row:?}") };
            verdict.report.counterexamples.first().map_or("holds".into(), |[x, y, z]| format!("{x},{y},{z}"))
        });
        let found = [
            game(&row["game"]).count(lab.experiment().n).to_string(),
            census.p_positions.len().to_string(),
            verdict,
            word(&lab.link_settings().question().prove().verdict),
        ];
        assert_eq!(found, ["positions", "losing", "verdict", "proof"].map(|key| row[key].clone()), "{row:?}");
    }
}

#[test]
#[ignore = "needs MONA"]
fn mona_accepts_every_proved_reference_game_and_no_other() {
    for (lab, row) in references().filter(|(_, row)| !row["claim"].is_empty()) {
        let asked = lab.link_settings().question();
        let is_proved = row["proof"] == "proved";
        assert_eq!(asked.prove().mona_script.is_some(), is_proved, "{row:?}");
        assert_eq!(asked.mona_script().is_some_and(|script| mona(&script)), is_proved, "{row:?}");
    }
}

#[test]
#[ignore = "needs MONA"]
fn mona_rejects_a_game_that_never_ends_or_leaves_its_where() {
    for (moves, claim, only_where) in [
        ("x' < x; y' < y; x = 5 and y = 9 and x' = x", "P iff x = y", ""),
        ("x' < x; y' < y; x = 5 and y = 9 and y' = 10", "P iff x = y", ""),
        (
            "x' < x; y' < y; x = 5 and y = 9 and y' = 10 and x' = 4; x = 4 and y = 10 and y' = 9 and x' = 5",
            "P iff x = y",
            "",
        ),
        (TWO_HEAPS, "P iff x = y+1", "x >= 1"),
        (NIM, "G = x xor y xor z xor (if x = 77 then 1 else 0)", ""),
    ] {
        let script = question(moves, Play::Normal, claim, only_where).mona_script().unwrap();
        assert!(!mona(&script), "{moves}");
    }
    let script = question(NIM, Play::Normal, "G = x xor y xor z", "").prove().mona_script.unwrap();
    let spoilt = script.replace("V = (A \\ B) union (B \\ A)", "V = A union B");
    assert!(spoilt != script && !mona(&spoilt));
}

#[test]
fn with_no_claim_or_a_weak_one_the_p_positions_are_guessed_and_proved() {
    for (moves, weak) in [
        (NIM, "P implies (x+y+z) mod 2 = 0"),
        ("x'+y' = x-1; x'+y' = y-1", "x mod 2 = 1 implies N"),
        ("x' = x-1 or x' = x-3 or x' = x-4", "x mod 7 = 0 implies P"),
    ] {
        for claim in ["", weak] {
            assert_eq!(word(&question(moves, Play::Normal, claim, "").prove().verdict), "proved", "{moves}: {claim}");
        }
    }
    let verdict = question(WYTHOFF, Play::Normal, "", "").prove().verdict;
    assert!(matches!(verdict, Verdict::Unknown(Reason::NoPattern(_))), "{verdict:?}");
}

#[test]
fn a_fault_beyond_a_million_is_never_proved_away() {
    let proof =
        |extra: &str, claim| question(&format!("{TWO_HEAPS}; {extra}"), Play::Normal, claim, "").prove().verdict;
    for claim in ["P iff x = y", "G = x xor y", "P implies x = y", ""] {
        let circle = proof("x+y > 2000000 and x != y and x' = y and y' = x", claim);
        assert_eq!(circle, Verdict::Unknown(Reason::MayNotEnd), "{claim}");
        assert_eq!(proof("x > 2000000 and x != y and x' = x", claim), circle, "{claim}");
        let rise = Box::new([big([2_000_001, 0, 0]), big([2_000_001, 1, 0])]);
        assert_eq!(proof("x > 2000000 and y' = y+1", claim), Verdict::Unknown(Reason::RaisesTotal(rise)), "{claim}");
    }
    let extra = "x = 3000000 and x' = x-1 and y' = y-1";
    assert_eq!(proof(extra, "P iff x = y"), Verdict::False(big([3_000_000, 3_000_000, 0])));
    for claim in ["G = x xor y", "P implies x = y", "x = y implies P"] {
        assert_ne!(word(&proof(extra, claim)), "proved", "{claim}");
    }
}

#[test]
fn a_game_that_circles_or_grows_has_no_table_and_shows_why() {
    let flaw = |moves, n| HeapTable::solve(&game(moves), n, Play::Normal).err();
    assert_eq!(flaw("x' = x+1", 5), Some(Flaw::RaisesTotal(Box::new([big([0, 0, 0]), big([1, 0, 0])]))));
    assert_eq!(
        flaw("x' < x; x = 5 and x' = 6", 5),
        Some(Flaw::RaisesTotal(Box::new([big([5, 0, 0]), big([6, 0, 0])])))
    );
    assert_eq!(flaw("x' <= x", 5), Some(Flaw::Circle(vec![[0, 0, 0]])));
    let swapping = "x' < x; x > 6 and x != y and x' = y and y' = x; y > 6 and x != y and x' = y and y' = x";
    assert_eq!(flaw(swapping, 6), None);
    assert_eq!(flaw(swapping, 7), Some(Flaw::Circle(vec![[0, 7, 0], [7, 0, 0]])));
    assert_eq!(flaw(NIM, 49), Some(Flaw::TooLarge));
    assert_eq!(HeapTable::solve(&game(NIM), 3, Play::Pass).err(), Some(Flaw::Pass));
    assert!(matches!(flaw("x' < x and x'*x' < 9/(x-3)", 5), Some(Flaw::Undefined { from: [3, 0, 0], .. })));
}

#[test]
fn a_move_that_automata_cannot_read_still_has_its_table() {
    let squares = "x' < x and 2**ilog2(x-x') = x-x' and x*x' >= 0";
    let table = HeapTable::solve(&game(squares), 12, Play::Normal).unwrap();
    assert_eq!(table.p_positions(), [0, 3, 6, 9, 12].map(|x| [x, 0, 0]));
    assert!(!table.is_known_closed());
    assert_eq!(word(&question(squares, Play::Normal, "P iff x mod 3 = 0", "").prove().verdict), "outside");
}

#[test]
fn each_bar_typed_as_moves_agrees_with_the_bars_own_solver_and_prover() {
    let mut compared = 0;
    for row in reference("proofs").into_iter().filter(|row| row["play"] != "pass") {
        let play = if row["play"] == "misere" { Play::Misere } else { Play::Normal };
        let shape = Formula::shape(&row["shape"]).unwrap();
        let height = |primed: char| {
            let text = shape.to_string().replace("max", "MAX").replace("xor", "XOR");
            format!("floor({})", text.replace(primed, &format!("{primed}'")))
        };
        let moves = format!("x' < x and y' = min(y, {}); y' < y; z' < z and y' = min(y, {})", height('x'), height('z'));
        let heaps = HeapTable::solve(&game(&moves), 14, play).unwrap();
        let bars = Table::solve(&Shape::new(&shape, 14).unwrap(), play);
        for bar in positions(14).into_iter().filter(|&bar| bars.outcome(bar).is_some()) {
            assert_eq!((heaps.outcome(bar), heaps.grundy(bar)), (bars.outcome(bar), bars.grundy(bar)), "{moves}");
        }
        if row["claim"].is_empty() {
            continue;
        }
        let picked = if row["where"].is_empty() { "0 = 0" } else { &row["where"] };
        let typed = question(&moves, play, &row["claim"], &format!("y <= {shape} and ({picked})")).prove().verdict;
        let own = Question { shape: shape.clone(), play, test: test(&row["claim"], &row["where"]) }.prove().verdict;
        // The two put their positions in different orders, and only the bar has shortcuts.
        match (typed, own) {
            (Verdict::Proved(_), Verdict::Proved(_)) | (Verdict::False(_), Verdict::False(_)) => compared += 1,
            (Verdict::Unknown(_) | Verdict::Outside(..), _) => {}
            wrong => panic!("{row:?}: {wrong:?}"),
        }
    }
    assert!(compared >= 10, "{compared}");
}

/// In the table's order.
fn positions(n: u32) -> Vec<Position> {
    let cube = (0..=n).flat_map(|x| (0..=n).flat_map(move |y| (0..=n).map(move |z| [x, y, z])));
    let mut all = Vec::from_iter(cube.filter(|position| position.iter().sum::<u32>() <= n));
    all.sort_by_key(|position| position.iter().sum::<u32>());
    all
}

/// A move's text, and the same in plain Rust, of the heaps before and after.
type Rule = (&'static str, fn([i32; 3], [i32; 3]) -> bool);

/// Any of them together make a game that ends.
const RULES: [Rule; 12] = [
    ("x' < x", |[x, y, z], [a, b, c]| a < x && b == y && c == z),
    ("y' < y", |[x, y, z], [a, b, c]| a == x && b < y && c == z),
    ("y-2 <= y' < y", |[x, y, z], [a, b, c]| a == x && y - 2 <= b && b < y && c == z),
    ("x' = x-1 or x' = x-4", |[x, y, z], [a, b, c]| (a == x - 1 || a == x - 4) && b == y && c == z),
    ("x' < x <= 2x'", |[x, y, z], [a, b, c]| a < x && x <= 2 * a && b == y && c == z),
    ("x-x' = y-y' > 0", |[x, y, z], [a, b, c]| x - a == y - b && a < x && c == z),
    ("x'+y' = x-1", |[x, _, z], [a, b, c]| a + b == x - 1 && c == z),
    ("y > 0 and x' = x+y and y' = 0", |[x, y, z], [a, b, c]| y > 0 && a == x + y && b == 0 && c == z),
    ("x' <= x-2 and y' = y+1", |[x, y, z], [a, b, c]| a <= x - 2 && b == y + 1 && c == z),
    ("y' < y and x*y' mod 3 = 0", |[x, y, z], [a, b, c]| a == x && b < y && x * b % 3 == 0 && c == z),
    ("z' < z and y' = min(y, z'//2)", |[x, y, z], [a, b, c]| a == x && c < z && b == y.min(c / 2)),
    ("z' = z-1 and x' = x+1", |[x, y, z], [a, b, c]| a == x + 1 && b == y && c == z - 1),
];

/// A claim's text, and the same of a position and whether it loses.
type Claim = (&'static str, fn(Position, bool) -> bool);

const CLAIMS: [Claim; 7] = [
    ("P iff x = y", |[x, y, _], loses| loses == (x == y)),
    ("P iff x xor y xor z = 0", |[x, y, z], loses| loses == (x ^ y ^ z == 0)),
    ("P iff x mod 2 = 0 and y mod 2 = 0", |[x, y, _], loses| loses == (x % 2 == 0 && y % 2 == 0)),
    ("P implies x <= y+z+3", |[x, y, z], loses| !loses || x <= y + z + 3),
    ("x = y+1 implies N", |[x, y, _], loses| x != y + 1 || !loses),
    ("x+y+z > 9 implies N or y != 4", |[x, y, z], loses| x + y + z <= 9 || !loses || y != 4),
    ("P iff x = 0", |[x, ..], loses| loses == (x == 0)),
];

/// The Grundy value, or under misère play 0 for a P-position and 1 for any other.
fn plain_mex(from: Position, rules: &[Rule], all: &[Position], play: Play, known: &mut HashMap<Position, u32>) -> u32 {
    if let Some(&value) = known.get(&from) {
        return value;
    }
    let signed = |position: Position| position.map(|count| count as i32);
    let options = all.iter().filter(|&&to| rules.iter().any(|rule| rule.1(signed(from), signed(to))));
    let values = Vec::from_iter(options.map(|&to| plain_mex(to, rules, all, play, known)));
    let value = match play {
        Play::Misere => u32::from(values.is_empty() || values.contains(&0)),
        _ => (0..).find(|value| !values.contains(value)).unwrap(),
    };
    known.insert(from, value);
    value
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_games_and_claims_agree_with_a_plain_mex(
        rules in prop::sample::subsequence(&RULES[..], 1..4),
        play in select(&[Play::Normal, Play::Misere][..]),
        claim in select(&CLAIMS[..]),
    ) {
        let moves = Vec::from_iter(rules.iter().map(|rule| rule.0)).join("; ");
        let n = if moves.contains('z') { 11 } else { 24 };
        let mut all = positions(n);
        all.retain(|&position| game(&moves).has(position, n));
        let table = HeapTable::solve(&game(&moves), n, play).unwrap();
        let mut known = HashMap::new();
        for &position in &all {
            let value = plain_mex(position, &rules, &all, play, &mut known);
            prop_assert_eq!(table.outcome(position), Some(if value == 0 { Outcome::P } else { Outcome::N }));
            prop_assert_eq!(table.grundy(position), (play == Play::Normal).then_some(value));
        }
        let first_failure = all.iter().copied().find(|position| !claim.1(*position, known[position] == 0));
        match (question(&moves, play, claim.0, "").prove().verdict, first_failure) {
            (Verdict::False(found), Some(first)) => prop_assert_eq!(found, big(first)),
            (Verdict::False([x, y, z]), None) => prop_assert!(x + y + z > n.into()),
            (Verdict::Outside(..), _) => prop_assert!(moves.contains('*')),
            (_, failure) => prop_assert_eq!(failure, None),
        }
    }
}
