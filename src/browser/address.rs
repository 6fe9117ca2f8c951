//! The address bar, written through a `Throttle`.

use super::now;
use crate::link::{Route, Throttle, with_keys_after_hash};
use crate::model::Visit;
use leptos::prelude::{TimeoutHandle, set_timeout_with_handle, window};
use std::cell::RefCell;
use std::time::Duration;
use wasm_bindgen::JsValue;

#[derive(Default)]
struct Writer {
    /// The hash as last read or written. If it differs now, the reader has gone elsewhere.
    known: String,
    waiting: Option<String>,
    timer: Option<TimeoutHandle>,
    throttle: Throttle,
}

impl Writer {
    fn stop_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            timer.clear();
        }
    }

    fn flush_after(&mut self, milliseconds: f64) {
        self.stop_timer();
        self.timer = set_timeout_with_handle(flush, Duration::from_millis(milliseconds as u64)).ok();
    }
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// What the app has noted on an entry of the tab's history. A link that is followed afresh has nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum EntryMark {
    Visit(Visit),
    /// A tab to a page whose code is not here. It means that page as it was last seen, whatever its link says.
    StandIn,
}

const STAND_IN: &str = "stand-in";

fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn mark() -> Option<EntryMark> {
    match state() {
        state if state.is_null() || state.is_undefined() => None,
        state if state == STAND_IN => Some(EntryMark::StandIn),
        state => Some(EntryMark::Visit(state.as_f64().map_or(Visit::UNKNOWN, |number| Visit(number as u32)))),
    }
}

fn put_mark(new: EntryMark) {
    let state = if let EntryMark::Visit(Visit(number)) = new { JsValue::from(number) } else { STAND_IN.into() };
    if mark() != Some(new) {
        let _ = window().history().and_then(|history| history.replace_state(&state, ""));
        WRITER.with_borrow_mut(|writer| writer.throttle.count_write(now()));
    }
}

/// Marks the entry that was last read, unless the reader has just left it.
pub fn set_mark(mark: EntryMark) {
    if WRITER.with_borrow(|writer| writer.known == hash()) {
        put_mark(mark);
    }
}

/// Keys that came before the `#` go after it, once and for all: left there, they would outlast every change.
pub fn move_keys_after_hash(routes: &[Route]) {
    let location = window().location();
    let Some(rest) = with_keys_after_hash(&location.search().unwrap_or_default(), &hash(), routes) else { return };
    let address = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + &rest;
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// The link that the reader has come to, and its entry's mark.
pub fn read() -> (String, Option<EntryMark>) {
    WRITER.with_borrow_mut(|writer| {
        writer.known = hash();
        writer.waiting = None;
    });
    (hash(), mark())
}

pub fn write(link: String, is_in_gesture: bool) {
    let is_due = WRITER.with_borrow_mut(|writer| {
        writer.waiting = Some(link);
        let wait = writer.throttle.wait(now(), is_in_gesture);
        if wait > 0.0 {
            writer.flush_after(wait);
        }
        wait <= 0.0
    });
    if is_due {
        flush();
    }
}

/// Writes what is waiting now, for when the page is about to be left.
pub fn flush() {
    WRITER.with(|writer| {
        let Ok(mut writer) = writer.try_borrow_mut() else { return };
        writer.stop_timer();
        let is_here = hash() == writer.known;
        let Some(link) = writer.waiting.take_if(|_| is_here).filter(|link| *link != writer.known) else { return };
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&state(), "", Some(&link));
        }
        writer.known = hash();
        writer.throttle.count_write(now());
    });
}

/// Goes there, as a click on a link would.
pub fn visit(link: &str) {
    flush();
    if hash() != link {
        let _ = window().location().set_hash(link);
    }
}

/// The same for a step of the app's own, which asks no question again.
pub fn visit_marked(link: &str, mark: EntryMark) {
    visit(link);
    if WRITER.with_borrow(|writer| writer.known != hash()) {
        put_mark(mark);
    }
}

pub fn reload() {
    flush();
    let _ = window().location().reload();
}

/// A link with this site's own address in front.
pub fn absolute(link: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
