mod common;

use bittersweet::polygon::area;
use bittersweet::puzzles::bar::challenges::{LAST_CHALLENGE, challenge};
use bittersweet::puzzles::bar::computer::{Level, best_cuts, reply};
use bittersweet::puzzles::bar::formula::ClosedForm;
use bittersweet::puzzles::bar::game::{Game, default_start, fresh_start};
use bittersweet::puzzles::bar::{Axis, Cut, Outcome, Position, PositionError, p_positions, shape};
use bittersweet::puzzles::{Purpose, Seed};
use common::{assert_close, reference};
use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;

fn bars(k: u32, n: u32) -> impl Iterator<Item = Position> {
    (0..=n).flat_map(move |x| {
        (0..=n).flat_map(move |z| (0..=(x + z) / k).map(move |y| Position::new(k, x, y, z).unwrap()))
    })
}

fn sweep(k: u32, n: u16) -> Vec<[u32; 3]> {
    p_positions(NonZeroU32::new(k).unwrap(), n)
}

fn names(cuts: &[Cut]) -> String {
    cuts.iter().map(Cut::to_string).collect::<Vec<_>>().join(" ")
}

/// Grundy value and remoteness of any impartial game, whose positions come with their options first.
fn solve_by_mex<T: Copy + Eq + std::hash::Hash>(
    positions: impl Iterator<Item = T>,
    options: impl Fn(T) -> Vec<T>,
) -> HashMap<T, (u32, u32)> {
    let mut solved: HashMap<T, (u32, u32)> = HashMap::new();
    for position in positions {
        let next: Vec<_> = options(position).iter().map(|option| solved[option]).collect();
        let grundy = (0..).find(|value| next.iter().all(|option| option.0 != *value)).unwrap();
        let win = next.iter().filter(|option| option.0 == 0).map(|option| option.1 + 1).min();
        let delay = next.iter().map(|option| option.1 + 1).max();
        solved.insert(position, (grundy, win.or(delay).unwrap_or(0)));
    }
    solved
}

#[test]
fn reference_positions() {
    for row in reference("bar") {
        let [k, x, y, z] = ["k", "x", "y", "z"].map(|column| row[column].parse().unwrap());
        let bar = Position::new(k, x, y, z).unwrap();
        assert_eq!(format!("{:?}", bar.outcome()), row["outcome"], "{bar}");
        assert_eq!(bar.grundy().to_string(), row["grundy"], "{bar}");
        assert_eq!(bar.remoteness().to_string(), row["remoteness"], "{bar}");
        assert_eq!(names(&bar.winning_cuts()), row["winning_cuts"], "{bar}");
    }
}

#[test]
fn reference_gasket_counts() {
    for row in reference("gasket") {
        assert_eq!(sweep(row["k"].parse().unwrap(), row["n"].parse().unwrap()).len().to_string(), row["count"]);
    }
}

#[test]
fn table_sweep_and_formulas_agree_with_a_generic_solver() {
    for k in 1..=12 {
        let solved = solve_by_mex(bars(k, 40).map(Position::counts), |[x, y, z]| {
            let x_cuts = (0..x).map(|u| [u, y.min((u + z) / k), z]);
            let z_cuts = (0..z).map(|w| [x, y.min((x + w) / k), w]);
            x_cuts.chain((0..y).map(|v| [x, v, z])).chain(z_cuts).collect()
        });
        let swept: HashSet<_> = sweep(k, 40).into_iter().collect();
        for bar in bars(k, 40) {
            let (grundy, remoteness) = solved[&bar.counts()];
            assert_eq!((bar.grundy(), bar.remoteness()), (grundy, remoteness), "k = {k}, {bar}");
            assert_eq!(swept.contains(&bar.counts()), grundy == 0, "k = {k}, {bar}");
            if let Some(formula) = ClosedForm::of(k) {
                assert_eq!(formula.is_p_position(bar.counts()), grundy == 0, "k = {k}, {bar}");
            }
        }
    }
}

#[test]
fn formulas_hold_as_far_as_the_gasket_reaches() {
    for k in (1..=11).step_by(2) {
        let formula = ClosedForm::of(k).unwrap();
        let mut expected = vec![[0, 0, 0]];
        for (x, z) in (0..=1024).flat_map(|x| (0..=1024).map(move |z| (x, z))).skip(1) {
            if let Some([left, _, right]) = formula.terms([x, 0, z])
                && left ^ right <= (x + z) / k
            {
                expected.push([x, left ^ right, z]);
            }
        }
        assert!(sweep(k, 1024) == expected, "k = {k}");
    }
}

#[test]
fn the_flat_view_is_the_odd_entries_of_pascals_triangle() {
    for j in 0..=7 {
        let mut odd = HashSet::new();
        let mut row = vec![1u8];
        for y in 0..1 << j {
            odd.extend((0..=y).filter(|&i| row[i as usize] == 1).map(|i: i32| (2 * i - y, y)));
            row =
                (0..=row.len()).map(|i| row.get(i).unwrap_or(&0) ^ row.get(i.wrapping_sub(1)).unwrap_or(&0)).collect();
        }
        let points = sweep(1, 1 << j);
        assert_eq!(points.len(), 4usize.pow(j) + 1);
        assert_eq!(odd.len(), 3usize.pow(j));
        assert_eq!(points[1..].iter().map(|&[x, y, z]| (z as i32 - x as i32, y as i32)).collect::<HashSet<_>>(), odd);
    }
}

#[test]
fn impossible_bars_and_cuts_are_refused() {
    assert_eq!(Position::new(3, 4, 3, 3), Err(PositionError::TooTall { limit: 2 }));
    assert_eq!(Position::new(0, 1, 1, 1), Err(PositionError::BadK));
    assert_eq!(Position::new(1, u32::MAX, 0, u32::MAX), Err(PositionError::TooWide));
    let error = default_start(1).play(Cut { axis: Axis::X, leaves: 5 }).unwrap_err();
    assert_eq!(error.to_string(), "{5,7,6} has no groove x5");
}

#[test]
fn the_drawn_shape_obeys_the_cut_rule() {
    for bar in (1..=5).flat_map(|k| bars(k, 7)) {
        let outline = shape::outline(bar);
        for (cut, next) in bar.options() {
            let piece = area(&shape::piece(bar, cut));
            assert!(piece > 0.4, "{cut} takes nothing from {bar}");
            assert_close(area(&outline) - piece, area(&shape::outline(next)), 1e-9);
            assert!(shape::groove_in(bar.k(), cut, &outline).is_some(), "{bar} lacks {cut}");
            assert_eq!(shape::aim(bar, shape::handle(bar, cut), 0.5).unwrap().cut, cut, "{bar}");
        }
        for axis in Axis::ALL {
            let missing = Cut { axis, leaves: bar.counts()[axis as usize] };
            assert_close(area(&shape::piece(bar, missing)), 0.0, 1e-9);
        }
    }
    assert_close(area(&shape::outline(Position::new(3, 0, 0, 0).unwrap())), area(&shape::BITTER_TILE), 1e-12);
}

#[test]
fn a_crossing_is_in_doubt_and_open_paper_is_nothing() {
    let bar = default_start(1);
    assert!(shape::aim(bar, (0.5, shape::ROW), 0.5).unwrap().margin < 1e-9);
    assert_eq!(shape::aim(bar, (-5.0, 6.0), 0.5), None);
}

#[test]
fn perfect_wins_every_n_position_against_every_line() {
    for k in 1..=12 {
        // Options come first in `bars`, so this is an induction over whatever the seed may pick.
        let mut won = HashSet::new();
        for bar in bars(k, 8).filter(|bar| bar.outcome() == Outcome::N) {
            let best = best_cuts(bar);
            assert!(best.contains(&reply(&Game::new(bar), Level::Perfect, Seed(7)).unwrap()));
            for cut in best {
                assert!(bar.play(cut).unwrap().options().iter().all(|(_, next)| won.contains(next)), "{bar} {cut}");
            }
            won.insert(bar);
        }
    }
}

#[test]
fn stronger_levels_beat_a_random_player_more_often() {
    let wins = [Level::Easy, Level::Fair, Level::Perfect].map(|level| {
        let computer_wins = |&seed: &u64| {
            let mut game = Game::new(default_start(1));
            let mut dice = Seed(seed).dice(Purpose::BarSetup, 1);
            while !game.position().is_over() {
                let cuts: Vec<_> = game.position().cuts().collect();
                let random = cuts[dice.below(cuts.len())];
                let cut =
                    if game.cuts().len().is_multiple_of(2) { random } else { reply(&game, level, Seed(seed)).unwrap() };
                game.play(cut).unwrap();
            }
            game.cuts().len().is_multiple_of(2)
        };
        (0..10_000).filter(computer_wins).count()
    });
    // The figures in docs/mathematics.md.
    assert_eq!(wins, [8_032, 9_339, 10_000]);
}

#[test]
fn seeded_replies_are_frozen() {
    let games = [Level::Easy, Level::Fair, Level::Perfect].map(|level| {
        let mut game = Game::new(default_start(1));
        while let Some(cut) = reply(&game, level, Seed(42)) {
            game.play(cut).unwrap();
        }
        names(game.cuts())
    });
    assert_eq!(games, ["y3 x4 y1 z1 x1 y0 z0 x0", "y1 z1 x1 y0 x0 z0", "y1 z5 y0 z4 x4 x3 z3 x2 z2 z1 x1 z0 x0"]);
}

#[test]
fn default_and_fresh_bars_are_frozen_and_have_the_wanted_outcome() {
    assert_eq!(
        (1..=12).map(|k| default_start(k).counts()[1]).collect::<Vec<_>>(),
        [7, 5, 2, 2, 2, 0, 1, 1, 0, 0, 1, 0]
    );
    let fresh = [0, 1, 2].map(|round| fresh_start(default_start(1), Outcome::N, Seed(42), round).counts());
    assert_eq!(fresh, [[5, 7, 3], [6, 2, 6], [6, 8, 7]]);
    for start in (1..=12).map(default_start) {
        assert_eq!(start.outcome(), Outcome::N);
        for (seed, outcome) in (0..40).zip([Outcome::N, Outcome::P].into_iter().cycle()) {
            let fresh = fresh_start(start, outcome, Seed(seed), 0);
            assert_eq!((fresh.outcome(), fresh.k()), (outcome, start.k()));
            assert_ne!(fresh, start);
        }
    }
}

#[test]
fn challenges_have_the_answers_that_their_lessons_teach() {
    let answers: Vec<_> =
        (1..=LAST_CHALLENGE).map(|number| names(&challenge(number).unwrap().winning_cuts())).collect();
    assert_eq!(answers, ["z0", "z2", "y0", "z0", "z2", "y2", "z4", "y1", "x4", "x6 y2 z4", "z1", "z7"]);
}

#[test]
fn the_review_finds_the_losers_last_mistake() {
    let mut game = Game::new(Position::new(1, 2, 0, 3).unwrap());
    for (axis, leaves) in [(Axis::X, 1), (Axis::Z, 1), (Axis::X, 0), (Axis::Z, 0)] {
        game.play(Cut { axis, leaves }).unwrap();
    }
    assert_eq!(game.decisive_mistake(), Some(0));
    let mut hopeless = Game::new(Position::new(1, 1, 0, 1).unwrap());
    for axis in [Axis::X, Axis::Z] {
        hopeless.play(Cut { axis, leaves: 0 }).unwrap();
    }
    assert_eq!(hopeless.decisive_mistake(), None);
}
