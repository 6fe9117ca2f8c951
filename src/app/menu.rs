//! All that a reader needs only now and then: the other pages, sharing, the language, the theme and sound.

use super::language::{LanguagePicker, LanguageState};
use super::router::{RouteRow, Router};
use super::schemes::Schemes;
use super::share::Share;
use crate::browser::focus;
use crate::components::hooks::{on_change, use_at_pauses};
use crate::components::{Glyph, Icon, SoundSwitch};
use crate::t;
use leptos::ev::KeyboardEvent;
use leptos::html::{Details, Summary};
use leptos::prelude::*;

#[component]
pub fn Menu(router: Router, language_state: LanguageState) -> impl IntoView {
    let menu = NodeRef::<Details>::new();
    let button = NodeRef::<Summary>::new();
    let close = move || {
        if let Some(menu) = menu.get_untracked() {
            menu.set_open(false);
        }
    };
    let scene = Memo::new(move |_| (router.route.get(), router.shared.get().projector));
    on_change(move || scene.get(), move |_| close());
    let escape = move |event: KeyboardEvent| {
        let is_in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
        if let Some(button) = button.get().filter(|_| event.key() == "Escape" && !is_in_dialog) {
            focus(&button);
            close();
        }
    };
    let place = move |&RouteRow { route, title, .. }| {
        let link = use_at_pauses(Signal::derive(move || router.link_to(route)));
        view! {
            <a
                id=format!("tab-{}", route.name)
                href=link
                aria-current=move || (router.route.get() == route).then_some("page")
            >
                <b>{title()}</b>
                " "
                <span class="note">{t!("menu-about", page = route.name)}</span>
            </a>
        }
    };
    view! {
        <details id="menu" node_ref=menu on:keydown=escape hidden=move || router.shown.read().is_none()>
            <summary aria-label=t!("menu") title=t!("menu") node_ref=button>
                <Icon glyph=Glyph::MENU />
            </summary>
            <div class="card menu">
                <Show when=move || router.has_exits.get()>
                    <div class="places">
                        {router.rows.iter().filter(|row| row.tab.is_none()).map(place).collect_view()}
                    </div>
                </Show>
                <div>
                    <LanguagePicker language_state />
                    <Schemes />
                    <Show when=move || !router.shared.get().embed && !router.shared.get().projector>
                        <SoundSwitch />
                    </Show>
                </div>
                <Show when=move || router.shown.read().is_some()>
                    <Share router />
                </Show>
            </div>
        </details>
    }
}
