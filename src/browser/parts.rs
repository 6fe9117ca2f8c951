//! The parts of the download that come after the main module. `public/fetch-part.js` fetches their files.

use crate::load_error::LoadError;
use leptos::prelude::window;
use leptos::wasm_split::SplitLoaderError;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Why the last file failed, or nothing if every file came.
    #[wasm_bindgen(js_namespace = bittersweetParts, js_name = failure)]
    fn last_failure() -> Option<String>;
}

impl From<SplitLoaderError> for LoadError {
    fn from(_: SplitLoaderError) -> Self {
        last_failure().map_or(Self::Damaged, |cause| Self::named(&cause))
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
