mod common;

use bittersweet::jobs::{Failure, Job, Simulation};
use bittersweet::model::{Model, PageAction};
use bittersweet::pages::bag::model::{Action, BagModel, Order, Run};
use bittersweet::pages::bag::settings::ColourScale;
use bittersweet::pages::bag::tallies::Tallies;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::meal::{Kind, Meal, moments};
use bittersweet::puzzles::bag::{Bag, Rule};
use bittersweet::toys::heap::{ROOM, heap};
use common::{assert_link_restores, follow, seeded};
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

fn reloaded(old: &BagModel, link: &str) -> BagModel {
    let mut model = BagModel::new(Seed(8));
    model.apply(Action::Restore(Tallies::read(&old.tallies().written())));
    follow(&mut model, link);
    model
}

/// Does what the workers would, for so many batches.
fn work(model: &mut BagModel, batches: usize) {
    let Some(order @ Order { bag, rule, seed, trials }) = model.order() else { return };
    let mut simulation = Simulation::new(bag, rule, seed, trials);
    for batch in Vec::from_iter(std::iter::from_fn(|| simulation.next_batch()).take(batches)) {
        simulation.accept(&batch, batch.run(&mut |_| ()));
    }
    let history = simulation.history().clone();
    let run = if simulation.is_finished() { Run::Finished(history) } else { Run::Running { history, seconds: 1.0 } };
    model.apply(Action::Hear(order, run));
}

#[test]
fn the_tally_is_kept_and_no_bag_counts_twice() {
    let away_and_back = [Action::SetBag(bag(3, 8)), EAT, Action::SetBag(Bag::CLASSIC), PageAction::Leave.into()];
    let mut eaten = model("seed=42", vec![EAT; 10].into_iter().chain(away_and_back).chain(vec![EAT; 10]));
    assert_eq!(eaten.endings(), series(42, 20));
    let mut again = reloaded(&eaten, &eaten.link());
    (0..10).for_each(|_| again.apply(EAT));
    assert_eq!(again.endings(), series(42, 30));
    [Action::SetTrials(Some(10)), Action::NewLuck].into_iter().for_each(|action| eaten.apply(action));
    assert_ne!(eaten.shared().seed, Some(42));
    assert_eq!(reloaded(&eaten, &eaten.link()).endings(), series(42, 20));
}

#[test]
fn clear_or_a_given_seed_starts_the_series_from_its_first() {
    for restart in [Action::ClearTally, PageAction::SetSeed(Some(42)).into()] {
        assert_eq!(model("seed=42", [EAT, EAT, restart, EAT, EAT, EAT]).endings(), series(42, 3));
    }
    assert_eq!(reloaded(&model("seed=42", [EAT]), "#/bag?seed=43").endings(), [0, 0]);
}

#[test]
fn a_damaged_record_keeps_what_can_be_read() {
    let tallies = Tallies::read("v1:5;2,8,match,3,4;0,0,match,1,1;oops;1,1,restart,4294967295,1");
    assert_eq!(tallies.written(), "v1:5;2,8,match,3,4");
    assert_eq!(Tallies::read("{"), Tallies::default());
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
        let order = model("trials=1000&seed=1", []).order().unwrap();
        let changed = model("trials=1000&seed=1", [change, Action::Hear(order, Run::Failed(Failure::Crashed))]);
        assert_eq!((changed.settings().trials, changed.run(), changed.has_simulated()), (None, &Run::Idle, true));
    }
    assert!(model("trials=1000", [Action::SetSize(Some(30))]).order().is_some());
}

#[test]
fn a_long_run_waits_for_start_and_any_run_for_the_guess() {
    let long = "milk=5000&dark=5000&trials=2000000";
    assert_eq!(model(long, [Action::Draw(1)]).run(), &Run::Held);
    assert!(model(long, [Action::Start]).order().is_some());
    assert!(model("trials=9&answers=off", []).order().is_none());
    assert!(model("trials=9&answers=off", [Action::Guess(None)]).order().is_some());
}

#[test]
fn a_stopped_run_is_the_run_that_its_link_replays() {
    let mut stopped = model("trials=1e9&seed=3", []);
    work(&mut stopped, 1);
    stopped.apply(Action::Stop);
    let mut replayed = common::opened::<BagModel>(&stopped.link());
    work(&mut replayed, 9);
    assert!(matches!(stopped.run(), Run::Finished(_)));
    assert_eq!(replayed.run(), stopped.run());
}

#[test]
fn every_sweet_lies_inside_the_sack() {
    for (milk, dark) in (0..=32).flat_map(|milk| (1..=32).map(move |dark| (milk, dark))) {
        let places = heap(bag(milk, dark), Meal::new(bag(milk, dark), Rule::Match)).unwrap();
        assert_eq!(places.iter().filter(|place| place.kind == Kind::Milk).count(), milk as usize);
        assert_eq!(places.len() as u32, milk + dark);
        for place in places {
            let ((across, down), half) = (place.middle, place.size / 2.0 - 1e-9);
            assert!(down - half >= ROOM.top && across + half <= ROOM.right(), "{milk} and {dark}");
        }
    }
}

fn actions() -> impl Strategy<Value = Action> {
    let bags = || (0..3u32, 1..150u32).prop_map(|(milk, dark)| bag(milk, dark));
    let plain = [
        EAT,
        Action::TogglePlaying,
        Action::ClearTally,
        Action::Start,
        Action::Stop,
        Action::NewLuck,
        Action::Guess(None),
    ];
    prop_oneof![
        1 => prop_oneof![bags().prop_map(Action::SetBag), bags().prop_map(Action::PickBag)],
        3 => (0..9usize).prop_map(Action::Draw),
        3 => (0.0..3.0).prop_map(Action::Tick),
        5 => prop::sample::select(plain.to_vec()),
        3 => prop_oneof![
            prop::sample::select(vec![Rule::Match, Rule::Restart]).prop_map(Action::SetRule),
            prop::sample::select(vec![ColourScale::Linear, ColourScale::Stretched]).prop_map(Action::SetScale),
            prop::option::of(2..300u32).prop_map(Action::SetSpan),
            prop::option::of(2..300u32).prop_map(Action::SetSize),
            prop::option::of(1..20u64).prop_map(Action::SetTrials),
            common::page_actions().prop_map(Action::Page),
        ],
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_series_of_actions_keeps_the_bag_sound(steps in prop::collection::vec((actions(), any::<bool>()), 0..50)) {
        let mut model = model("", []);
        for (action, workers_answer) in steps {
            let (subject, eaten) = (model.meal(), model.endings().iter().sum::<u32>());
            let is_draw = matches!(action, Action::Draw(_) | Action::Tick(_) | Action::TogglePlaying);
            model.apply(action);
            work(&mut model, usize::from(workers_answer));
            let (settings, meal) = (model.settings(), model.meal());
            prop_assert!(meal.milk <= settings.bag.milk() && meal.dark <= settings.bag.dark() && meal.rule == settings.rule);
            prop_assert!(!(model.is_playing() && meal.last_eaten().is_some()));
            let now = model.endings().iter().sum::<u32>();
            if is_draw && subject.last_eaten().is_none() {
                prop_assert_eq!(now, eaten + u32::from(meal.last_eaten().is_some()));
            }
            if let Some(sitting) = model.sitting() {
                prop_assert_eq!(sitting.job.round + u32::from(sitting.is_over()), now);
            }
            prop_assert_eq!(settings.trials.is_none(), *model.run() == Run::Idle);
            if let Run::Finished(history) = model.run() {
                prop_assert_eq!(Some(history.total().trials), settings.trials);
            }
            prop_assert!(settings.size.is_some() || model.ranges().size >= settings.bag.dark());
            prop_assert!(settings.span.is_some() || model.ranges().span >= settings.bag.dark());
            assert_link_restores(&model);
            prop_assert_eq!(reloaded(&model, &model.link()).endings(), model.endings());
        }
    }
}
