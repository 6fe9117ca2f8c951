mod common;

use bittersweet::jobs::{Reply, Request, Simulation, SimulationBatch, answer, decode, encode};
use bittersweet::puzzles::bag::estimate::{RunningTally, Tally};
use bittersweet::puzzles::bag::{Bag, BagError, Rule, kernel, meal, odds};
use bittersweet::puzzles::{Purpose, Seed};
use common::{assert_close, reference, seeded, standard_error};
use proptest::prelude::*;

const RULES: [Rule; 2] = [Rule::Match, Rule::Restart];

fn bag(milk: u32, dark: u32) -> Bag {
    Bag::new(milk, dark).unwrap()
}

fn as_float(fraction: &str) -> f64 {
    let (top, bottom) = fraction.split_once('/').unwrap();
    let scaled = |digits: &str| format!("{digits}e-{}", bottom.len()).parse::<f64>().unwrap();
    scaled(top) / scaled(bottom)
}

/// Runs batches through the workers' protocol, and returns each group of `workers` in reverse order.
fn simulate(bag: Bag, rule: Rule, seed: u64, trials: u64, workers: usize) -> Simulation {
    let mut simulation = Simulation::new(bag, rule, Seed(seed), trials);
    while !simulation.is_finished() {
        let batches: Vec<SimulationBatch> = (0..workers).filter_map(|_| simulation.next_batch()).collect();
        for batch in batches.iter().rev() {
            answer(&encode(&Request::from(*batch)), &mut |reply| match decode(&reply) {
                Some(Reply::Done(output)) => simulation.accept(batch, output),
                other => panic!("{other:?}"),
            });
        }
    }
    simulation
}

#[test]
fn reference_bags() {
    for row in reference("bag") {
        let rule = if row["rule"] == "match" { Rule::Match } else { Rule::Restart };
        let bag = bag(row["milk"].parse().unwrap(), row["dark"].parse().unwrap());
        assert_close(bag.chance(rule), row["chance"].parse().unwrap(), 1e-14);
        assert_close(bag.mean_draws(rule), row["draws"].parse().unwrap(), 1e-11);
        assert_eq!(bag.fraction(rule).unwrap(), row["fraction"]);
    }
}

#[test]
fn limits() {
    assert_eq!(Bag::new(0, 0), Err(BagError::Empty));
    assert_eq!(Bag::new(1, 10_001), Err(BagError::TooMany));
    assert_eq!(bag(41, 61).fraction(Rule::Match), None);
    assert_eq!(bag(0, 10_000).fraction(Rule::Match).unwrap(), "0/1");
    let longest = bag(1, 2_500).fraction(Rule::Match).unwrap();
    assert_close(as_float(&longest), bag(1, 2_500).chance(Rule::Match), 1e-13);
}

#[test]
fn large_bags_keep_nine_places() {
    // Expected values come from the plain recurrences in 113-bit floating point.
    for (milk, dark, rule, chance, draws) in [
        (1, 10000, Rule::Match, 0.411829424641112, 10018.71432630838),
        (10000, 9000, Rule::Match, 0.500001230983485, 37960.78321373989),
        (10000, 9000, Rule::Restart, 0.500000000000000, 28482.27993448314),
    ] {
        assert_close(bag(milk, dark).chance(rule), chance, 1e-12);
        assert_close(bag(milk, dark).mean_draws(rule), draws, 1e-9);
    }
}

#[test]
fn curve_and_square_are_the_same_chances() {
    let square = odds::square(9, Rule::Match, &mut |_| ());
    assert_eq!(square[9..18], odds::curve(2, 9, Rule::Match, &mut |_| ()));
    assert_eq!(square[9 + 7], Bag::CLASSIC.chance(Rule::Match));
}

#[test]
fn the_generator_and_its_draws_are_frozen() {
    let mut dice = Seed(42).dice(Purpose::Simulation, 3);
    assert_eq!([dice.word(), dice.word()], [3167571703, 3632861696]);
    let counts = RULES.map(|rule| simulate(Bag::CLASSIC, rule, 42, 100_000, 1).history().total().milk);
    assert_eq!(counts, [46186, 50034]);
    let draws = meal::moments(Bag::CLASSIC, Rule::Match, Seed(42), 0).into_iter().filter_map(|meal| meal.last_draw);
    assert_eq!(draws.map(|draw| &draw.kind.name()[..1]).collect::<String>(), "dmdddddmdmddmmmddd");
}

#[test]
fn simulations_find_the_exact_chance_and_tell_the_rules_apart() {
    for (milk, dark, trials) in [(1, 2, 400_000), (2, 8, 400_000), (9, 3, 400_000), (1, 300, 20_000), (60, 45, 40_000)]
    {
        for (rule, other) in [(Rule::Match, Rule::Restart), (Rule::Restart, Rule::Match)] {
            let bag = bag(milk, dark);
            let error = standard_error(0.5, trials);
            let share = simulate(bag, rule, 1, trials, 1).history().total().share();
            assert_close(share, bag.chance(rule), 4.0 * error);
            if milk < 10 {
                assert!((share - bag.chance(other)).abs() > 8.0 * error);
            }
        }
    }
}

#[test]
fn one_worker_and_several_agree_and_any_beginning_is_a_run_of_its_own() {
    let run = |trials, workers| simulate(bag(300, 500), Rule::Match, 9, trials, workers).history().clone();
    let alone = run(70_001, 1);
    assert_eq!(alone, run(70_001, 3));
    for part in [alone.points()[40], alone.points()[alone.points().len() - 4]] {
        assert_eq!(run(part.trials, 2).total(), part);
    }
}

#[test]
fn the_history_stays_small_and_the_wilson_band_is_right() {
    let mut history = RunningTally::default();
    (0..1_000_000).for_each(|_| history.add(512, 1024));
    assert!((100..600).contains(&history.points().len()));
    assert_eq!(history.total(), Tally { milk: 512_000_000, trials: 1_024_000_000 });
    let (low, high) = Tally { milk: 5, trials: 10 }.wilson();
    assert_close(low, 0.236_593, 1e-6);
    assert_close(high, 0.763_407, 1e-6);
}

#[test]
fn a_worker_refuses_what_it_cannot_read() {
    let mut replies = Vec::new();
    answer(&[200, 1, 2], &mut |reply| replies.push(reply));
    assert_eq!(replies, [encode(&<Reply>::Refused)]);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn floats_match_fractions(milk in 1..30u32, dark in 1..30u32) {
        for rule in RULES {
            assert_close(bag(milk, dark).chance(rule), as_float(&bag(milk, dark).fraction(rule).unwrap()), 1e-14);
        }
        prop_assert_eq!(bag(milk, dark).fraction(Rule::Restart).unwrap(), "1/2");
    }

    #[test]
    fn swapping_the_kinds_mirrors_the_chance(milk in 0..300u32, dark in 1..300u32) {
        for rule in RULES {
            assert_close(bag(milk, dark).chance(rule), 1.0 - bag(dark, milk).chance(rule), 1e-12);
            assert_close(bag(milk, dark).mean_draws(rule), bag(dark, milk).mean_draws(rule), 1e-10);
        }
    }

    #[test]
    fn the_simd_kernel_counts_what_the_plain_rules_count(
        milk in 0..25u32, dark in 0..25u32, seed: u64, first in 0..3u64, trials in 3_000..14_000u64,
    ) {
        let bag = Bag::new(milk, dark).unwrap_or(Bag::CLASSIC);
        let streams = first..trials.div_ceil(1024);
        for rule in RULES {
            let plainly = |stream: u64| {
                meal::endings(bag, rule, Seed(seed), stream).take((trials - stream * 1024) as usize).map(u16::from).sum()
            };
            let expected: Vec<u16> = streams.clone().map(plainly).collect();
            prop_assert_eq!(kernel::milk_endings(bag, rule, Seed(seed), streams.clone(), trials), expected);
        }
    }

    #[test]
    fn the_chance_along_a_meal_runs_from_the_bags_to_its_ending(milk in 0..20u32, dark in 1..20u32, seed: u64) {
        for rule in RULES {
            let moments = meal::moments(bag(milk, dark), rule, Seed(seed), 0);
            let chances = odds::along(&moments, &mut |_| ());
            for (meal, &chance) in moments.iter().zip(&chances) {
                match Bag::new(meal.milk, meal.dark) {
                    Ok(left) => prop_assert_eq!(chance, odds::chances(left, rule, &mut |_| ()).when(meal.to_match)),
                    Err(_) => prop_assert_eq!(chance, chances[chances.len() - 2]),
                }
            }
        }
    }
}

#[test]
fn the_curve_levels_off_where_the_closed_form_and_a_long_curve_say() {
    // With one milk the chance is the product of (d² + d)/(d² + d + 1) over all d.
    let pi = std::f64::consts::PI;
    assert_close(odds::level(1).unwrap(), pi / (3f64.sqrt() * pi / 2.0).cosh(), 1e-10);
    for milk in [2, 10, 100] {
        let far = odds::curve(milk, 200_000, Rule::Match, &mut |_| ());
        assert_close(odds::level(milk).unwrap(), *far.last().unwrap(), 1e-6);
    }
    assert_eq!((odds::level(0), odds::level(101)), (None, None));
}

#[test]
fn the_band_reaches_exactly_to_a_certain_ending() {
    for trials in 1..300 {
        assert_eq!(Tally { milk: 0, trials }.wilson().0, 0.0);
        assert_eq!(Tally { milk: trials, trials }.wilson().1, 1.0);
    }
}
