//! What stands above every page.

use super::language::LanguageState;
use super::menu::Menu;
use super::notices::BringBack;
use super::projector::ProjectorControls;
use super::router::{RouteRow, Router};
use super::routes::CLASS;
use crate::browser::{focus, focus_soon, scroll_to_top};
use crate::components::Button;
use crate::components::hooks::{effect, on_change, use_at_pauses};
use crate::link::Problem;
use crate::t;
use leptos::html::{Div, H1};
use leptos::prelude::*;

#[component]
pub fn Masthead(router: Router, language_state: LanguageState) -> impl IntoView {
    let tab = move |&RouteRow { route, tab, .. }| {
        let link = use_at_pauses(Signal::derive(move || router.link_to(route)));
        Some(view! {
            <a
                id=format!("tab-{}", route.name)
                href=link
                aria-current=move || (router.route.get() == route).then_some("page")
            >
                {tab?()}
            </a>
        })
    };
    view! {
        <header class="masthead extra">
            <span class="brand" translate="no">
                <img src="icon.svg" alt="" width="26" height="26" />
                <span>{t!("app-name")}</span>
            </span>
            <p class="tagline">{t!("app-tagline")}</p>
            <Show when=move || router.has_exits.get()>
                <nav aria-label=t!("nav-name")>{router.rows.iter().filter_map(tab).collect_view()}</nav>
            </Show>
            <Menu router language_state />
        </header>
    }
}

/// The page's title, which takes the focus when the page changes, or is set for a projector.
#[component]
pub fn Heading(router: Router) -> impl IntoView {
    let heading = NodeRef::<H1>::new();
    effect(move || document().set_title(&t!("window-title", page = router.title(router.route.get()))));
    let arrive = move |_| {
        scroll_to_top();
        focus_soon(Box::new(move || heading.try_get_untracked().flatten().map(Into::into)));
    };
    let scene = Memo::new(move |_| (router.route.get(), router.shared.get().projector));
    on_change(move || scene.get(), arrive);
    let has_class_kit = Memo::new(move |_| router.page(CLASS).is_some());
    let to_title = Callback::new(move |()| _ = heading.get_untracked().map(|heading| focus(&heading)));
    let strip = move || has_class_kit.get().then(|| untrack(|| Some(router.page(CLASS)?.strip?.run(to_title))));
    view! {
        <div class="heading">
            <h1 tabindex="-1" node_ref=heading prop:textContent=move || router.title(router.route.get())></h1>
            {strip}
            <BringBack router />
            <ProjectorControls router />
        </div>
    }
}

#[component]
pub fn LinkProblems(router: Router) -> impl IntoView {
    let place = NodeRef::<Div>::new();
    let messages = move || router.problems.read().iter().map(Problem::message).enumerate().collect::<Vec<_>>();
    let is_quiet = move || router.problems.read().iter().all(Problem::is_quiet);
    let dismiss = move || {
        if let Some(place) = place.get() {
            focus(&place);
        }
        router.problems.set(Vec::new());
    };
    view! {
        <div class="link-problems" tabindex="-1" node_ref=place>
            <Show when=move || !router.problems.read().is_empty()>
                <div class="notice" class:quiet=is_quiet>
                    <div role=move || if is_quiet() { "status" } else { "alert" }>
                        <For each=messages key=Clone::clone let((_, message))>
                            <p>{message}</p>
                        </For>
                    </div>
                    <Button label=t!("dismiss") on_press=dismiss />
                </div>
            </Show>
        </div>
    }
}
