//! One button for each groove. Together they are one tab stop.

use super::chocolate::place;
use super::geometry::Geometry;
use super::input::Input;
use super::naming::{Naming, slant};
use crate::browser::focus;
use crate::components::hooks::use_paused;
use crate::puzzles::bar::{Axis, Cut};
use crate::t;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::svg::G;

const TICK: &str = "M-7 1l5 5l9-11";

/// The grooves that stand out.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub winning: Signal<Vec<Cut>>,
    pub offered: Signal<Option<Cut>>,
    pub greyed: Signal<Vec<Cut>>,
    pub ticked: Signal<Vec<Cut>>,
}

#[component]
pub fn Handles(
    bar: Memo<Geometry>,
    aim: Signal<Option<Cut>>,
    marks: Marks,
    naming: Naming,
    input: Input,
) -> impl IntoView {
    let aimed = Memo::new(move |_| aim.get().or(marks.offered.get()));
    // A list for each direction, so that one grows without moving the others' elements.
    Axis::ALL.map(|axis| {
        let count = Memo::new(move |_| bar.read().counts()[axis as usize]);
        view! {
            <For each=move || (0..count.get()).map(move |leaves| Cut { axis, leaves }) key=|cut| *cut let(cut)>
                <Handle bar cut is_aimed=move || aimed.get() == Some(cut) marks naming input />
            </For>
        }
    })
}

/// A winning groove's is square, so that it differs by more than colour.
#[component]
fn Handle(
    bar: Memo<Geometry>,
    cut: Cut,
    #[prop(into)] is_aimed: Signal<bool>,
    marks: Marks,
    naming: Naming,
    input: Input,
) -> impl IntoView {
    let [is_winning, is_greyed, is_ticked] =
        [marks.winning, marks.greyed, marks.ticked].map(|cuts| Signal::derive(move || cuts.read().contains(&cut)));
    let node = NodeRef::<G>::new();
    let is_tab_stop = Memo::new(move |_| input.tab_stop() == Some(cut));
    Effect::new(move || {
        if is_tab_stop.get()
            && input.wants_focus()
            && let Some(node) = node.get()
        {
            focus(&node);
        }
    });
    let label = move || {
        let name = naming.handle(cut, bar.read().counts_after(cut), is_winning.get());
        match (is_greyed.get(), is_ticked.get()) {
            (true, _) => t!("board-handle-greyed", name = name),
            (_, true) => t!("board-handle-ticked", name = name),
            _ => name,
        }
    };
    let face = match naming {
        Naming::Notation => Either::Left(view! { <text y="14">{cut.to_string()}</text> }),
        Naming::Words => Either::Right(
            view! { <path d=move || if is_ticked.get() { TICK } else { slant(cut.axis) } transform="scale(2.6)" /> },
        ),
    };
    view! {
        <g
            class="handle"
            class:winning=is_winning
            class:greyed=is_greyed
            class:is-aimed=is_aimed
            data-cut=cut.to_string()
            data-axis=cut.axis.letter().to_string()
            role="button"
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            aria-label=use_paused(Signal::derive(label))
            transform=move || format!("translate({})", place(bar.read().handle(cut)))
            node_ref=node
            on:focusin=move |event| input.focus_handle(cut, &event)
            on:click=move |event| input.click_handle(cut, &event)
        >
            <rect x="-43" y="-43" width="86" height="86" rx=move || if is_winning.get() { 10 } else { 43 } />
            {face}
        </g>
    }
}
