//! The app: its contexts, the table of routes, and the frame around every page.

mod credits;
mod frame;
mod language;
mod loading;
mod menu;
mod notices;
mod page;
mod projector;
mod puzzle_cards;
mod router;
mod routes;
mod schemes;
mod share;

use crate::components::hooks::{Display, Milestones, PaintQueue, Presses};
use crate::components::{Announcements, Announcer, Boxes, Keyed, PageBoxes};
use credits::Credits;
use frame::{Heading, LinkProblems, Masthead};
use language::{LanguageNotice, LanguageState};
use leptos::prelude::*;
use loading::PageLoading;
use notices::{FixedLuck, LostWork};
use router::Router;
use share::EmbedLinks;
use std::sync::Arc;

#[component]
pub fn App() -> impl IntoView {
    provide_context(Display::watch());
    provide_context(Presses::watch());
    provide_context(PaintQueue::default());
    provide_context(Milestones::watch());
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
        <Masthead router language_state />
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
                <EmbedLinks router />
            </Show>
            <Announcements />
        </main>
        <Show when=move || is_open.get() && router.has_exits.get()>
            <footer class="extra">
                <Credits />
            </footer>
        </Show>
    }
}
