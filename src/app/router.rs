//! Opens the page that the address names, and keeps the address in step with it.

use crate::browser::address;
use crate::components::hooks::Presses;
use crate::components::{Boxes, Store};
use crate::link::{Problem, Query, QueryParams, Route, Shared, link_to};
use crate::model::{Arrival, Loss, Model, PageAction, Typed};
use crate::text::Language;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// A page's store, as far as the frame around it cares.
pub trait Routed: Boxes {
    /// Returns the link as it was read, in its shortest form.
    fn open(&self, query: &mut Query, shared: Shared, arrival: Arrival) -> String;
    fn leave(&self);
    fn set_seed(&self, seed: Option<u64>);
    fn set_answers(&self, answers: bool);
    fn set_projector(&self, projector: bool);
    fn set_language(&self, language: Language);
    fn shared(&self) -> Shared;
    fn link_with(&self, shared: Shared) -> String;
    fn class_link(&self) -> String;
    fn hand_outs(&self) -> Vec<(String, String)>;
    fn has_exits(&self) -> bool;
    fn is_luck_fixed(&self) -> bool;
    fn loss(&self) -> Option<Loss>;
    fn bring_back(&self);
    fn accept_loss(&self);
}

impl<M: Model> Boxes for Store<M> {
    fn typed(&self, name: &str) -> Option<Typed> {
        self.with_untracked(|model| model.common().typed.get(name).cloned())
    }

    fn set_typed(&self, name: &str, typed: Option<Typed>) {
        self.update(|model| {
            let boxes = &mut model.common_mut().typed;
            boxes.remove(name);
            boxes.extend(typed.map(|typed| (name.into(), typed)));
        });
    }
}

impl<M: Model> Routed for Store<M> {
    fn open(&self, query: &mut Query, shared: Shared, arrival: Arrival) -> String {
        let settings = M::Settings::read(query);
        let link = link_to(&settings, shared);
        self.update(|model| model.open(settings, shared, arrival));
        link
    }

    fn leave(&self) {
        self.dispatch(PageAction::Leave);
    }

    fn set_seed(&self, seed: Option<u64>) {
        self.dispatch(PageAction::SetSeed(seed));
    }

    fn set_answers(&self, answers: bool) {
        self.dispatch(PageAction::SetAnswers(answers));
    }

    fn set_projector(&self, projector: bool) {
        self.dispatch(PageAction::SetProjector(projector));
    }

    fn set_language(&self, language: Language) {
        self.dispatch(PageAction::SetLanguage(language));
    }

    fn shared(&self) -> Shared {
        self.with(M::shared)
    }

    fn link_with(&self, shared: Shared) -> String {
        link_to(&self.with(M::settings), shared)
    }

    fn class_link(&self) -> String {
        self.with(M::class_link)
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        self.with(M::hand_outs)
    }

    fn has_exits(&self) -> bool {
        self.with(M::has_exits)
    }

    fn is_luck_fixed(&self) -> bool {
        self.with(|model| model.uses_luck() && model.common().given_seed().is_some())
    }

    fn loss(&self) -> Option<Loss> {
        self.with(|model| model.common().lost.as_ref().map(|(loss, _)| *loss))
    }

    fn bring_back(&self) {
        self.update(M::bring_back);
    }

    fn accept_loss(&self) {
        self.update(|model| model.common_mut().lost = None);
    }
}

/// A row of the table of routes.
#[derive(Clone)]
pub struct Page {
    pub route: Route,
    /// `None` for a page that only links lead to.
    pub tab: Option<fn() -> String>,
    /// Never a memo, since the language may change.
    pub title: Signal<String>,
    pub store: Arc<dyn Routed>,
    pub view: ViewFn,
    on_open: Option<Callback<()>>,
}

impl Page {
    pub fn new<M: Model>(
        store: Store<M>,
        tab: Option<fn() -> String>,
        title: impl Fn() -> String + Send + Sync + 'static,
        view: impl Into<ViewFn>,
    ) -> Self {
        Self {
            route: M::Settings::ROUTE,
            tab,
            title: Signal::derive(title),
            store: Arc::new(store),
            view: view.into(),
            on_open: None,
        }
    }

    pub fn on_open(self, action: impl Into<Callback<()>>) -> Self {
        Self { on_open: Some(action.into()), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    pages: StoredValue<Vec<Page>>,
    opened: RwSignal<Route>,
    pub route: Memo<Route>,
    /// Of the current page.
    pub shared: Memo<Shared>,
    /// False while a lesson that stops early is open.
    pub has_exits: Memo<bool>,
    /// The page before this one.
    pub came_from: RwSignal<Option<Route>>,
    /// What was wrong with the last link.
    pub problems: RwSignal<Vec<Problem>>,
    /// The link that the address holds, or is about to.
    written: StoredValue<String>,
    /// The reader's earlier choice, for a link that names none.
    language: Signal<Option<Language>>,
}

impl Router {
    /// `table` is given the shared keys of whichever page is open.
    pub fn new(language: Signal<Option<Language>>, table: impl FnOnce(Signal<Shared>) -> Vec<Page>) -> Self {
        let (pages, opened) = (StoredValue::new(Vec::new()), RwSignal::new(Route::default()));
        let route = Memo::new(move |_| opened.get());
        let shared = Memo::new(move |_| page_of(pages, route.get()).store.shared());
        let has_exits = Memo::new(move |_| page_of(pages, route.get()).store.has_exits());
        pages.set_value(table(shared.into()));
        let (came_from, problems, written) = (RwSignal::default(), RwSignal::default(), StoredValue::default());
        let router = Self { pages, opened, route, shared, has_exits, came_from, problems, written, language };
        address::move_keys_after_hash();
        let (link, arrival) = address::read();
        router.open(Query::parse(&link), arrival, None);
        let _ = use_event_listener(window(), ev::hashchange, move |_| router.navigate());
        router.keep_address();
        router
    }

    pub fn pages(self) -> Vec<Page> {
        self.pages.get_value()
    }

    pub fn page(self, route: Route) -> Page {
        page_of(self.pages, route)
    }

    pub fn current(self) -> Page {
        self.page(self.route.get())
    }

    /// To a page as it was last seen, but with the shared keys, its seed aside, as they are here.
    pub fn link_to(self, route: Route) -> String {
        let store = self.page(route).store;
        store.link_with(Shared { seed: store.shared().seed, ..self.shared.get() })
    }

    pub fn link(self) -> String {
        self.link_to(self.route.get())
    }

    /// `chosen` overrules the link's language.
    fn open(self, mut query: Query, arrival: Arrival, chosen: Option<Language>) {
        let page = self.page(query.route);
        let mut shared = Shared::read(&mut query);
        shared.language = shared.language.or(self.language.get_untracked());
        self.written.set_value(page.store.open(&mut query, shared, arrival));
        if let Some(language) = chosen {
            page.store.set_language(language);
        }
        if let Some(on_open) = page.on_open {
            on_open.run(());
        }
        self.problems.set(query.problems);
        self.opened.set(query.route);
    }

    fn navigate(self) {
        let (link, arrival) = address::read();
        let (query, left) = (Query::parse(&link), self.opened.get_untracked());
        // Going Back does not take back the reader's choice of language.
        let is_kept =
            |&language: &Language| arrival == Arrival::Return && self.language.get_untracked() == Some(language);
        let chosen = self.shared.get_untracked().language.filter(is_kept);
        if query.route != left {
            self.page(left).store.leave();
            self.came_from.set(Some(left));
        }
        self.open(query, arrival, chosen);
    }

    /// The address is left as it was typed until something changes, so that a mistake in it can be mended.
    fn keep_address(self) {
        let (is_held, link) = (Presses::expect().is_held, Memo::new(move |_| self.link()));
        let mut is_owed = false;
        Effect::new(move || {
            self.opened.track();
            let (link, is_held) = (link.get(), is_held.get());
            let has_changed = *self.written.read_value() != link;
            if has_changed || (is_owed && !is_held) {
                is_owed = is_held;
                self.written.set_value(link.clone());
                address::write(link, is_held);
            }
        });
        let _ = use_event_listener(window(), ev::pagehide, |_| address::flush());
        let _ = use_event_listener(window(), ev::click, |event| {
            if event.target().is_some_and(|target| target.has_type::<HtmlAnchorElement>()) {
                address::flush();
            }
        });
    }
}

fn page_of(pages: StoredValue<Vec<Page>>, route: Route) -> Page {
    pages.read_value().iter().find(|page| page.route == route).expect("every route has a page").clone()
}
