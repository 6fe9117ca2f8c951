use crate::components::{Fold, Prose};
use crate::{prose, t};
use leptos::prelude::*;

/// Sources, and who proved what. It gives formulas away, so it is written out only once it is opened.
#[component]
pub fn Credits() -> impl IntoView {
    let is_open = RwSignal::new(false);
    // Only a release has an offline copy, and the licences' file.
    let of_release = || {
        view! {
            <p>{t!("footer-offline")}</p>
            <p>
                <a href="licences.txt" target="_blank">
                    {t!("footer-licences")}
                </a>
            </p>
        }
    };
    view! {
        <Fold id="credits-fold" summary=t!("credits-fold") on_toggle=move |open| is_open.set(open)>
            <Show when=move || is_open.get()>
                <Prose class="credits" text=prose!("credits") />
            </Show>
            {cfg!(feature = "split").then(of_release)}
        </Fold>
    }
}
