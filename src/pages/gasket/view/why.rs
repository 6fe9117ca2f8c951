//! Why the losing bars make a gasket.

use crate::components::Prose;
use crate::components::hooks::{use_deferred, use_is_in_sight};
use crate::figures::flat::{ROW, Spot, copy_of, spots};
use crate::jobs::LosingBars;
use crate::puzzles::bar::formula::ClosedForm;
use crate::text::Html;
use crate::{prose, t};
use leptos::prelude::*;

/// The flat view for k = 1 and this n, with each of its three copies in a colour of its own.
#[component]
fn Stage(n: u32) -> impl IntoView {
    let spots = spots(n);
    let count = spots.len();
    let side = f64::from(n);
    let spot = move |spot: Spot| {
        view! {
            <circle
                data-axis=copy_of(spot, n).letter().to_string()
                cx=spot.across
                cy=f64::from(spot.down) * ROW
                r="0.9"
            />
        }
    };
    view! {
        <figure>
            <svg
                class="stage"
                viewBox=format!("{} -1 {} {}", -side, 2.0 * side, (side - 1.0) * ROW + 2.0)
                aria-hidden="true"
            >
                {spots.into_iter().map(spot).collect_view()}
            </svg>
            <figcaption>{t!("gasket-stage", n = n, count = count)}</figcaption>
        </figure>
    }
}

fn this_family(LosingBars { k, n }: LosingBars) -> Html {
    let doublings = n.ilog2().max(1);
    match ClosedForm::of(k) {
        _ if k == 1 => {
            prose!(
                "gasket-why-counts",
                n = 1u32 << doublings,
                points = 4u64.pow(doublings),
                spots = 3u64.pow(doublings)
            )
        }
        Some(_) => prose!("gasket-why-odd", k = k),
        None => prose!("gasket-why-even", k = k),
    }
}

#[component]
pub fn WhyAGasket(#[prop(into)] family: Signal<LosingBars>) -> impl IntoView {
    let place = NodeRef::new();
    let family = use_deferred(use_is_in_sight(place), family);
    view! {
        <div class="essay extra" node_ref=place>
            <h2>{t!("gasket-why")}</h2>
            <Prose text=prose!("gasket-why-copies") />
            <div class="gallery">{[2, 4, 8, 16].map(|n| view! { <Stage n /> })}</div>
            <Prose text=prose!("gasket-why-columns") />
            <Prose text=move || this_family(family.get()) />
        </div>
    }
}
