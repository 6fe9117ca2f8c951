//! What a tab or a device has stored opens whole, and what may not be stored is not.

mod common;

use bittersweet::link::QueryParams;
use bittersweet::model::device_record::text_of;
use bittersweet::model::{FromV1, MAX_SAVED_LENGTH, Model, PageState, Typed, Unreadable, restored, saved};
use bittersweet::pages::bag::model::BagModel;
use bittersweet::pages::bar::model::BarModel;
use bittersweet::pages::class::model::{Action, ClassModel};
use bittersweet::pages::class::results::{MAX_BAGS, MAX_PUPILS};
use bittersweet::pages::gasket::model::GasketModel;
use bittersweet::pages::lab::model::LabModel;
use bittersweet::pages::learn::model::LearnModel;
use bittersweet::pages::race::model::RaceModel;
use bittersweet::puzzles::Seed;
use bittersweet::puzzles::bag::estimate::Tally;
use common::describe::Described;
use common::frozen::{V1, V2, contents, lines_of};
use common::tab::Tab;
use serde_json::Value;

macro_rules! on_every_page {
    ($check:ident) => {
        $check::<BarModel>();
        $check::<GasketModel>();
        $check::<BagModel>();
        $check::<RaceModel>();
        $check::<LearnModel>();
        $check::<LabModel>();
        $check::<ClassModel>();
    };
}

fn opened<M: FromV1>(record: &str) -> PageState<M> {
    restored(record, Seed(1)).unwrap_or_else(|cause| panic!("{cause:?}: {record}"))
}

/// The new one may have more fields, and must have the rest as they were.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter()
                .for_each(|(name, old)| assert_holds(new.get(name).unwrap_or_else(|| panic!("{name} has gone")), old));
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_holds(new, old));
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn version_1_opens_as_its_own_release_opened_it() {
    fn check<M: FromV1 + Described>() {
        let page = M::Settings::ROUTE.name;
        let migrated = lines_of(V2, page);
        for (index, line) in lines_of(V1, page).iter().enumerate() {
            let mut state = opened::<M>(line[1]);
            assert_holds(&contents(&saved(&state).unwrap()), &contents(migrated[index][1]));
            let mut words = state.model.in_words();
            if !state.losses().is_empty() {
                state.bring_back();
                words += &format!(" | lost {}", state.model.in_words());
            }
            assert_eq!(words, line[2]);
        }
    }
    on_every_page!(check);
}

#[test]
fn version_2_is_read_with_every_value_in_its_place() {
    fn check<M: FromV1>() {
        let lines = lines_of(V2, M::Settings::ROUTE.name);
        assert!(lines.len() >= 4);
        for line in lines {
            assert_holds(&contents(&saved(&opened::<M>(line[1])).unwrap()), &contents(line[1]));
        }
    }
    on_every_page!(check);
}

#[test]
fn a_field_that_a_record_lacks_gets_its_default() {
    fn check<M: FromV1>() {
        let Value::Object(fields) = serde_json::to_value(M::default()).unwrap() else { panic!("it has named fields") };
        for name in fields.keys() {
            let mut fewer = fields.clone();
            fewer.remove(name);
            assert!(serde_json::from_value::<M>(fewer.into()).unwrap() == M::default(), "{name}");
        }
    }
    on_every_page!(check);
}

#[test]
fn damage_and_a_later_release_are_each_told() {
    for whole in [V1, V2].map(|file| lines_of(file, "bar")[0][1]) {
        for at in 3..whole.len() {
            let other = if &whole[at..=at] == "2" { "3" } else { "2" };
            for damaged in [whole[..at].to_owned(), format!("{}{other}{}", &whole[..at], &whole[at + 1..])] {
                assert_eq!(restored::<BarModel>(&damaged, Seed(1)).err(), Some(Unreadable::Damaged), "{damaged}");
            }
        }
    }
    assert_eq!(restored::<BarModel>("v3:new", Seed(1)).err(), Some(Unreadable::LaterRelease));
    let device = ["v1:1,2", "", "v2:new", "{\0"].map(text_of);
    assert_eq!(device, [Ok("1,2"), Ok(""), Err(Unreadable::LaterRelease), Err(Unreadable::Damaged)]);
}

#[test]
fn no_name_or_address_is_stored_from_any_box_or_in_any_loss() {
    let table = "Name\tEmail\tMilk\tBags\nZoë Quill\t90817@school.example\t3\t10\n山田花子\tmilk.sum@x.example\t4\t10";
    for text in [table, "Zoë Quill 11/10", "90817@school.example: 3 of 10 late 4", "山田花子"] {
        let mut tab = Tab::<ClassModel>::on("#/class?results=1/2");
        tab.state.model.common_mut().set_typed("result 1", Some(Typed { text: text.into(), over: "1/2".into() }));
        for action in [Action::Paste(text.into()), Action::Add, Action::Clear, Action::Import, Action::Clear] {
            let stored = contents(&saved(&tab.act([action]).state).unwrap()).to_string() + &tab.model().link();
            let leak = ["Zo", "Quill", "90817", "school", "山田", "@"].into_iter().find(|part| stored.contains(part));
            assert_eq!(leak, None, "{stored}");
        }
        assert!(!tab.state.losses().is_empty());
    }
}

#[test]
fn the_most_work_that_a_class_kit_can_hold_fits() {
    let mut tab = Tab::<ClassModel>::on("#/class");
    for milk in 0..22 {
        tab.follow(&format!("#/class?milk={milk}"));
        tab.act([Action::Type(format!("{MAX_BAGS}/{MAX_BAGS} ").repeat(MAX_PUPILS)), Action::Add]);
        tab.act((900_000..900_105).map(|milk| Action::Correct(Tally { milk, trials: MAX_BAGS })));
    }
    tab.act([Action::Type("a ".repeat(10_000)), Action::Undo, Action::Undo]);
    assert!(saved(&tab.state).is_some_and(|record| record.len() > MAX_SAVED_LENGTH / 2));
}
