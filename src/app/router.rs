//! Opens the page that the address names, once its code has arrived, and keeps the address in step with it.

use super::page::Page;
use crate::browser::address::{self, Mark};
use crate::browser::{calendar, parts, sleep};
use crate::components::hide_all_answers;
use crate::components::hooks::{Presses, effect, on_change};
use crate::link::{Problem, Query, Route, Shared, bare_link};
use crate::load_error::LoadError;
use crate::model::Visit;
use crate::text::Language;
use leptos::ev::{self, MouseEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use std::pin::Pin;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement};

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

/// The entry of the tab's history that the reader has come to.
#[derive(Clone)]
struct Entry {
    link: String,
    mark: Option<Mark>,
    /// Overrules the link's language.
    language: Option<Language>,
}

impl Entry {
    fn query(&self, rows: &[Row]) -> Query {
        Query::parse(&self.link, &routes(rows))
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    pub rows: &'static [Row],
    /// Those whose code has arrived. They live as long as `owner`, the app.
    pages: RwSignal<Vec<(Route, Page)>>,
    owner: StoredValue<Owner>,
    /// An entry for a page whose code has not arrived.
    waiting: RwSignal<Option<Entry>>,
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

fn page_in(pages: &[(Route, Page)], route: Route) -> Option<Page> {
    pages.iter().find(|(own, _)| *own == route).map(|(_, page)| page.clone())
}

fn shared_of(query: &mut Query, remembered: Signal<Option<Language>>) -> Shared {
    let shared = query.shared();
    Shared { language: shared.language.or(remembered.get_untracked()), ..shared }
}

impl Router {
    /// The first row is the front page, whose code must be in the main module.
    pub fn new(rows: &'static [Row], language: Signal<Option<Language>>) -> Self {
        let pages = RwSignal::new(Vec::<(Route, Page)>::new());
        let opened = RwSignal::new(None);
        let waiting = RwSignal::new(None::<Entry>);
        let last = move || opened.get().unwrap_or(rows[0].route);
        let store = move || page_in(&pages.read_untracked(), last()).expect("it has been opened").store;
        let router = Self {
            rows,
            pages,
            owner: StoredValue::new(Owner::current().expect("the app is mounted")),
            waiting,
            load_error: RwSignal::default(),
            opened,
            route: Memo::new(move |_| waiting.get().map_or_else(last, |entry| entry.query(rows).route)),
            shown: Memo::new(move |_| opened.get().filter(|_| waiting.read().is_none())),
            shared: Memo::new(move |_| match waiting.get() {
                Some(entry) => {
                    let shared = shared_of(&mut entry.query(rows), language);
                    Shared { language: entry.language.or(shared.language), ..shared }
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
        let (link, mark) = address::read();
        if mark.is_none() && !Query::parse(&link, &routes(rows)).shared().answers {
            hide_all_answers();
        }
        for row in rows {
            if let Code::Main(make) = row.code {
                router.add(row.route, make);
            }
        }
        router.follow(Entry { link, mark, language: None });
        let _ = use_event_listener(window(), ev::hashchange, move |_| router.navigate());
        let _ = use_event_listener(window(), ev::click, move |event| router.hear_click(&event));
        router.keep_address();
        router.load_all_when_idle();
        router
    }

    pub fn row(self, route: Route) -> &'static Row {
        self.rows.iter().find(|row| row.route == route).expect("every route has a row")
    }

    /// `None` until its code has arrived.
    pub fn page(self, route: Route) -> Option<Page> {
        page_in(&self.pages.read(), route)
    }

    fn page_here(self, route: Route) -> Option<Page> {
        untrack(|| self.page(route))
    }

    /// While another is awaited, the last that was open.
    pub fn current(self) -> Page {
        self.page_here(self.opened.get().unwrap_or(self.rows[0].route)).expect("it has been opened")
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
        self.waiting.get().map_or_else(|| self.link_back(self.route.get()), |entry| entry.link)
    }

    fn add(self, route: Route, make: MakePage) {
        let page = self.owner.get_value().with(|| untrack(|| make(self)));
        self.pages.write().push((route, page));
    }

    /// Fetches a page's code, and opens the page if the reader is waiting for it.
    pub async fn load(self, route: Route) {
        let Code::Lazy(download) = self.row(route).code else { return };
        let code = download().await;
        if let Ok(make) = code
            && self.page_here(route).is_none()
        {
            self.add(route, make);
        }
        if let Some(entry) = self.waiting.get_untracked().filter(|_| self.route.get_untracked() == route) {
            match code {
                Ok(_) => self.open(entry),
                Err(error) => {
                    parts::report_first_page();
                    self.load_error.set(Some(error));
                }
            }
        }
    }

    /// So that every tab is instant. It gives way to the page that the reader is waiting for, and to their presses.
    fn load_all_when_idle(self) {
        let is_held = Presses::expect().is_held;
        let was_busy = StoredValue::new(true);
        let is_busy = move || is_held.get() || (self.waiting.read().is_some() && self.load_error.read().is_none());
        on_change(is_busy, move |_| was_busy.set_value(true));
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

    /// A link to a page as it was last seen is a way back to it, and is marked so.
    fn hear_click(self, event: &MouseEvent) {
        let anchor = event_target::<Element>(event).closest("a[href^='#']:not([target])").ok().flatten();
        let Some(anchor) = anchor.map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
        address::flush();
        if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
            return;
        }
        let link = anchor.get_attribute("href").unwrap_or_default();
        let route = Query::parse(&link, &routes(self.rows)).route;
        if window().location().href() == Ok(anchor.href()) {
            // Firefox would empty the entry's mark.
            event.prevent_default();
        } else if untrack(|| link == self.link_to(route) || link == self.link_back(route)) {
            event.prevent_default();
            let is_here = self.page_here(route).is_some();
            address::visit_marked(&link, if is_here { Mark::Visit(Visit::UNKNOWN) } else { Mark::StandIn });
        }
    }

    fn navigate(self) {
        let (link, mark) = address::read();
        let route = Query::parse(&link, &routes(self.rows)).route;
        let left = self.opened.get_untracked();
        // Going Back does not take back the reader's choice of language.
        let is_kept = |&language: &Language| mark.is_some() && self.language.get_untracked() == Some(language);
        let language = self.shared.get_untracked().language.filter(is_kept);
        if left.is_some_and(|left| left != route) {
            untrack(|| self.current()).store.leave();
        }
        self.follow(Entry { link, mark, language });
    }

    fn follow(self, entry: Entry) {
        let is_here = self.page_here(entry.query(self.rows).route).is_some();
        // A stand-in gets its route and its shared keys from `waiting`.
        if !is_here || entry.mark == Some(Mark::StandIn) {
            self.written.set_value(entry.link.clone());
            self.problems.set(Vec::new());
            self.waiting.set(Some(entry.clone()));
        }
        if is_here { self.open(entry) } else { self.try_loading() }
    }

    fn open(self, entry: Entry) {
        parts::report_first_page();
        let (link, mark) = match entry.mark {
            Some(Mark::StandIn) => (untrack(|| self.link_to(self.route.get())), Some(Visit::UNKNOWN)),
            Some(Mark::Visit(visit)) => (entry.link.clone(), Some(visit)),
            None => (entry.link.clone(), None),
        };
        let mut query = Query::parse(&link, &routes(self.rows));
        query.today = calendar::today();
        let page = self.page_here(query.route).expect("its code has arrived");
        let shared = shared_of(&mut query, self.language);
        let (as_read, visit) = page.store.open(&mut query, shared, mark);
        address::set_mark(Mark::Visit(visit));
        self.written.set_value(if link != entry.link || query.is_relative { entry.link } else { as_read });
        if let Some(language) = entry.language {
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
        let is_held = Presses::expect().is_held;
        let link = Memo::new(move |_| self.link());
        let mut is_owed = false;
        effect(move || {
            self.opened.track();
            let link = link.get();
            let is_held = is_held.get();
            let has_changed = *self.written.read_value() != link;
            if has_changed || (is_owed && !is_held) {
                is_owed = is_held;
                self.written.set_value(link.clone());
                address::write(link, is_held);
            }
        });
        let _ = use_event_listener(window(), ev::pagehide, |_| address::flush());
    }
}
