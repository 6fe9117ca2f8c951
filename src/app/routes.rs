//! The table of routes. Pages know nothing of each other, so what one needs of another is handed over here.

use super::page::Page;
use super::puzzle_cards::PuzzleCards;
use super::router::{Code, RouteRow, Router};
use crate::components::Store;
use crate::link::{QueryParams, Route, Shared, link_to};
use crate::model::{FromV1, Model};
use crate::pages::bag::{self, model::BagModel, view::BagPage};
use crate::pages::bar::{self, model::BarModel, view::BarPage};
use crate::pages::class::{
    self,
    model::ClassModel,
    view::{ClassPage, PlanStrip},
};
use crate::pages::gasket::{self, model::GasketModel, view::GasketPage};
use crate::pages::lab::{self, model::LabModel, view::LabPage};
use crate::pages::learn::view::{Exits, LearnPage, LessonHandOut};
use crate::pages::learn::{self, lesson::Lesson, model::LearnModel};
use crate::pages::race::{self, model::RaceModel, view::RacePage};
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule};
use crate::puzzles::bar::Position;
use crate::t;
use leptos::prelude::*;

/// Puts a page, and all that only it needs, in the named part of the download. Leptos's `#[lazy]` wraps the same
/// macro, but panics if the download fails. `$words` names the English that `build/languages.rs` has kept for it.
#[cfg(feature = "split")]
macro_rules! lazy {
    ($part:ident, $make:ident $(, $words:literal)*) => {{
        #[leptos::wasm_split::wasm_split($part, wasm_split_path = leptos::wasm_split, fallible)]
        fn $make() -> Result<super::router::MakePage, crate::load_error::LoadError> {
            $(crate::text::add_english(include_str!(concat!(env!("OUT_DIR"), "/en-", $words, ".ftl")));)*
            Ok(self::$make)
        }
        Code::Lazy(|| Box::pin($make()))
    }};
}

#[cfg(not(feature = "split"))]
macro_rules! lazy {
    ($part:ident, $make:ident $(, $words:literal)*) => {
        Code::Main($make)
    };
}

const BAR: Route = bar::settings::Settings::ROUTE;
const GASKET: Route = gasket::settings::Settings::ROUTE;
const BAG: Route = bag::settings::Settings::ROUTE;
const RACE: Route = race::settings::Settings::ROUTE;
const LEARN: Route = learn::settings::Settings::ROUTE;
const LAB: Route = lab::settings::Settings::ROUTE;
pub const CLASS: Route = class::settings::Settings::ROUTE;

/// Shared code gets a file for each set of parts that uses it, so one more part doubles the number of files.
pub const ROWS: &[RouteRow] = &[
    RouteRow { route: BAR, tab: Some(|| t!("bar-tab")), title: || t!("bar-title"), code: Code::Main(bar_page) },
    RouteRow {
        route: GASKET,
        tab: Some(|| t!("gasket-tab")),
        title: || t!("gasket-title"),
        code: lazy!(gasket, gasket_page, "gasket"),
    },
    RouteRow { route: BAG, tab: Some(|| t!("bag-tab")), title: || t!("bag-title"), code: lazy!(bag, bag_page, "bag") },
    RouteRow {
        route: RACE,
        tab: Some(|| t!("race-tab")),
        title: || t!("race-title"),
        code: lazy!(race, race_page, "race"),
    },
    RouteRow {
        route: LEARN,
        tab: Some(|| t!("learn-tab")),
        title: || t!("learn-title"),
        code: lazy!(school, learn_page, "learn", "gasket", "bag", "race"),
    },
    RouteRow {
        route: LAB,
        tab: None,
        title: || t!("lab-title"),
        code: lazy!(lab, lab_page, "lab", "formula", "gasket"),
    },
    RouteRow {
        route: CLASS,
        tab: None,
        title: || t!("class-title"),
        code: lazy!(school, class_page, "class", "learn", "bag"),
    },
];

/// A class has thirty phones.
pub fn is_quiet_place(router: Router) -> bool {
    let shared = router.shared.get();
    shared.embed || shared.projector || router.route.get() == LEARN
}

/// The app's one store of this model. It outlives its page, so that a look at another page costs nothing.
fn store_of<M: FromV1>() -> Store<M> {
    use_context().unwrap_or_else(|| {
        let store = Store::new(Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)));
        provide_context(store);
        store
    })
}

/// A link to another page, with the shared keys, its seed aside, as they are on this one.
fn link_within(router: Router, settings: &impl QueryParams, seed: Option<u64>) -> String {
    link_to(settings, Shared { seed, ..router.shared.get() })
}

fn lesson_link(router: Router, lesson: Lesson) -> Signal<String> {
    Signal::derive(move || link_within(router, &learn::settings::Settings::resuming(lesson), None))
}

fn bar_page(router: Router) -> Page {
    let store = store_of::<BarModel>();
    bar::view::keep_diary(store);
    let progress = bar::view::use_progress(store);
    let lesson_link = lesson_link(router, Lesson::Bar);
    let game = store.select(|bar| bar.record().line.game.clone());
    let path_link = Signal::derive(move || link_within(router, &gasket::settings::Settings::around(game.get()), None));
    let puzzle_cards = move || view! { <PuzzleCards router puzzles=[GASKET, BAG, RACE] /> };
    Page {
        title: Some(Callback::new(move |()| store.with(bar::view::daily_title))),
        on_open: Some(Callback::new(move |()| bar::view::look_at_clock(store))),
        ..Page::new(store, move || view! { <BarPage store progress path_link lesson_link puzzle_cards /> })
    }
}

fn gasket_page(router: Router) -> Page {
    let store = store_of::<GasketModel>();
    let bar = store_of::<BarModel>();
    let lesson_link = lesson_link(router, Lesson::Gasket);
    let play_link = Callback::new(move |start: Position| {
        bar.with(|bar| link_within(router, &bar.own_settings().handing_over(start), bar.common().shared.seed))
    });
    let follow_game = move |()| gasket::model::Action::Follow(bar.with_untracked(|bar| bar.record().line.game.clone()));
    Page {
        on_open: Some(store.on(follow_game)),
        ..Page::new(store, move || view! { <GasketPage store play_link lesson_link /> })
    }
}

fn bag_page(router: Router) -> Page {
    let store = store_of::<BagModel>();
    let lesson_link = lesson_link(router, Lesson::Bag);
    bag::view::migrate_tallies(store);
    Page {
        bag: Some(Callback::new(move |()| store.with(|page| Some((page.settings().bag, page.settings().rule))))),
        ..Page::new(store, move || view! { <BagPage store lesson_link /> })
    }
}

fn race_page(router: Router) -> Page {
    let store = store_of::<RaceModel>();
    let lesson_link = lesson_link(router, Lesson::Race);
    Page::new(store, move || view! { <RacePage store lesson_link /> })
}

fn learn_page(router: Router) -> Page {
    let store = store_of::<LearnModel>();
    let bar = store_of::<BarModel>();
    learn::view::keep_progress(store);
    let exits = Exits {
        full_page: Callback::new(move |lesson| match lesson {
            Lesson::Bar => link_within(router, &bar::settings::Settings::against_perfect(), None),
            Lesson::Gasket => router.link_to(GASKET),
            Lesson::Bag => router.link_to(BAG),
            Lesson::Race => router.link_to(RACE),
        }),
        bonus: Signal::derive(move || {
            bar.with(|bar| link_within(router, &bar.own_settings().posing_bonus(), bar.common().shared.seed))
        }),
        class_kit: Signal::derive(move || router.link_to(CLASS)),
    };
    let is_about_bag = move || store.with(|learn| learn.settings().lesson == Some(Lesson::Bag));
    let entry_link = move |()| link_within(router, &learn::settings::Settings::default(), None);
    Page {
        entry_link: Some(Callback::new(entry_link)),
        title: Some(Callback::new(move |()| store.with(|learn| Some(learn.place()?.lesson.title())))),
        bag: Some(Callback::new(move |()| is_about_bag().then_some((Bag::CLASSIC, Rule::Match)))),
        ..Page::new(store, move || view! { <LearnPage store exits /> })
    }
}

fn lab_page(_: Router) -> Page {
    let store = store_of::<LabModel>();
    Page::new(store, move || view! { <LabPage store /> })
}

fn class_page(router: Router) -> Page {
    let store = store_of::<ClassModel>();
    let learn = store_of::<LearnModel>();
    let shared = Signal::from(router.shared);
    let entry_link = move |()| {
        let (kit, seed) = store.with(|class| (class.settings(), class.shared().seed));
        let (bag, rule) = router.current().bag.and_then(|bag| bag.run(())).unwrap_or((kit.bag, kit.rule));
        link_within(router, &kit.for_bag(bag, rule), seed)
    };
    let arrivals = Trigger::new();
    let stored = class::view::keep_pools(store);
    let lesson_hand_out = move || view! { <LessonHandOut store=learn shared /> };
    let strip = move |on_end| view! { <PlanStrip store link=move || router.link() shared on_end /> }.into_any();
    Page {
        strip: Some(Callback::new(strip)),
        title: Some(Callback::new(move |()| Some(store.with(ClassModel::title)))),
        entry_link: Some(Callback::new(entry_link)),
        on_open: Some(Callback::new(move |()| arrivals.notify())),
        ..Page::new(store, move || view! { <ClassPage store arrivals stored lesson_hand_out /> })
    }
}
