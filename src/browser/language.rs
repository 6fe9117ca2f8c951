//! The languages' files, which `public/language.js` fetches and keeps.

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

/// Why a language's messages cannot be had.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Missing {
    Unreachable,
    /// The server answers without the file, as it does once a newer release has replaced it.
    Gone,
}

/// `done` runs at once if the messages are here already.
pub fn fetch(language: Language, done: impl FnOnce(Result<String, Missing>) + 'static) {
    let done = |messages: Option<String>, is_gone: bool| {
        done(messages.ok_or(if is_gone { Missing::Gone } else { Missing::Unreachable }))
    };
    fetch_file(language.code, Closure::once_into_js(done));
}

/// Marks the document with a fetched language, and translates the screens that are outside the app.
pub fn show(language: Language) {
    show_code(language.code);
}
