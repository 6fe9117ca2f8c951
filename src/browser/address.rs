//! The address bar, written no faster than Safari's limit of 100 changes in 30 seconds.

use super::clock::{Timer, now};
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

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
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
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
        if wait > 0.0 && writer.timer.is_none() {
            writer.timer = Some(Timer::after(wait, flush));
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
