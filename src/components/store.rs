use super::hooks::scoped_memo;
use crate::browser::storage;
use crate::link::{QueryParams, Route};
use crate::model::{Model, restored, saved, storage_key};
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
    let schedule = move |(): &(), _: Option<&()>, _| {
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            set_timeout(flush, SAVE_INTERVAL);
        }
    };
    // At once too, since the model may have changed before the effect first runs.
    Effect::watch(move || track.run(()), schedule, true);
    let _ = use_event_listener(window(), ev::pagehide, move |_| flush());
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| flush());
}

fn ended_key(route: Route) -> String {
    format!("{}.ended", storage_key(route))
}

/// Marks a page's saved work as an earlier visit's. The mark is stored, since a reload may come before the page's code does.
pub fn end_visit(route: Route) {
    if storage::read(&storage_key(route)).is_some() {
        storage::write(&ended_key(route), Some("yes"));
    }
}

/// A page's model in a signal. Views read it with `select`, and change it with `dispatch`.
pub struct Store<M: 'static>(RwSignal<M>);

impl<M> Clone for Store<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for Store<M> {}

impl<M: Model> Store<M> {
    /// It begins with the work that this tab has saved, and goes on saving it.
    pub fn new(entropy: Seed) -> Self {
        let route = M::Settings::ROUTE;
        let stored: Option<M> = storage::read(&storage_key(route)).and_then(|record| restored(&record, entropy));
        let is_new_visit = storage::read(&ended_key(route)).is_some();
        let model = RwSignal::new(match stored {
            Some(earlier) if is_new_visit => earlier.for_new_visit(entropy),
            stored => stored.unwrap_or_else(|| M::new(entropy)),
        });
        let save = move || storage::write(&storage_key(route), model.with_untracked(saved).as_deref());
        if is_new_visit {
            save();
            storage::write(&ended_key(route), None);
        }
        save_changes(Callback::new(move |()| model.track()), Callback::new(move |()| save()));
        Self(model)
    }

    /// For the changes that every model takes alike, such as `Model::bring_back`.
    pub fn update(self, change: impl FnOnce(&mut M)) {
        self.0.update(change);
    }

    pub fn dispatch(self, action: impl Into<M::Action>) {
        self.update(|model| model.apply(action.into()));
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
        scoped_memo(move |_| self.0.with(&part))
    }

    /// The same, for a part that is there now but may go. It then holds still, until its view is taken down.
    pub fn select_while<T>(self, part: impl Fn(&M) -> Option<T> + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        scoped_memo(move |last: Option<&T>| self.0.with(&part).or_else(|| last.cloned()).expect("it is there at first"))
    }

    pub fn with<T>(self, read: impl FnOnce(&M) -> T) -> T {
        self.0.with(read)
    }

    pub fn with_untracked<T>(self, read: impl FnOnce(&M) -> T) -> T {
        self.0.with_untracked(read)
    }
}
