use super::Bags;
use crate::components::hooks::use_job;
use crate::components::{Button, Reveal, Text, Unsent};
use crate::jobs::BagOdds;
use crate::model::Model;
use crate::pages::bag::model::{Action, BagModel, Guess};
use crate::pages::bag::settings::GUESS;
use crate::text::{percent, typed_percent};
use crate::{prose, t};
use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;

#[component]
pub fn WhatChance(store: Bags) -> impl IntoView {
    let guess = store.select(BagModel::guess);
    // For the bag that was guessed at, whatever the sliders say by now.
    let odds = use_job(move || guess.get().map(|Guess { bag, rule, .. }| BagOdds { bag, rule }));
    let outcome = move || {
        let Guess { bag, rule, chance } = guess.get()?;
        let exact = odds.answer.get().map_or("…".into(), |odds| percent(odds.chances.nothing_to_match, 2));
        let answer =
            prose!("bag-answer", milk = bag.milk(), dark = bag.dark(), rule = rule.to_string(), chance = exact);
        Some(chance.map_or(answer.clone(), |guess| prose!("your-guess", guess = typed_percent(guess)).then(answer)))
    };
    let question = store
        .select(|model| prose!("bag-question", milk = model.settings().bag.milk(), dark = model.settings().bag.dark()));

    // No form, which a sandboxed frame would not submit.
    let input = NodeRef::<Input>::new();
    let problem = RwSignal::new(None::<String>);
    let unsent = Unsent::of(GUESS.key);
    let submit = move || match GUESS.read(&input.get().map(|input| input.value()).unwrap_or_default()) {
        Ok(chance) => {
            unsent.forget();
            problem.set(None);
            store.dispatch(Action::Guess(Some(chance)));
        }
        Err(refusal) => problem.set(Some(refusal.message(&t!("bag-guess-label")))),
    };
    let key_pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !crate::browser::is_composing(&event) {
            submit();
        }
    };
    view! {
        <Reveal attr:id="guess" question outcome on_ask=store.does(Action::Guess(None))>
            <label class="row">
                {t!("bag-guess-label")}
                <input
                    type="text"
                    name=GUESS.key
                    autocomplete="off"
                    value=unsent.over("")
                    node_ref=input
                    on:input=move |event| unsent.keep(event_target_value(&event), "")
                    on:keydown=key_pressed
                />
            </label>
            <Button primary=true label=t!("bag-guess") on_press=submit />
            <Show when=move || problem.read().is_some()>
                <p class="alert" role="alert">
                    <Text text=move || problem.get().unwrap_or_default() />
                </p>
            </Show>
        </Reveal>
    }
}
