//! What the device knows: its date, and the diary that its tabs share.

use super::Bar;
use crate::browser::{calendar, storage};
use crate::components::hooks::{DeviceRecord, effect, on_change};
use crate::pages::bar::daily::{DailyAction, Diary, FIRST_TRY_KEY, STORAGE_KEY};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use std::time::Duration;

/// A page may be left in view over midnight.
const CLOCK_INTERVAL: Duration = Duration::from_secs(20);

pub fn look_at_clock(store: Bar) {
    let today = calendar::today();
    if store.with_untracked(|bar| bar.daily().today()) != today {
        store.dispatch(DailyAction::SetToday(today));
    }
}

/// Call once, before any link is opened.
pub fn keep_diary(store: Bar) {
    let record = DeviceRecord::watch(STORAGE_KEY, Some(store.route()));
    let first_try = DeviceRecord::watch(FIRST_TRY_KEY, Some(store.route()));
    let catch_up = move || {
        let mut stored = Diary::read(&record.latest());
        stored.absorb(&Diary::of_first_try(&first_try.latest()).unwrap_or_default(), calendar::today());
        look_at_clock(store);
        store.dispatch(DailyAction::Load(stored));
    };
    catch_up();
    on_change(move || record.text(), move |_| catch_up());
    // A phone's tab may sleep for days, and hear nothing.
    let _ = use_event_listener(document(), ev::visibilitychange, move |_| catch_up());
    set_interval(move || look_at_clock(store), CLOCK_INTERVAL);
    let diary = store.select(|bar| bar.daily().diary().clone());
    effect(move || {
        let mut stored = Diary::read(&record.latest());
        stored.absorb(&diary.read(), calendar::today());
        if stored != Diary::default() {
            untrack(|| record.write(&stored.written()));
        }
    });
    let streak = store.select(|bar| bar.daily().streak());
    on_change(move || streak.get(), |_| storage::ask_to_persist());
}
