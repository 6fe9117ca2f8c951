//! The curve and the heatmap, and the controls that they keep folded away.

use super::Bags;
use crate::components::hooks::{use_glide, use_job};
use crate::components::{Button, Chart, Choice, Fold, NumberField, Stops};
use crate::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use crate::jobs::{BagCurves, BagSquare};
use crate::model::Model;
use crate::pages::bag::curve::{Curve, GUIDES};
use crate::pages::bag::model::{Action, BagModel};
use crate::pages::bag::settings::{SCALE, SIZE, SPAN, ZOOM, Zoom};
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use leptos::prelude::*;

/// A blank box means automatic, but the slider always has a number.
fn range_stops(most: u32) -> Stops<Option<u32>> {
    Stops {
        range: [2.0, most.into(), 1.0],
        position: |reach| reach.unwrap_or(2).into(),
        value: |stop| Some(stop as u32),
    }
}

/// The milk and dark counts that are pointed at, on either chart.
pub type Pointed = RwSignal<Option<[u32; 2]>>;

const ZOOM_SECONDS: f64 = 0.9;

fn pick(store: Bags, [milk, dark]: [u32; 2]) {
    if let Ok(bag) = Bag::new(milk, dark) {
        store.dispatch(Action::PickBag(bag));
    }
}

#[component]
pub fn CurveChart(store: Bags, pointed: Pointed) -> impl IntoView {
    let settings = store.select(BagModel::settings);
    let milk = store.select(|model| model.settings().bag.milk());
    let span = store.select(|model| model.ranges().span);
    let is_far = store.select(|model| model.zoom() == Zoom::All);
    let zoomed_out = use_glide(Signal::derive(move || f64::from(u8::from(is_far.get()))), ZOOM_SECONDS);
    let curves_of =
        move |milk: Signal<Option<u32>>| use_job(move || Some(BagCurves { milk: milk.get()?, span: span.get() }));
    let own = curves_of(Signal::derive(move || Some(milk.get())));
    // A bag that is pointed at on the heatmap brings its own line.
    let pointed_milk = Memo::new(move |_| Some(pointed.get()?[0]).filter(|&other| other != milk.get()));
    let has_guides = Memo::new(move |_| settings.get().rule == Rule::Match && !is_far.get());
    let faint = GUIDES.map(|milk| Signal::derive(move || has_guides.get().then_some(milk)));
    let guides = Vec::from_iter([pointed_milk.into()].into_iter().chain(faint).map(curves_of));
    let figure = move || {
        let curve = Curve::new(own.answer.get()?, settings.get().bag.dark(), settings.get().rule);
        let guides = guides.iter().filter_map(|guide| guide.answer.get());
        let guides = guides.filter(|guide| guide.job.span == curve.curves.job.span).collect();
        // A bag of one kind has no place on the way out.
        Some(Curve { guides, zoomed_out: if milk.get() == 0 { 1.0 } else { zoomed_out.get() }, ..curve })
    };
    view! {
        <Chart
            id="bag-curve"
            name=t!("bag-curve")
            hint=t!("bag-pick-hint")
            figure=Signal::derive(figure)
            status=own.status
            cursor=pointed
            on_pick=move |bag| pick(store, bag)
        >
            <Button
                class:zoom=true
                attr:name=ZOOM.key
                label=move || if is_far.get() { t!("bag-zoom-in") } else { t!("bag-zoom-out") }
                disabled=store.select(|model| !model.can_zoom_in())
                on_press=store.on(move |()| Action::SetZoom(if is_far.get() { Zoom::Near } else { Zoom::All }))
            />
        </Chart>
    }
}

#[component]
pub fn HeatmapChart(store: Bags, pointed: Pointed) -> impl IntoView {
    let bag = store.select(|model| model.settings().bag);
    let scale = store.select(|model| model.settings().scale);
    let square = store.select(|model| BagSquare { size: model.ranges().size, rule: model.settings().rule });
    let work = use_job(move || Some(square.get()));
    let cells = Memo::new(move |_| work.answer.get().map(|chances| HeatCells::new(chances, scale.get())));
    let by_hand = store.select(|model| model.by_hand().cloned());
    let path =
        move || by_hand.get().iter().flat_map(|by_hand| by_hand.so_far()).map(|meal| [meal.milk, meal.dark]).collect();
    view! {
        <Chart
            id="bag-heatmap"
            name=t!("bag-heatmap")
            hint=t!("bag-pick-hint")
            figure=Signal::derive(move || Some(Heatmap {
                bag: bag.get(),
                cells: cells.get()?,
                path: path(),
            }))
            status=work.status
            cursor=pointed
            on_pick=move |bag| pick(store, bag)
        />
    }
}

#[component]
pub fn ChartOptions(store: Bags) -> impl IntoView {
    let span = store.select(|model| Some(model.ranges().span));
    let size = store.select(|model| Some(model.ranges().size));
    view! {
        <Fold class:chart-options=true id="bag-charts-fold" summary=t!("bag-chart-options")>
            <div class="fields">
                <NumberField
                    field=SPAN
                    label=t!("bag-span")
                    stops=range_stops(Bag::MAX_OF_A_KIND)
                    value=span
                    on_change=store.on(Action::SetSpan)
                />
                <NumberField
                    field=SIZE
                    label=t!("bag-size")
                    stops=range_stops(200)
                    value=size
                    on_change=store.on(Action::SetSize)
                />
            </div>
            <Choice
                class:inline=true
                field=SCALE
                legend=t!("bag-scale")
                options=vec![
                    (ColourScale::Linear, t!("bag-scale-linear")),
                    (ColourScale::Stretched, t!("bag-scale-stretched")),
                ]
                value=store.select(|model| model.settings().scale)
                on_change=store.on(Action::SetScale)
            />
        </Fold>
    }
}
