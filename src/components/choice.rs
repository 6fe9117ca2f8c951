//! Controls that choose among a few values.

use crate::link::Field;
use leptos::prelude::*;

#[component]
pub fn Switch(
    field: Field<bool>,
    label: String,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                name=field.key
                prop:checked=value
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            {label}
        </label>
    }
}

/// One of a row of radio buttons.
#[component]
pub fn Segment(
    name: &'static str,
    word: String,
    label: String,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    #[prop(optional_no_strip)] picture: Option<AnyView>,
) -> impl IntoView {
    view! {
        <label>
            <input type="radio" name=name value=word prop:checked=is_chosen on:change=move |_| on_choose.run(()) />
            <span>{picture} {label}</span>
        </label>
    }
}

#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    field: Field<T>,
    legend: String,
    /// Each value with its label.
    options: Vec<(T, String)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
    /// To stand over each label.
    #[prop(optional)]
    picture: Option<fn(T) -> AnyView>,
) -> impl IntoView {
    let segment = move |(option, label): (T, String)| {
        view! {
            <Segment
                name=field.key
                word=field.write(&option)
                label
                picture=picture.map(|picture| picture(option))
                is_chosen=move || value.get() == option
                on_choose=move || on_change.run(option)
            />
        }
    };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            <div class="segments" class:pictured=picture.is_some()>
                {options.into_iter().map(segment).collect_view()}
            </div>
        </fieldset>
    }
}
