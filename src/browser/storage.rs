//! The browser's storage, written at once, since a page that is closing runs no more effects. It may be blocked or full.

use js_sys::Reflect;
use leptos::prelude::window;
use std::sync::Once;
use web_sys::Window;

#[derive(Clone, Copy)]
pub enum Storage {
    Tab,
    Device,
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }

    pub fn read(self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    /// If the text cannot be stored, the old one goes too, since it is out of date.
    pub fn write(self, key: &str, text: Option<&str>) {
        if let Some(area) = self.area()
            && text.is_none_or(|text| area.set_item(key, text).is_err())
        {
            let _ = area.remove_item(key);
        }
    }

    /// Moves a record that cannot be read to where nothing will replace it.
    pub fn set_aside(self, key: &str) {
        let mut names = (1..).map(|number| format!("{key}.damaged.{number}"));
        if let Some(name) = names.find(|name| self.read(name).is_none()) {
            self.write(&name, self.read(key).as_deref());
            self.write(key, None);
        }
    }
}

/// Frames share their tab's storage, so each adds its place to its keys, as in `.frame0`. It is empty for a whole tab.
pub fn frame_suffix() -> String {
    fn of(frame: &Window) -> Option<String> {
        let parent = frame.parent().ok()?.filter(|parent| parent != frame)?;
        let place = (0..parent.length()).find(|&place| Reflect::get_u32(&parent, place) == Ok(frame.into()))?;
        Some(format!("{}.frame{place}", of(&parent).unwrap_or_default()))
    }
    of(&window()).unwrap_or_default()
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
