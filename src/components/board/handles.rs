//! One button for each groove. Together they are one tab stop.

use super::chocolate::place;
use super::geometry::Geometry;
use super::input::Input;
use super::naming::{Naming, slant};
use crate::browser::focus;
use crate::components::hooks::{effect, use_at_pauses};
use crate::puzzles::bar::{Axis, Cut};
use crate::t;
use leptos::prelude::*;
use leptos::svg::G;
use web_sys::{Element, Event};

const TICK: &str = "M-7 1l5 5l9-11";

/// The grooves that stand out.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub winning: Signal<Vec<Cut>>,
    pub lit: Signal<Option<Axis>>,
    pub greyed: Signal<Vec<Cut>>,
    pub ticked: Signal<Vec<Cut>>,
}

impl Marks {
    fn classes(self, cut: Cut, aim: Option<Cut>) -> String {
        let classes = [
            (true, "handle"),
            (aim == Some(cut), "is-aimed"),
            (self.winning.read().contains(&cut), "winning"),
            (self.lit.get() == Some(cut.axis), "lit"),
            (self.greyed.read().contains(&cut), "greyed"),
        ];
        Vec::from_iter(classes.into_iter().filter_map(|(is_on, class)| is_on.then_some(class))).join(" ")
    }

    fn label(self, bar: &Geometry, cut: Cut, naming: Naming) -> String {
        let name = naming.handle(cut, bar.counts_after(cut), self.winning.read().contains(&cut));
        match (self.greyed.read().contains(&cut), self.ticked.read().contains(&cut)) {
            (true, _) => t!("board-handle-greyed", name = name),
            (_, true) => t!("board-handle-ticked", name = name),
            _ => name,
        }
    }
}

fn cuts_along(bar: &Geometry, axis: Axis) -> impl Iterator<Item = Cut> + use<> {
    (0..bar.counts()[axis as usize]).map(move |leaves| Cut { axis, leaves })
}

fn cut_under(event: &Event, bar: &Geometry) -> Option<Cut> {
    let name = event_target::<Element>(event).closest("[data-cut]").ok()??.get_attribute("data-cut")?;
    Axis::ALL.into_iter().flat_map(|axis| cuts_along(bar, axis)).find(|cut| cut.to_string() == name)
}

/// They are plain views, with one listener for all. A `For` would keep a little memory for each that a slider made.
#[component]
pub fn Handles(
    bar: Memo<Geometry>,
    aim: Signal<Option<Cut>>,
    marks: Marks,
    naming: Naming,
    input: Input,
) -> impl IntoView {
    let group = NodeRef::<G>::new();
    let tab_stop = Memo::new(move |_| input.tab_stop());
    // After the effects that draw the handles, one of which may be new.
    effect(move || {
        if let Some((group, cut)) = group.get().zip(tab_stop.get()).filter(|_| input.wants_focus()) {
            queue_microtask(move || {
                if let Ok(Some(handle)) = group.query_selector(&format!("[data-cut={cut}]")) {
                    focus(&handle);
                }
            });
        }
    });
    let handle = move |cut: Cut, label: Option<String>| {
        // A winning groove's is square, so that it differs by more than colour.
        let radius = if marks.winning.read().contains(&cut) { "24" } else { "47" };
        let sign = if marks.ticked.read().contains(&cut) { TICK } else { slant(cut.axis) };
        view! {
            <g
                class=marks.classes(cut, aim.get())
                data-cut=cut.to_string()
                data-axis=cut.axis.letter().to_string()
                role="button"
                tabindex=if tab_stop.get() == Some(cut) { "0" } else { "-1" }
                aria-label=label
                transform=format!("translate({})", place(bar.read().handle(cut)))
            >
                <rect x="-47" y="-47" width="94" height="94" rx=radius />
                <path d=sign transform="scale(2.8)" />
                {(naming == Naming::Notation).then(|| view! { <text y="14">{cut.to_string()}</text> })}
            </g>
        }
    };
    // A list for each direction, so that one grows without moving the others' elements.
    let row = move |axis| {
        let labels =
            move || Vec::from_iter(cuts_along(&bar.read(), axis).map(|cut| marks.label(&bar.read(), cut, naming)));
        let labels = use_at_pauses(Signal::derive(labels));
        let labelled = move |cut: Cut| handle(cut, labels.read().get(cut.leaves as usize).cloned());
        move || cuts_along(&bar.read(), axis).map(labelled).collect_view()
    };
    let target = move |event: &Event| cut_under(event, &bar.read_untracked());
    view! {
        <g
            node_ref=group
            on:focusin=move |event| if let Some(cut) = target(&event) { input.focus_handle(cut, &event) }
            on:click=move |event| if let Some(cut) = target(&event) { input.click_handle(cut, &event) }
        >
            {Axis::ALL.map(row)}
        </g>
    }
}
