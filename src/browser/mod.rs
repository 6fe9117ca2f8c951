//! Thin wrappers around the browser. Whatever keeps running is stopped by dropping its handle.

pub mod address;
pub mod canvas;
pub mod clock;
pub mod files;
pub mod observers;
pub mod patch;
pub mod workers;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, FocusOptions, HtmlElement, SvgElement};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Moves the focus without scrolling.
pub fn focus(selector: &str) {
    let Some(element) = find(selector) else { return };
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(svg) = element.dyn_ref::<SvgElement>() {
        let _ = svg.focus_with_options(&options);
    } else {
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

/// Scrolls no farther than it takes to show the element.
pub fn reveal(selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// The nearest element at or above an event's target that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Listens for as long as the target lives.
pub fn listen(target: &EventTarget, name: &str, handler: impl Fn(Event) + 'static) {
    let handler: Box<dyn Fn(Event)> = Box::new(handler);
    let _ = target.add_event_listener_with_callback(name, Closure::wrap(handler).into_js_value().unchecked_ref());
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Tells a screen reader. Each message is a new node, so a repeated one is spoken again.
pub fn announce(message: &str) {
    let (Some(log), Ok(line)) = (find("#announcements"), document().create_element("p")) else { return };
    line.set_text_content(Some(message));
    let _ = log.append_child(&line);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > 4) {
        oldest.remove();
    }
}

/// Blocked storage reads as empty.
pub fn stored(key: &str) -> String {
    window().local_storage().ok().flatten().and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
}

pub fn store(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(key, value);
    }
}

/// Hands a panic to the failure screen in `boot.js`, once the address is up to date.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        address::flush();
        let details = web_sys::CustomEventInit::new();
        details.set_detail(&panic.to_string().into());
        if let Ok(event) = web_sys::CustomEvent::new_with_event_init_dict("bittersweet-panic", &details) {
            let _ = window().dispatch_event(&event);
        }
    }));
}

/// Where a pointer is in the window, with the fractions of a pixel that web-sys's getters drop.
pub fn client_point(event: &web_sys::MouseEvent) -> (f64, f64) {
    let read =
        |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or(0.0);
    (read("clientX"), read("clientY"))
}

/// Such keys belong to the browser.
pub fn is_shortcut(event: &web_sys::KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}
