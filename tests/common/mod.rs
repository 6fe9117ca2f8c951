#![allow(dead_code)]

pub mod actions;
pub mod describe;
pub mod drawing;
pub mod formulas;
pub mod frozen;
pub mod mona;
pub mod tab;

use bittersweet::link::{Problem, Query, QueryParams, Route};
use bittersweet::model::{Arrival, FromV1, Model, PageAction, PageState, restored, saved};
use bittersweet::pages;
use bittersweet::puzzles::Seed;
use bittersweet::text::Language;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;

/// The rows of a table in `tests/reference`, by column name.
pub fn reference(name: &str) -> Vec<HashMap<String, String>> {
    let mut table = csv::Reader::from_path(format!("tests/reference/{name}.csv")).unwrap();
    let rows: Vec<_> = table.deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

#[track_caller]
pub fn assert_close(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

pub fn standard_error(chance: f64, trials: u64) -> f64 {
    (chance * (1.0 - chance) / trials as f64).sqrt()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..Config::default() }
}

/// Follows a link, and returns what was wrong with it.
pub fn follow<M: Model>(model: &mut M, link: &str) -> Vec<Problem> {
    arrive(model, link, Arrival::Fresh)
}

/// The same by Back or Forward.
pub fn go_back<M: Model>(model: &mut M, link: &str) {
    assert_eq!(arrive(model, link, Arrival::Return), [], "{link}");
}

/// The model of the same tab after a reload, whose fresh seeds are others.
pub fn reloaded<M: FromV1>(model: &M) -> M {
    let mut state = PageState::new(Seed(7));
    state.model = model.clone();
    let mut copy = restored::<M>(&saved(&state).unwrap(), Seed(8)).unwrap().model;
    go_back(&mut copy, &model.link());
    copy
}

pub const ROUTES: [Route; 7] = [
    pages::bar::settings::Settings::ROUTE,
    pages::gasket::settings::Settings::ROUTE,
    pages::bag::settings::Settings::ROUTE,
    pages::race::settings::Settings::ROUTE,
    pages::learn::settings::Settings::ROUTE,
    pages::lab::settings::Settings::ROUTE,
    pages::class::settings::Settings::ROUTE,
];

pub fn parse(link: &str) -> Query {
    Query::parse(link, &ROUTES)
}

fn arrive<M: Model>(model: &mut M, link: &str, arrival: Arrival) -> Vec<Problem> {
    let mut query = parse(link);
    let shared = query.shared();
    let settings = M::Settings::read(&mut query);
    model.apply(PageAction::Open(settings, shared, arrival).into());
    query.problems
}

/// A fresh model on a link that must be faultless.
#[track_caller]
pub fn opened<M: Model>(link: &str) -> M {
    let mut model = M::new(Seed(7));
    assert_eq!(follow(&mut model, link), [], "{link}");
    model
}

pub fn after<M: Model>(link: &str, actions: impl IntoIterator<Item = M::Action>) -> M {
    let mut model = opened::<M>(link);
    actions.into_iter().for_each(|action| model.apply(action));
    model
}

/// The link gives a fresh model the same settings.
#[track_caller]
pub fn assert_link_restores<M: Model<Settings: std::fmt::Debug>>(model: &M) {
    let restored = opened::<M>(&model.link());
    assert_eq!(restored.settings(), model.settings());
    assert_eq!(restored.shared().answers, model.shared().answers);
    assert!(model.shared().seed.is_none_or(|seed| restored.shared().seed == Some(seed)));
}

/// What can happen to any page, but for a link.
pub fn page_actions<S: Clone + std::fmt::Debug + 'static>() -> impl Strategy<Value = PageAction<S>> {
    prop_oneof![
        Just(PageAction::Leave),
        Just(PageAction::FreeLuck),
        prop::option::of(0..3u64).prop_map(PageAction::SetSeed),
        any::<bool>().prop_map(PageAction::SetAnswers),
        any::<bool>().prop_map(PageAction::SetProjector),
        prop::sample::select(Language::ALL).prop_map(PageAction::SetLanguage),
    ]
}

/// Noise, mixed with text that is nearly or wholly valid.
pub fn values() -> impl Strategy<Value = String> {
    prop_oneof![
        "(?s).{0,12}",
        "[0-9０-９ ,.eE/%+^²⁻×)?&-]{0,6}",
        "[0-9]{1,2}",
        "[01]",
        "0?[.,][0-9]{30,39}%?",
        "[1-9]{1,19}/[1-9]{17,20}",
        "[1-9]e-[0-9]{1,3}",
        "[0-9]{1,2},[0-9],[0-9]",
        "([0-9]/1[0-9],){0,9}",
        "([xyzé][0-9],){0,5}",
        "on|off|other|human|gasket|restart|linear|avenger|half",
    ]
}

pub fn links() -> impl Strategy<Value = String> {
    let structured =
        (0..ROUTES.len(), prop::collection::vec((0..20usize, values()), 0..6)).prop_map(|(route, pairs)| {
            let route = ROUTES[route];
            let keys = Vec::from_iter(route.keys());
            let pair = |(key, value): &(usize, String)| format!("{}={value}", keys[key % keys.len()]);
            format!("#/{}?{}", route.name, pairs.iter().map(pair).collect::<Vec<_>>().join("&"))
        });
    prop_oneof![1 => "(?s).{0,40}", 9 => structured]
}
