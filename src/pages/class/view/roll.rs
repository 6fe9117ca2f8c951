//! The results so far, and the controls that correct or remove one.

use super::Class;
use crate::browser::focus;
use crate::components::hooks::use_unpressed;
use crate::components::{Button, NumberField, Unsent};
use crate::model::Model;
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::pool::Pool;
use crate::pages::class::results::written;
use crate::pages::class::settings::RESULT;
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use leptos::html::Div;
use leptos::prelude::*;

fn left_behind(pool: &Pool) -> String {
    let rule = t!("bag-rule-name", rule = pool.rule.to_string());
    t!("class-left-behind", count = pool.results().len(), milk = pool.bag.milk(), dark = pool.bag.dark(), rule = rule)
}

#[component]
pub fn Roll(store: Class) -> impl IntoView {
    let results = use_unpressed(Signal::derive(move || store.with(|class| class.results().to_vec())));
    let selected = store.select(ClassModel::selected);
    let is_empty = Signal::derive(move || results.read().is_empty());
    let corrector = move |index: usize| {
        let value = store.select(move |class| class.results().get(index).copied().unwrap_or_default());
        let correct = move |result| {
            if selected.get_untracked() == Some(index) {
                store.dispatch(Action::Correct(result))
            }
        };
        view! {
            <NumberField
                field=RESULT
                number=index + 1
                label=t!("class-correct", number = index + 1)
                value
                on_change=correct
            />
        }
    };
    // A refused correction waits in its own result's box, which is out of sight while another is picked.
    let waiting = store.select(|class| {
        let typed = |(index, result): (usize, &Tally)| {
            let typed = class.common().typed(&Unsent::numbered(RESULT.key, index + 1))?;
            (typed.over == written(*result) && class.selected() != Some(index)).then(|| (index + 1, typed.text.clone()))
        };
        Vec::from_iter(class.results().iter().enumerate().filter_map(typed))
    });
    let waiting = use_unpressed(Signal::<Vec<(usize, String)>>::from(waiting));
    let left_behind = use_unpressed(Signal::derive(move || store.with(|class| class.movable().map(left_behind))));
    let card = NodeRef::<Div>::new();
    let move_here = move || {
        if let Some(card) = card.get() {
            focus(&card);
        }
        store.dispatch(Action::MoveHere);
    };
    // Radios make the list one tab stop, however long it is.
    let chip = move |index: usize| {
        let text = move || results.read().get(index).copied().map(written).unwrap_or_default();
        view! {
            <label>
                <input
                    type="radio"
                    name="pupil"
                    value=index + 1
                    prop:checked=move || selected.get() == Some(index)
                    on:change=move |_| store.dispatch(Action::Select(index))
                />
                <span prop:textContent=text></span>
            </label>
        }
    };
    view! {
        <div class="card stack roll" tabindex="-1" node_ref=card>
            <div class="row">
                <For each=move || selected.get().filter(|_| !is_empty.get()) key=|index| *index children=corrector />
                <Button
                    attr:id="class-remove"
                    label=t!("class-remove")
                    disabled=is_empty
                    on_press=store.does(Action::Remove)
                />
                <Button
                    attr:id="class-clear"
                    label=t!("class-clear")
                    disabled=is_empty
                    on_press=store.does(Action::Clear)
                />
                <Button
                    attr:id="class-undo"
                    label=t!("bar-undo")
                    repeats=true
                    disabled=store.select(|class| !class.can_undo())
                    on_press=store.does(Action::Undo)
                />
            </div>
            <For each=move || left_behind.get() key=String::clone let(words)>
                <div class="row">
                    <p class="note" role="status">
                        {words}
                    </p>
                    <Button attr:id="class-move" label=t!("class-move") on_press=move_here />
                </div>
            </For>
            <For each=move || waiting.get() key=Clone::clone let((number, text))>
                <p class="alert" role="alert">
                    {t!("class-not-corrected", number = number, text = text)}
                </p>
            </For>
            <fieldset class="extra" hidden=is_empty>
                <legend>{t!("class-roll")}</legend>
                <div class="segments">
                    <For each=move || 0..results.read().len() key=|index| *index children=chip />
                </div>
            </fieldset>
        </div>
    }
}
