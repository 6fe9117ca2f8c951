use leptos::prelude::*;

/// A stroke in a square of 24 units.
#[derive(Clone, Copy)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
    pub const REDO: Self = Self("M15 4l5 5l-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3");
    pub const BRING_BACK: Self = Self("M4 4v5h5M4.5 9a8.2 8.2 0 1 1-.5 4M12 8v4.5l3 2");
    pub const DOWNLOAD: Self = Self("M12 4v11M7 10l5 5l5-5M5 20h14");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 11h16M8 3v5M16 3v5");
    pub const FLAG: Self = Self("M6 21V4h13l-3 4.5l3 4.5H6");
    pub const EYE: Self = Self("M2 12q10-14 20 0q-10 14-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0");
}

/// It has no name, so what holds it needs one.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
}
