//! The box that takes results, typed or pasted.

use super::Class;
use crate::browser::{focus, is_composing, reveal};
use crate::components::hooks::{effect, use_unpressed};
use crate::components::{Button, Text};
use crate::link::complaints;
use crate::pages::class::model::{Action, Added, ClassModel};
use crate::pages::class::settings::RESULTS;
use crate::t;
use leptos::ev::{Event, FocusEvent, KeyboardEvent};
use leptos::html::{Section, Textarea};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, InputEvent};

fn receipt(class: &ClassModel) -> String {
    let Added { results, rows_left_out } = class.added();
    match (&results[..], *rows_left_out) {
        ([], _) => String::new(),
        ([result], 0) => t!(
            "class-added-one",
            number = class.results().len(),
            result = t!("class-result", milk = result.milk, bags = result.trials)
        ),
        (_, 0) => t!("class-added", count = results.len()),
        (_, rows) => t!("class-added-some", count = results.len(), rows = rows),
    }
}

#[component]
pub fn Entry(store: Class, input: NodeRef<Textarea>, preview: NodeRef<Section>) -> impl IntoView {
    let draft = store.select(|class| class.draft().to_owned());
    // Writing a box's own text back to it would break off an input method's word.
    effect(move || {
        let draft = draft.get();
        if let Some(input) = input.get().filter(|input| input.value() != draft) {
            input.set_value(&draft);
        }
    });
    let complaints = use_unpressed(Signal::derive(move || store.with(|class| complaints(class.refused()))));
    // A table's next step is in its preview, which may not be on the page yet.
    let add = move || {
        store.dispatch(Action::Add);
        if store.with(|class| class.import().is_some()) {
            request_animation_frame(move || {
                if let Some(preview) = preview.try_get_untracked().flatten() {
                    focus(&preview);
                    reveal(&preview);
                }
            });
        } else {
            if let Some(input) = input.get() {
                focus(&input);
            }
        }
    };
    let typed = move |event: Event| {
        let is_pasted = event.dyn_ref::<InputEvent>().is_some_and(|event| event.input_type() == "insertFromPaste");
        store.dispatch(if is_pasted { Action::Paste } else { Action::Type }(event_target_value(&event)));
    };
    let key_pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
            event.prevent_default();
            add();
        }
    };
    // Add reads the box itself. A second reading would wipe the first one's receipt.
    let left = move |event: FocusEvent| {
        let is_for_add = event.related_target().is_some_and(|to| to.unchecked_into::<Element>().id() == "class-add");
        if !is_for_add && document().has_focus() == Ok(true) {
            store.dispatch(Action::LeaveBox);
        }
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
                on:input=typed
                on:keydown=key_pressed
                on:blur=left
            ></textarea>
            <Button
                attr:id="class-add"
                primary=store.select(|class| class.import().is_none())
                label=t!("class-add")
                on_press=add
                on:mousedown=|event| event.prevent_default()
            />
            <p class="receipt" role="status">
                <Text text=store.select(receipt) />
            </p>
            <div id="class-complaints">
                <For each=move || complaints.get() key=String::clone let(complaint)>
                    <p class="alert" role="alert">
                        {complaint}
                    </p>
                </For>
            </div>
            <p id="class-entry-note" class="note extra">
                {t!("class-entry-note")}
            </p>
        </div>
    }
}
