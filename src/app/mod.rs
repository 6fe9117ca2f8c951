//! The app: its contexts, the table of routes, and the frame around every page.

mod credits;
mod frame;
mod language;
mod loading;
mod notices;
mod page;
mod projector;
mod router;
mod routes;
mod schemes;
mod share;

use crate::components::hooks::{Display, PaintQueue, Presses};
use crate::components::{Announcements, Announcer, Boxes, Keyed, PageBoxes};
use crate::t;
use credits::Credits;
use frame::{Heading, LinkProblems, Masthead};
use language::{LanguageNotice, LanguagePicker, LanguageState};
use leptos::prelude::*;
use loading::PageLoading;
use notices::{FixedLuck, LostWork};
use router::Router;
use schemes::Schemes;
use share::{EmbedLinks, Share};
use std::sync::Arc;

#[component]
pub fn App() -> impl IntoView {
    provide_context(Display::watch());
    provide_context(Presses::watch());
    provide_context(PaintQueue::default());
    let (remembered, remember) = language::use_remembered();
    let router = Router::new(routes::ROWS, remembered);
    let language_state = LanguageState::follow(router, remember);
    provide_context(PageBoxes(Callback::new(move |()| router.current().store as Arc<dyn Boxes>)));

    // A view reads its words once, so another language builds it afresh. The models go on as they were.
    view! {
        <div id="app" class:embed=move || router.shared.get().embed>
            <Keyed value=move || language_state.shown.get() let(_)>
                <Screen router language_state />
            </Keyed>
        </div>
    }
}

#[component]
fn Screen(router: Router, language_state: LanguageState) -> impl IntoView {
    provide_context(Announcer::default());
    let is_open = Memo::new(move |_| router.shown.get().is_some());
    view! {
        <Masthead router />
        <main id="page">
            <LanguageNotice language_state />
            <LinkProblems router />
            <Heading router />
            <Show when=move || is_open.get() fallback=move || view! { <PageLoading router /> }>
                <FixedLuck router />
                <Keyed value=move || router.shown.get() let(route)>
                    {route.map(|_| untrack(|| router.current()).view.run())}
                </Keyed>
                <LostWork router />
                <Share router />
                <EmbedLinks router />
            </Show>
            <Announcements />
        </main>
        <footer class="extra" hidden=move || !is_open.get()>
            <Show when=move || router.has_exits.get()>
                <Credits />
            </Show>
            <LanguagePicker language_state />
            <Schemes />
            <p>{t!("footer-offline")}</p>
        </footer>
    }
}
