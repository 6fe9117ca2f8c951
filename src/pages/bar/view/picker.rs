//! The opponent is chosen at its face.

use super::Bar;
use crate::browser::focus;
use crate::components::Text;
use crate::components::play::{Opponents, opponent_name};
use crate::game::session::GameAction;
use crate::t;
use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent};
use leptos::html::{Details, Summary};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// While it is open, the style sheet spreads its summary over the page, so a tap elsewhere only closes it.
#[component]
pub fn OpponentPicker(store: Bar, children: Children) -> impl IntoView {
    let opponent = store.select(|bar| bar.play().opponent);
    let fold = NodeRef::<Details>::new();
    let face = NodeRef::<Summary>::new();
    let focus_face = move || face.get().iter().for_each(|face| focus(face));
    let close = move || fold.try_get().flatten().iter().for_each(|fold| fold.set_open(false));
    // An arrow key clicks a radio too, on its way to another.
    let chosen = move |event: MouseEvent| {
        if event.detail() > 0 {
            focus_face();
            close();
        }
    };
    let key = move |event: KeyboardEvent| {
        let is_on_radio = event_target::<web_sys::Element>(&event).matches("input") == Ok(true);
        if event.key() == "Escape" || (event.key() == "Enter" && is_on_radio) {
            event.prevent_default();
            focus_face();
            close();
        }
    };
    let leave = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into::<web_sys::Node>);
        if next.zip(fold.try_get().flatten()).is_some_and(|(next, fold)| !fold.contains(Some(&next))) {
            close();
        }
    };
    view! {
        <details id="bar-opponent-fold" node_ref=fold on:keydown=key on:focusout=leave>
            <summary class="player" node_ref=face on:click=move |_| focus_face()>
                {children()}
                <span class="spoken">{t!("bar-opponent")} " "</span>
                <Text attr:class="level" text=move || opponent_name(opponent.get()) />
            </summary>
            <div class="opponents unlabelled" on:click=chosen>
                <Opponents value=opponent on_change=store.on(|opponent| GameAction::SetOpponent(opponent).into()) />
            </div>
        </details>
    }
}
