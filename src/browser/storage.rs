//! The tab's own storage, written at once, since a page that is closing runs no more effects. It may be blocked or full.

use leptos::prelude::window;
use std::sync::Once;

pub fn read(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

/// If the text cannot be stored, the old one goes too, since it is out of date.
pub fn write(key: &str, text: Option<&str>) {
    if let Ok(Some(storage)) = window().session_storage()
        && text.is_none_or(|text| storage.set_item(key, text).is_err())
    {
        let _ = storage.remove_item(key);
    }
}

/// Asks the browser not to evict what the device holds. Firefox puts that to the reader, so it waits for progress.
pub fn ask_to_persist() {
    static ASKED: Once = Once::new();
    let manager = window().navigator().storage();
    // Plain HTTP has no manager.
    if !manager.is_undefined() {
        ASKED.call_once(|| {
            leptos::task::spawn_local(async move {
                if let Ok(asking) = manager.persist() {
                    _ = asking.await
                }
            })
        });
    }
}
