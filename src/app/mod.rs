//! The app: its contexts, the table of routes, and the frame around every page.

mod credits;
mod frame;
mod language;
mod menu;
mod notices;
mod page;
mod projector;
mod puzzle_cards;
mod router;
mod routes;
mod schemes;
mod share;

use crate::browser::paste::keep_layout_of_pastes;
use crate::components::hooks::{Display, Milestones, PaintQueue, Presses, UnreadRecords};
use crate::components::{Announcements, Announcer, Boxes, Keyed, NotLoaded, PageBoxes, Sounds, has_saved_work};
use crate::t;
use credits::Credits;
use frame::{Heading, LinkProblems, Masthead};
use language::{LanguageNotice, LanguageState};
use leptos::prelude::*;
use notices::{FixedLuck, UnreadWork};
use router::Router;
use share::EmbedLinks;
use std::sync::Arc;

#[component]
pub fn App() -> impl IntoView {
    provide_context(Display::watch());
    provide_context(Presses::watch());
    provide_context(PaintQueue::default());
    provide_context(UnreadRecords::default());
    provide_context(Milestones::watch());
    keep_layout_of_pastes();
    let (remembered, remember) = language::use_remembered();
    let router = Router::new(routes::ROWS, remembered);
    // A plan that is being run must have its strip back soon after a reload.
    if has_saved_work(routes::CLASS) {
        leptos::task::spawn_local(router.load(routes::CLASS));
    }
    let language_state = LanguageState::follow(router, remember);
    provide_context(Sounds::watch(Signal::derive(move || routes::is_quiet_place(router))));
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
            <UnreadWork router />
            <Heading router />
            <Show when=move || is_open.get() fallback=move || view! { <PageLoading router /> }>
                <FixedLuck router />
                <Keyed value=move || router.shown.get() let(route)>
                    {route.map(|_| untrack(|| router.current()).view.run())}
                </Keyed>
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

/// What stands in for a page whose code has not arrived.
#[component]
fn PageLoading(router: Router) -> impl IntoView {
    move || match router.load_error.get() {
        None => view! { <label class="page-loading">{t!("page-loading")} <progress></progress></label> }.into_any(),
        Some(error) => {
            view! { <NotLoaded what=t!("page-not-loaded") error on_retry=move || router.try_loading() /> }.into_any()
        }
    }
}
