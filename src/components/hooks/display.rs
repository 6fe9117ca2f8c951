use crate::browser::canvas::current_theme;
use crate::plot::Theme;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_event_listener::use_event_listener;
use leptos_use_media_query::use_media_query;

/// How the reader's screen shows things, for what CSS cannot reach. In context everywhere.
#[derive(Clone, Copy)]
pub struct Display {
    pub ratio: Signal<f64>,
    pub theme: Memo<Theme>,
    pub reduces_motion: Signal<bool>,
}

impl Display {
    pub fn watch() -> Self {
        let (is_dark, restyled) = (use_media_query("(prefers-color-scheme: dark)"), Trigger::new());
        // Paper is light whatever the screen is, and charts must be redrawn before the page is laid out for it.
        let set_printing = move |is_printing| {
            if let Some(root) = document().document_element() {
                let _ = root.class_list().toggle_with_force("printing", is_printing);
            }
            restyled.notify();
        };
        let _ = use_event_listener(window(), ev::beforeprint, move |_| set_printing(true));
        let _ = use_event_listener(window(), ev::afterprint, move |_| set_printing(false));
        let theme = Memo::new(move |_| {
            is_dark.track();
            restyled.track();
            current_theme()
        });
        Self {
            ratio: use_device_pixel_ratio(),
            theme,
            reduces_motion: use_media_query("(prefers-reduced-motion: reduce)"),
        }
    }

    pub fn expect() -> Self {
        expect_context()
    }
}
