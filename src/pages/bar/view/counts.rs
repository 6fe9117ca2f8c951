use crate::puzzles::bar::{Axis, Cut, Position};
use crate::t;
use leptos::prelude::*;

/// The bar's three numbers, each with the slant and the colour of the grooves that it counts.
#[component]
pub fn Counts(
    bar: Memo<Position>,
    /// The numbers show what this cut would leave.
    aim: Memo<Option<Cut>>,
    #[prop(into)] on_point: Callback<Option<Axis>>,
) -> impl IntoView {
    let count = move |axis: Axis| {
        let now = move || bar.get().counts()[axis as usize];
        let after =
            move || Some(bar.get().play(aim.get()?).ok()?.counts()[axis as usize]).filter(|&after| after != now());
        let slant = ["M4 15L12 1", "M1 8H15", "M4 1L12 15"][axis as usize];
        view! {
            <span
                class="count"
                data-axis=axis.letter().to_string()
                on:pointerenter=move |_| on_point.run(Some(axis))
                on:pointerleave=move |_| _ = on_point.try_run(None)
            >
                <small>
                    <svg viewBox="0 0 16 16"><path d=slant /></svg>
                    {axis.letter()}
                </small>
                <b class:changing=move || after().is_some() prop:textContent=move || after().map_or(now().to_string(), |after| format!("{}→{after}", now()))></b>
            </span>
        }
    };
    let value = move || bar.get().counts().map(|count| count.to_string()).join(",");
    let name = move || t!("bar-counts", bar = bar.get().to_string(), k = bar.get().k());
    view! {
        <div id="bar-position" class="counts" role="img" translate="no" aria-label=name data-value=value>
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
