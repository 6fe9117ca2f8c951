//! Random walks of actions, links, Back and reloads on every page. Nothing that the reader made may go for good.

mod common;

use bittersweet::link::QueryParams;
use bittersweet::model::{FromV1, Loss, MOST_LOSSES, Model, for_storage, restored, saved};
use bittersweet::pages::bag::model::{BagModel, SimulationPhase};
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::class::model::ClassModel;
use bittersweet::pages::gasket::model::GasketModel;
use bittersweet::pages::lab::model::{LabModel, Slot};
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::pages::race::model::RaceModel;
use bittersweet::pages::{bag, class, lab, learn};
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::estimate::RunningTally;
use common::frozen::{frozen_names, names_in};
use common::tab::Tab;
use common::{actions, opened, seeded};
use proptest::prelude::*;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt::Debug;

/// What each page's work is, told apart from the models' own account of it.
trait Walked: FromV1<Action: Clone + Debug, Settings: Debug> + Debug {
    const LINKS: &[&str];

    fn actions() -> BoxedStrategy<Self::Action>;

    /// Each smallest piece of work, in words. Work that has grown has all the pieces that it had.
    fn pieces(&self) -> Vec<String>;

    /// Whether the reader asked for some piece to be changed.
    fn is_edit(_: &Self::Action) -> bool {
        false
    }

    /// What the workers would have answered by now.
    fn news(&self) -> Option<Self::Action> {
        None
    }
}

fn json(model: &impl Model) -> Value {
    serde_json::to_value(model).unwrap()
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn beginnings(name: String, list: &Value) -> impl Iterator<Item = String> {
    (1..=items(list).len()).map(move |count| format!("{name} {:?}", &items(list)[..count]))
}

/// Cuts that came in a link are the link's, until the reader goes on from them.
fn own_cuts(history: &Value) -> Vec<String> {
    let played = items(&history["games"]).iter().filter(|record| !items(&record["opponents"]).is_empty());
    let games = played.map(|record| &record["line"]["game"]);
    games.flat_map(|game| beginnings(game["start"].to_string(), &game["cuts"])).collect()
}

impl Walked for BarModel {
    const LINKS: &[&str] = &[
        "",
        "start=2,1,3&opponent=human",
        "start=3,0,2&seed=1&answers=off",
        "challenge=3",
        "daily=2027-03-01&round=1",
        "daily=2027-03-01&moves=x1,z4",
    ];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::bar().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let model = json(self);
        let practice = items(&model["daily"]["practice"]).iter();
        let practised = practice.flat_map(|it| beginnings(format!("{} {}", it["bar"], it["given"]), &it["cuts"]));
        own_cuts(&model["play"]["history"]).into_iter().chain(practised).collect()
    }
}

impl Walked for GasketModel {
    const LINKS: &[&str] = &["", "n=8&view=gasket&answers=off", "start=4,2,3&moves=x1", "k=2&start=6,1,6"];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::gasket().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let starts = self.settings().path.map(|game| game.start().to_string());
        starts.into_iter().filter(|start| ["{4,2,3}", "{6,1,6}"].contains(&start.as_str())).collect()
    }
}

impl Walked for BagModel {
    const LINKS: &[&str] = &["", "milk=1&dark=2&answers=off", "seed=1", "trials=9&seed=2", "rule=restart&trials=5"];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::bag().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let model = json(self);
        let draws = items(&model["tallies"]).iter().flat_map(|sitting| {
            let name = format!("{} {} {}", sitting["series"]["bag"], sitting["series"]["rule"], sitting["first_seed"]);
            (0..sitting["draws"].as_u64().unwrap()).map(move |draw| format!("{name} {draw}"))
        });
        let simulation = self.run().history().filter(|history| history.total().trials > 0);
        draws.chain(simulation.map(|_| format!("{:?} {:?}", self.settings().bag, self.shared().seed))).collect()
    }

    fn news(&self) -> Option<Self::Action> {
        let request = self.request()?;
        let mut history = RunningTally::default();
        history.add(0, request.trials);
        Some(bag::model::Action::SimulationUpdate(request, SimulationPhase::Finished(history)))
    }
}

impl Walked for RaceModel {
    const LINKS: &[&str] = &["peas=5", "mode=friend&peas=3", "mode=best&peas=4&seed=1&answers=off", "mode=steady"];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::race().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let Some(live) = self.live().filter(|live| live.is_played()) else { return Vec::new() };
        beginnings(format!("{:?} {}", live.series, live.round), &json(self)["live"]["aims"]).collect()
    }
}

impl Walked for LabModel {
    const LINKS: &[&str] =
        &["n=6", "n=6&start=3,1,3&opponent=human", "shape=z&n=5&claim=G<9&answers=off", "n=4&play=pass&start=2,1,2"];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::lab().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let texts_under = |kind| {
            let mut lab = self.clone();
            lab.apply(lab::model::Action::SetKind(kind));
            [Slot::Claim, Slot::Where]
                .map(|slot| [lab.box_text(slot), lab.text(slot)].map(|text| text.replace(' ', "")))
                .concat()
        };
        let texts = [lab::settings::GameKind::Bar, lab::settings::GameKind::Heaps].into_iter().flat_map(texts_under);
        // The gallery has its examples' claims.
        let is_own = |text: &String| !["", "G=xxoryxorz", "Piffxxoryxorz=0"].contains(&text.as_str());
        texts.filter(is_own).chain(own_cuts(&json(self)["game"]["history"])).collect()
    }

    fn is_edit(action: &Self::Action) -> bool {
        matches!(action, lab::model::Action::Type(Slot::Claim | Slot::Where, _))
    }
}

impl Walked for LearnModel {
    const LINKS: &[&str] = &[
        "lesson=bag&step=1",
        "lesson=bag&step=8",
        "lesson=bar&step=2&until=3",
        "lesson=race&seed=1",
        "lesson=bag&step=3",
        "",
    ];

    fn actions() -> BoxedStrategy<Self::Action> {
        let inputs = prop_oneof![9 => actions::learn(), 1 => (0..4usize).prop_map(learn::tasks::Input::Part)];
        prop_oneof![9 => inputs.prop_map(learn::model::Action::Respond), 1 => common::page_actions().prop_map_into()]
            .boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let model = json(self);
        let presses = items(&model["left"]).iter().chain([&model["open"]]).flat_map(|log| {
            let count = items(&log["inputs"]).iter().filter(|&input| input == "Press").count();
            (0..count).map(move |press| format!("{} {} {press}", log["place"], log["seed"]))
        });
        presses.collect()
    }
}

impl Walked for ClassModel {
    const LINKS: &[&str] = &["", "results=1/2,2/2", "milk=1&results=3/4&answers=off", "sheet=bar", "milk=3"];

    fn actions() -> BoxedStrategy<Self::Action> {
        actions::class().boxed()
    }

    fn pieces(&self) -> Vec<String> {
        let results = self.tab_pools().open.into_iter().flat_map(|(_, pool)| pool.results.0);
        let sheet = json(self)["sheet_seed"].as_u64().map(|seed| seed.to_string());
        results.map(class::results::written).chain(sheet).collect()
    }

    fn is_edit(action: &Self::Action) -> bool {
        matches!(action, class::model::Action::Remove)
    }
}

#[derive(Clone, Debug)]
enum Step<A> {
    Act(A),
    Follow(&'static str),
    LeaveAndReturn,
    Back,
    Forward,
    Reload,
    BringBack,
}

fn steps<M: Walked>() -> impl Strategy<Value = Vec<Step<M::Action>>> {
    let others = vec![Step::LeaveAndReturn, Step::Back, Step::Back, Step::Forward, Step::Reload, Step::BringBack];
    let step = prop_oneof![
        12 => M::actions().prop_map(Step::Act),
        2 => prop::sample::select(M::LINKS).prop_map(Step::Follow),
        3 => prop::sample::select(others),
    ];
    prop::collection::vec(step, 0..45)
}

/// Whether each piece is on the page, or comes there if "Bring back" is pressed often enough.
fn can_all_come_back<M: Walked>(tab: &Tab<M>, mut pieces: Vec<String>) -> Result<(), Vec<String>> {
    let mut tab = tab.clone();
    for _ in 0..=tab.state.losses().len() {
        let here = BTreeSet::from_iter(tab.model().pieces());
        pieces.retain(|piece| !here.contains(piece));
        if pieces.is_empty() {
            return Ok(());
        }
        tab.bring_back();
    }
    Err(pieces)
}

fn walk<M: Walked>(steps: Vec<Step<M::Action>>) -> Result<(), TestCaseError> {
    let link = |keys: &str| format!("#/{}?{keys}", M::Settings::ROUTE.name);
    let mut tab = Tab::<M>::on(&link(M::LINKS[0]));
    let mut made = Vec::new();
    for step in steps {
        let before = tab.model().clone();
        made.extend(before.pieces());
        match step.clone() {
            Step::Act(action) => tab.act([action]),
            Step::Follow(keys) => tab.follow(&link(keys)),
            Step::LeaveAndReturn => tab.leave_and_return(),
            Step::Back => tab.back(),
            Step::Forward => tab.forward(),
            Step::Reload => tab.reload(),
            Step::BringBack => tab.bring_back(),
        };
        tab.act(tab.model().news());
        match &step {
            Step::Act(action) if M::is_edit(action) => made.clear(),
            Step::Follow(keys) => {
                prop_assert!(tab.model().common().guess.is_none(), "a link asks its question again");
                prop_assert_eq!(tab.model().shared().answers, opened::<M>(&link(keys)).shared().answers);
            }
            Step::Reload | Step::LeaveAndReturn => {
                prop_assert_eq!((tab.model().link(), tab.model().pieces()), (before.link(), before.pieces()));
                prop_assert!(before.shared().answers || tab.model().common().guess == before.common().guess);
            }
            _ => {}
        }
        let is_full = |loss: &Loss| tab.state.losses().iter().filter(|&other| other == loss).count() == MOST_LOSSES;
        if Loss::ALL.iter().any(is_full) {
            made.clear();
        }
        made = Vec::from_iter(BTreeSet::from_iter(made));
        prop_assert_eq!(can_all_come_back(&tab, made.clone()), Ok(()), "after {:?}", step);

        let mut expected = tab.state.clone();
        expected.model = for_storage(expected.model);
        prop_assert_eq!(&restored::<M>(&saved(&tab.state).unwrap(), Seed(9)).unwrap(), &expected);
    }
    let record = saved(&tab.state).unwrap();
    let page = M::Settings::ROUTE.name;
    let new = Vec::from_iter(names_in(&record).difference(frozen_names(page)).cloned());
    prop_assert!(new.is_empty(), "no frozen record has {new:?}. Add this line to work-v2.tsv:\n{page}\t{record}\n");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_bar_keeps_its_work(steps in steps::<BarModel>()) {
        walk::<BarModel>(steps)?;
    }

    #[test]
    fn the_gasket_keeps_its_work(steps in steps::<GasketModel>()) {
        walk::<GasketModel>(steps)?;
    }

    #[test]
    fn the_bag_keeps_its_work(steps in steps::<BagModel>()) {
        walk::<BagModel>(steps)?;
    }

    #[test]
    fn the_race_keeps_its_work(steps in steps::<RaceModel>()) {
        walk::<RaceModel>(steps)?;
    }

    #[test]
    fn the_lab_keeps_its_work(steps in steps::<LabModel>()) {
        walk::<LabModel>(steps)?;
    }

    #[test]
    fn the_lessons_keep_their_work(steps in steps::<LearnModel>()) {
        walk::<LearnModel>(steps)?;
    }

    #[test]
    fn the_class_kit_keeps_its_work(steps in steps::<ClassModel>()) {
        walk::<ClassModel>(steps)?;
    }
}
