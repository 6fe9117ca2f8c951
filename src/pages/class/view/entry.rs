//! The box that takes results, typed or pasted.

use super::Class;
use crate::browser::{focus, is_composing};
use crate::components::hooks::use_unpressed;
use crate::components::{Button, Live};
use crate::link::results::{Entries, complaints};
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::settings::RESULTS;
use crate::t;
use leptos::ev::{FocusEvent, KeyboardEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

fn receipt(class: &ClassModel) -> String {
    let Entries { results, heading, .. } = class.entered();
    match (&results[..], heading.len()) {
        ([], _) => String::new(),
        ([result], 0) => t!(
            "class-added-one",
            number = class.results().len(),
            result = t!("class-result", milk = result.milk, bags = result.trials)
        ),
        (_, 0) => t!("class-added", count = results.len()),
        (_, rows) => t!("class-added-under-heading", count = results.len(), rows = rows),
    }
}

#[component]
pub fn Entry(store: Class) -> impl IntoView {
    let (input, draft) = (NodeRef::<Textarea>::new(), store.select(|class| class.draft().to_owned()));
    // Writing a box's own text back to it would break off an input method's word.
    Effect::new(move || {
        let draft = draft.get();
        input.get().filter(|input| input.value() != draft).into_iter().for_each(|input| input.set_value(&draft));
    });
    let complaints = use_unpressed(Signal::derive(move || store.with(|class| complaints(&class.entered().rejects))));
    let key_pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
            event.prevent_default();
            store.dispatch(Action::Add);
        }
    };
    // Add reads the box itself. A second reading would wipe the first one's receipt.
    let left = move |event: FocusEvent| {
        let is_for_add = event.related_target().is_some_and(|to| to.unchecked_into::<Element>().id() == "class-add");
        if !is_for_add && document().has_focus() == Ok(true) {
            store.dispatch(Action::LeaveBox);
        }
    };
    let add = move || {
        store.dispatch(Action::Add);
        input.get().into_iter().for_each(|input| focus(&input));
    };
    view! {
        <div class="entry">
            <label for="class-entry">{t!("class-entry")}</label>
            <textarea
                id="class-entry"
                name=RESULTS.key
                rows=move || draft.read().lines().count().clamp(1, 5)
                placeholder="3/10"
                enterkeyhint="send"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby="class-entry-note class-complaints"
                aria-invalid=move || (!complaints.read().is_empty()).to_string()
                node_ref=input
                on:input=move |event| store.dispatch(Action::Type(event_target_value(&event)))
                on:keydown=key_pressed
                on:blur=left
            ></textarea>
            <Button attr:id="class-add" primary=true label=t!("class-add") on_press=add on:mousedown=|event| event.prevent_default() />
            <p class="receipt" role="status">
                <Live text=store.select(receipt) />
            </p>
            <div id="class-complaints">
                <For each=move || complaints.get() key=String::clone let(complaint)>
                    <p class="alert" role="alert">{complaint}</p>
                </For>
            </div>
            <p id="class-entry-note" class="note extra">{t!("class-entry-note")}</p>
        </div>
    }
}
