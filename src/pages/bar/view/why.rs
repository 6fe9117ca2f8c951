//! The winning strategy and the formula.

use super::blocks::{Blocks, terms};
use crate::components::board::BarPicture;
use crate::components::hooks::{use_deferred, use_is_in_sight};
use crate::components::{Keyed, Prose};
use crate::pages::bar::proof_link;
use crate::puzzles::bar::formula::ClosedForm;
use crate::puzzles::bar::{Outcome, Position};
use crate::{prose, t};
use leptos::prelude::*;

/// The smallest losing bars of a family, which the reader can check by eye.
fn small_losers(k: u32) -> Vec<Position> {
    let bars = [[1, 0, 1], [2, 0, 2], [1, 1, 2], [1, 2, 3], [3, 0, 3]].map(|[x, y, z]| Position::new(k, x, y, z));
    bars.into_iter().flatten().filter(|bar| bar.outcome() == Outcome::P).take(3).collect()
}

/// Worked on the starting bar, so that it does not give the current position away.
#[component]
pub fn HowToWin(#[prop(into)] start: Signal<Position>) -> impl IntoView {
    let place = NodeRef::new();
    let start = use_deferred(use_is_in_sight(place), start);
    let k = Memo::new(move |_| start.get().k());
    let method = move || match ClosedForm::of(k.get()) {
        Some(ClosedForm::Shifted) => prose!("bar-why-shifted"),
        Some(ClosedForm::Plain) => prose!("bar-why-plain", k = k.get()),
        None => prose!("bar-why-even", k = k.get()),
    };
    let example = move || match start.get().outcome() {
        Outcome::P => prose!("bar-why-example-lost", bar = start.get().to_string()),
        Outcome::N => prose!("bar-why-example-won", bar = start.get().to_string()),
    };
    let formula = move || match ClosedForm::of(k.get()) {
        Some(ClosedForm::Shifted) => prose!("formula-shifted"),
        _ => prose!("formula-plain"),
    };
    let picture = |bar: Position| {
        view! {
            <figure>
                <BarPicture bar />
                <figcaption translate="no">{bar.to_string()}</figcaption>
            </figure>
        }
    };
    view! {
        <div class="essay" node_ref=place>
            <Prose text=prose!("bar-why-losing-bars") />
            <div class="gallery">
                <Keyed value=move || k.get() let(k)>
                    {small_losers(k).into_iter().map(picture).collect_view()}
                </Keyed>
            </div>
            <Prose text=prose!("bar-why-strategy") />
            <h2>{t!("bar-why-spotting")}</h2>
            <Prose text=method />
            <Show when=move || terms(start.get()).is_some()>
                <Blocks bar=start caption=move || start.get().to_string() />
                <Prose text=example />
            </Show>
            <Show when=move || ClosedForm::of(k.get()).is_some()>
                <Prose text=prose!("bar-why-xor") />
                <Prose class="equation" text=formula />
                <a href=move || {
                    ClosedForm::of(k.get()).map(|formula| proof_link(formula, k.get()))
                }>{t!("bar-why-proof")}</a>
            </Show>
        </div>
    }
}
