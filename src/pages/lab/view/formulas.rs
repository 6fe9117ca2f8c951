//! The game and the conjecture.

use super::Lab;
use super::findings::Findings;
use super::formula_field::{FormulaField, LastBox, Typeset};
use crate::components::board::CubePicture;
use crate::components::{Button, Choice, Text};
use crate::figures::cubes::Cubes;
use crate::link::{Field, Words};
use crate::pages::lab::model::{Action, LabModel, Slot};
use crate::pages::lab::positions::Positions;
use crate::pages::lab::settings::{GameKind, PLAY};
use crate::pages::lab::typeset::{MathSymbol, glyphs, inequality};
use crate::pages::lab::words::{first_few, flaw_message};
use crate::puzzles::lab::{Formula, HeapGame, Ruleset, Shape};
use crate::t;
use crate::text::bar_name;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::HtmlInputElement;

/// No link has it, since `shape` or `game` tells.
const KIND: Field<GameKind> = Field::new("kind", &Words(&[("bar", GameKind::Bar), ("game", GameKind::Heaps)]));
/// The most columns on a side of the shape's picture, and the most cubes in one.
const PICTURED: [u32; 2] = [6, 10];

fn set(formula: &Formula) -> (Vec<MathSymbol>, String) {
    (glyphs(formula.expr()), formula.to_string())
}

/// Puts `before` and `after` around the selection, or `before` alone in its place.
fn insert(input: &HtmlInputElement, [before, after]: [&str; 2]) -> Option<()> {
    let start = input.selection_start().ok()??;
    let end = input.selection_end().ok()??;
    input.set_range_text_with_start_and_end(after, end, end).ok()?;
    input.set_range_text_with_start_and_end(before, start, if after.is_empty() { end } else { start }).ok()?;
    let caret = before.encode_utf16().count() as u32 + if after.is_empty() { start } else { end };
    input.focus().and(input.set_selection_range(caret, caret)).ok()
}

/// The signs that a phone's keyboard lacks.
#[component]
fn Signs(on_help: Callback<()>) -> impl IntoView {
    let last_box = expect_context::<LastBox>();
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
        let type_it = move |_| _ = last_box.element().and_then(|input| insert(&input, sign));
        view! {
            <button
                type="button"
                aria-label=name.clone()
                title=name
                on:mousedown=|event| event.prevent_default()
                on:click=type_it
            >
                {sign.join(" ")}
            </button>
        }
    };
    view! {
        <div class="signs extra" role="group" translate="no" aria-label=t!("lab-signs")>
            {signs.map(button)}
            <Button label="?".to_owned() attr:aria-label=t!("lab-reference-fold") on_press=on_help />
        </div>
    }
}

#[component]
pub fn ShapePicture(#[prop(into)] shape: Signal<Arc<Shape>>) -> impl IntoView {
    let cubes = Memo::new(move |_| {
        let shape = shape.get();
        let side = shape.largest()[0].min(PICTURED[0]);
        Cubes { counts: [side, shape.height(side, side).unwrap_or(0).min(PICTURED[1]), side], shape }
    });
    view! { <CubePicture cubes name=move || t!("lab-cubes", bar = bar_name(cubes.read().counts)) /> }
}

#[component]
fn Scope(store: Lab) -> impl IntoView {
    let words = store.select(|lab| {
        let experiment = lab.experiment();
        let counts = Vec::from_iter(lab.positions().axes().into_iter().map(|axis| axis.letter().to_string()));
        let size = if lab.kind() == GameKind::Bar { "x, z".into() } else { counts.join(" + ") };
        t!("lab-scope", size = size, n = experiment.n, play = PLAY.write(&experiment.play))
    });
    view! {
        <p class="note scope">
            <Text text=words />
        </p>
    }
}

#[component]
fn ShapeBox(store: Lab) -> impl IntoView {
    let shape =
        store.select_while(|lab| if let Positions::Bars(shape) = lab.positions() { Some(shape.clone()) } else { None });
    let bound = store.select(|lab| match &lab.experiment().ruleset {
        Ruleset::Bar(shape) => vec![(inequality(shape.expr()), format!("y ≤ {shape}"))],
        Ruleset::Heaps(_) => Vec::new(),
    });
    view! {
        <FormulaField store which=Slot::Shape placeholder="(x+z)/3".into() />
        <div class="shape-row">
            <div>
                <Typeset formulas=bound />
                <Scope store />
            </div>
            <ShapePicture shape />
        </div>
    }
}

fn heap_game(lab: &LabModel) -> Option<HeapGame> {
    if let Ruleset::Heaps(game) = &lab.experiment().ruleset { Some(game.clone()) } else { None }
}

#[component]
fn MovesBox(store: Lab, findings: Findings) -> impl IntoView {
    let game = store.select_while(heap_game);
    let from = store.select(|lab| lab.picked().unwrap_or_else(|| lab.positions().example()));
    let options = Memo::new(move |_| game.read().options(from.get()));
    let listed = move || match &options.read()[..] {
        [] => t!("lab-no-options", from = bar_name(from.get())),
        options => {
            t!("lab-options-from", from = bar_name(from.get()), options = first_few(options, |&to| bar_name(to)))
        }
    };
    let flaw = Signal::derive(move || findings.client.flaw.read().as_ref().map(flaw_message));
    let is_open = move || findings.census.current.get().is_some_and(|census| !census.finding.is_known_closed);
    view! {
        <FormulaField store which=Slot::Game placeholder="x' < x".into() flaw />
        <Typeset class:moves=true formulas=move || game.read().moves().iter().map(set).collect() />
        <p id="lab-options-from" class="note">
            <Text text=listed />
        </p>
        <Show when=is_open>
            <p id="lab-not-looked-for" class="note warning">
                {t!("lab-not-looked-for")}
            </p>
        </Show>
        <Scope store />
    }
}

#[component]
pub fn Formulas(store: Lab, findings: Findings, #[prop(into)] on_help: Callback<()>) -> impl IntoView {
    let kind = store.select(LabModel::kind);
    let kinds = vec![(GameKind::Bar, t!("lab-kind-bar")), (GameKind::Heaps, t!("lab-kind-heaps"))];
    view! {
        <section class="card formulas" aria-label=t!("lab-formulas")>
            <Choice
                class:unlabelled=true
                field=KIND
                legend=t!("lab-kind")
                options=kinds
                value=kind
                on_change=store.on(Action::SetKind)
            />
            <Show when=move || kind.get() == GameKind::Bar fallback=move || view! { <MovesBox store findings /> }>
                <ShapeBox store />
            </Show>
            <FormulaField store which=Slot::Claim placeholder=t!("lab-claim-placeholder") />
            <Typeset formulas=store.select(|lab| Vec::from_iter(lab.link_settings().claim.as_ref().map(set))) />
            <FormulaField store which=Slot::Where placeholder=t!("lab-where-placeholder") />
            <Typeset
                class:optional=true
                formulas=store.select(|lab| Vec::from_iter(lab.link_settings().only_where.as_ref().map(set)))
            />
            <Signs on_help />
        </section>
    }
}
