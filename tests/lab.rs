mod common;

use bittersweet::jobs::lab::{BarAt, Chunk, Experiment, LabQuery, Survey, TableCache};
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bar::computer::{Level, reply};
use bittersweet::puzzles::bar::game::{Game, Playable};
use bittersweet::puzzles::bar::{Outcome, Position};
use bittersweet::puzzles::lab::played::LabPosition;
use bittersweet::puzzles::lab::{Fault, Formula, Play, Ruleset, Shape, ShapeError, Table, Test, Undefined};
use common::{reference, seeded};
use proptest::prelude::*;
use std::collections::HashMap;

fn table(shape: &str, n: u32, play: Play) -> Table {
    Table::solve(&Shape::new(&Formula::shape(shape).unwrap(), n).unwrap(), play)
}

fn test(claim: &str, only_where: &str) -> Test {
    Test {
        claim: Formula::statement(claim).unwrap(),
        only_where: (!only_where.is_empty()).then(|| Formula::statement(only_where).unwrap()),
    }
}

#[test]
fn the_reference_table() {
    for row in reference("lab") {
        let play = [("normal", Play::Normal), ("misere", Play::Misere), ("pass", Play::Pass)]
            .into_iter()
            .find(|it| it.0 == row["play"]);
        let table = table(&row["shape"], row["n"].parse().unwrap(), play.unwrap().1);
        let mut found = vec![table.bars().to_string(), table.p_positions().len().to_string()];
        found.push(table.max_grundy().map(|most| most.to_string()).unwrap_or_default());
        found.extend(match row["claim"].as_str() {
            "" => Default::default(),
            claim => {
                let report = table.test(&test(claim, &row["where"])).unwrap();
                let verdict = report.counterexamples.first().map_or("holds".into(), |[x, y, z]| format!("{x},{y},{z}"));
                [report.checked.to_string(), report.failures.to_string(), verdict]
            }
        });
        let wanted =
            ["bars", "p_positions", "max_grundy", "checked", "failures", "verdict"].map(|column| row[column].as_str());
        assert_eq!(found, wanted, "{} {}", row["shape"], row["claim"]);
    }
}

/// A bar, and whether its pass is unused.
type State = ([u32; 3], bool);

/// The Grundy value, whether the player to move wins, and the remoteness, from the definitions alone.
fn plainly(
    state @ (bar, has_pass): State,
    shape: &Shape,
    play: Play,
    known: &mut HashMap<State, (u32, bool, u32)>,
) -> (u32, bool, u32) {
    if let Some(&values) = known.get(&state) {
        return values;
    }
    let lowered = |axis: usize, count| {
        let mut left = bar;
        left[axis] = count;
        ([left[0], left[1].min(shape.height(left[0], left[2]).unwrap()), left[2]], has_pass)
    };
    let cuts = (0..3).flat_map(|axis| (0..bar[axis]).map(move |count| lowered(axis, count)));
    let states: Vec<State> = cuts.chain((has_pass && bar != [0; 3]).then_some((bar, false))).collect();
    let options: Vec<_> = states.into_iter().map(|next| plainly(next, shape, play, known)).collect();
    let grundy = (0..).find(|value| options.iter().all(|option| option.0 != *value)).unwrap();
    let quickest = options.iter().filter(|option| !option.1).map(|option| option.2 + 1).min();
    let slowest = options.iter().map(|option| option.2 + 1).max();
    let wins = quickest.is_some() || (options.is_empty() && play == Play::Misere);
    *known.entry(state).or_insert((grundy, wins, quickest.or(slowest).unwrap_or(0)))
}

/// Sums of steps, which never fall. Some are tall enough for values of several words.
fn shapes() -> impl Strategy<Value = Formula> {
    let step = (0..6u32, 0..6u32, prop_oneof![4 => 0..4u32, 1 => 60..90u32])
        .prop_map(|(x, z, rise)| format!("{rise}*min(1,(x+1)//{},(z+1)//{})", x + 1, z + 1));
    prop::collection::vec(step, 1..5).prop_map(|steps| Formula::shape(&steps.join("+")).unwrap())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_solver_agrees_with_the_definitions(formula in shapes(), play in prop::sample::select(&[Play::Normal, Play::Misere, Play::Pass][..])) {
        let shape = Shape::new(&formula, 5).unwrap();
        let mut known = HashMap::new();
        let table = Table::solve(&shape, play);
        for (x, z) in (0..=5).flat_map(|x| (0..=5).map(move |z| (x, z))) {
            for bar in (0..=shape.height(x, z).unwrap()).map(|y| [x, y, z]) {
                let (grundy, wins, remoteness) = plainly((bar, play == Play::Pass), &shape, play, &mut known);
                prop_assert_eq!(table.outcome(bar), Some(if wins { Outcome::N } else { Outcome::P }));
                prop_assert_eq!(table.grundy(bar), (play != Play::Misere).then_some(grundy));
                if x == z && bar[1] % 7 == 0 && bar[1] <= 80 {
                    // Under misère play the last bar counts as one move from the end, which keeps lost bars even.
                    prop_assert_eq!(LabPosition::new(&Ruleset::Bar(formula.clone()), play, bar).unwrap().outlook().unwrap().remoteness, remoteness + u32::from(play == Play::Misere));
                }
            }
        }
    }

    #[test]
    fn the_perfect_player_wins_every_won_game(
        formula in shapes(),
        play in prop::sample::select(&[Play::Normal, Play::Misere, Play::Pass][..]),
        seed in any::<u64>(),
    ) {
        let height = Shape::new(&formula, 5).unwrap().height(4, 5).unwrap().min(80);
        let mut game = Game::new(LabPosition::new(&Ruleset::Bar(formula.clone()), play, [4, height, 5]).unwrap());
        let winner = usize::from(game.start().outlook().unwrap().remoteness.is_multiple_of(2));
        while let Some(chosen) = reply(&game, if game.cuts().len() % 2 == winner { Level::Perfect } else { Level::Easy }, Seed(seed)) {
            game.play(chosen).unwrap();
        }
        prop_assert_eq!((game.cuts().len() + usize::from(play != Play::Misere)) % 2, winner);
    }
}

#[test]
fn a_seed_plays_the_same_game_in_cubes_as_on_the_bars_page() {
    for (k, level) in [(1, Level::Fair), (3, Level::Perfect), (2, Level::Easy)] {
        let mut tiles = Game::new(Position::new(k, 9, 5, 7).unwrap());
        let mut cubes = Game::new(
            LabPosition::new(&Ruleset::Bar(Formula::shape(&format!("(x+z)/{k}")).unwrap()), Play::Normal, [9, 5, 7])
                .unwrap(),
        );
        while let Some(cut) = reply(&tiles, level, Seed(42)) {
            assert_eq!(reply(&cubes, level, Seed(42)), Some(cut.into()));
            tiles.play(cut).and(cubes.play(cut.into())).unwrap();
        }
    }
}

/// Every step function on 0..=7 with heights up to 7, as a sum of steps. The table decides, and so does the theorem.
#[test]
fn a_step_bar_has_the_xor_for_its_grundy_value_just_when_it_has_the_ns_property() {
    let mut functions = vec![Vec::new()];
    for _ in 0..8 {
        functions = functions
            .iter()
            .flat_map(|start: &Vec<u32>| {
                (*start.last().unwrap_or(&0)..8).map(|next| [start.clone(), vec![next]].concat())
            })
            .collect();
    }
    let conjecture = test("G = y xor z", "x = 0");
    let mut with_property = 0;
    for heights in &functions {
        let rises = (1..8).map(|z| format!("+{}*min(1,z//{z})", heights[z] - heights[z - 1]));
        let holds = table(&format!("{}{}", heights[0], String::from_iter(rises)), 7, Play::Normal)
            .test(&conjecture)
            .unwrap()
            .failures
            == 0;
        let pairs = (1..=3).flat_map(|i| (0..8).flat_map(move |z| (0..8).map(move |other| (i, z, other))));
        let has_property = pairs
            .filter(|(i, z, other)| z >> i == other >> i)
            .all(|(i, z, other)| heights[z] >> (i - 1) == heights[other] >> (i - 1));
        assert_eq!(holds, has_property, "{heights:?}");
        with_property += u32::from(holds);
    }
    assert_eq!(functions.len(), 6_435);
    assert!(with_property > 20);
}

#[test]
fn suggestions_rediscover_the_known_formulas() {
    for (shape, play, claim, exceptions) in [
        ("x+z", Play::Normal, "P iff (x-1) xor y xor (z-1) = 0", 0),
        ("(x+z)/3", Play::Normal, "P iff x xor y xor z = 0", 0),
        ("(z+1)/2", Play::Pass, "P iff (x+1) xor y xor (z+1) = 1", 1),
        ("(x+z)/4", Play::Normal, "P iff x xor y xor z = 0", 328),
    ] {
        let table = table(shape, 32, play);
        let best = table.suggest();
        assert_eq!((best.claim().to_string().as_str(), best.report.failures), (claim, exceptions));
        assert_eq!(table.test(&test(claim, "")).unwrap(), best.report);
    }
}

#[test]
fn a_shape_is_refused_with_its_cause() {
    let refusal = |text: &str, n| Shape::new(&Formula::shape(text).unwrap(), n).unwrap_err();
    assert_eq!(refusal("z-1", 4), ShapeError::Negative([0, 0]));
    assert_eq!(refusal("x mod 3", 4), ShapeError::Falls([[2, 0], [3, 0]]));
    assert_eq!(
        refusal("x//(z-2)**2", 4),
        ShapeError::Undefined(Undefined { bar: [0, 0, 2], fault: Fault::DividesByZero })
    );
    assert_eq!(refusal("2**x", 256), ShapeError::TooLarge { fits: Some(10) });
    assert_eq!(refusal("1024", 256), ShapeError::TooLarge { fits: Some(138) });
    assert_eq!(refusal("1025", 1), ShapeError::TooLarge { fits: None });
    assert_eq!(refusal("0", u32::MAX), ShapeError::TooLarge { fits: Some(256) });
}

#[test]
fn a_resized_shape_is_the_one_measured_afresh_and_is_refused_alike() {
    for text in ["(x+z)/4", "z", "x*z", "1024", "2**x", "x mod 9", "min(x, 20) - x//30", "(x+z)//(40-z)"] {
        let formula = Formula::shape(text).unwrap();
        let sizes = [0, 1, 8, 9, 33, 138, 139, 256, 257];
        for shape in sizes.iter().filter_map(|&from| Shape::new(&formula, from).ok()) {
            for n in sizes {
                assert_eq!(
                    shape.resized(&formula, n),
                    Shape::new(&formula, n),
                    "{text} from {:?} to {n}",
                    shape.largest()
                );
            }
        }
    }
    let formula = Formula::shape("(x+3*z)/4").unwrap();
    let shape =
        [40, 7, 25].into_iter().fold(Shape::new(&formula, 3).unwrap(), |shape, n| shape.resized(&formula, n).unwrap());
    for (x, z) in (0..=26).flat_map(|x| (0..=26).map(move |z| (x, z))) {
        assert_eq!(shape.height(x, z), (x.max(z) <= 25).then_some((x + 3 * z) / 4));
    }
}

/// The finding, and how many chunks it took.
fn ask<T: LabQuery>(cache: &mut TableCache, experiment: &Experiment, query: &T) -> (T::Finding, u32) {
    (1..)
        .find_map(|chunks| {
            if let Chunk::Found(finding) = cache.work(experiment, query) { Some((finding, chunks)) } else { None }
        })
        .unwrap()
}

#[test]
fn the_cache_works_in_chunks_keeps_its_table_and_resumes_a_search() {
    let experiment = |n| Experiment { ruleset: Ruleset::Bar(Formula::shape("x+z").unwrap()), n, play: Play::Normal };
    let mut cache = TableCache::default();
    let conjecture = test("P iff x xor y xor z = 0", "");
    assert!(matches!(cache.work(&experiment(200), &Survey), Chunk::Working(share) if share < 0.2));
    let (census, chunks) = ask(&mut cache, &experiment(140), &Survey);
    assert_eq!((census.p_positions.len(), chunks), (140 * 140 + 1, 3));
    assert!(matches!(cache.work(&experiment(140), &conjecture), Chunk::Working(_)));
    assert_eq!(ask(&mut cache, &experiment(140), &BarAt([1, 1, 2])).1, 1);
    let (verdict, chunks) = ask(&mut cache, &experiment(140), &conjecture);
    assert_eq!((verdict.unwrap().report, chunks), (table("x+z", 140, Play::Normal).test(&conjecture).unwrap(), 2));
    let costly = test(&format!("{} >= 0", ["x*z"; 30].join("+")), "");
    assert!(ask(&mut cache, &experiment(140), &costly).1 > 20, "a chunk is a share of the work, and not of the bars");
}
