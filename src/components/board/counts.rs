use super::naming::{Naming, slant};
use crate::puzzles::bar::{Axis, Cut, Position};
use leptos::prelude::*;

/// Which way a direction's grooves run.
#[component]
pub fn Slant(axis: Axis) -> impl IntoView {
    view! {
        <svg class="slant" viewBox="-8 -8 16 16" aria-hidden="true">
            <path d=slant(axis) />
        </svg>
    }
}

/// The bar's three numbers, each with the slant and the colour of the grooves that it counts.
#[component]
pub fn Counts(
    bar: Memo<Position>,
    /// The numbers show what this cut would leave.
    aim: Memo<Option<Cut>>,
    #[prop(into)] on_point: Callback<Option<Axis>>,
    #[prop(optional)] naming: Naming,
) -> impl IntoView {
    let count = move |axis: Axis| {
        let now = move || bar.get().counts()[axis as usize];
        let after =
            move || Some(bar.get().play(aim.get()?).ok()?.counts()[axis as usize]).filter(|&after| after != now());
        view! {
            <span
                class="count"
                data-axis=axis.letter().to_string()
                on:pointerenter=move |_| on_point.run(Some(axis))
                on:pointerleave=move |_| _ = on_point.try_run(None)
            >
                <small>
                    <Slant axis />
                    <span class="letter">{axis.letter()}</span>
                </small>
                <b
                    class:changing=move || after().is_some()
                    prop:textContent=move || after().map_or(now().to_string(), |after| format!("{}→{after}", now()))
                ></b>
            </span>
        }
    };
    let value = move || bar.get().counts().map(|count| count.to_string()).join(",");
    view! {
        <div class="counts" role="img" translate="no" aria-label=move || naming.counts(bar.get()) data-value=value>
            {Axis::ALL.map(count)}
            <Show when=move || bar.get().k() != 1>
                <span class="count family">
                    <small>"k"</small>
                    <b prop:textContent=move || bar.get().k().to_string()></b>
                </span>
            </Show>
        </div>
    }
}
