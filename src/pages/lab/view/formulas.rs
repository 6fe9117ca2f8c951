//! The shape and the conjecture.

use super::Lab;
use super::formula_field::{FormulaField, LastBox, Typeset};
use crate::components::board::CubePicture;
use crate::components::{Button, Text};
use crate::figures::cubes::Cubes;
use crate::pages::lab::model::Slot;
use crate::pages::lab::settings::PLAY;
use crate::pages::lab::typeset::{Glyph, glyphs, inequality};
use crate::puzzles::lab::Formula;
use crate::t;
use crate::text::bar_name;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

/// The most columns on a side of the shape's picture, and the most cubes in one.
const PICTURED: [u32; 2] = [6, 10];

fn set(formula: Option<&Formula>) -> Option<(Vec<Glyph>, String)> {
    formula.map(|formula| (glyphs(formula.expr()), formula.to_string()))
}

/// Puts `before` and `after` around the selection, or `before` alone in its place.
fn insert(input: &HtmlInputElement, [before, after]: [&str; 2]) -> Option<()> {
    let (start, end) = (input.selection_start().ok()??, input.selection_end().ok()??);
    input.set_range_text_with_start_and_end(after, end, end).ok()?;
    input.set_range_text_with_start_and_end(before, start, if after.is_empty() { end } else { start }).ok()?;
    let caret = before.encode_utf16().count() as u32 + if after.is_empty() { start } else { end };
    input.focus().and(input.set_selection_range(caret, caret)).ok()
}

/// The signs that a phone's keyboard lacks.
#[component]
fn Signs(#[prop(into)] on_insert: Callback<[&'static str; 2]>, on_help: Callback<()>) -> impl IntoView {
    let signs = [
        (["⊕", ""], t!("lab-sign-xor")),
        (["⇔", ""], t!("lab-sign-iff")),
        (["⇒", ""], t!("lab-sign-implies")),
        (["≠", ""], t!("lab-sign-unequal")),
        (["≤", ""], t!("lab-sign-at-most")),
        (["≥", ""], t!("lab-sign-at-least")),
        (["²", ""], t!("lab-sign-squared")),
        (["⌊", "⌋"], t!("lab-sign-floor")),
    ];
    // The box keeps the focus, so that its half-written text is not entered and a phone's keyboard stays up.
    let button = move |(sign, name): ([&'static str; 2], String)| {
        view! {
            <button type="button" aria-label=name.clone() title=name on:mousedown=|event| event.prevent_default() on:click=move |_| on_insert.run(sign)>
                {sign.join(" ")}
            </button>
        }
    };
    view! { <div class="signs extra" role="group" translate="no" aria-label=t!("lab-signs")>
        {signs.map(button)}
        <Button label="?".to_owned() attr:aria-label=t!("lab-reference-fold") on_press=on_help />
    </div> }
}

#[component]
pub fn Formulas(store: Lab, #[prop(into)] on_help: Callback<()>) -> impl IntoView {
    let LastBox(last_box) = expect_context();
    let scope = store.select(|lab| t!("lab-scope", n = lab.experiment().n, play = PLAY.write(&lab.experiment().play)));
    let cubes = store.select(|lab| {
        let (shape, side) = (lab.heights().clone(), lab.experiment().n.min(PICTURED[0]));
        Cubes { counts: [side, shape.height(side, side).unwrap_or(0).min(PICTURED[1]), side], shape }
    });
    let bound = store
        .select(|lab| Some((inequality(lab.experiment().shape.expr()), format!("y ≤ {}", lab.experiment().shape))));
    let field = move |which, placeholder| view! { <FormulaField store which placeholder /> };
    view! {
        <section class="card formulas" aria-label=t!("lab-formulas")>
            {field(Slot::Shape, "(x+z)/3".into())}
            <div class="shape-row">
                <div>
                    <Typeset formula=bound />
                    <p class="note">
                        <Text text=scope />
                    </p>
                </div>
                <CubePicture cubes name=move || t!("lab-cubes", bar = bar_name(cubes.read().counts)) />
            </div>
            {field(Slot::Claim, t!("lab-claim-placeholder"))}
            <Typeset formula=store.select(|lab| set(lab.link_settings().claim.as_ref())) />
            {field(Slot::Where, t!("lab-where-placeholder"))}
            <Typeset class:optional=true formula=store.select(|lab| set(lab.link_settings().only_where.as_ref())) />
            <Signs on_help on_insert=move |sign| _ = last_box.get_value().get().and_then(|input| insert(&input, sign)) />
        </section>
    }
}
