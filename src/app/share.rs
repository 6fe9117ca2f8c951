//! Links to take away, and the keys that every page has.

use super::router::Router;
use crate::browser::address::absolute;
use crate::components::hooks::use_paused;
use crate::components::{CopyButton, CopyLink, Fold, Keyed, NumberField, QrButton, Switch};
use crate::link::{ANSWERS, PROJECTOR, Route, SEED, Shared};
use crate::t;
use leptos::prelude::*;

fn address_with_embed(router: Router, embed: bool) -> String {
    absolute(&router.current().store.link_with(Shared { embed, ..router.shared.get() }))
}

#[component]
pub fn Share(router: Router, class_kit: Signal<String>) -> impl IntoView {
    let iframe = move || {
        let (address, title) = (address_with_embed(router, true).replace('&', "&amp;"), t!("app-name"));
        Some(format!(r#"<iframe src="{address}" title="{title}" width="100%" height="640"></iframe>"#))
    };
    view! {
        <div class="share extra">
            <div class="row">
                <CopyLink label=t!("copy-for-class") link=move || router.current().store.class_link() />
                <p class="note">{t!("copy-for-class-note")}</p>
            </div>
            <div class="row">
                <QrButton links=move || router.current().store.hand_outs() />
                <Switch
                    field=PROJECTOR
                    label=t!("present")
                    value=move || router.shared.get().projector
                    on_change=move |projector| router.current().store.set_projector(projector)
                />
                <Show when=move || router.route.get() != Route::Class && router.has_exits.get()>
                    <a href=use_paused(class_kit)>{t!("class-link")}</a>
                </Show>
            </div>
            <Fold summary=t!("share-fold")>
                <Keyed value=move || router.route.get() let(route)>
                    <NumberField
                        field=SEED
                        label=t!("seed")
                        value=move || router.page(route).store.shared().seed
                        on_change=move |seed| router.page(route).store.set_seed(seed)
                    />
                </Keyed>
                <p class="note">{t!("seed-note")}</p>
                <Switch
                    field=ANSWERS
                    label=t!("answers")
                    value=move || router.shared.get().answers
                    on_change=move |answers| router.current().store.set_answers(answers)
                />
                <CopyButton label=t!("copy-iframe") confirmation=t!("copied-iframe") text=iframe />
            </Fold>
        </div>
    }
}

/// An embed has no tabs, so it needs a way back and a way out.
#[component]
pub fn EmbedLinks(router: Router) -> impl IntoView {
    let back = move |route| {
        let label = t!("embed-back", page = router.page(route).title.get_untracked());
        view! { <a href=move || router.link_to(route)>{label}</a> }
    };
    view! {
        <Show when=move || router.shared.get().embed>
            <p class="row embed-links">
                <For each=move || router.came_from.get().filter(|_| router.has_exits.get()) key=|route| *route children=back />
                <a target="_blank" rel="noopener" href=move || address_with_embed(router, false)>
                    {t!("embed-open")}
                </a>
            </p>
        </Show>
    }
}
