//! What any page may have to say about its luck and its work.

use super::router::Router;
use crate::browser::focus;
use crate::components::hooks::use_unpressed;
use crate::components::{Announcer, Button};
use crate::model::Loss;
use crate::t;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn FixedLuck(router: Router) -> impl IntoView {
    let is_fixed = use_unpressed(Signal::derive(move || router.current().store.is_luck_fixed()));
    let (place, announcer) = (NodeRef::<Div>::new(), Announcer::expect());
    let free = move || {
        if let Some(place) = place.get() {
            focus(&place);
        }
        router.current().store.set_seed(None);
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

fn loss_message(loss: Loss) -> String {
    match loss {
        Loss::Race => t!("lost-race"),
        Loss::Tally => t!("lost-tally"),
        Loss::Simulation => t!("lost-simulation"),
        Loss::Game => t!("lost-game"),
    }
}

/// It floats, so that nothing moves under the drag that brought it.
#[component]
pub fn LostWork(router: Router) -> impl IntoView {
    let loss = use_unpressed(Signal::derive(move || router.current().store.loss()));
    let place = NodeRef::<Div>::new();
    let leave = move || {
        if let Some(place) = place.get() {
            focus(&place);
        }
    };
    let bring_back = move || {
        leave();
        router.current().store.bring_back();
    };
    let dismiss = move || {
        leave();
        router.current().store.accept_loss();
    };
    view! {
        <div class="lost-work" role="status" tabindex="-1" node_ref=place>
            <For each=move || loss.get() key=|loss| *loss as u8 let(loss)>
                <div class="card row">
                    <p>{loss_message(loss)}</p>
                    <Button attr:id="bring-back" label=t!("lost-bring-back") on_press=bring_back />
                    <Button class:quiet=true label="✕".to_owned() attr:aria-label=t!("dismiss") on_press=dismiss />
                </div>
            </For>
        </div>
    }
}
