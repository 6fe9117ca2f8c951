use super::effect;
use crate::browser::canvas::current_theme;
use crate::link::{Field, Words};
use crate::plot::Theme;
use codee::string::FromToStringCodec;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use leptos_use_event_listener::use_event_listener;
use leptos_use_media_query::use_media_query;
use leptos_use_storage::use_local_storage;

/// `boot.js` reads it too, so that the loading screen has the right colours.
const STORAGE_KEY: &str = "bittersweet.theme";

pub const SCHEME: Field<Scheme> =
    Field::new("theme", &Words(&[("auto", Scheme::Automatic), ("light", Scheme::Light), ("dark", Scheme::Dark)]));

#[derive(Clone, Copy, PartialEq)]
pub enum Scheme {
    Automatic,
    Light,
    Dark,
}

/// How the reader's screen shows things, for what CSS cannot reach. In context everywhere.
#[derive(Clone, Copy)]
pub struct Display {
    pub ratio: Signal<f64>,
    pub theme: Signal<Theme>,
    pub reduces_motion: Signal<bool>,
    /// The reader's choice, which the device remembers.
    pub scheme: Memo<Scheme>,
    pub set_scheme: Callback<Scheme>,
}

/// Sets the style sheet's colours, and returns them.
fn restyle(is_dark: bool) -> Theme {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-theme", if is_dark { "dark" } else { "light" });
    }
    current_theme()
}

impl Display {
    pub fn watch() -> Self {
        let (stored, set_stored, _) = use_local_storage::<String, FromToStringCodec>(STORAGE_KEY);
        let scheme = Memo::new(move |_| SCHEME.read(&stored.read()).unwrap_or(Scheme::Automatic));
        let prefers_dark = use_media_query("(prefers-color-scheme: dark)");
        let is_printing = RwSignal::new(false);
        // Paper is light whatever the screen is, and charts must be redrawn before the page is laid out for it.
        let _ = use_event_listener(window(), ev::beforeprint, move |_| is_printing.set(true));
        let _ = use_event_listener(window(), ev::afterprint, move |_| is_printing.set(false));
        let theme = RwSignal::new(current_theme());
        effect(move || {
            let is_dark =
                if scheme.get() == Scheme::Automatic { prefers_dark.get() } else { scheme.get() == Scheme::Dark };
            theme.set(restyle(is_dark && !is_printing.get()));
        });
        Self {
            ratio: use_device_pixel_ratio(),
            theme: theme.into(),
            reduces_motion: use_media_query("(prefers-reduced-motion: reduce)"),
            scheme,
            set_scheme: Callback::new(move |scheme| set_stored.set(SCHEME.write(&scheme))),
        }
    }

    pub fn expect() -> Self {
        expect_context()
    }
}
