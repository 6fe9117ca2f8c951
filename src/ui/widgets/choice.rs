//! Controls that choose among a few values.

use crate::ui::prelude::*;

/// Values and their labels.
pub type Options = &'static [(&'static str, &'static str)];

pub fn checkbox(name: &'static str, label: &'static str, is_on: Memo<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    view! {
        <label class="switch">
            <input type="checkbox" name=name prop:checked=move || is_on.get() on:change=move |event| set(event_target_checked(&event)) />
            {label}
        </label>
    }
    .into_any()
}

/// For a key that is `on` or `off`.
pub fn switch(page: Page, key: &'static str, label: &'static str) -> AnyView {
    let is_on = memo(move || page.read(|settings| settings.get(key) == "on"));
    checkbox(key, label, is_on, Box::new(move |is_on| page.choose(key, if is_on { "on" } else { "off" })))
}

pub fn radios(
    name: &'static str,
    legend: &'static str,
    options: Options,
    value: Memo<String>,
    set: impl Fn(&str) + 'static,
) -> AnyView {
    fn fieldset(
        name: &'static str,
        legend: &'static str,
        options: Options,
        value: Memo<String>,
        set: Box<dyn Fn(&str)>,
    ) -> AnyView {
        let radio = |&(option, label): &(&'static str, &'static str)| {
            view! {
                <label>
                    <input type="radio" name=name value=option prop:checked=move || *value.read() == option />
                    <span>{label}</span>
                </label>
            }
            .into_any()
        };
        view! {
            <fieldset on:change=move |event| set(&event_target_value(&event))>
                <legend>{legend}</legend>
                {group("segments", options.iter().map(radio).collect::<Vec<_>>())}
            </fieldset>
        }
        .into_any()
    }
    fieldset(name, legend, options, value, Box::new(set))
}

/// For a key that takes one of a few words.
pub fn choice(page: Page, key: &'static str, legend: &'static str, options: Options) -> AnyView {
    radios(key, legend, options, memo(move || page.read(|settings| settings.get(key))), move |value| {
        page.choose(key, value)
    })
}
