//! What leptos-use lacks: workers, canvases, files, the throttled address, and telling a tap from a swipe.

pub mod address;
pub mod audio;
pub mod calendar;
pub mod canvas;
pub mod files;
pub mod language;
mod numerals;
pub mod parts;
pub mod paste;
mod place;
pub mod pointer;
pub mod storage;
pub mod workers;

pub use numerals::numerals;
pub use place::ReadingPlace;

use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

/// In CSS pixels.
const TOP_MARGIN: f64 = 8.0;
/// In milliseconds.
const FOCUS_DELAY: i32 = 250;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Even for no time at all, it lets the page answer input before a long piece of work goes on.
pub async fn sleep(milliseconds: i32) {
    let wake =
        |resolve: &_| drop(window().set_timeout_with_callback_and_timeout_and_arguments_0(resolve, milliseconds));
    let _ = js_sys::Promise::new(&mut |resolve, _| wake(&resolve)).await;
}

/// Moves the focus without scrolling. SVG elements have the same method.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Moves the focus to what has just taken the place of something else, once both changes have been drawn.
///
/// If the focus went with the old part, it waits. Orca says nothing of a focus that comes in the same update.
pub fn focus_soon(find: Box<dyn Fn() -> Option<Element>>) {
    let has_fallen = || document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    spawn_local(async move {
        if has_fallen() {
            sleep(FOCUS_DELAY).await;
            if !has_fallen() {
                return;
            }
        }
        if let Some(element) = find() {
            focus(&element);
        }
    });
}

/// The same for a part's title. On the part itself, the focus would have a screen reader read all of it.
pub fn focus_title(part: &Element) {
    let part = part.clone();
    focus_soon(Box::new(move || {
        let title = part.query_selector("h2, summary, .lede").ok()??;
        if title.tag_name() != "SUMMARY" {
            title.set_attribute("tabindex", "-1").ok()?;
        }
        Some(title)
    }));
}

/// Scrolls no farther than it takes to show the element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Brings the element to the top of this window. `scroll_into_view` would scroll the page around an embed too.
pub fn reveal_top(element: &Element) {
    window().scroll_by_with_x_and_y(0.0, element.get_bounding_client_rect().top() - TOP_MARGIN);
}

/// Some box holds a text that was refused, and so is in no link.
pub fn has_refused_text() -> bool {
    matches!(document().query_selector("[aria-invalid=true]"), Ok(Some(_)))
}

/// Such keys belong to the browser.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}

/// Such keys belong to an input method. Safari ends the composition first, and tells only by the key's code.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

/// Hands a panic to the failure screen in `boot.js`, once the address is up to date.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        address::flush();
        let details = web_sys::CustomEventInit::new();
        details.set_detail(&js_sys::Array::of2(&"fault".into(), &panic.to_string().into()));
        if let Ok(event) = web_sys::CustomEvent::new_with_event_init_dict("bittersweet-failure", &details) {
            let _ = window().dispatch_event(&event);
        }
    }));
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
