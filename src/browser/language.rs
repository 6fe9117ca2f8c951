//! The languages' files, which `public/language.js` fetches and keeps.

use crate::load_error::LoadError;
use crate::text::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = bittersweetLanguages, js_name = ofBrowser)]
    fn code_of_browser() -> String;

    /// The tag by which numbers are written, such as `es-MX`.
    #[wasm_bindgen(js_namespace = bittersweetLanguages, js_name = withRegion)]
    pub fn with_region(code: &str) -> String;

    #[wasm_bindgen(js_namespace = bittersweetLanguages, js_name = fetch)]
    fn fetch_file(code: &str, done: JsValue);

    #[wasm_bindgen(js_namespace = bittersweetLanguages, js_name = show)]
    fn show_code(code: &str);
}

/// The first of the browser's languages that we have, or English.
pub fn of_browser() -> Language {
    Language::find(&code_of_browser()).unwrap_or(Language::ENGLISH)
}

/// `done` runs at once if the messages are here already.
pub fn fetch(language: Language, done: impl FnOnce(Result<String, LoadError>) + 'static) {
    let done = |messages: Option<String>, cause: String| done(messages.ok_or(LoadError::named(&cause)));
    fetch_file(language.code, Closure::once_into_js(done));
}

/// Marks the document with a fetched language, and translates the screens that are outside the app.
pub fn show(language: Language) {
    show_code(language.code);
}
