//! Text that changes. It always replaces its element's whole content: a browser that translates the page swaps the
//! text nodes for its own, and writing to the old ones would change nothing on the screen.

use super::hooks::use_at_pauses;
use crate::text::Html;
use leptos::prelude::*;

/// Plain text.
#[component]
pub fn Text(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let text = use_at_pauses(text);
    view! { <span prop:textContent=move || text.get()></span> }
}

/// A message with emphasis, paragraphs or formulas.
#[component]
pub fn Prose(#[prop(into)] text: Signal<Html>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let text = use_at_pauses(text);
    view! { <div class=format!("prose {class}") inner_html=move || text.get().into_markup()></div> }
}
