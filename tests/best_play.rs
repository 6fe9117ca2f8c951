//! The race in which every grab is a choice: its solver, its review, and its two modes.

mod common;

use bittersweet::link::Exact;
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::race::model::{Action, RaceModel, RacePhase};
use bittersweet::puzzles::race::contest::{Contest, Ending, Steering};
use bittersweet::puzzles::race::{BestPlay, Player, Race, Target};
use bittersweet::puzzles::{Purpose, Seed};
use common::{assert_close, reference, seeded};
use proptest::prelude::*;

fn model(query: &str, actions: impl IntoIterator<Item = Action>) -> RaceModel {
    common::after(&format!("#/race?{query}"), actions)
}

fn race(query: &str) -> Race {
    model(query, []).settings().race()
}

/// Plays on until the race is over, or `aim` has nothing to say.
fn play(model: &mut RaceModel, mut aim: impl FnMut(&RaceModel) -> Option<Target>) {
    loop {
        let action = match model.phase() {
            RacePhase::Ready => Action::Toggle,
            RacePhase::Running => Action::Tick(1.0),
            RacePhase::Waiting(_) => match aim(model) {
                Some(target) => Action::Aim(target),
                None => return,
            },
            RacePhase::Over(_) | RacePhase::Paused => return,
        };
        model.apply(action);
    }
}

fn played(query: &str, aim: impl FnMut(&RaceModel) -> Option<Target>) -> RaceModel {
    let mut model = model(query, []);
    play(&mut model, aim);
    model
}

fn perfectly(model: &RaceModel) -> Option<Target> {
    Some(model.live()?.worths()?.choice())
}

/// Sweeps of the equation as it is stated, empty steals and all, from a start of 0 or of 1.
fn swept([a, b]: [f64; 2], peas: usize, start: f64) -> Vec<Vec<f64>> {
    let share = a / (a + b);
    let mut value = vec![vec![start; peas + 2]; peas + 2];
    (0..=peas).for_each(|i| value[i][peas - i] = [0.0, 0.5, 1.0][((2 * i).cmp(&peas) as i8 + 1) as usize]);
    for (level, _) in (0..peas).rev().flat_map(|level| (0..3000).map(move |sweep| (level, sweep))) {
        for (i, j) in (0..=level).map(|i| (i, level - i)) {
            let a_steals = if j > 0 { value[i + 1][j - 1] } else { value[i][j] };
            let b_steals = if i > 0 { value[i - 1][j + 1] } else { value[i][j] };
            value[i][j] = share * value[i + 1][j].max(a_steals) + (1.0 - share) * value[i][j + 1].min(b_steals);
        }
    }
    value
}

#[test]
fn reference_scores() {
    for row in reference("best") {
        let race = race(&["a", "b", "peas"].map(|key| format!("{key}={}", row[key])).join("&"));
        assert_close(race.best_play().unwrap().score(), row["score_a"].parse().unwrap(), 1e-11);
    }
    assert_close(BestPlay::solve([1.0, 1.01], 200).unwrap().score(), 0.329_982_082_7, 1e-10);
}

#[test]
fn every_pair_of_bowls_agrees_with_plain_sweeps() {
    for (speeds, start) in
        [[1.0, 1.2], [1.0, 1.0], [3.0, 1.0]].into_iter().flat_map(|speeds| [(speeds, 0.0), (speeds, 1.0)])
    {
        let play = BestPlay::solve(speeds, 12).unwrap();
        let value = swept(speeds, 12, start);
        for (i, j) in (0..=12).flat_map(|i| (0..=12 - i).map(move |j| (i, j))) {
            assert_close(play.score_at([i, j]).unwrap(), value[i as usize][j as usize], 1e-11);
        }
    }
}

#[test]
fn what_cannot_be_solved_is_refused() {
    for speeds in [[0.0, 1.0], [1.0, 0.0], [-1.0, -1.0], [f64::NAN, 1.0], [f64::INFINITY, 1.0], [1.0, f64::INFINITY]] {
        assert_eq!(BestPlay::solve(speeds, 5), None, "{speeds:?}");
    }
    assert_eq!([0, 201].map(|peas| BestPlay::solve([1.0; 2], peas)), [None, None]);
    let play = BestPlay::solve([1.0; 2], 5).unwrap();
    assert_eq!([[6, 0], [u32::MAX, 1]].map(|bowls| play.score_at(bowls)), [None, None]);
    assert_eq!([[5, 0], [2, 3], [u32::MAX, 0]].map(|bowls| play.worths(Player::A, bowls)), [None; 3]);
}

#[test]
fn of_two_aims_worth_the_same_the_centre_is_chosen() {
    let worths = BestPlay::solve([1.0; 2], 12).unwrap().worths(Player::B, [5, 5]).unwrap();
    assert_eq!((worths.better(), worths.choice()), (None, Target::Centre));
}

#[test]
fn no_fixed_share_beats_the_value_and_best_play_reaches_it() {
    const RACES: u32 = 6_000;
    let race = race("a=1&b=1.2&peas=8");
    let play = race.best_play().unwrap();
    for share in [Some(0.0), Some(0.3), Some(0.6), Some(0.9), Some(1.0), None] {
        let mut dice = Seed(5).dice(Purpose::Simulation, 0);
        let mut score = |round| {
            let mut contest = Contest::new(&race, Seed(3), round);
            while let Some(player) = contest.next_player() {
                contest.step(Steering::Chosen(match share.filter(|_| player == Player::A) {
                    Some(share) if dice.unit() < share => Target::Rival,
                    Some(_) => Target::Centre,
                    None => play.worths(player, contest.now().bowls).unwrap().choice(),
                }));
            }
            play.score_at(contest.now().bowls).unwrap()
        };
        let scores = Vec::from_iter((0..RACES).map(&mut score));
        let mean = scores.iter().sum::<f64>() / f64::from(RACES);
        let error = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / f64::from(RACES);
        assert!(mean < play.score() + 4.0 * error, "{share:?} scores {mean}");
        assert!(share.is_some() || mean > play.score() - 4.0 * error, "best play scores {mean}");
    }
}

#[test]
fn a_seed_replays_a_race_given_the_same_choices() {
    let grabs = |model: RaceModel| {
        let grabs = model.live().unwrap().contest.moments().iter().filter_map(|moment| moment.grab);
        String::from_iter(grabs.map(|grab| [['a', 'A'], ['b', 'B']][grab.player][usize::from(grab.steal)]))
    };
    assert_eq!(grabs(played("mode=best&peas=6&seed=42", |_| Some(Target::Centre))), "bbbabb");
    // The order of grabs is the one that the same seed gives a watched race, whatever p and q are.
    let order = grabs(played("mode=friend&peas=6&seed=42&p=1&q=1", |_| Some(Target::Centre)));
    assert_eq!(order, grabs(model("peas=6&seed=42&p=0&q=0", [Action::Toggle, Action::Tick(1e6)])));
}

#[test]
fn the_race_waits_for_a_person_and_a_person_cannot_choose_for_the_computer() {
    let mut model = played("mode=best&seed=1", |_| None);
    let waiting = model.clone();
    [Action::Tick(1e6), Action::Step, Action::Pause, PageAction::Leave.into()]
        .into_iter()
        .for_each(|action| model.apply(action));
    assert_eq!((model.phase(), model.live()), (RacePhase::Waiting(Player::A), waiting.live()));
    while model.phase() != RacePhase::Running {
        model.apply(Action::Aim(Target::Centre));
    }
    let thinking = model.clone();
    [Action::Aim(Target::Centre), Action::Tick(0.5), Action::PickShares([0, 0])]
        .into_iter()
        .for_each(|action| model.apply(action));
    assert_eq!(model.live(), thinking.live());
}

#[test]
fn only_a_person_calls_a_standoff_and_only_after_twenty_steals() {
    let steal = |count| {
        model("mode=friend&seed=1", [Action::Toggle].into_iter().chain(vec![Action::Aim(Target::Rival); count]))
    };
    for (count, ending) in [(19, None), (20, Some(Ending::Standoff)), (2_000, Some(Ending::Standoff))] {
        let mut model = steal(count);
        assert!(matches!(model.phase(), RacePhase::Waiting(_)));
        model.apply(Action::CallStandoff);
        assert_eq!(model.live().unwrap().contest.ending(), ending);
    }
}

#[test]
fn a_replay_has_the_same_luck_and_the_same_sliders() {
    let finished = played("mode=best&a=2/3&peas=12&seed=4", |_| Some(Target::Centre));
    let worst = *finished.live().unwrap().review().unwrap().worst().unwrap();
    let mut model = finished.clone();
    [Action::SetPeas(500), Action::SetSpeed(Player::A, Exact::hundredths(7)), Action::Replay(worst.index)]
        .into_iter()
        .for_each(|action| model.apply(action));
    assert_eq!(
        (model.phase(), model.live().unwrap().contest.now().bowls),
        (RacePhase::Waiting(Player::A), worst.bowls)
    );
    play(&mut model, |_| Some(Target::Centre));
    assert_eq!((model.live(), model.link()), (finished.live(), finished.link()));
}

#[test]
fn a_short_race_is_offered_and_too_many_peas_stop_only_the_computer() {
    let short = model("mode=best", [Action::StartShortRace]);
    assert_eq!((model("mode=best", []).settings().peas, short.settings().peas), (30, 12));
    assert!(short.live().is_some() && !short.offers_short_race());
    assert_eq!(model("mode=best&peas=201", [Action::Toggle, Action::Aim(Target::Centre)]).phase(), RacePhase::Ready);
    let friends = played("mode=friend&peas=201", |_| Some(Target::Centre));
    assert!(
        matches!(friends.phase(), RacePhase::Over(Ending::Finished(_))) && friends.live().unwrap().review().is_none()
    );
}

#[test]
fn hints_wait_for_the_guess() {
    let hint = |keys| played(&format!("mode=best&peas=1&a=100&seed=1&{keys}"), |_| None).hint();
    assert_eq!(hint("hints=on"), Some((["100%".into(), "98.8%".into()], Some(Target::Centre))));
    assert_eq!([hint("hints=off"), hint("hints=on&answers=off")], [None, None]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn swapping_mirrors_the_value_and_equal_speeds_give_a_half(a in 0.01..100.0, ratio in -3.0..3.0f64, peas in 1..=200u32) {
        let b = a * ratio.powi(3).exp().clamp(1e-4, 1e4);
        let solve = |speeds| BestPlay::solve(speeds, peas).unwrap();
        let play = solve([a, b]);
        let mirror = solve([b, a]);
        for bowls in [[0, 0], [peas / 3, peas / 2], [0, peas - 1]] {
            assert_close(play.score_at(bowls).unwrap(), 1.0 - mirror.score_at([bowls[1], bowls[0]]).unwrap(), 1e-10);
            let [own, other] = Player::BOTH.map(|player| play.worths(player, bowls).unwrap()).map(|worths| worths.take.max(worths.steal));
            assert_close(play.score_at(bowls).unwrap(), (a * own + b * (1.0 - other)) / (a + b), 1e-12);
        }
        assert_close(solve([a, a]).score(), 0.5, 1e-12);
    }

    #[test]
    fn luck_and_choices_add_up_to_the_result(seed in 0..1000u64, is_friend: bool, steals in prop::collection::vec(any::<bool>(), 0..40)) {
        let query = format!("mode={}&peas=9&seed={seed}", if is_friend { "friend" } else { "best" });
        let mut steals = steals.into_iter();
        let model = played(&query, |_| Some(if steals.next() == Some(true) { Target::Rival } else { Target::Centre }));
        let review = model.live().unwrap().review().unwrap();
        let [a, b] = model.live().unwrap().contest.now().bowls;
        assert_close(review.start + review.luck - review.cost(Player::A) + review.cost(Player::B), f64::from(u8::from(a > b)), 1e-10);
        prop_assert!(is_friend || review.cost(Player::B) == 0.0);
        prop_assert_eq!(played(&query, perfectly).live().unwrap().review().unwrap().slips, []);
    }
}
