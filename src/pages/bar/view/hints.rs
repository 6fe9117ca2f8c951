//! One hint at a time, or with `hints=on` all that is known of the bar.

use super::Bar;
use super::blocks::{Blocks, terms};
use crate::components::play::winning_moves;
use crate::components::{Fact, Prose, Reading};
use crate::model::Model;
use crate::pages::bar::model::{BarModel, Hint};
use crate::puzzles::bar::formula::ClosedForm;
use crate::puzzles::bar::{Axis, Cut, Outcome, Position};
use crate::text::{Html, approx};
use crate::{prose, t};
use leptos::prelude::*;

/// What stands under the board while a hint is shown.
pub fn hint_in_words(bar: &BarModel) -> Option<Html> {
    Some(match bar.hint()? {
        Hint::Direction(axis) => prose!("bar-hint-direction", axis = axis.letter().to_string()),
        Hint::Cut(_) => prose!("bar-hint-cut"),
        Hint::NoWin => prose!("bar-hint-no-win"),
    })
}

/// For a reader who has met the blocks.
#[component]
pub fn BlocksHint(store: Bar) -> impl IntoView {
    let bar = store.select(|bar| bar.settings().setup.game.position());
    let note = move || match ClosedForm::of(bar.get().k()) {
        Some(ClosedForm::Shifted) => prose!("bar-blocks-shifted"),
        _ => prose!("bar-blocks-plain"),
    };
    view! {
        <section class="card stack help" aria-label=t!("bar-hint")>
            <Blocks bar />
            <Prose class="note" text=note />
        </section>
    }
}

fn reason(bar: Position) -> Html {
    match (ClosedForm::of(bar.k()), terms(bar), bar.outcome()) {
        _ if bar.is_over() => prose!("bar-hint-over"),
        (None, ..) => prose!("bar-hint-no-formula", k = bar.k()),
        (_, None, _) => prose!("bar-hint-edge"),
        (.., Outcome::N) => prose!("bar-hint-winning"),
        (.., Outcome::P) => prose!("bar-hint-losing"),
    }
}

/// What the blocks alone do not tell of a cut.
fn caveat(bar: Position, cut: Cut) -> Option<Html> {
    let left = bar.play(cut).ok().filter(|left| !left.is_over())?;
    let [x, y, z] = left.counts();
    if terms(bar).is_some() && terms(left).is_none() {
        Some(prose!("bar-hint-corner", cut = cut.to_string()))
    } else {
        let sum = format!("⌊({x}+{z})/{}⌋ = {y}", bar.k());
        (cut.axis != Axis::Y && y < bar.counts()[1])
            .then(|| prose!("bar-hint-y-falls", cut = cut.to_string(), sum = sum))
    }
}

fn outcome(bar: Position) -> Reading {
    match bar.outcome() {
        Outcome::P => Reading::new("P", t!("bar-mover-loses")),
        Outcome::N => Reading::new("N", t!("bar-mover-wins")),
    }
}

#[component]
pub fn AllHints(store: Bar) -> impl IntoView {
    let bar = store.select(|bar| bar.settings().setup.game.position());
    let aim = store.select(BarModel::marked_cut);
    let cut = Memo::new(move |_| aim.get().or_else(|| bar.get().winning_cuts().first().copied()));
    let left = move || bar.get().play(cut.get()?).ok();
    let count = move |value: fn(Position) -> u32| move || Reading::of(Some(value(bar.get()).into()), approx);
    let remark = move || cut.get().and_then(|cut| caveat(bar.get(), cut)).unwrap_or_else(|| reason(bar.get()));
    view! {
        <section class="card stack help hints" aria-label=t!("bar-hints")>
            <div class="winning">
                <Fact
                    name=t!("bar-winning-cuts")
                    id="bar-winning-cuts"
                    reading=move || winning_moves(&bar.get().winning_cuts(), ToString::to_string)
                />
            </div>
            <Show when=move || terms(bar.get()).is_some()>
                <div class="tables">
                    <Blocks bar caption=t!("bar-blocks-now") />
                    <Show when=move || left().and_then(terms).is_some()>
                        <Blocks
                            bar=move || left().unwrap_or(bar.get())
                            caption=move || {
                                cut.get().map(|cut| t!("bar-blocks-after", cut = cut.to_string())).unwrap_or_default()
                            }
                            widest=bar
                        />
                    </Show>
                </div>
            </Show>
            <Prose class="reason" text=remark />
            <div class="facts thirds minor">
                <Fact name=t!("bar-outcome") id="bar-outcome" reading=move || outcome(bar.get()) />
                <Fact name=t!("bar-remoteness") id="bar-remoteness" reading=count(Position::remoteness) />
                <Fact name=t!("bar-grundy") id="bar-grundy" reading=count(Position::grundy) />
            </div>
            <Prose class="note terms" text=prose!("bar-terms") />
        </section>
    }
}
