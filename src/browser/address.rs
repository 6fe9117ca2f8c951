//! The address bar, written no faster than Safari's limit of 100 changes in 30 seconds.

use super::clock::{Timer, now};
use super::{listen, target_within};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::KeyboardEvent;

/// A burst goes through at once, and then one write a period: at most 15 + 75 in 30 seconds.
const BURST: f64 = 15.0;
const PERIOD: f64 = 400.0;

#[derive(Default)]
struct Writer {
    /// The hash as last read or written. If it differs now, the reader has gone elsewhere.
    known: String,
    waiting: Option<String>,
    timer: Option<Timer>,
    /// When the writes so far will have been paid for, at one a period.
    paid_at: f64,
    /// A pointer is down, or a key is repeating.
    is_held: bool,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Keeps writes out of a gesture, since each costs the browser a frame or so, and makes the last before a page is left.
pub fn follow_gestures() {
    let window = window();
    listen(&window, "pointerdown", |_| hold(true));
    listen(&window, "keydown", |event| hold(event.unchecked_ref::<KeyboardEvent>().repeat()));
    for name in ["pointerup", "pointercancel", "keyup"] {
        listen(&window, name, |_| hold(false));
    }
    listen(&window, "pagehide", |_| flush());
    listen(&window, "click", |event| {
        if target_within(&event, "a[href]").is_some() {
            flush();
        }
    });
}

fn hold(is_held: bool) {
    let released = WRITER.with_borrow_mut(|writer| {
        writer.is_held = is_held;
        writer.waiting.take_if(|_| !is_held)
    });
    if let Some(link) = released {
        write(link);
    }
}

/// Reads the hash, and forgets any write that was meant for the one before.
pub fn read() -> String {
    WRITER.with_borrow_mut(|writer| {
        (writer.known, writer.waiting, writer.timer) = (hash(), None, None);
        writer.known.clone()
    })
}

pub fn write(link: String) {
    let is_due = WRITER.with_borrow_mut(|writer| {
        writer.waiting = Some(link);
        let wait = writer.paid_at - (BURST - 1.0) * PERIOD - now();
        if writer.is_held {
            // A pause will do too, in case the release never arrives.
            writer.timer = Some(Timer::after(PERIOD, flush));
        } else if wait > 0.0 && writer.timer.is_none() {
            writer.timer = Some(Timer::after(wait, flush));
        }
        wait <= 0.0 && !writer.is_held
    });
    if is_due {
        flush();
    }
}

/// Writes what is waiting now, for when the page is about to be left.
pub fn flush() {
    WRITER.with(|writer| {
        let Ok(mut writer) = writer.try_borrow_mut() else { return };
        writer.timer = None;
        let Some(link) = writer.waiting.take().filter(|link| hash() == writer.known && *link != writer.known) else {
            return;
        };
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link));
        }
        (writer.known, writer.paid_at) = (hash(), writer.paid_at.max(now()) + PERIOD);
    });
}

/// A link with this site's own address in front.
pub fn absolute(link: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
