//! The parts of the download that come after the main module. `public/fetch-part.js` fetches their files.

use leptos::prelude::window;
use leptos::wasm_split::SplitLoaderError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The HTTP status of the last file that failed, 0 if it got no answer, or nothing if every file came.
    #[wasm_bindgen(js_namespace = bittersweetParts, js_name = failure)]
    fn failed_status() -> Option<u16>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LoadError {
    Unreachable,
    /// The server answers without the file, as it does once a newer release has replaced it.
    Gone,
    Server(u16),
    Damaged,
}

impl From<SplitLoaderError> for LoadError {
    fn from(_: SplitLoaderError) -> Self {
        match failed_status() {
            Some(0) => Self::Unreachable,
            Some(404) => Self::Gone,
            Some(status) => Self::Server(status),
            None => Self::Damaged,
        }
    }
}

fn tell_loader(name: &str) {
    if let Ok(event) = web_sys::Event::new(name) {
        let _ = window().dispatch_event(&event);
    }
}

/// There is a page to show, or the reason why not, so `load.js` takes the loading screen away.
pub fn report_first_page() {
    tell_loader("bittersweet-first-page");
}

/// The connection is free, so `load.js` fills the offline cache.
pub fn report_all_fetched() {
    tell_loader("bittersweet-all-fetched");
}
