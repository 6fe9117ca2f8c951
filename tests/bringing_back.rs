//! Particular ways in which work is ended, and comes back. `kept.rs` walks at random.

mod common;

use bittersweet::game::session::GameAction;
use bittersweet::link::typed;
use bittersweet::model::{Loss, MOST_LOSSES, Model, PageAction};
use bittersweet::pages::bag::model::{Action as OnBag, BagModel, SimulationPhase};
use bittersweet::pages::bar::model::{Action as OnBar, BarModel};
use bittersweet::pages::class::model::{Action as OnClass, ClassModel};
use bittersweet::pages::gasket::model::{Action as OnGasket, GasketModel};
use bittersweet::pages::lab::model::{Action as OnLab, LabModel, Slot};
use bittersweet::pages::learn::model::{Action as OnLearn, LearnModel};
use bittersweet::pages::learn::progress::LessonProgress;
use bittersweet::pages::learn::tasks::Input;
use bittersweet::pages::race::model::{Action as OnRace, RaceModel};
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::Bag;
use bittersweet::puzzles::bag::estimate::RunningTally;
use bittersweet::puzzles::race::Target;
use common::tab::Tab;

const EAT: OnBag = OnBag::Draw(usize::MAX);

fn cut(name: &str) -> OnBar {
    GameAction::Cut(typed::cuts(name).remove(0).unwrap()).into()
}

fn milk(count: u32) -> OnBag {
    OnBag::SetBag(Bag::new(count, 8).unwrap())
}

fn eaten(tab: &Tab<BagModel>) -> u32 {
    tab.model().endings().iter().sum()
}

fn finish_simulation(tab: &mut Tab<BagModel>) -> &mut Tab<BagModel> {
    let request = tab.model().request().unwrap();
    let mut history = RunningTally::default();
    history.add(1, request.trials);
    tab.act([OnBag::SimulationUpdate(request, SimulationPhase::Finished(history))])
}

/// Every draw of the next ten bags.
fn luck(tab: &mut Tab<BagModel>) -> String {
    String::from_iter((0..10).map(|_| format!("{:?}", tab.act([EAT]).model().by_hand().unwrap().so_far())))
}

#[test]
fn two_losses_come_back_in_turn_and_cost_no_newer_bag() {
    let mut tab = Tab::<BagModel>::on("#/bag");
    finish_simulation(tab.act(vec![EAT; 6]).act([OnBag::SetTrials(Some(100))]));
    let link = tab.model().link();
    tab.act([OnBag::ClearTally, EAT, EAT, milk(3), EAT]).reload();
    assert_eq!(tab.state.losses(), [Loss::Simulation, Loss::Tally]);
    assert_eq!((tab.bring_back().model().link(), eaten(&tab)), (link.clone(), 2));
    assert_eq!((tab.bring_back().model().link(), eaten(&tab)), (link, 8));
    assert_eq!((tab.state.losses(), eaten(tab.act([milk(3)]))), (vec![], 1));
}

#[test]
fn a_run_of_simulations_pushes_out_no_tally() {
    let mut tab = Tab::<BagModel>::on("#/bag");
    tab.act([EAT, OnBag::ClearTally]);
    (0..30).for_each(|_| _ = finish_simulation(tab.act([OnBag::SetTrials(Some(100))])));
    assert_eq!(tab.state.losses(), [vec![Loss::Simulation; MOST_LOSSES], vec![Loss::Tally]].concat());
}

#[test]
fn a_half_eaten_bag_waits_and_no_luck_comes_twice() {
    let mut tab = Tab::<BagModel>::on("#/bag");
    let meal = tab.act([OnBag::Draw(7)]).model().meal();
    tab.act([milk(3), OnBag::Draw(1), milk(2)]);
    assert_eq!((tab.model().meal(), tab.model().by_hand().unwrap().draws()), (meal, 7));
    tab.act([EAT]);
    assert_ne!(luck(tab.clone().reload()), luck(&mut tab), "a duplicated tab goes its own way");
}

#[test]
fn someones_simulation_stays_when_its_luck_is_freed_and_does_not_repeat_the_bags() {
    let mut tab = Tab::<BagModel>::on("#/bag?trials=100&seed=5");
    let run = finish_simulation(&mut tab).model().run().clone();
    let first = luck(&mut tab);
    for action in [PageAction::FreeLuck.into(), OnBag::ClearTally] {
        let mut tab = tab.clone();
        let model = tab.act([action]).model();
        assert_eq!((model.run(), model.link().as_str()), (&run, "#/bag?trials=100&seed=5"));
        assert_eq!(model.common().given_seed(), None);
        assert_ne!(luck(tab.act([OnBag::ClearTally])), first);
    }
}

#[test]
fn back_to_an_older_entry_of_the_same_visit_shows_the_game_as_it_is() {
    let mut tab = Tab::<BarModel>::on("#/bar?opponent=human");
    tab.act([cut("x4")]).leave_and_return().act([cut("z5"), cut("y3")]).reload().back();
    assert_eq!(tab.model().link(), "#/bar?opponent=human&moves=x4,z5,y3");
}

#[test]
fn a_hint_a_crown_and_a_flat_path_outlast_a_reload() {
    let mut tab = Tab::<BarModel>::on("#/bar?start=2,0,1&opponent=perfect");
    assert!(tab.act([OnBar::Hint]).reload().model().hint().is_some());
    let mut tab = Tab::<BarModel>::on("#/bar?start=2,0,1&opponent=perfect");
    tab.act([cut("x1"), GameAction::Proceed.into(), GameAction::Proceed.into(), cut("x0"), cut("z0")]);
    assert!(tab.reload().model().has_beaten_perfect());
    let mut tab = Tab::<GasketModel>::on("#/gasket?view=gasket");
    assert!(tab.act([OnGasket::SetLabels(true)]).reload().model().keeps_labels());
}

#[test]
fn a_replayed_race_comes_back_and_so_does_the_replay() {
    let mut tab = Tab::<RaceModel>::on("#/race?mode=friend&peas=3");
    let finished = tab.act([OnRace::Toggle]).act(vec![OnRace::Aim(Target::Centre); 3]).model().live().cloned();
    let replay = tab.act([OnRace::Replay(1), OnRace::Aim(Target::Rival)]).model().live().cloned();
    assert!(tab.bring_back().model().live() == finished.as_ref() && finished.unwrap().review().is_some());
    assert_eq!(tab.bring_back().model().live(), replay.as_ref());
}

#[test]
fn a_suggestion_or_an_example_gives_the_readers_text_back() {
    let mut tab = Tab::<LabModel>::on("#/lab");
    assert_eq!(tab.follow("#/lab?shape=z/2&n=16&claim=G = y xor z&where=x = 0").state.losses(), []);
    tab.act([OnLab::Type(Slot::Claim, "P".into()), OnLab::Type(Slot::Claim, "G < 99".into())]);
    assert_eq!(tab.state.losses(), [], "typing over one's own text is no loss");
    assert_eq!(tab.act([OnLab::Adopt("P iff x = z".into())]).bring_back().model().text(Slot::Claim), "G < 99");
    tab.act([OnLab::Type(Slot::Claim, "x^2".into()), OnLab::TryBar("1e29 0 5".into())]).follow("#/lab").reload();
    assert_eq!(tab.bring_back().model().box_text(Slot::Claim), "x^2");
    assert_eq!(tab.model().tried_bar(), Some("1e29 0 5"));
}

#[test]
fn back_from_another_experiment_brings_the_game_back_whole() {
    let mut tab = Tab::<LabModel>::on("#/lab?n=8&start=3,1,3&opponent=human");
    let turn = GameAction::Cut(typed::cuts("x1").remove(0).unwrap().into());
    let history = tab.act([OnLab::Game(turn)]).model().game().unwrap().history.clone();
    assert_eq!(tab.follow("#/lab?shape=z").state.losses(), [Loss::Game]);
    assert_eq!(tab.back().model().game().unwrap().history, history);
}

#[test]
fn a_link_hides_the_answers_and_a_tab_or_a_reload_does_not() {
    let mut tab = Tab::<BagModel>::on("#/bag?answers=off");
    assert!(tab.act([OnBag::Guess(Some(0.3))]).leave_and_return().reload().back().model().shows_answers());
    assert!(!tab.follow("#/bag?answers=off").model().shows_answers());
    assert_eq!(tab.bring_back().model().guess().unwrap().chance, Some(0.3));
    let mut tab = Tab::<ClassModel>::on("#/class?results=3/10");
    assert!(!tab.act([OnClass::ToggleExact]).follow("#/class?answers=off").model().shows_exact());
}

#[test]
fn the_worksheet_is_the_same_until_other_bars_are_asked_for() {
    let mut tab = Tab::<ClassModel>::on("#/class");
    let sheet = tab.follow("#/class?sheet=bar").model().link();
    assert_eq!(tab.back().reload().follow("#/class?sheet=bar").model().link(), sheet);
    assert_ne!(tab.act([OnClass::Reseed]).model().link(), sheet);
    assert_eq!(tab.bring_back().model().link(), sheet);
}

#[test]
fn a_step_goes_on_at_its_part_in_another_tab_and_is_finished_there() {
    let finish = |model: &mut LearnModel, part| {
        model.apply(OnLearn::Respond(Input::Part(part)));
        (0..20).for_each(|_| {
            [Input::Show, Input::Press, Input::Tick(99.0)]
                .into_iter()
                .for_each(|input| model.apply(OnLearn::Respond(input)))
        });
    };
    let mut first: LearnModel = common::opened("#/learn?lesson=bag&step=8");
    (0..3).for_each(|part| finish(&mut first, part));
    first.apply(OnLearn::Respond(Input::Part(3)));
    let mut second = LearnModel::new(Seed(2));
    second.apply(OnLearn::Restore(LessonProgress::read(&first.progress().written())));
    common::follow(&mut second, "#/learn?lesson=bag");
    let (place, part) = second.screen().unwrap();
    assert_eq!((place.number, part), (8, 3));
    (3..place.lesson.parts(8).len()).for_each(|part| finish(&mut second, part));
    assert!(second.progress().is_done(place.lesson, 8));
}
