//! Unicode's compatibility decomposition, NFKD.

/// The browser has the tables already, and the crate's would be a large part of the download.
#[cfg(all(target_arch = "wasm32", feature = "worker"))]
pub fn decomposed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { js_sys::JsString::from(text).normalize("NFKD").into() }
}

#[cfg(not(all(target_arch = "wasm32", feature = "worker")))]
pub fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}
