//! The app: its contexts, the one table of routes, and the frame around every page.

mod credits;
mod frame;
mod language;
mod notices;
mod projector;
mod router;
mod schemes;
mod share;

use crate::browser::address;
use crate::components::hooks::{Display, Presses};
use crate::components::{Announcements, Announcer, Boxes, Keyed, PageBoxes, Store};
use crate::link::{QueryParams, Route, Shared, link_to};
use crate::model::Model;
use crate::pages::bag::{self, model::BagModel, view::BagPage};
use crate::pages::bar::{self, model::BarModel, view::BarPage};
use crate::pages::class::{model::ClassModel, view::ClassPage};
use crate::pages::gasket::{self, model::GasketModel, view::GasketPage};
use crate::pages::lab::{model::LabModel, view::LabPage};
use crate::pages::learn::course::Lesson;
use crate::pages::learn::view::{Exits, LearnPage, LessonHandOut};
use crate::pages::learn::{self, model::LearnModel};
use crate::pages::race::{model::RaceModel, view::RacePage};
use crate::puzzles::Seed;
use crate::puzzles::bag::{Bag, Rule};
use crate::puzzles::bar::Position;
use crate::t;
use credits::Credits;
use frame::{Heading, LinkProblems, Masthead};
use language::{LanguageNotice, LanguagePicker, LanguageState};
use leptos::prelude::*;
use notices::{FixedLuck, LostWork};
use router::{Page, Router};
use schemes::Schemes;
use share::{EmbedLinks, Share};
use std::sync::Arc;

fn entropy() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64))
}

/// Every page's model. They outlive their pages, so that a look at another page costs nothing.
#[derive(Clone, Copy)]
struct Models {
    bar: Store<BarModel>,
    gasket: Store<GasketModel>,
    bag: Store<BagModel>,
    race: Store<RaceModel>,
    learn: Store<LearnModel>,
    lab: Store<LabModel>,
    class: Store<ClassModel>,
}

/// The table of routes. Pages know nothing of each other, so what one needs of another is handed over here.
fn pages(models: Models, shared: Signal<Shared>) -> [Page; 7] {
    let Models { bar, gasket, bag, race, learn, lab, class } = models;
    let progress = bar::view::use_progress(bar);
    bag::view::migrate_tallies(bag);
    learn::view::keep_progress(learn);
    let game = bar.select(|bar| bar.record().line.game.clone());
    let path_link = Signal::derive(move || link_within(&gasket::settings::Settings::around(game.get()), None, shared));
    let play_link = Callback::new(move |start: Position| {
        bar.with(|bar| link_within(&bar.settings().handing_over(start), bar.shared().seed, shared))
    });
    let lesson =
        move |lesson| Signal::derive(move || link_within(&learn::settings::Settings::resuming(lesson), None, shared));
    let exits = Exits {
        full_page: Callback::new(move |lesson| match lesson {
            Lesson::Bar => link_back(bar, shared),
            Lesson::Gasket => link_back(gasket, shared),
            Lesson::Bag => link_back(bag, shared),
            Lesson::Race => link_back(race, shared),
        }),
        bonus: Signal::derive(move || {
            bar.with(|bar| link_within(&bar.settings().posing_bonus(), bar.shared().seed, shared))
        }),
        class_kit: Signal::derive(move || class_kit_link(models, Route::Learn, shared)),
    };
    let learn_title =
        move || learn.with(|learn| learn.place().map_or_else(|| t!("learn-title"), |place| place.lesson.title()));
    [
        Page::new(
            bar,
            Some(|| t!("bar-tab")),
            || t!("bar-title"),
            move || view! { <BarPage store=bar progress path_link lesson_link=lesson(Lesson::Bar) /> },
        ),
        Page::new(
            gasket,
            Some(|| t!("gasket-tab")),
            || t!("gasket-title"),
            move || view! { <GasketPage store=gasket play_link lesson_link=lesson(Lesson::Gasket) /> },
        )
        .on_open(move || gasket.dispatch(gasket::model::Action::Follow(game.get_untracked()))),
        Page::new(
            bag,
            Some(|| t!("bag-tab")),
            || t!("bag-title"),
            move || view! { <BagPage store=bag lesson_link=lesson(Lesson::Bag) /> },
        ),
        Page::new(
            race,
            Some(|| t!("race-tab")),
            || t!("race-title"),
            move || view! { <RacePage store=race lesson_link=lesson(Lesson::Race) /> },
        ),
        Page::new(learn, Some(|| t!("learn-tab")), learn_title, move || view! { <LearnPage store=learn exits /> }),
        Page::new(lab, Some(|| t!("lab-tab")), || t!("lab-title"), move || view! { <LabPage store=lab /> }),
        Page::new(
            class,
            None,
            move || class.with(ClassModel::title),
            move || {
                view! { <ClassPage store=class lesson_hand_out=move || view! { <LessonHandOut store=learn shared /> } /> }
            },
        ),
    ]
}

/// A link to another page, with the shared keys, its seed aside, as they are on this one.
fn link_within(settings: &impl QueryParams, seed: Option<u64>, shared: Signal<Shared>) -> String {
    link_to(settings, Shared { seed, ..shared.get() })
}

/// To a page as it was last seen.
fn link_back<M: Model>(store: Store<M>, shared: Signal<Shared>) -> String {
    store.with(|model| link_within(&model.settings(), model.shared().seed, shared))
}

/// To the class kit, for the bag that a page is about if it has one.
fn class_kit_link(Models { bag, learn, class, .. }: Models, from: Route, shared: Signal<Shared>) -> String {
    let (kit, seed) = class.with(|class| (class.settings(), class.shared().seed));
    let (bag, rule) = match from {
        Route::Bag => bag.with(|page| (page.settings().bag, page.settings().rule)),
        Route::Learn if learn.with(|learn| learn.settings().lesson) == Some(Lesson::Bag) => (Bag::CLASSIC, Rule::Match),
        _ => (kit.bag, kit.rule),
    };
    link_within(&kit.for_bag(bag, rule), seed, shared)
}

#[component]
pub fn App() -> impl IntoView {
    provide_context(Display::watch());
    provide_context(Presses::watch());
    let arrival = address::arrival();
    let models = Models {
        bar: Store::new(entropy(), arrival),
        gasket: Store::new(entropy(), arrival),
        bag: Store::new(entropy(), arrival),
        race: Store::new(entropy(), arrival),
        learn: Store::new(entropy(), arrival),
        lab: Store::new(entropy(), arrival),
        class: Store::new(entropy(), arrival),
    };
    let (remembered, remember) = language::use_remembered();
    let router = Router::new(remembered, |shared| pages(models, shared).into());
    let language_state = LanguageState::follow(router, remember);
    provide_context(PageBoxes(Callback::new(move |()| router.current().store as Arc<dyn Boxes>)));
    let class_kit = Signal::derive(move || class_kit_link(models, router.route.get(), router.shared.into()));

    // A view reads its words once, so another language builds it afresh. The models go on as they were.
    view! {
        <div id="app" class:embed=move || router.shared.get().embed>
            <Keyed value=move || language_state.shown.get() let(_)>
                <Screen router language_state class_kit />
            </Keyed>
        </div>
    }
}

#[component]
fn Screen(router: Router, language_state: LanguageState, class_kit: Signal<String>) -> impl IntoView {
    provide_context(Announcer::default());
    view! {
        <Masthead router />
        <main id="page">
            <LanguageNotice language_state />
            <LinkProblems router />
            <Heading router />
            <FixedLuck router />
            <Keyed value=move || router.route.get() let(route)>
                {router.page(route).view.run()}
            </Keyed>
            <LostWork router />
            <Share router class_kit />
            <EmbedLinks router />
            <Announcements />
        </main>
        <footer class="extra">
            <Show when=move || router.has_exits.get()>
                <Credits />
            </Show>
            <LanguagePicker language_state />
            <Schemes />
            <p>{t!("footer-offline")}</p>
        </footer>
    }
}
