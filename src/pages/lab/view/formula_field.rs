//! A box for a formula, and a formula typeset.

use super::Lab;
use crate::browser::is_composing;
use crate::components::Unsent;
use crate::components::hooks::{effect, use_unpressed};
use crate::link::Cause;
use crate::link::formula::around_mistake;
use crate::link::typed::ParseError;
use crate::pages::lab::model::{Action, Draft, Slot};
use crate::pages::lab::typeset::{Glyph, Rounding};
use crate::t;
use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::math;
use leptos::prelude::*;

/// In context: the box that the sign buttons type into. At first it is the claim's.
#[derive(Clone, Copy, Default)]
pub struct LastBox(pub StoredValue<NodeRef<Input>>);

fn label(slot: Slot) -> String {
    match slot {
        Slot::Shape => t!("lab-shape"),
        Slot::Claim => t!("lab-claim"),
        Slot::Where => t!("lab-where"),
        Slot::Colour => t!("lab-colour"),
    }
}

/// What is wrong with a text, and where in it.
#[component]
fn Objection(draft: Draft, has_earlier: bool) -> impl IntoView {
    let pointer = match &draft.refusal.cause {
        Cause::Text { text, error: ParseError::Formula(error), .. }
            if error.span.1 <= text.chars().count() && text.len() < 1_000 =>
        {
            let [before, part, after] = around_mistake(text, *error);
            Some(view! { <code translate="no" aria-hidden="true">{before}<mark>{part}</mark>{after}</code> })
        }
        _ => None,
    };
    // A new `where` can be refused for a fault in the claim.
    let blamed = Slot::ALL.into_iter().find(|slot| slot.key() == draft.refusal.key);
    let label = blamed.map(label).unwrap_or_default();
    let message = match draft.refusal.message(&label) {
        refusal if has_earlier => t!("two-sentences", first = refusal, second = t!("lab-still-in-force")),
        refusal => refusal,
    };
    view! { <p class="alert" role="alert">{pointer} {message}</p> }
}

/// A refused text stays in the box, and Escape brings back the one in force.
#[component]
pub fn FormulaField(store: Lab, which: Slot, placeholder: String) -> impl IntoView {
    let (input, LastBox(last_box)) = (NodeRef::<Input>::new(), expect_context());
    if which == Slot::Claim {
        last_box.set_value(input);
    }
    let draft = store.select(move |lab| lab.draft(which));
    let text = store.select(move |lab| lab.box_text(which));
    let show_text = move || {
        if let Some(input) = input.get() {
            input.set_value(&text.read());
        }
    };
    effect(show_text);
    let unsent = Unsent::of(which.key());
    let enter = move |typed: String| {
        unsent.forget();
        // A box can report its blur just after its page has gone.
        if text.try_get().is_some_and(|text| text != typed) {
            store.dispatch(Action::Type(which, typed));
            show_text();
        }
    };
    effect(move || {
        if let Some(typed) = unsent.over(&text.get_untracked()) {
            untrack(|| enter(typed));
        }
    });
    let key_pressed = move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_composing(&event) => {}
        "Enter" => enter(event_target_value(&event)),
        "Escape" => enter(store.with(|lab| lab.text(which))),
        _ => {}
    };
    let (id, shown) = (format!("lab-{}-box", which.key()), use_unpressed(Signal::<Option<Draft>>::from(draft)));
    view! {
        <div class="field formula">
            <label for=id.clone()>{label(which)}</label>
            <input
                type="text"
                id=id.clone()
                name=which.key()
                placeholder=placeholder
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-errormessage=format!("{id}-problem")
                aria-invalid=move || draft.read().is_some().to_string()
                node_ref=input
                on:input=move |event| unsent.keep(event_target_value(&event), &text.get())
                on:change=move |event| enter(event_target_value(&event))
                on:blur=move |event| enter(event_target_value(&event))
                on:focus=move |_| last_box.set_value(input)
                on:keydown=key_pressed
            />
            <div id=format!("{id}-problem")>
                <For each=move || shown.get() key=|draft| (draft.text.clone(), draft.refusal.message(draft.refusal.key)) let(draft)>
                    <Objection draft has_earlier=store.with_untracked(|lab| !lab.text(which).is_empty()) />
                </For>
            </div>
        </div>
    }
}

fn row(glyphs: Vec<Glyph>) -> AnyView {
    math::mrow().child(glyphs.into_iter().map(set).collect_view()).into_any()
}

fn set(glyph: Glyph) -> AnyView {
    let sign = |form: &'static str, text: &'static str| math::mo().attr("form", form).child(text);
    match glyph {
        Glyph::Number(digits) => math::mn().child(digits).into_any(),
        Glyph::Name(name) => math::mi().child(name).into_any(),
        Glyph::Infix(text) => sign("infix", text).into_any(),
        Glyph::Prefix(text) => sign("prefix", text).into_any(),
        Glyph::Word(word) => math::mtext().class("word").child(word).into_any(),
        Glyph::Modulus(inner) => {
            let parts = (sign("prefix", "("), math::mtext().child("mod\u{a0}"), row(inner), sign("postfix", ")"));
            math::mrow().class("modulus").child(parts).into_any()
        }
        Glyph::Comma => sign("infix", ",").into_any(),
        Glyph::Rounded(Rounding::Down, inner) => math::mrow().class("floor").child(row(inner)).into_any(),
        Glyph::Rounded(Rounding::Up, inner) => math::mrow().class("ceiling").child(row(inner)).into_any(),
        Glyph::Fenced([open, close], inner) => {
            math::mrow().child((sign("prefix", open), row(inner), sign("postfix", close))).into_any()
        }
        Glyph::Fraction(above, below) => math::mfrac().child((row(above), row(below))).into_any(),
        Glyph::Power(base, exponent) => math::msup().child((row(base), row(exponent))).into_any(),
    }
}

/// `text` is what a screen reader hears. MathML never wraps, so each outermost glyph is an element of its own.
#[component]
pub fn Typeset(#[prop(into)] formula: Signal<Option<(Vec<Glyph>, String)>>) -> impl IntoView {
    let line = |(glyphs, text): (Vec<Glyph>, String)| {
        let parts = glyphs.into_iter().map(|glyph| math::math().child(set(glyph))).collect_view();
        view! { <div class="equation" role="img" translate="no" aria-label=text>{parts}</div> }
    };
    view! {
        <div class="typeset">
            <For each=move || formula.get() key=|(_, text)| text.clone() children=line />
        </div>
    }
}
