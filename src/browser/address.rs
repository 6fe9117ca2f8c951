//! The address bar, written through a `Throttle`.

use super::now;
use crate::link::{Route, Throttle, with_keys_after_hash};
use crate::model::Arrival;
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
    /// For history entries that were left before their last write: what each holds, and what it should.
    behind: Vec<(String, String)>,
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

/// Each history entry is marked once it has been read, which tells Back and Forward from a fresh link that happens to be the same.
fn mark() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn set_mark(mark: JsValue) {
    let _ = window().history().and_then(|history| history.replace_state(&mark, ""));
    WRITER.with_borrow_mut(|writer| writer.throttle.count_write(now()));
}

const STAND_IN: &str = "stand-in";

/// The address stands in for a link that is not known yet. The mark outlasts a reload, and goes with the next write.
pub fn mark_as_stand_in() {
    set_mark(STAND_IN.into());
}

pub fn is_stand_in() -> bool {
    mark() == STAND_IN
}

/// The reader has followed a link, and its `hashchange` is still to come.
pub fn is_unread() -> bool {
    WRITER.with_borrow(|writer| writer.known != hash())
}

/// Keys that came before the `#` go after it, once and for all: left there, they would outlast every change.
pub fn move_keys_after_hash(routes: &[Route]) {
    let location = window().location();
    let Some(rest) = with_keys_after_hash(&location.search().unwrap_or_default(), &hash(), routes) else { return };
    let address = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default() + &rest;
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// The link that the reader has come to, and how.
pub fn read() -> (String, Arrival) {
    let arrival = if mark().is_truthy() { Arrival::Return } else { Arrival::Fresh };
    let link = WRITER.with_borrow_mut(|writer| {
        let left = std::mem::replace(&mut writer.known, hash());
        writer.behind.extend(writer.waiting.take().map(|link| (left, link)));
        let index = writer.behind.iter().position(|(held, _)| *held == writer.known && arrival == Arrival::Return);
        writer.waiting = index.map(|index| writer.behind.remove(index).1);
        writer.waiting.clone().unwrap_or(hash())
    });
    if arrival == Arrival::Fresh {
        set_mark(JsValue::TRUE);
    }
    flush();
    (link, arrival)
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
            let _ = history.replace_state_with_url(&JsValue::TRUE, "", Some(&link));
        }
        writer.known = hash();
        writer.throttle.count_write(now());
    });
}

/// Goes there, as a click on a link would.
pub fn visit(link: &str) {
    flush();
    let _ = window().location().set_hash(link);
}

/// A link with this site's own address in front.
pub fn absolute(link: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
