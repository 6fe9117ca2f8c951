mod common;

use bittersweet::model::Model;
use bittersweet::pages::race::model::RaceModel;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::race::contest::{Contest, Ending, Rival, Steering, longest_show};
use bittersweet::puzzles::race::{Race, RaceError, Ratio, Regime, Verdict, odds};
use common::{assert_close, reference, seeded, standard_error};
use proptest::prelude::*;

fn race(query: &str) -> Race {
    common::opened::<RaceModel>(&format!("#/race?{query}")).settings().race()
}

fn finish(race: &Race, seed: u64, steering: Steering) -> Contest {
    let mut contest = Contest::new(race, Seed(seed), 0);
    while contest.ending().is_none() {
        contest.step(steering);
    }
    contest
}

#[test]
fn reference_races() {
    for row in reference("race") {
        let race = race(&["a", "b", "p", "q", "peas"].map(|key| format!("{key}={}", row[key])).join("&"));
        assert_eq!(race.verdict().name(), row["verdict"]);
        assert_eq!(race.regime().name(), row["regime"]);
        let odds = race.odds();
        for (column, value) in [
            ("threshold", Some(race.threshold())),
            ("seconds", race.seconds()),
            ("final_a", race.final_bowls().map(|bowls| bowls[0])),
            ("odds_a", odds.map(|odds| odds.a)),
            ("odds_tie", odds.map(|odds| odds.tie)),
            ("odds_b", odds.map(|odds| odds.b)),
        ] {
            match value {
                Some(value) => assert_close(value, row[column].parse().unwrap(), 1e-11),
                None => assert_eq!(row[column], ""),
            }
        }
    }
}

#[test]
fn verdicts_are_exact_to_the_last_typed_digit() {
    let near = |p: &str| race(&format!("a=3&b=4&q=0&p={p}")).verdict();
    assert_eq!(near("1/3"), Verdict::Tie);
    assert_eq!(near(&format!("0.{}", "3".repeat(38))), Verdict::B);
    assert_eq!(near(&format!("0.{}4", "3".repeat(37))), Verdict::A);
    assert_eq!(race("a=1&b=1&q=0&p=1e-300").verdict(), Verdict::A);
}

#[test]
fn bad_races_are_refused() {
    let new = |[a, b, p, q]: [u64; 4], peas| Race::new(a.into(), b.into(), p.into(), q.into(), peas);
    assert_eq!(new([0, 1, 0, 0], 1), Err(RaceError::NoSpeed));
    assert_eq!(new([1, 1, 0, 2], 1), Err(RaceError::ShareAboveOne));
    assert_eq!(new([1, 1, 0, 0], 0), Err(RaceError::BadPeas));
    assert_eq!(Ratio::new(1, 0), None);
}

#[test]
fn odds_stay_accurate_when_nearly_every_grab_is_a_steal() {
    // In the limit the 29 peas settle into a geometric law before the last one goes to A or B.
    let nines = format!("0.{}", "9".repeat(30));
    let odds = race(&format!("a=1.1&b=1&p={nines}&q={nines}&peas=30")).odds().unwrap();
    let total: f64 = (0..30).map(|held| 1.1f64.powi(held)).sum();
    let settled = |held: i32| 1.1f64.powi(held) / total;
    assert_close(odds.a, (16..30).map(settled).sum::<f64>() + settled(15) * 1.1 / 2.1, 1e-12);
    let even = race(&format!("a=1&b=1&p={nines}&q={nines}&peas=1000")).odds().unwrap();
    assert_close(even.tie, 0.001, 1e-12);
    assert_close(even.a, 0.4995, 1e-11);
}

#[test]
fn the_map_holds_the_same_odds() {
    let grid = odds::grid([1.0, 1.2], 30, 10, &mut |_| ());
    assert_close(grid[2 * 11 + 6].unwrap().a, race("").odds().unwrap().a, 1e-12);
    assert_eq!(grid[120], None);
}

#[test]
fn seeded_races_agree_with_the_exact_odds() {
    for query in ["", "a=1&b=2&p=1&q=0", "a=3&b=2&p=0.7&q=0.8&peas=8"] {
        let race = race(query);
        let runs = 20_000;
        let odds = race.odds().unwrap();
        let contests: Vec<_> = (0..runs).map(|seed| finish(&race, seed, Steering::Watch)).collect();
        for (verdict, chance) in [(Verdict::A, odds.a), (Verdict::Tie, odds.tie), (Verdict::B, odds.b)] {
            let count = contests.iter().filter(|contest| contest.ending() == Some(Ending::Finished(verdict))).count();
            assert_close(count as f64 / runs as f64, chance, 4.0 * standard_error(chance, runs));
        }
        let mean_seconds = contests.iter().map(|contest| contest.now().seconds).sum::<f64>() / runs as f64;
        assert_close(mean_seconds / race.seconds().unwrap(), 1.0, 4.0 / (runs as f64 * f64::from(race.peas())).sqrt());
    }
}

#[test]
fn a_seeded_race_is_frozen_and_ignores_the_frame_rate() {
    let stepped = finish(&race(""), 42, Steering::Watch);
    assert_eq!((stepped.now().bowls, stepped.now().seconds), ([10, 20], 29.412066932807683));
    let mut animated = Contest::new(&race(""), Seed(42), 0);
    while animated.ending().is_none() {
        animated.advance(0.37, Steering::Watch);
    }
    assert_eq!(animated.moments(), stepped.moments());
}

#[test]
fn races_that_would_not_end_are_stopped() {
    let watched = finish(&race("p=0.999999&q=1"), 1, Steering::Watch);
    assert_eq!((watched.ending(), watched.moments().len()), (Some(Ending::CutShort), longest_show(30) + 1));
    let stealing = Steering::Play { steal: true, rival: Rival::Avenger };
    assert_eq!(finish(&race("a=1.2&b=1"), 1, stealing).ending(), Some(Ending::Standoff));
}

#[test]
fn a_race_that_can_end_soon_is_let_run() {
    let lengths = (0..10).map(|seed| {
        let contest = finish(&race("p=.9&q=.9&peas=1000"), seed, Steering::Watch);
        assert_eq!(contest.now().centre, 0);
        contest.moments().len()
    });
    assert!(lengths.max().unwrap() > longest_show(1000) + 1);
    let taking = Steering::Play { steal: false, rival: Rival::Steady };
    assert_eq!(finish(&race("a=1&b=60&q=1"), 1, taking).now().centre, 0);
    assert_eq!(finish(&race("a=.01&b=100&q=1"), 1, taking).ending(), Some(Ending::CutShort));
}

#[test]
fn the_avenger_steals_back_what_it_loses() {
    let contest = finish(&race("a=1&b=2&peas=1000"), 1, Steering::Play { steal: true, rival: Rival::Avenger });
    let (steals, grabs) = contest.record(1);
    assert_close(f64::from(steals) / f64::from(grabs), 0.5, 4.0 * standard_error(0.5, grabs.into()));
}

fn queries() -> impl Strategy<Value = String> {
    (1..13, 1..13, 0..=6, 0..=6, 1..60)
        .prop_map(|(a, b, p, q, peas)| format!("a={a}/7&b={b}/7&p={p}/6&q={q}/6&peas={peas}"))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn swapping_the_players_mirrors_every_result(query in queries()) {
        let race = race(&query); let mirror = race.swapped();
        let mirrored = match race.verdict() {
            Verdict::A => Verdict::B,
            Verdict::B => Verdict::A,
            same => same,
        };
        prop_assert_eq!(mirror.verdict(), mirrored);
        prop_assert_eq!(mirror.regime() as usize, 4 - race.regime() as usize);
        prop_assert_eq!(mirror.seconds(), race.seconds());
        prop_assert_eq!(mirror.final_bowls(), race.final_bowls().map(|[a, b]| [b, a]));
        if let (Some(odds), Some(other)) = (race.odds(), mirror.odds()) {
            assert_close(odds.a, other.b, 1e-12);
            assert_close(odds.a + odds.tie + odds.b, 1.0, 1e-12);
        }
    }

    #[test]
    fn verdicts_are_those_that_the_regime_allows(query in queries()) {
        let allowed: &[Verdict] = match race(&query).regime() {
            Regime::AAlways => &[Verdict::A],
            Regime::AOrTie => &[Verdict::A, Verdict::Tie],
            Regime::Any => &[Verdict::A, Verdict::Tie, Verdict::B],
            Regime::BOrTie => &[Verdict::B, Verdict::Tie],
            Regime::BAlways => &[Verdict::B],
        };
        let verdict = race(&query).verdict();
        prop_assert!(verdict == Verdict::Endless || allowed.contains(&verdict));
    }

    #[test]
    fn peas_are_conserved(query in queries(), seed: u64) {
        let race = race(&query);
        for moment in finish(&race, seed, Steering::Watch).moments() {
            prop_assert_eq!(moment.centre + moment.bowls[0] + moment.bowls[1], race.peas());
        }
    }

    #[test]
    fn the_final_bowls_are_those_of_a_fluid_run_in_small_steps(query in queries()) {
        let race = race(&query);
        let [a, b, p, q] = race.parameters().map(Ratio::to_f64);
        let Some((seconds, bowls)) = race.seconds().zip(race.final_bowls()) else { return Ok(()) };
        let step = seconds / 2_000.0;
        let mut centre = f64::from(race.peas());
        let mut held = [0.0, 0.0];
        for _ in 0..2_000 {
            let taken = [(1.0 - p) * a * step, (1.0 - q) * b * step];
            centre -= taken[0] + taken[1];
            // Nothing can be stolen from an empty bowl.
            let net_theft = ((p * a - q * b) * step).clamp(-held[0] - taken[0], held[1] + taken[1]);
            held = [held[0] + taken[0] + net_theft, held[1] + taken[1] - net_theft];
        }
        assert_close(centre, 0.0, 1e-9);
        assert_close(held[0], bowls[0], 1e-9);
        assert_close(held[1], bowls[1], 1e-9);
    }
}
