//! A box for a formula, and a formula typeset.

use super::Lab;
use crate::browser::is_composing;
use crate::components::hooks::{effect, use_unpressed};
use crate::components::{Keyed, Unsent};
use crate::link::Cause;
use crate::link::formula::around_mistake;
use crate::link::typed::ParseError;
use crate::pages::lab::model::{Action, Draft, Slot};
use crate::pages::lab::typeset::{MathSymbol, Rounding};
use crate::t;
use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::math;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// In context: the box that the sign buttons type into. At first it is the claim's.
#[derive(Clone, Copy, Default)]
pub struct LastBox(StoredValue<Option<Slot>>);

impl LastBox {
    pub fn element(self) -> Option<HtmlInputElement> {
        self.0.get_value().and_then(box_of).or_else(|| box_of(Slot::Claim))
    }
}

fn box_id(slot: Slot) -> String {
    format!("lab-{}-box", slot.key())
}

/// The box for moves is a `textarea`, which has all the methods that are used here.
fn box_of(slot: Slot) -> Option<HtmlInputElement> {
    document().get_element_by_id(&box_id(slot)).map(JsCast::unchecked_into)
}

fn label(slot: Slot) -> String {
    match slot {
        Slot::Shape => t!("lab-shape"),
        Slot::Claim => t!("lab-claim"),
        Slot::Where => t!("lab-where"),
        Slot::Colour => t!("lab-colour"),
        Slot::Game => t!("lab-moves"),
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
            Some(view! {
                <code translate="no" aria-hidden="true">
                    {before}
                    <mark>{part}</mark>
                    {after}
                </code>
            })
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
    view! {
        <p class="alert" role="alert">
            {pointer}
            {message}
        </p>
    }
}

/// A refused text stays in the box, and Escape brings back the one in force.
#[component]
pub fn FormulaField(
    store: Lab,
    which: Slot,
    placeholder: String,
    /// What the worker has found wrong with the text that is in force.
    #[prop(optional)]
    flaw: Signal<Option<String>>,
) -> impl IntoView {
    let LastBox(last_box) = expect_context();
    let field = NodeRef::<Div>::new();
    let has_lines = which == Slot::Game;
    let draft = store.select(move |lab| lab.draft(which));
    let text = store.select(move |lab| lab.box_text(which));
    let in_box = RwSignal::new(String::new());
    // Enter begins the next move, so until the box is left it is not rewritten with what it already says.
    let entered_here = StoredValue::new(None::<String>);
    let show_text = move || {
        let text = text.get();
        if let Some(input) =
            field.get().and_then(|_| box_of(which)).filter(|_| entered_here.get_value().as_ref() != Some(&text))
        {
            input.set_value(&text);
            in_box.set(text);
        }
    };
    effect(show_text);
    let unsent = Unsent::of(which.key());
    let enter = move |typed: String, is_writing_on: bool| {
        unsent.forget();
        // A box can report its blur just after its page has gone.
        let Some(in_force) = text.try_get() else { return };
        if in_force != typed {
            store.dispatch(Action::Type(which, typed));
        }
        entered_here.set_value(is_writing_on.then(|| text.get()));
        show_text();
    };
    effect(move || {
        if let Some(typed) = unsent.over(&text.get_untracked()) {
            untrack(|| enter(typed, false));
        }
    });
    let typing = move |typed: String| {
        in_box.set(typed.clone());
        unsent.keep(typed, &text.get());
    };
    let key_pressed = move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_composing(&event) => {}
        "Enter" => enter(event_target_value(&event), has_lines),
        "Escape" => enter(store.with(|lab| lab.text(which)), false),
        _ => {}
    };
    let id = box_id(which);
    let shown = use_unpressed(Signal::<Option<Draft>>::from(draft));
    let flaw = use_unpressed(flaw);
    let control = match has_lines {
        true => view! { <textarea rows="2"></textarea> }.into_any(),
        false => view! { <input type="text" /> }.into_any(),
    };
    let attributes = view! {
        <{..}
            id=id.clone()
            name=which.key()
            placeholder=placeholder
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-errormessage=format!("{id}-problem")
            aria-invalid=move || (draft.read().is_some() || flaw.read().is_some()).to_string()
        />
    };
    view! {
        <div
            class="field formula"
            node_ref=field
            on:input=move |event| typing(event_target_value(&event))
            on:change=move |event| enter(event_target_value(&event), false)
            on:focusout=move |event| enter(event_target_value(&event), false)
            on:focusin=move |_| last_box.set_value(Some(which))
            on:keydown=key_pressed
        >
            <label for=id.clone()>{label(which)}</label>
            <div class="growing" data-text=move || has_lines.then(|| in_box.get())>
                {control.add_any_attr(attributes)}
            </div>
            <div id=format!("{id}-problem")>
                <For
                    each=move || shown.get()
                    key=|draft| (draft.text.clone(), draft.refusal.message(draft.refusal.key))
                    let(draft)
                >
                    <Objection draft has_earlier=store.with_untracked(|lab| !lab.text(which).is_empty()) />
                </For>
                <For each=move || flaw.get().filter(|_| shown.read().is_none()) key=String::clone let(flaw)>
                    <p class="alert" role="alert">
                        {flaw}
                    </p>
                </For>
            </div>
        </div>
    }
}

fn row(glyphs: Vec<MathSymbol>) -> AnyView {
    math::mrow().child(glyphs.into_iter().map(set).collect_view()).into_any()
}

fn set(glyph: MathSymbol) -> AnyView {
    let sign = |form: &'static str, text: &'static str| math::mo().attr("form", form).child(text);
    match glyph {
        MathSymbol::Number(digits) => math::mn().child(digits).into_any(),
        MathSymbol::Name(name) => math::mi().child(name).into_any(),
        MathSymbol::Infix(text) => sign("infix", text).into_any(),
        MathSymbol::Prefix(text) => sign("prefix", text).into_any(),
        MathSymbol::Word(word) => math::mtext().class("word").child(word).into_any(),
        MathSymbol::Modulus(inner) => {
            let parts = (sign("prefix", "("), math::mtext().child("mod\u{a0}"), row(inner), sign("postfix", ")"));
            math::mrow().class("modulus").child(parts).into_any()
        }
        MathSymbol::Comma => sign("infix", ",").into_any(),
        MathSymbol::Rounded(Rounding::Down, inner) => math::mrow().class("floor").child(row(inner)).into_any(),
        MathSymbol::Rounded(Rounding::Up, inner) => math::mrow().class("ceiling").child(row(inner)).into_any(),
        MathSymbol::Fenced([open, close], inner) => {
            math::mrow().child((sign("prefix", open), row(inner), sign("postfix", close))).into_any()
        }
        MathSymbol::Fraction(above, below) => math::mfrac().child((row(above), row(below))).into_any(),
        MathSymbol::Power(base, exponent) => math::msup().child((row(base), row(exponent))).into_any(),
    }
}

/// Each comes with what a screen reader hears. MathML never wraps, so each outermost glyph is an element of its own.
#[component]
pub fn Typeset(#[prop(into)] formulas: Signal<Vec<(Vec<MathSymbol>, String)>>) -> impl IntoView {
    let line = |(glyphs, text): (Vec<MathSymbol>, String)| {
        let parts = glyphs.into_iter().map(|glyph| math::math().child(set(glyph))).collect_view();
        view! {
            <div class="equation" role="img" translate="no" aria-label=text>
                {parts}
            </div>
        }
    };
    view! {
        <div class="typeset">
            <Keyed value=move || formulas.get() let(formulas)>
                {formulas.into_iter().map(line).collect_view()}
            </Keyed>
        </div>
    }
}
