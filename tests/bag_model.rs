mod common;

use bittersweet::figures::heap::{ROOM, heap};
use bittersweet::jobs::{Job, Simulation, WorkerFailure};
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::bag::model::{Action, BagModel, SimulationPhase, SimulationRequest};
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::meal::{Kind, Meal, moments};
use bittersweet::puzzles::bag::{Bag, Rule};
use common::{assert_link_restores, follow, go_back, reloaded, seeded};
use proptest::prelude::*;

const EAT: Action = Action::Draw(usize::MAX);

fn model(query: &str, actions: impl IntoIterator<Item = Action>) -> BagModel {
    common::after(&format!("#/bag?{query}"), actions)
}

fn bag(milk: u32, dark: u32) -> Bag {
    Bag::new(milk, dark).unwrap()
}

/// The endings of a seed's first bags.
fn series(seed: u64, bags: u32) -> [u32; 2] {
    let is_milk = |round: &u32| {
        moments(Bag::CLASSIC, Rule::Match, Seed(seed), *round).pop().unwrap().last_eaten() == Some(Kind::Milk)
    };
    let milk = (0..bags).filter(is_milk).count() as u32;
    [milk, bags - milk]
}

/// Does what the workers would, for so many batches.
fn work(model: &mut BagModel, batches: usize) {
    let Some(request @ SimulationRequest { bag, rule, seed, trials }) = model.request() else { return };
    let mut simulation = Simulation::new(bag, rule, seed, trials).after(model.run().history().unwrap().clone());
    for batch in Vec::from_iter(std::iter::from_fn(|| simulation.next_batch()).take(batches)) {
        simulation.accept(&batch, batch.run(&mut |_| ()));
    }
    let history = simulation.history().clone();
    let run = if simulation.is_finished() {
        SimulationPhase::Finished(history)
    } else {
        SimulationPhase::Running { history, seconds: 1.0 }
    };
    model.apply(Action::SimulationUpdate(request, run));
}

#[test]
fn the_tally_is_kept_and_no_bag_counts_twice() {
    let away_and_back = [Action::SetBag(bag(3, 8)), EAT, Action::SetBag(Bag::CLASSIC), PageAction::Leave.into()];
    let mut eaten = model("seed=42", vec![EAT; 10].into_iter().chain(away_and_back).chain(vec![EAT; 10]));
    assert_eq!(eaten.endings(), series(42, 20));
    let mut again = reloaded(&eaten);
    (0..10).for_each(|_| again.apply(EAT));
    assert_eq!(again.endings(), series(42, 30));
    [Action::SetTrials(Some(10)), Action::NewLuck].into_iter().for_each(|action| eaten.apply(action));
    assert_ne!(eaten.shared().seed, Some(42));
    assert_eq!(reloaded(&eaten).endings(), series(42, 20));
}

#[test]
fn a_given_seed_replays_its_series_and_costs_no_other_tally() {
    assert_eq!(model("seed=42", [EAT, EAT, Action::ClearTally, EAT, EAT, EAT]).endings(), series(42, 3));
    let mut eaten = model("", [EAT, EAT]);
    let own = eaten.endings();
    follow(&mut eaten, "#/bag?seed=43");
    (0..3).for_each(|_| eaten.apply(EAT));
    assert_eq!(eaten.endings(), series(43, 3));
    go_back(&mut eaten, "#/bag");
    assert_eq!(eaten.endings(), own);
    go_back(&mut eaten, "#/bag?seed=43");
    eaten.apply(PageAction::SetSeed(None).into());
    assert_eq!((eaten.link().as_str(), eaten.endings().iter().sum()), ("#/bag", 5));
}

#[test]
fn the_tabs_own_luck_stays_out_of_the_link_and_is_new_each_time() {
    let mut eaten = model("", [EAT]);
    let first = eaten.by_hand().unwrap().job;
    [Action::ClearTally, EAT].into_iter().for_each(|action| eaten.apply(action));
    assert_eq!(eaten.link(), "#/bag");
    assert_ne!(eaten.by_hand().unwrap().job.seed, first.seed);
    for (query, differs) in [("", true), ("seed=5", false)] {
        let mut run = model(query, []);
        let [first, second] = [(); 2].map(|()| {
            run.apply(Action::SetTrials(Some(100)));
            work(&mut run, 1);
            (run.shared().seed.unwrap(), run.run().clone())
        });
        assert_eq!(first != second, differs, "{query}");
        assert_eq!(run.hand_outs()[0].1.contains("seed"), !differs);
    }
}

#[test]
fn the_last_releases_tallies_open_whole_and_go_on() {
    let [milk, dark] = series(42, 7);
    for link in ["#/bag?seed=42", "#/bag"] {
        let mut model = BagModel::new(Seed(1));
        model.apply(Action::RestoreV1(format!("v1:42;3,8,restart,1,2;0,0,match,1,1;oops;2,8,match,{milk},{dark}")));
        go_back(&mut model, link);
        assert_eq!(model.endings(), [milk, dark]);
        model.apply(EAT);
        assert_eq!(model.endings().iter().sum::<u32>(), 8);
        follow(&mut model, "#/bag?milk=3&rule=restart");
        assert_eq!(reloaded(&model).endings(), [1, 2]);
    }
}

#[test]
fn a_simulation_goes_on_from_where_it_was_left_to_the_same_result() {
    let [mut whole, mut left] = [(); 2].map(|()| model("trials=6000000&seed=3", []));
    work(&mut whole, 9);
    work(&mut left, 1);
    left.apply(PageAction::Leave.into());
    let mut left = reloaded(&left);
    assert!((1..6_000_000).contains(&left.run().history().unwrap().total().trials));
    left.apply(Action::SimulationFailed(WorkerFailure::Crashed));
    assert!(left.request().is_none() && reloaded(&left).request().is_some());
    left.apply(Action::Start);
    work(&mut left, 2);
    assert_eq!(left.run(), whole.run());
}

#[test]
fn the_charts_hold_still_for_a_pick_and_otherwise_follow_the_bag() {
    let picked = [Action::SetBag(bag(2, 25)), Action::PickBag(bag(5, 10))];
    assert_eq!(model("", picked.clone()).ranges().size, 30);
    assert_eq!(model("", picked.into_iter().chain([Action::SetBag(bag(5, 60))])).ranges().size, 60);
    assert_eq!(model("dark=60&size=9", [Action::SetSize(None)]).ranges().size, 60);
    let ranges = model("milk=35&dark=5001&size=", []).ranges();
    assert_eq!((ranges.span, ranges.size), (5_100, 1_000));
}

#[test]
fn a_simulation_ends_with_its_bag_rule_or_seed() {
    for change in [Action::SetBag(bag(3, 8)), Action::SetRule(Rule::Restart), PageAction::SetSeed(Some(2)).into()] {
        let request = model("trials=1000&seed=1", []).request().unwrap();
        let changed = model("trials=1000&seed=1", [change, Action::SimulationUpdate(request, SimulationPhase::Held)]);
        assert_eq!(
            (changed.settings().trials, changed.run(), changed.has_simulated()),
            (None, &SimulationPhase::Idle, true)
        );
    }
    assert!(model("trials=1000", [Action::SetSize(Some(30))]).request().is_some());
}

#[test]
fn a_long_run_waits_for_start_and_any_run_for_the_guess() {
    let long = "milk=5000&dark=5000&trials=2000000";
    assert_eq!(model(long, [Action::Draw(1)]).run(), &SimulationPhase::Held);
    assert!(model(long, [Action::Start]).request().is_some());
    assert!(model("trials=9&answers=off", []).request().is_none());
    assert!(model("trials=9&answers=off", [Action::Guess(None)]).request().is_some());
}

#[test]
fn a_stopped_run_is_the_run_that_its_link_replays() {
    let mut stopped = model("trials=1e9&seed=3", []);
    work(&mut stopped, 1);
    stopped.apply(Action::Stop);
    let mut replayed = common::opened::<BagModel>(&stopped.link());
    work(&mut replayed, 9);
    assert!(matches!(stopped.run(), SimulationPhase::Finished(_)));
    assert_eq!(replayed.run(), stopped.run());
}

#[test]
fn every_sweet_lies_inside_the_sack() {
    for (milk, dark) in (0..=32).flat_map(|milk| (1..=32).map(move |dark| (milk, dark))) {
        let places = heap(bag(milk, dark), Meal::new(bag(milk, dark), Rule::Match)).unwrap();
        assert_eq!(places.iter().filter(|place| place.kind == Kind::Milk).count(), milk as usize);
        assert_eq!(places.len() as u32, milk + dark);
        for place in places {
            let (across, down) = place.middle;
            let half = place.size / 2.0 - 1e-9;
            assert!(down - half >= ROOM.top && across + half <= ROOM.right(), "{milk} and {dark}");
        }
    }
}

#[test]
fn no_sweet_floats_in_a_bag_that_is_part_eaten() {
    let full = bag(14, 9);
    for meal in bittersweet::puzzles::bag::meal::moments(full, Rule::Match, Seed(1), 0) {
        let places = heap(full, meal).unwrap();
        assert_eq!(places.len() as u32, meal.milk + meal.dark);
        for place in &places {
            let across = place.middle.0;
            let below = place.middle.1 + place.size;
            let is_held_up =
                places.iter().any(|other| other.middle.0 == across && (other.middle.1 - below).abs() < 1e-9);
            assert!(is_held_up || below > ROOM.bottom(), "{meal:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_series_of_actions_keeps_the_bag_sound(steps in prop::collection::vec((common::actions::bag(), any::<bool>()), 0..50)) {
        let mut model = model("", []);
        let mut links = Vec::new();
        for (action, workers_answer) in steps {
            let subject = model.meal();
            let eaten = model.endings().iter().sum::<u32>();
            let is_draw = matches!(action, Action::Draw(_) | Action::Tick(_) | Action::TogglePlaying);
            model.apply(action);
            work(&mut model, usize::from(workers_answer));
            let settings = model.settings();
            let meal = model.meal();
            prop_assert!(meal.milk <= settings.bag.milk() && meal.dark <= settings.bag.dark() && meal.rule == settings.rule);
            prop_assert!(!(model.is_playing() && meal.last_eaten().is_some()));
            let now = model.endings().iter().sum::<u32>();
            if is_draw && subject.last_eaten().is_none() {
                prop_assert_eq!(now, eaten + u32::from(meal.last_eaten().is_some()));
            }
            if let Some(by_hand) = model.by_hand().filter(|_| is_draw && subject.last_eaten().is_some() && meal != subject) {
                prop_assert_eq!(by_hand.job.round + u32::from(by_hand.is_over()), now);
            }
            prop_assert_eq!(settings.trials.is_none(), *model.run() == SimulationPhase::Idle);
            if let SimulationPhase::Finished(history) = model.run() {
                prop_assert_eq!(Some(history.total().trials), settings.trials);
            }
            prop_assert!(settings.size.is_some() || model.ranges().size >= settings.bag.dark());
            prop_assert!(settings.span.is_some() || model.ranges().span >= settings.bag.dark());
            assert_link_restores(&model);
            links.push(model.link());
        }
        let mut returned = model.clone();
        links.iter().rev().chain([&model.link()]).for_each(|link| go_back(&mut returned, link));
        prop_assert_eq!(returned.endings(), model.endings());
    }
}
