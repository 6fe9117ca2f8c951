//! The class kit: pooling results, the worksheets and the links that it hands out.

mod common;

use bittersweet::jobs::Job;
use bittersweet::link::MAX_LINK_LENGTH;
use bittersweet::link::qr::{Qr, Reach};
use bittersweet::model::Model;
use bittersweet::pages::bag::model::BagModel;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::class::dots::stacked;
use bittersweet::pages::class::model::{Action, ClassModel};
use bittersweet::pages::class::plans::{PLANS, PlanPlace, page_of};
use bittersweet::pages::class::results::{MAX_BAGS, MAX_PUPILS, pooled, written};
use bittersweet::pages::class::stored_pools::StoredPools;
use bittersweet::pages::class::worksheet::{BARS_A_SHEET, Difficulty, bars, usual_endings};
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::estimate::Tally;
use bittersweet::puzzles::bag::{Bag, Rule};
use bittersweet::puzzles::bar::Outcome;
use common::tab::Tab;
use common::*;
use proptest::prelude::*;
use std::collections::HashSet;

fn list(results: &[Tally]) -> String {
    Vec::from_iter(results.iter().copied().map(written)).join(" ")
}

fn entering(text: &str) -> [Action; 2] {
    [Action::Type(text.into()), Action::Add]
}

#[test]
fn a_dot_takes_the_lowest_level_with_room() {
    let levels = |text: &str| {
        Vec::from_iter(stacked(after::<ClassModel>("#/class", entering(text)).results()).iter().map(|dot| dot.1))
    };
    // 54 is clear of 50 but not of 52, so it goes under it.
    assert_eq!(levels("50/100, 52/100, 54/100, 52/100, 90/100"), [1.0, 2.0, 1.0, 3.0, 1.0]);
    assert_eq!(levels(&"3/10\n".repeat(MAX_PUPILS)), Vec::from_iter((1..=MAX_PUPILS).map(|level| level as f64)));
}

#[test]
fn a_result_is_corrected_or_removed_and_every_change_can_be_undone() {
    let mut class: ClassModel = opened("#/class?results=3/10,6/10,9/20");
    for (action, expected) in [
        (Action::Select(1), "3/10 6/10 9/20"),
        (Action::Correct(Tally { milk: 7, trials: 10 }), "3/10 7/10 9/20"),
        (Action::Remove, "3/10 9/20"),
        (Action::Clear, ""),
        (Action::Undo, "3/10 9/20"),
        (Action::Undo, "3/10 7/10 9/20"),
    ] {
        class.apply(action);
        assert_eq!(list(class.results()), expected);
    }
}

#[test]
fn each_bag_has_its_own_pool_which_no_link_or_back_erases() {
    let mut class: ClassModel = after("#/class", entering("3/10 6/10"));
    follow(&mut class, "#/class?present=on");
    go_back(&mut class, "#/class?results=3/10");
    assert_eq!(class.link(), "#/class?results=3/10,6/10");
    follow(&mut class, "#/class?milk=1&dark=9");
    assert_eq!(class.results(), []);
    entering("1/10").into_iter().for_each(|action| class.apply(action));
    class = reloaded(&class);
    follow(&mut class, "#/class");
    assert_eq!(list(class.results()), "3/10 6/10");
    follow(&mut class, "#/class?results=3/10");
    assert_eq!(list(class.results()), "3/10", "a link that is followed afresh means what it says");
    class.apply(Action::Undo);
    assert_eq!(list(class.results()), "3/10 6/10");
    follow(&mut class, "#/class?milk=1&dark=9");
    assert_eq!(list(class.results()), "1/10");
    class.apply(Action::SetBag(Bag::CLASSIC));
    assert_eq!(list(class.results()), "3/10 6/10");
}

#[test]
fn results_stay_with_their_bag_until_they_are_moved() {
    let mut class: ClassModel = after("#/class", entering("3/10 4/10 6/10"));
    let dragged = (3..=8).map(|milk| Action::SetBag(Bag::new(milk, 1).unwrap()));
    dragged.chain(entering("5/10 7/10")).for_each(|action| class.apply(action));
    assert_eq!((written(pooled(class.results())), class.movable().unwrap().bag), ("12/20".into(), Bag::CLASSIC));
    [Action::MoveHere, Action::MoveHere].into_iter().for_each(|action| class.apply(action));
    assert_eq!((written(pooled(class.results())), class.movable()), ("25/50".into(), None));
    [Action::ToggleExact, Action::Clear].into_iter().for_each(|action| class.apply(action));
    assert!(!class.shows_exact());
}

/// Does what the page does after each action: it brings the device's record up to date.
fn on_device(
    device: &mut StoredPools,
    tab: &mut Tab<ClassModel>,
    change: impl FnOnce(&mut Tab<ClassModel>) -> &mut Tab<ClassModel>,
) -> Vec<String> {
    let before = tab.model().tab_pools();
    device.follow(&before, &change(tab).model().tab_pools(), None);
    *device = StoredPools::read(&device.written());
    device.on_offer(&Default::default()).iter().map(|pool| list(&pool.results.0)).collect()
}

#[test]
fn the_device_keeps_each_class_apart_until_it_is_erased() {
    let mut device = StoredPools::default();
    let mut first = Tab::on("#/class");
    on_device(&mut device, &mut first, |tab| tab.act(entering("3/10")));
    assert_eq!(on_device(&mut device, &mut first, |tab| tab.act(entering("4/10"))), ["3/10 4/10"]);
    let mut second = Tab::on("#/class");
    assert_eq!(on_device(&mut device, &mut second, |tab| tab.act(entering("9/10"))), ["9/10", "3/10 4/10"]);
    let [offer] = &device.on_offer(&second.model().tab_pools())[..] else { panic!("the first class is on offer") };
    assert_eq!(on_device(&mut device, &mut second, |tab| tab.act([Action::Erase(offer.clone())])), ["9/10"]);
    assert_eq!(on_device(&mut device, &mut second, Tab::bring_back), ["3/10 4/10", "9/10"]);
    on_device(&mut device, &mut second, |tab| tab.act([Action::OpenStored(offer.clone())]));
    assert_eq!(on_device(&mut device, &mut second, |tab| tab.act(entering("1/10"))), ["3/10 4/10 1/10", "9/10"]);
    assert_eq!(on_device(&mut device, &mut second, |tab| tab.act([Action::Clear])), ["9/10"]);
    let released = "2027-03-01 2 8 restart 3/10,6/10";
    assert_eq!(StoredPools::read(&format!("oops;{released}")).written(), released);
}

#[test]
fn the_fullest_class_fits_a_link_and_a_link_keeps_its_good_results() {
    let class: ClassModel = after("#/class", entering(&format!("{MAX_BAGS}/{MAX_BAGS}\n").repeat(MAX_PUPILS)));
    assert!(class.results().len() == MAX_PUPILS && class.link().len() + 200 < MAX_LINK_LENGTH);
    let mut class = ClassModel::new(Seed(1));
    let problems = follow(&mut class, "#/class?results=3/10,12/10,6/10");
    assert!(problems[0].message().contains("12/10") && list(class.results()) == "3/10 6/10");
}

#[test]
fn a_simulated_class_is_like_the_real_one_and_is_never_pooled_with_it() {
    let class: ClassModel = after("#/class?results=3/10,60/200,90/200&seed=5", [Action::ToggleSimulated]);
    let job = class.simulation().unwrap();
    assert_eq!((job.pupils, job.bags, class.results().len()), (3, 200, 3));
    let total = pooled(&bittersweet::jobs::SimulatedClass { pupils: 200, ..job }.answer());
    let exact = Bag::CLASSIC.chance(Rule::Match);
    assert_close(total.share(), exact, 4.0 * standard_error(exact, total.trials));
}

#[test]
fn a_worksheet_has_six_different_bars_of_which_one_or_two_are_lost() {
    for (seed, level) in (0..60).flat_map(|seed| Difficulty::ALL.map(|level| (seed, level))) {
        let bars = bars(Seed(seed), level);
        assert_eq!(HashSet::<_>::from_iter(bars.iter().map(|bar| bar.counts())).len(), BARS_A_SHEET);
        assert!((1..=2).contains(&bars.iter().filter(|bar| bar.winning_cuts().is_empty()).count()));
    }
}

#[test]
fn a_seed_gives_the_same_worksheet_in_every_release() {
    let names = |level| Vec::from_iter(bars(Seed(42), level).iter().map(ToString::to_string)).join(" ");
    assert_eq!(
        Difficulty::ALL.map(names),
        [
            "{2,0,3} {2,1,3} {3,0,1} {2,1,1} {2,2,2} {3,1,3}",
            "{5,4,2} {1,4,5} {3,3,4} {3,4,5} {4,2,2} {5,3,1}",
            "{3,4,7} {1,4,8} {7,8,2} {8,5,4} {6,1,5} {8,2,4}"
        ]
    );
}

#[test]
fn nine_pupils_in_ten_get_the_usual_endings() {
    // Ten fair coins give 0 or 1 heads with chance 11/1024, and up to 2 with 56/1024, which is over a twentieth.
    assert_eq!([0.5, 0.0, 1.0].map(usual_endings), [2..=8, 0..=0, 10..=10]);
}

#[test]
fn every_link_of_the_plans_opens_and_each_plan_fills_45_minutes() {
    let class: ClassModel = opened("#/class?milk=3&results=3/10&lang=es");
    for plan in PLANS {
        assert_eq!(plan.parts.iter().map(|part| part.minutes).sum::<u32>(), 45);
        for link in plan.parts.iter().map(|part| part.link(&class, class.shared())) {
            let link = link.as_str();
            assert!(link.ends_with("&lang=es"));
            match common::parse(link).route.name {
                "bar" => {
                    let start = opened::<BarModel>(link).record().line.game.position();
                    assert_eq!(start.outcome(), Outcome::N, "the computer starts, and must win");
                }
                "bag" => drop(opened::<BagModel>(link)),
                "learn" => drop(opened::<LearnModel>(link)),
                _ if link.contains("sheet") => assert_eq!(opened::<ClassModel>(link).results(), class.results()),
                _ => assert_eq!(link, "#/class?present=on&lang=es", "the lesson's pupils eat the usual bag"),
            }
        }
    }
}

#[test]
fn a_running_plan_follows_the_page_and_is_in_no_link() {
    let mut class: ClassModel = opened("#/class?results=3/10&present=on");
    let before = (class.link(), class.hand_outs());
    for (plan, parts) in PLANS.iter().map(|plan| plan.parts).enumerate() {
        for (index, part) in parts.iter().enumerate() {
            let place = PlanPlace { plan, part: index };
            class.apply(Action::RunPlan(Some(place)));
            assert_eq!((class.link(), class.hand_outs()), before);
            let page = page_of(&part.link(&class, class.shared()));
            for from in [-1, 0, 1].into_iter().filter_map(|by| place.moved(by)) {
                assert_eq!(from.following(&page), place, "{page}");
            }
            assert_eq!(place.following("#/gasket"), place);
            let pupils = part.pupils_link(class.shared());
            assert!(!pupils.contains("present") && !pupils.contains("class"), "{pupils}");
        }
    }
}

#[test]
fn a_code_for_pupils_is_never_set_for_a_projector() {
    let links = |links: Vec<(String, String)>| Vec::from_iter(links.into_iter().map(|(_, link)| link));
    let bag = opened::<BagModel>("#/bag?milk=3&seed=9&present=on");
    assert_eq!(links(bag.hand_outs()), ["#/bag?milk=3&seed=9", "#/bag?milk=3&answers=off"]);
    assert_eq!(links(opened::<ClassModel>("#/class?sheet=bag&milk=3").hand_outs()), ["#/bag?milk=3&answers=off"]);
    let lesson = opened::<LearnModel>("#/learn?lesson=bag&step=3&seed=9&present=on");
    assert_eq!(links(lesson.hand_outs()), ["#/learn?lesson=bag&step=3&seed=9", "#/learn?lesson=bag&step=1&until=3"]);
}

#[test]
fn an_address_that_phones_cannot_use_is_known() {
    for (reach, hosts) in [
        (Reach::ThisDevice, &["localhost", "app.localhost", "127.0.0.1", "0.0.0.0", "[::1]"][..]),
        (Reach::ThisNetwork, &["192.168.1.7", "10.0.0.2", "172.20.1.1", "[fd00::1]", "teacher.local", "desk"]),
        (Reach::Anyone, &["example.org", "localhost.example.org", "172.32.0.1"]),
    ] {
        hosts.iter().for_each(|host| assert_eq!(Reach::of(host), reach, "{host}"));
    }
    let dense = [367, 368, 2_953, 2_954].map(|length| Qr::of(&"a".repeat(length)).map(|code| code.is_dense()));
    assert_eq!(dense, [Some(false), Some(true), Some(true), None]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_typed_or_pressed_the_link_holds_the_results(actions in prop::collection::vec(common::actions::class(), 0..30)) {
        let class: ClassModel = after("#/class", actions);
        prop_assert!(class.results().iter().all(|result| result.milk <= result.trials && result.trials > 0));
        assert_link_restores(&class);
    }
}
