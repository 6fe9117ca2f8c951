//! The pixel ratio and colours, which charts must follow.

use crate::browser::{canvas::current_theme, listen};
use bittersweet::charts::Theme;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[derive(Clone, Copy)]
pub struct Display {
    look: RwSignal<(f64, Theme)>,
    /// Fires when the tab is hidden or shown.
    pub visibility: Trigger,
}

fn look() -> (f64, Theme) {
    (window().device_pixel_ratio(), current_theme())
}

impl Display {
    /// Call once: its listeners are never removed.
    pub fn watch() -> Self {
        let display = Self { look: RwSignal::new(look()), visibility: Trigger::new() };
        listen(&window(), "resize", move |_| display.refresh());
        listen(&document(), "visibilitychange", move |_| display.visibility.notify());
        if let Ok(Some(scheme)) = window().match_media("(prefers-color-scheme: dark)") {
            listen(&scheme, "change", move |_| display.refresh());
        }
        // Paper is light whatever the screen is, and charts must be redrawn before the page is laid out for it.
        for (event, is_printing) in [("beforeprint", true), ("afterprint", false)] {
            listen(&window(), event, move |_| {
                if let Some(root) = document().document_element() {
                    let _ = root.class_list().toggle_with_force("printing", is_printing);
                }
                display.refresh();
            });
        }
        display.watch_ratio();
        display
    }

    /// Moving to a denser screen need not resize the window. A query can only tell when one given ratio ends.
    fn watch_ratio(self) {
        if let Ok(Some(query)) = window().match_media(&format!("(resolution: {}dppx)", window().device_pixel_ratio())) {
            let spent = query.clone();
            let on_change = Closure::once_into_js(move || {
                spent.set_onchange(None);
                self.refresh();
                self.watch_ratio();
            });
            query.set_onchange(Some(on_change.unchecked_ref()));
        }
    }

    fn refresh(self) {
        let now = look();
        if now != self.look.get_untracked() {
            self.look.set(now);
        }
    }

    /// The pixel ratio and the theme.
    pub fn look(self) -> (f64, Theme) {
        self.look.get()
    }
}
