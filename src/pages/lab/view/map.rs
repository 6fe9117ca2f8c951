//! The map, with its slice and its colours.

use super::Lab;
use super::client::Found;
use super::findings::Findings;
use super::formula_field::FormulaField;
use crate::browser::files;
use crate::components::hooks::use_at_pauses;
use crate::components::{Button, Chart, Choice, Fold, Keyed, NumberField, Slider, Stops, Text};
use crate::jobs::lab::Plane;
use crate::link::{Field, Words};
use crate::pages::lab::latex;
use crate::pages::lab::map::{Colouring, SliceMap};
use crate::pages::lab::model::{Action, Slot};
use crate::pages::lab::settings::{COLOUR, Colour, MOST_WRAP, SLICE, WRAP, checked_plane};
use crate::plot::Figure;
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::Play;
use crate::t;
use leptos::prelude::*;

const AXIS: Field<Axis> = Field::new("axis", &Words(&[("x", Axis::X), ("y", Axis::Y), ("z", Axis::Z)]));

/// While the next is worked out, the last one stays. Its title says what it is of.
fn use_map(store: Lab, findings: Findings) -> Memo<Option<SliceMap>> {
    let colour = store.select(|lab| lab.link_settings().colouring());
    let next = move || {
        // The latest will do, so that a drag of the slider sees the slices that it passes.
        let Found { experiment, query, finding: slice } = findings.slice.latest.get()?;
        let colouring = match (colour.get(), query.colour) {
            (Colour::Formula(_), Some(formula)) => Colouring::Formula(formula, slice.colour_range()?),
            (Colour::Grundy, None) if experiment.play != Play::Misere => Colouring::Grundy(slice.greatest_value()),
            (Colour::Outcome, None) => Colouring::Outcome,
            (Colour::Claim, None) => Colouring::Claim,
            _ => return None,
        };
        Some(SliceMap { experiment, layout: query.layout, slice, colouring, picked: findings.marked.get() })
    };
    Memo::new(move |last: Option<&Option<SliceMap>>| next().or_else(|| last.cloned().flatten()))
}

#[component]
pub fn MapCard(store: Lab, findings: Findings) -> impl IntoView {
    let map = use_map(store, findings);
    let client = findings.client;
    let status = client.status();
    let dimensions = store.select(|lab| lab.positions().axes().len());
    let fits = Memo::new(move |_| map.read().as_ref().is_some_and(latex::fits));
    let save = move || {
        if let Some(map) = map.get() {
            files::save_text(&latex::table(&map), "text/x-tex", &format!("{}.tex", map.file_name()));
        }
    };
    let downloads = move || {
        let limit = move || {
            if fits.get() {
                String::new()
            } else {
                t!("lab-latex-limit", columns = latex::LARGEST[0], rows = latex::LARGEST[1])
            }
        };
        view! {
            <Button label=t!("lab-save-latex") disabled=move || !fits.get() on_press=save />
            <Text attr:class="note" text=limit />
        }
    };
    view! {
        <Chart
            id="lab-map"
            name=t!("lab-map")
            hint=t!("lab-map-hint")
            figure=Signal::derive(move || map.get())
            status
            on_pick=store.on(Action::Pick)
            downloads
        >
            <Show when=move || dimensions.get() == 3>
                <SliceControls store />
            </Show>
            <Show when=move || dimensions.get() == 1>
                <NumberField
                    field=WRAP
                    label=t!("lab-wrap")
                    stops=Stops::counts(1, MOST_WRAP / 2)
                    value=store.select(|lab| lab.link_settings().wrap)
                    on_change=store.on(Action::SetWrap)
                />
            </Show>
            <Fold class:colour-fold=true id="lab-colour-fold" summary=t!("lab-colour")>
                <Colours store />
            </Fold>
            <Show when=move || status.share.read().is_some() || client.is_stopped()>
                <Button
                    attr:id="lab-stop-table"
                    label=move || if client.is_stopped() { t!("lab-go-on") } else { t!("proof-stop") }
                    on_press=move || client.set_stopped(!client.is_stopped())
                />
            </Show>
        </Chart>
    }
}

#[component]
fn SliceControls(store: Lab) -> impl IntoView {
    let plane = store.select(|lab| lab.link_settings().plane);
    let last = store.select(|lab| lab.positions().largest()[lab.link_settings().plane.axis as usize]);
    let last = use_at_pauses(Signal::<u32>::from(last));
    let slide = store.on(move |at: f64| Action::SetPlane(Plane { at: at as u32, ..plane.get() }));
    view! {
        <div class="slice-controls">
            <NumberField
                field=SLICE
                label=t!("lab-slice")
                value=plane
                check=move |plane| store.with(|lab| checked_plane(plane, lab.positions())).map(drop)
                on_change=store.on(Action::SetPlane)
            />
            <Choice
                class:unlabelled=true
                field=AXIS
                legend=t!("lab-slice-axis")
                options=Axis::ALL.map(|axis| (axis, AXIS.write(&axis))).to_vec()
                value=move || plane.get().axis
                on_change=store.on(Action::SetAxis)
            />
            <Keyed value=move || last.get() let(last)>
                <Slider
                    name=SLICE.key
                    label=t!("lab-slice")
                    range=[0.0, last.into(), 1.0]
                    position=move || f64::from(plane.get().at)
                    spoken=move || SLICE.write(&plane.get())
                    on_slide=slide
                />
            </Keyed>
        </div>
    }
}

#[component]
fn Colours(store: Lab) -> impl IntoView {
    let colour = store.select(|lab| lab.link_settings().colouring());
    let play = store.select(|lab| lab.experiment().play);
    let option = move |(own, label): (Colour, String)| {
        let is_grundy = own == Colour::Grundy;
        let text = COLOUR.write(&Some(own.clone()));
        view! {
            <Button
                class:quiet=true
                attr:aria-pressed=move || (*colour.read() == own).to_string()
                label
                disabled=move || is_grundy && play.get() == Play::Misere
                on_press=store.does(Action::Type(Slot::Colour, text))
            />
        }
    };
    let options = [
        (Colour::Grundy, t!("lab-map-grundy")),
        (Colour::Outcome, t!("lab-map-outcome")),
        (Colour::Claim, t!("lab-map-claim")),
    ];
    view! {
        <div class="colours">
            <FormulaField store which=Slot::Colour placeholder=t!("lab-colour-placeholder") />
            <div class="row">{options.map(option)}</div>
        </div>
    }
}
