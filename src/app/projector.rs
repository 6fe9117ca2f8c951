//! A page that is set for a projector.

use super::router::Router;
use crate::components::hooks::effect;
use crate::components::{Button, QrButton, SoundSwitch};
use crate::t;
use leptos::prelude::*;

/// They stand in for the share controls, which a projected page hides.
#[component]
pub fn ProjectorControls(router: Router) -> impl IntoView {
    let is_projected = Memo::new(move |_| router.shared.get().projector);
    // On the root, because every size in the style sheet and every chart's labels follow its font.
    effect(move || {
        if let Some(root) = document().document_element() {
            let _ = root.class_list().toggle_with_force("projected", is_projected.get());
        }
    });
    view! {
        <Show when=move || is_projected.get() && router.shown.read().is_some()>
            <div class="row projector">
                <SoundSwitch />
                <QrButton links=move || router.current().store.hand_outs() />
                <Button label=t!("present-leave") on_press=move || router.current().store.set_projector(false) />
            </div>
        </Show>
    }
}
