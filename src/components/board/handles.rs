//! One button for each groove. Together they are one tab stop.

use super::chocolate::place;
use super::geometry::Geometry;
use super::input::BoardControls;
use super::naming::{Naming, slant};
use crate::browser::focus;
use crate::components::hooks::{Presses, on_change, use_frozen};
use crate::plot::Point;
use crate::puzzles::bar::{Axis, Cut};
use crate::t;
use leptos::prelude::*;
use leptos::svg::G;

const TICK: &str = "M-7 1l5 5l9-11";

/// The grooves that stand out.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub winning: Signal<Vec<Cut>>,
    pub lit: Signal<Option<Axis>>,
    pub greyed: Signal<Vec<Cut>>,
    pub ticked: Signal<Vec<Cut>>,
}

/// How one handle looks. A change to the board wakes only the handles whose look it changes.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    at: Point,
    is_tab_stop: bool,
    is_aimed: bool,
    is_winning: bool,
    is_lit: bool,
    is_greyed: bool,
    is_ticked: bool,
}

impl Look {
    fn classes(self) -> String {
        let classes = [
            (true, "handle"),
            (self.is_aimed, "is-aimed"),
            (self.is_winning, "winning"),
            (self.is_lit, "lit"),
            (self.is_greyed, "greyed"),
        ];
        Vec::from_iter(classes.into_iter().filter_map(|(is_on, class)| is_on.then_some(class))).join(" ")
    }
}

#[component]
pub fn Handles(
    bar: Memo<Geometry>,
    aim: Signal<Option<Cut>>,
    marks: Marks,
    naming: Naming,
    input: BoardControls,
    is_ringed: Signal<bool>,
    /// Of the words that say how to use the keys.
    keys_id: String,
) -> impl IntoView {
    let group = NodeRef::<G>::new();
    let tab_stop = Memo::new(move |_| input.tab_stop());
    // A cut leaves the focus where it is, on a handle that has gone, so that a screen reader says the cut first.
    let focus_tab_stop = move || {
        let Some((group, cut)) = group.try_get_untracked().flatten().zip(tab_stop.try_get_untracked().flatten()) else {
            return;
        };
        if let Ok(Some(handle)) = group.query_selector(&format!("[data-cut={cut}]")) {
            focus(&handle);
        }
    };
    // After the effects that draw the handles, one of which may be new.
    on_change(move || input.refocus.track(), move |()| queue_microtask(focus_tab_stop));
    let keys = Memo::new(move |_| (!input.knows_keys.get()).then(|| keys_id.clone()));
    let looks = Signal::derive(move || {
        let bar = bar.get();
        let tab_stop = tab_stop.get();
        let aim = aim.get();
        let lit = marks.lit.get();
        let [winning, greyed, ticked] = [marks.winning, marks.greyed, marks.ticked].map(|cuts| cuts.get());
        let look = |cut: Cut| Look {
            at: bar.handle(cut),
            is_tab_stop: tab_stop == Some(cut),
            is_aimed: aim == Some(cut),
            is_lit: lit == Some(cut.axis),
            is_winning: winning.contains(&cut),
            is_greyed: greyed.contains(&cut),
            is_ticked: ticked.contains(&cut),
        };
        Axis::ALL.map(|axis| Vec::from_iter((0..bar.counts()[axis as usize]).map(|leaves| look(Cut { axis, leaves }))))
    });
    // Every change wakes each of a large bar's 160 handles, so while they are not drawn they wait for a slide to pause.
    // Tracking `is_ringed` would wake them all the same, since it comes from the store.
    let is_sliding = Presses::expect().is_sliding;
    let looks = use_frozen(looks, Signal::derive(move || is_sliding.get() && !is_ringed.get_untracked()));
    let look = move |cut: Cut| looks.read()[cut.axis as usize].get(cut.leaves as usize).copied();
    // A handle whose groove has gone is kept as a spare. `For` holds some memory for each child that it has ever had.
    let row = move |axis| {
        let most = Memo::new(move |most: Option<&u32>| bar.read().counts()[axis as usize].max(*most.unwrap_or(&0)));
        view! {
            <For each=move || (0..most.get()).map(move |leaves| Cut { axis, leaves }) key=|cut| *cut let(cut)>
                <Handle bar cut look=Memo::new(move |_| look(cut)) naming input keys />
            </For>
        }
    };
    view! { <g node_ref=group>{Axis::ALL.map(row)}</g> }
}

/// A winning groove's is square, so that it differs by more than colour. With no look, it is a spare.
#[component]
fn Handle(
    bar: Memo<Geometry>,
    cut: Cut,
    look: Memo<Option<Look>>,
    naming: Naming,
    input: BoardControls,
    keys: Memo<Option<String>>,
) -> impl IntoView {
    let label = move || {
        let look = look.get()?;
        let name = naming.handle(cut, bar.read().counts_after(cut), look.is_winning);
        Some(match (look.is_greyed, look.is_ticked) {
            (true, _) => t!("board-handle-greyed", name = name),
            (_, true) => t!("board-handle-ticked", name = name),
            _ => name,
        })
    };
    // A spare keeps its name, since a screen reader would say a new one before the cut.
    let is_sliding = Presses::expect().is_sliding;
    let label = use_frozen(Signal::derive(label), Signal::derive(move || is_sliding.get() || look.read().is_none()));
    let is = move |quality: fn(Look) -> bool| look.get().is_some_and(quality);
    view! {
        <g
            class=move || look.get().map_or("spare".into(), Look::classes)
            data-cut=move || look.get().map(|_| cut.to_string())
            data-axis=cut.axis.letter().to_string()
            role="button"
            tabindex=move || if is(|look| look.is_tab_stop) { "0" } else { "-1" }
            aria-label=label
            aria-describedby=keys
            transform=move || look.get().map(|look| format!("translate({})", place(look.at)))
            on:focusin=move |event| input.focus_handle(cut, &event)
            on:click=move |event| input.click_handle(cut, &event)
        >
            <rect x="-47" y="-47" width="94" height="94" rx=move || if is(|look| look.is_winning) { 24 } else { 47 } />
            <path d=move || if is(|look| look.is_ticked) { TICK } else { slant(cut.axis) } transform="scale(2.8)" />
            {(naming == Naming::Notation).then(|| view! { <text y="14">{cut.to_string()}</text> })}
        </g>
    }
}
