//! A paste into any box but that for a table keeps the powers and fractions that only the clipboard's HTML has.

use crate::link::pasted;
use leptos::ev;
use leptos::prelude::{event_target, window};
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// The only way to put text in a box that its own Undo can take back.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn run_command(command: &str, shows_controls: bool, value: &str) -> bool;
}

pub fn keep_layout_of_pastes() {
    let _ = use_event_listener(window(), ev::paste, |event| {
        let is_in_box =
            event_target::<Element>(&event).matches("input[type=text], textarea:not([name=results])") == Ok(true);
        let html = event.clipboard_data().filter(|_| is_in_box).and_then(|data| data.get_data("text/html").ok());
        if html.and_then(|html| pasted::from_html(&html)).is_some_and(|text| run_command("insertText", false, &text)) {
            event.prevent_default();
        }
    });
}
