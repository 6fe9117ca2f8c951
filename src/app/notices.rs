//! What any page may have to say about its luck and its work.

use super::router::Router;
use crate::browser::focus;
use crate::browser::pointer::is_repeat;
use crate::components::hooks::{UnreadRecords, use_unpressed};
use crate::components::{Announcer, Button, Glyph, Icon, Text};
use crate::model::Unreadable;
use crate::t;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn FixedLuck(router: Router) -> impl IntoView {
    let is_fixed = use_unpressed(Signal::derive(move || router.current().store.is_luck_fixed()));
    let place = NodeRef::<Div>::new();
    let announcer = Announcer::expect();
    let free = move || {
        if let Some(place) = place.get() {
            focus(&place);
        }
        router.current().store.free_luck();
        announcer.say(t!("luck-freed"));
    };
    view! {
        <div class="fixed-luck" tabindex="-1" node_ref=place>
            <Show when=move || is_fixed.get()>
                <p class="note">{t!("luck-fixed")}</p>
                <Button attr:id="free-luck" class:quiet=true label=t!("luck-free") on_press=free />
            </Show>
        </div>
    }
}

/// It stands beside the page's title, where it covers nothing, and stays for as long as there is anything to offer.
#[component]
pub fn BringBack(router: Router) -> impl IntoView {
    // A step that is brought back could be past the one at which a lesson stops.
    let is_offered = move || router.shown.read().is_some() && router.has_exits.get();
    let losses =
        use_unpressed(Signal::derive(move || if is_offered() { router.current().store.losses() } else { Vec::new() }));
    let offer = Memo::new(move |_| losses.read().first().map(|loss| loss.offer()));
    let place = NodeRef::<Div>::new();
    let announcer = Announcer::expect();
    let bring_back = move |event| {
        if is_repeat(&event) {
            return;
        }
        let store = router.current().store;
        store.bring_back();
        announcer.say(t!("brought-back"));
        if let Some(place) = place.get().filter(|_| store.losses().is_empty()) {
            focus(&place);
        }
    };
    view! {
        <div class="bring-back" role="status" tabindex="-1" node_ref=place>
            <Show when=move || offer.read().is_some()>
                <button type="button" id="bring-back" on:click=bring_back>
                    <Icon glyph=Glyph::BRING_BACK />
                    <span prop:textContent=move || offer.get().unwrap_or_default()></span>
                </button>
            </Show>
        </div>
    }
}

#[component]
pub fn UnreadWork(router: Router) -> impl IntoView {
    let UnreadRecords(records) = expect_context();
    let is_here = move |route: Option<_>| route.is_none_or(|route| route == router.route.get());
    let cause = Memo::new(move |_| records.read().iter().find(|(route, _)| is_here(*route)).map(|(_, cause)| *cause));
    let words =
        move || if cause.get() == Some(Unreadable::Damaged) { t!("unread-damaged") } else { t!("unread-later") };
    let place = NodeRef::<Div>::new();
    let dismiss = move || {
        if let Some(place) = place.get() {
            focus(&place);
        }
        records.write().retain(|(route, _)| !is_here(*route));
    };
    view! {
        <div class="link-problems" tabindex="-1" node_ref=place>
            <Show when=move || cause.read().is_some()>
                <div id="unread-work" class="notice">
                    <p role="alert">
                        <Text text=words />
                    </p>
                    <Button label=t!("dismiss") on_press=dismiss />
                </div>
            </Show>
        </div>
    }
}
