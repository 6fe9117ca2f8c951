//! Links to take away, and the keys that every page has.

use super::router::Router;
use crate::browser::address::absolute;
use crate::components::{CopyButton, CopyLink, Fold, Keyed, NumberField, QrButton, SoundSwitch, Switch};
use crate::link::{ANSWERS, PROJECTOR, SEED, Shared};
use crate::t;
use leptos::prelude::*;

fn address_with_embed(router: Router, embed: bool) -> String {
    absolute(&router.current().store.link_with(Shared { embed, ..router.shared.get() }))
}

#[component]
pub fn Share(router: Router) -> impl IntoView {
    let iframe = move || {
        let address = address_with_embed(router, true).replace('&', "&amp;");
        let title = t!("app-name");
        Some(format!(
            r#"<iframe src="{address}" title="{title}" width="100%" height="640" allow="clipboard-write; web-share"></iframe>"#
        ))
    };
    let seed_field = move |_| {
        let store = StoredValue::new(untrack(|| router.current()).store);
        view! {
            <NumberField
                field=SEED
                label=t!("seed")
                value=move || store.get_value().shared().seed
                on_change=move |seed| store.get_value().set_seed(seed)
            />
        }
    };
    view! {
        <div class="share">
            <div class="row">
                <CopyLink label=t!("copy-link") link=move || router.link() />
                <QrButton links=move || router.current().store.hand_outs() />
            </div>
            <div class="row">
                <CopyLink label=t!("copy-for-class") link=move || router.current().store.class_link() />
                <p class="note">{t!("copy-for-class-note")}</p>
            </div>
            <Switch
                field=PROJECTOR
                label=t!("present")
                value=move || router.shared.get().projector
                on_change=move |projector| router.current().store.set_projector(projector)
            />
            <Fold id="share-fold" summary=t!("share-fold")>
                <Keyed value=move || router.shown.get() children=seed_field />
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
        let label = t!("embed-back", page = untrack(|| router.title(route)));
        view! { <a href=move || router.link_back(route)>{label}</a> }
    };
    view! {
        <Show when=move || router.shared.get().embed>
            <p class="row embed-links">
                <For
                    each=move || router.came_from.get().filter(|_| router.has_exits.get())
                    key=|route| *route
                    children=back
                />
                <a target="_blank" rel="noopener" href=move || address_with_embed(router, false)>
                    {t!("embed-open")}
                </a>
                <Show when=move || !router.shared.get().projector>
                    <SoundSwitch />
                </Show>
            </p>
        </Show>
    }
}
