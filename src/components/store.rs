use super::hooks::{UnreadRecords, effect, scoped_memo};
use crate::browser::storage::{Storage, frame_suffix};
use crate::link::{QueryParams, Route};
use crate::model::{FromV1, Model, PageState, Unreadable, restored, saved};
use crate::puzzles::Seed;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use std::time::Duration;

/// A drag or a race changes its model on every frame.
const SAVE_INTERVAL: Duration = Duration::from_millis(400);

/// Saves soon after whatever `track` reads has changed, and at once when the page is hidden, since it may never wake.
fn save_changes(track: Callback<()>, save: Callback<()>) {
    let is_due = StoredValue::new(false);
    let flush = move || {
        if std::mem::take(&mut *is_due.write_value()) {
            save.run(());
        }
    };
    // At once too, since the model may have changed before the effect first runs.
    effect(move || {
        track.run(());
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            set_timeout(flush, SAVE_INTERVAL);
        }
    });
    let _ = use_event_listener(window(), ev::pagehide, move |_| flush());
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| flush());
}

fn hidings_key() -> String {
    format!("bittersweet.hidings{}", frame_suffix())
}

fn hidings() -> u32 {
    Storage::Tab.read(&hidings_key()).and_then(|count| count.parse().ok()).unwrap_or(0)
}

/// Call before any store is made. Each page then asks its question again, whenever its code arrives.
pub fn hide_all_answers() {
    Storage::Tab.write(&hidings_key(), Some(&hidings().wrapping_add(1).to_string()));
}

fn tab_key(route: Route) -> String {
    format!("bittersweet.work.{}", route.name)
}

pub fn has_saved_work(route: Route) -> bool {
    Storage::Tab.read(&(tab_key(route) + &frame_suffix())).is_some()
}

/// The page's saved state, and the key under which it goes on being saved. No record that is unread is replaced.
fn load<M: FromV1>(entropy: Seed) -> (Option<PageState<M>>, String) {
    let route = M::Settings::ROUTE;
    let tab_key = tab_key(route);
    let key = format!("{tab_key}{}", frame_suffix());
    // Version 1 had one record for a tab and all its frames.
    let shared_v1 = || Storage::Tab.read(&tab_key).filter(|record| record.starts_with("v1:"));
    let read = |record: String| restored(&record, entropy);
    match Storage::Tab.read(&key).or_else(shared_v1).map(read).transpose() {
        Ok(state) => (state, key),
        Err(cause @ Unreadable::Damaged) => {
            UnreadRecords::report(Some(route), cause);
            Storage::Tab.set_aside(&key);
            (None, key)
        }
        Err(cause @ Unreadable::LaterRelease) => {
            UnreadRecords::report(Some(route), cause);
            let own_key = key + ".v2";
            (Storage::Tab.read(&own_key).and_then(|record| read(record).ok()), own_key)
        }
    }
}

/// A page's model in a signal. Views read it with `select`, and change it with `dispatch`.
pub struct Store<M: 'static>(RwSignal<PageState<M>>);

impl<M> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Store<M> {}

impl<M: Model> Store<M> {
    /// It begins with the work that this tab has saved, and goes on saving it.
    pub fn new(entropy: Seed) -> Self
    where
        M: FromV1,
    {
        let (stored, key) = load(entropy);
        let mut state = stored.unwrap_or_else(|| PageState::new(entropy));
        state.hear_of_hidings(hidings());
        let state = RwSignal::new(state);
        let save = move |()| Storage::Tab.write(&key, state.with_untracked(saved).as_deref());
        save_changes(Callback::new(move |()| state.track()), Callback::new(save));
        Self(state)
    }

    pub fn route(self) -> Route {
        M::Settings::ROUTE
    }

    /// For what every page takes alike, such as a link.
    pub fn state(self) -> RwSignal<PageState<M>> {
        self.0
    }

    pub fn dispatch(self, action: impl Into<M::Action>) {
        self.0.write().apply(action.into());
    }

    /// A callback that turns what a component reports into an action.
    pub fn on<T: 'static>(self, action: impl Fn(T) -> M::Action + Send + Sync + 'static) -> Callback<T> {
        Callback::new(move |value| self.dispatch(action(value)))
    }

    /// A callback for a button.
    pub fn does(self, action: M::Action) -> Callback<()>
    where
        M::Action: Clone + Send + Sync,
    {
        self.on(move |()| action.clone())
    }

    /// A part of the model, which wakes its readers only when it has changed.
    pub fn select<T>(self, part: impl Fn(&M) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        scoped_memo(move |_| self.with(&part))
    }

    /// The same, for a part that is there now but may go. It then holds still, until its view is taken down.
    pub fn select_while<T>(self, part: impl Fn(&M) -> Option<T> + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        scoped_memo(move |last: Option<&T>| self.with(&part).or_else(|| last.cloned()).expect("it is there at first"))
    }

    pub fn with<T>(self, read: impl FnOnce(&M) -> T) -> T {
        read(&self.0.read().model)
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&M) -> T) -> T {
        read(&self.0.read_untracked().model)
    }
}
