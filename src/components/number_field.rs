//! The control for a typed key: a box, perhaps a slider, and the message for a value that is refused.

use super::hooks::{effect, on_change, use_unpressed};
use super::{Announcer, Slider, Text, Unsent, unique_id};
use crate::browser::{is_composing, reveal};
use crate::link::{Accepts, Field, Refusal};
use leptos::ev::KeyboardEvent;
use leptos::html::{Div, Input};
use leptos::prelude::*;

/// Where a slider can stop, and what each stop means.
pub struct Stops<T> {
    /// The least and greatest positions, and the step.
    pub range: [f64; 3],
    pub position: fn(&T) -> f64,
    pub value: fn(f64) -> T,
}

impl Stops<u32> {
    pub fn counts(least: u32, most: u32) -> Self {
        Self { range: [least.into(), most.into(), 1.0], position: |&count| count.into(), value: |stop| stop as u32 }
    }
}

#[component]
pub fn NumberField<T: Clone + Send + Sync + 'static>(
    field: Field<T>,
    label: String,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<T>,
    #[prop(optional)] stops: Option<Stops<T>>,
    /// Refuses a value that does not go with other settings. It may read signals.
    #[prop(into, optional)]
    check: Option<Callback<(T,), Result<(), Refusal>>>,
    /// Tells it from other boxes for the same key.
    #[prop(optional)]
    number: usize,
) -> impl IntoView {
    let checked = move |value: T| check.map_or(Ok(()), |check| check.run((value.clone(),))).map(|()| value);
    let slider = stops.map(|Stops { range, position, value: value_at }| SliderParts {
        range,
        position: Signal::derive(move || position(&value.read())),
        slide: Callback::new(move |stop| match checked(value_at(stop)) {
            Ok(value) => {
                on_change.run(value);
                Ok(())
            }
            Err(_) => Err(field.write(&value_at(stop))),
        }),
    });
    view! {
        <TextField
            name=field.key
            label
            is_whole=matches!(field.accepts(), Accepts::Whole(..))
            text=move || field.write(&value.read())
            refusal=move |text: String| field.read(&text).and_then(checked).err()
            on_commit=move |text: String| {
                if let Ok(value) = field.read(&text) {
                    on_change.run(value)
                }
            }
            slider
            unsent=Unsent::of(&Unsent::numbered(field.key, number))
        />
    }
}

/// A slider, without the type of its value.
#[derive(Clone, Copy)]
pub struct SliderParts {
    range: [f64; 3],
    position: Signal<f64>,
    /// Puts a stop into force, or gives its text if it is refused.
    slide: Callback<f64, Result<(), String>>,
}

/// The part of `NumberField` that needs no type. A refused text stays in the box, and never takes effect.
#[component]
fn TextField(
    name: &'static str,
    label: String,
    is_whole: bool,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] refusal: Callback<(String,), Option<Refusal>>,
    /// Gets only a text that has no refusal.
    #[prop(into)]
    on_commit: Callback<(String,)>,
    slider: Option<SliderParts>,
    unsent: Unsent,
) -> impl IntoView {
    let announcer = Announcer::expect();
    let input = NodeRef::<Input>::new();
    let text = Memo::new(move |_| text.get());
    let refused = RwSignal::new(None::<String>);
    let is_edited = StoredValue::new(false);
    // Another setting can change the reason for a refusal, or end it.
    let named = label.clone();
    let problem = Memo::new(move |_| Some(refusal.run((refused.get()?,))?.message(&named)));
    let show_value = move || {
        if let Some(input) = input.get() {
            input.set_value(&text.read());
        }
        is_edited.set_value(false);
        refused.maybe_update(|refused| refused.take().is_some());
        unsent.forget();
    };
    let is_refused = Memo::new(move |_| problem.read().is_some());
    effect(move || {
        if !is_refused.get() && refused.read_untracked().is_some() {
            untrack(show_value);
        }
    });
    let commit = move |typed: String| match refusal.run((typed.clone(),)) {
        Some(_) => refused.set(Some(typed)),
        None => {
            on_commit.run((typed,));
            show_value();
        }
    };
    let mut left_here = unsent.over(&text.read_untracked());
    let typing = move |typed: String| {
        is_edited.set_value(true);
        unsent.keep(typed, &text.read_untracked());
    };
    effect(move || {
        let (_, Some(input)) = (text.get(), input.get()) else { return };
        untrack(|| match left_here.take() {
            Some(typed) => {
                input.set_value(&typed);
                commit(typed);
            }
            None => show_value(),
        });
    });
    let key_pressed = move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_composing(&event) => {}
        "Enter" if is_edited.get_value() => {
            let before = problem.get();
            commit(event_target_value(&event));
            // An alert whose words stay the same is not spoken again.
            if let Some(same) = before.filter(|before| Some(before) == problem.read().as_ref()) {
                announcer.say(same);
            }
        }
        "Escape" => show_value(),
        _ => {}
    };
    // A box can report a change just after its page has gone, or report the text that `show_value` put there.
    let changed = move |event| {
        if !refused.is_disposed() && (is_edited.get_value() || event_target_value(&event) != *text.read()) {
            commit(event_target_value(&event));
        }
    };
    let shown_problem = use_unpressed(Signal::<Option<String>>::from(problem));
    let box_id = unique_id();
    let problem_id = unique_id();
    let is_plain = slider.is_none();
    let is_symbol = label == name;
    let slider = slider.map(|SliderParts { range, position, slide }| {
        let on_slide = move |stop| slide.run(stop).map_or_else(|text| refused.set(Some(text)), |()| show_value());
        view! { <Slider name label=label.clone() range position spoken=text on_slide /> }
    });
    let problem_place = NodeRef::<Div>::new();
    // A refusal is of no use below the screen. One that another setting has brought about does not pull the page.
    let show_problem = move || {
        let place = problem_place.try_get_untracked().flatten();
        if let Some(place) = place.filter(|place| matches!(place.closest(".field:focus-within"), Ok(Some(_)))) {
            reveal(&place);
        }
    };
    on_change(
        move || shown_problem.get(),
        move |problem| {
            if problem.is_some() {
                request_animation_frame(show_problem)
            }
        },
    );
    view! {
        <div class="field" class:plain=is_plain>
            <label for=box_id.clone() translate=is_symbol.then_some("no")>
                {label}
            </label>
            {slider}
            <input
                type="text"
                id=box_id
                name=name
                inputmode=if is_whole { "numeric" } else { "text" }
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-errormessage=problem_id.clone()
                aria-invalid=move || is_refused.get().to_string()
                node_ref=input
                on:input=move |event| typing(event_target_value(&event))
                on:change=changed
                on:keydown=key_pressed
            />
            <div id=problem_id node_ref=problem_place>
                <Show when=move || shown_problem.read().is_some()>
                    <p class="alert" role="alert">
                        <Text text=move || shown_problem.get().unwrap_or_default() />
                    </p>
                </Show>
            </div>
        </div>
    }
}
