//! Work that a tab stored in version 1 of the format. The records are never rewritten: a change of format must migrate them.

mod common;

use bittersweet::link::QueryParams;
use bittersweet::model::{MAX_SAVED_LENGTH, Model, restored, saved, storage_key};
use bittersweet::pages::bag::model::BagModel;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::class::import::taken;
use bittersweet::pages::class::model::{Action, ClassModel};
use bittersweet::pages::class::results::{MAX_BAGS, MAX_PUPILS, pooled, written};
use bittersweet::pages::gasket::model::{GasketModel, Shape};
use bittersweet::pages::lab::model::{LabModel, Slot};
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::pages::race::model::RaceModel;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bar::Outcome;
use bittersweet::puzzles::race::{Target, Verdict};
use common::*;

fn record<M: Model>() -> &'static str {
    let mut records = include_str!("reference/work-v1.txt").lines();
    records.find_map(|line| line.strip_prefix(&storage_key(M::Settings::ROUTE))).unwrap().trim()
}

fn stored<M: Model>() -> M {
    restored(record::<M>(), Seed(1)).unwrap()
}

#[test]
fn every_pages_record_opens_whole() {
    let bar = stored::<BarModel>();
    assert_eq!((bar.score(), bar.record().is_reviewed, bar.costly_mistake()), ([0, 1], true, Some(0)));
    assert_eq!((bar.guess().unwrap().outcome, bar.common().given_seed()), (Some(Outcome::N), None));

    let gasket = stored::<GasketModel>();
    assert_eq!((gasket.chosen(), gasket.guess().unwrap().shape), (Some([2, 1, 1]), Some(Shape::Holes)));
    assert!(gasket.camera().is_zoomed_in());

    let mut bag = stored::<BagModel>();
    assert_eq!((bag.endings(), bag.guess().unwrap().chance), ([0, 0], Some(0.25)));
    bag.bring_back();
    assert_eq!((bag.endings().iter().sum(), bag.by_hand().unwrap().draws()), (2, 3));

    let race = stored::<RaceModel>();
    assert_eq!((race.live().unwrap().contest.moments().len(), race.target()), (7, Some(Target::Rival)));
    assert_eq!(race.guess().unwrap().verdict, Some(Verdict::B));

    let learn = stored::<LearnModel>();
    assert!(learn.activity().unwrap().reply().unwrap().words.to_text().contains("of 10 ended on milk"));

    let lab = stored::<LabModel>();
    assert_eq!([Slot::Claim, Slot::Where].map(|slot| lab.draft(slot).unwrap().text.as_str()), ["G = 0", "x^"]);
    assert_eq!((lab.picked(), lab.game().unwrap().can_redo()), (Some([3, 1, 2]), true));

    let mut class = stored::<ClassModel>();
    assert_eq!([class.results(), &taken(&class.import_rows())].map(pooled).map(written), ["3/10", "6/10"]);
    follow(&mut class, "#/class?milk=3");
    assert_eq!(class.link(), "#/class?milk=3&results=1/2");
}

#[test]
fn a_new_visit_keeps_tallies_and_pools_and_hides_the_answers_again() {
    let mut bag = stored::<BagModel>();
    bag.bring_back();
    let (link, endings) = (bag.link(), bag.endings());
    let mut bag = bag.for_new_visit(Seed(2));
    follow(&mut bag, &link);
    assert_eq!((bag.endings(), bag.shows_answers()), (endings, false));
    let mut class = stored::<ClassModel>().for_new_visit(Seed(2));
    follow(&mut class, "#/class");
    assert_eq!(class.link(), "#/class?results=3/10");
}

#[test]
fn a_record_with_any_damage_or_of_a_later_version_is_not_taken() {
    let whole = record::<BarModel>();
    for at in 0..whole.len() {
        let other = if &whole[at..=at] == "2" { "3" } else { "2" };
        for damaged in [whole[..at].to_owned(), format!("{}{other}{}", &whole[..at], &whole[at + 1..])] {
            assert!(restored::<BarModel>(&damaged, Seed(1)).is_none(), "{damaged}");
        }
    }
}

#[test]
fn the_most_work_that_a_class_kit_can_hold_fits() {
    let mut class = ClassModel::new(Seed(1));
    for milk in 0..30 {
        follow(&mut class, &format!("#/class?milk={milk}"));
        class.apply(Action::Type(format!("{MAX_BAGS}/{MAX_BAGS} ").repeat(MAX_PUPILS)));
        class.apply(Action::Add);
        for milk in 900_000..900_120 {
            class.apply(Action::Correct(bittersweet::puzzles::bag::estimate::Tally { milk, trials: MAX_BAGS }));
        }
    }
    class.apply(Action::Type("a ".repeat(10_000)));
    assert!(saved(&class).is_some_and(|record| record.len() > MAX_SAVED_LENGTH / 2));
}
