//! Opens the page that the address names, once its code has arrived.

mod address_bar;
mod clicks;
mod loading;
mod row;

pub use row::{Code, MakePage, RouteRow};

use super::page::Page;
use crate::browser::address::{self, EntryMark};
use crate::browser::{calendar, parts};
use crate::components::hide_all_answers;
use crate::link::{Problem, Query, Route, Shared, bare_link};
use crate::load_error::LoadError;
use crate::model::Visit;
use crate::text::Language;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

/// The entry of the tab's history that the reader has come to.
#[derive(Clone)]
struct HistoryEntry {
    link: String,
    mark: Option<EntryMark>,
    /// Overrules the link's language.
    language: Option<Language>,
}

impl HistoryEntry {
    fn query(&self, rows: &[RouteRow]) -> Query {
        Query::parse(&self.link, &routes(rows))
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    pub rows: &'static [RouteRow],
    /// Those whose code has arrived. They live as long as `owner`, the app.
    pages: RwSignal<Vec<(Route, Page)>>,
    owner: StoredValue<Owner>,
    /// An entry for a page whose code has not arrived.
    waiting: RwSignal<Option<HistoryEntry>>,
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

fn routes(rows: &[RouteRow]) -> Vec<Route> {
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
    pub fn new(rows: &'static [RouteRow], language: Signal<Option<Language>>) -> Self {
        let pages = RwSignal::new(Vec::<(Route, Page)>::new());
        let opened = RwSignal::new(None);
        let waiting = RwSignal::new(None::<HistoryEntry>);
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
        router.follow(HistoryEntry { link, mark, language: None });
        let _ = use_event_listener(window(), ev::hashchange, move |_| router.navigate());
        let _ = use_event_listener(window(), ev::click, move |event| router.hear_click(&event));
        router.keep_address();
        router.load_all_when_idle();
        router
    }

    pub fn row(self, route: Route) -> &'static RouteRow {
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
        self.follow(HistoryEntry { link, mark, language });
    }

    fn follow(self, entry: HistoryEntry) {
        let is_here = self.page_here(entry.query(self.rows).route).is_some();
        // A stand-in gets its route and its shared keys from `waiting`.
        if !is_here || entry.mark == Some(EntryMark::StandIn) {
            self.written.set_value(entry.link.clone());
            self.problems.set(Vec::new());
            self.waiting.set(Some(entry.clone()));
        }
        if is_here { self.open(entry) } else { self.try_loading() }
    }

    fn open(self, entry: HistoryEntry) {
        parts::report_first_page();
        let (link, mark) = match entry.mark {
            Some(EntryMark::StandIn) => (untrack(|| self.link_to(self.route.get())), Some(Visit::UNKNOWN)),
            Some(EntryMark::Visit(visit)) => (entry.link.clone(), Some(visit)),
            None => (entry.link.clone(), None),
        };
        let mut query = Query::parse(&link, &routes(self.rows));
        query.today = calendar::today();
        let page = self.page_here(query.route).expect("its code has arrived");
        let shared = shared_of(&mut query, self.language);
        let (as_read, visit) = page.store.open(&mut query, shared, mark);
        address::set_mark(EntryMark::Visit(visit));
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
}
