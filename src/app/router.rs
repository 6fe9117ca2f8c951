//! Opens the page that the address names, once its code has arrived, and keeps the address in step with it.

use super::page::Page;
use crate::browser::parts::{self, LoadError};
use crate::browser::{address, calendar, sleep};
use crate::components::end_visit;
use crate::components::hooks::Presses;
use crate::link::{Problem, Query, Route, Shared, bare_link};
use crate::model::Arrival;
use crate::text::Language;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use std::collections::HashMap;
use std::pin::Pin;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// In milliseconds: after this long without a press, the page is idle.
const IDLE: i32 = 1000;

/// A row of the table of routes.
pub struct Row {
    pub route: Route,
    /// `None` for a page that is listed in the menu.
    pub tab: Option<fn() -> String>,
    pub title: fn() -> String,
    pub code: Code,
}

pub type MakePage = fn(Router) -> Page;
type Download = Pin<Box<dyn Future<Output = Result<MakePage, LoadError>>>>;

pub enum Code {
    Main(MakePage),
    Lazy(fn() -> Download),
}

/// A link that the reader has followed.
#[derive(Clone)]
struct Visit {
    link: String,
    arrival: Arrival,
    /// Overrules the link's language.
    language: Option<Language>,
    /// It is the bare link that stands in for a page whose code is not here, and means that page as it was last seen.
    is_stand_in: bool,
}

impl Visit {
    fn query(&self, rows: &[Row]) -> Query {
        Query::parse(&self.link, &routes(rows))
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    pub rows: &'static [Row],
    /// Those whose code has arrived. They live as long as `owner`, the app.
    pages: RwSignal<HashMap<Route, Page>>,
    owner: StoredValue<Owner>,
    /// A visit to a page whose code has not arrived.
    waiting: RwSignal<Option<Visit>>,
    pub load_error: RwSignal<Option<LoadError>>,
    /// The last page that was opened, if any has been.
    opened: RwSignal<Option<Route>>,
    /// The page that the address names.
    pub route: Memo<Route>,
    /// The same, once it is open.
    pub shown: Memo<Option<Route>>,
    /// Of that page.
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

fn routes(rows: &[Row]) -> Vec<Route> {
    rows.iter().map(|row| row.route).collect()
}

fn shared_of(query: &mut Query, remembered: Signal<Option<Language>>) -> Shared {
    let shared = query.shared();
    Shared { language: shared.language.or(remembered.get_untracked()), ..shared }
}

impl Router {
    /// The first row is the front page, whose code must be in the main module.
    pub fn new(rows: &'static [Row], language: Signal<Option<Language>>) -> Self {
        let (pages, opened) = (RwSignal::new(HashMap::<Route, Page>::new()), RwSignal::new(None));
        let waiting = RwSignal::new(None::<Visit>);
        let last = move || opened.get().unwrap_or(rows[0].route);
        let store = move || pages.read_untracked()[&last()].store.clone();
        let router = Self {
            rows,
            pages,
            owner: StoredValue::new(Owner::current().expect("the app is mounted")),
            waiting,
            load_error: RwSignal::default(),
            opened,
            route: Memo::new(move |_| waiting.get().map_or_else(last, |visit| visit.query(rows).route)),
            shown: Memo::new(move |_| opened.get().filter(|_| waiting.read().is_none())),
            shared: Memo::new(move |_| match waiting.get() {
                Some(visit) => {
                    let shared = shared_of(&mut visit.query(rows), language);
                    Shared { language: visit.language.or(shared.language), ..shared }
                }
                None => store().shared(),
            }),
            // A first page that has not come may be one that allows none.
            has_exits: Memo::new(move |_| opened.get().is_some() && store().has_exits()),
            came_from: RwSignal::default(),
            problems: RwSignal::default(),
            written: StoredValue::default(),
            language,
        };
        address::move_keys_after_hash(&routes(rows));
        let (link, arrival) = address::read();
        if arrival == Arrival::Fresh {
            rows.iter().for_each(|row| end_visit(row.route));
        }
        for row in rows {
            if let Code::Main(make) = row.code {
                router.add(row.route, make);
            }
        }
        router.follow(Visit { link, arrival, language: None, is_stand_in: address::is_stand_in() });
        let _ = use_event_listener(window(), ev::hashchange, move |_| router.navigate());
        router.keep_address();
        router.load_all_when_idle();
        router
    }

    pub fn row(self, route: Route) -> &'static Row {
        self.rows.iter().find(|row| row.route == route).expect("every route has a row")
    }

    /// `None` until its code has arrived.
    pub fn page(self, route: Route) -> Option<Page> {
        self.pages.read().get(&route).cloned()
    }

    /// While another is awaited, the last that was open.
    pub fn current(self) -> Page {
        self.pages.read_untracked()[&self.opened.get().unwrap_or(self.rows[0].route)].clone()
    }

    /// Never keep it in a memo, since the language may change.
    pub fn title(self, route: Route) -> String {
        self.page(route).and_then(|page| page.title?.run(())).unwrap_or_else(self.row(route).title)
    }

    /// To a page as it was last seen, but with the shared keys, its seed aside, as they are here.
    pub fn link_back(self, route: Route) -> String {
        match self.page(route) {
            Some(Page { store, .. }) => store.link_with(Shared { seed: store.shared().seed, ..self.shared.get() }),
            None => bare_link(route.name, Shared { seed: None, ..self.shared.get() }),
        }
    }

    pub fn link_to(self, route: Route) -> String {
        self.page(route).and_then(|page| page.entry_link).map_or_else(|| self.link_back(route), |link| link.run(()))
    }

    pub fn link(self) -> String {
        self.waiting.get().map_or_else(|| self.link_back(self.route.get()), |visit| visit.link)
    }

    fn add(self, route: Route, make: MakePage) {
        let page = self.owner.get_value().with(|| untrack(|| make(self)));
        self.pages.write().insert(route, page);
    }

    /// Fetches a page's code, and opens the page if the reader is waiting for it.
    async fn load(self, route: Route) {
        let Code::Lazy(download) = self.row(route).code else { return };
        let code = download().await;
        // A stand-in that has just been followed must be seen for what it is.
        while address::is_unread() {
            sleep(10).await;
        }
        if let Ok(make) = code
            && !self.pages.read_untracked().contains_key(&route)
        {
            self.add(route, make);
        }
        if let Some(visit) = self.waiting.get_untracked().filter(|_| self.route.get_untracked() == route) {
            match code {
                Ok(_) => self.open(visit),
                Err(error) => {
                    parts::report_first_page();
                    self.load_error.set(Some(error));
                }
            }
        }
    }

    /// So that every tab is instant. It gives way to the page that the reader is waiting for, and to their presses.
    fn load_all_when_idle(self) {
        let (is_held, was_busy) = (Presses::expect().is_held, StoredValue::new(true));
        let is_busy = move || is_held.get() || (self.waiting.read().is_some() && self.load_error.read().is_none());
        Effect::watch(is_busy, move |_, _, _| was_busy.set_value(true), false);
        spawn_local(async move {
            for row in self.rows {
                while was_busy.get_value() || untrack(is_busy) {
                    was_busy.set_value(false);
                    sleep(IDLE).await;
                }
                self.load(row.route).await;
            }
            parts::report_all_fetched();
        });
    }

    /// For the page that the reader is waiting for.
    pub fn try_loading(self) {
        self.load_error.set(None);
        spawn_local(self.load(self.route.get_untracked()));
    }

    fn navigate(self) {
        let (link, arrival) = address::read();
        let (route, left) = (Query::parse(&link, &routes(self.rows)).route, self.opened.get_untracked());
        // Going Back does not take back the reader's choice of language.
        let is_kept =
            |&language: &Language| arrival == Arrival::Return && self.language.get_untracked() == Some(language);
        let language = self.shared.get_untracked().language.filter(is_kept);
        if arrival == Arrival::Fresh && untrack(|| self.page(route).is_none() && link == self.link_to(route)) {
            address::mark_as_stand_in();
        }
        if left.is_some_and(|left| left != route) {
            untrack(|| self.current()).store.leave();
        }
        self.follow(Visit { link, arrival, language, is_stand_in: address::is_stand_in() });
    }

    fn follow(self, visit: Visit) {
        let is_here = self.pages.read_untracked().contains_key(&visit.query(self.rows).route);
        // A stand-in gets its route and its shared keys from `waiting`.
        if !is_here || visit.is_stand_in {
            self.written.set_value(visit.link.clone());
            self.problems.set(Vec::new());
            self.waiting.set(Some(visit.clone()));
        }
        if is_here { self.open(visit) } else { self.try_loading() }
    }

    fn open(self, visit: Visit) {
        parts::report_first_page();
        let link = if visit.is_stand_in { untrack(|| self.link_to(self.route.get())) } else { visit.link.clone() };
        let mut query = Query::parse(&link, &routes(self.rows));
        query.today = calendar::today();
        let (page, shared) = (self.pages.read_untracked()[&query.route].clone(), shared_of(&mut query, self.language));
        let as_read = page.store.open(&mut query, shared, visit.arrival);
        self.written.set_value(if visit.is_stand_in || query.is_relative { visit.link } else { as_read });
        if let Some(language) = visit.language {
            page.store.set_language(language);
        }
        if let Some(on_open) = page.on_open {
            on_open.run(());
        }
        self.problems.set(query.problems);
        if let Some(left) = self.opened.get_untracked().filter(|&left| left != query.route) {
            self.came_from.set(Some(left));
        }
        self.opened.set(Some(query.route));
        self.waiting.set(None);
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
