use crate::components::{Fold, Prose};
use crate::{prose, t};
use leptos::prelude::*;

/// Sources, and who proved what. It gives formulas away, so it is written out only once it is opened.
#[component]
pub fn Credits() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Fold id="credits-fold" summary=t!("credits-fold") on_toggle=move |open| is_open.set(open)>
            <p>{t!("footer-offline")}</p>
            <Show when=move || is_open.get()>
                <Prose class="credits" text=prose!("credits") />
            </Show>
        </Fold>
    }
}
