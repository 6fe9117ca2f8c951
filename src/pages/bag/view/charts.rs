//! The curve and the heatmap, and the controls that they keep folded away.

use super::Bags;
use crate::components::hooks::use_job;
use crate::components::{Chart, Choice, Fold, NumberField, Stops};
use crate::figures::heatmap::{ColourScale, HeatCells, Heatmap};
use crate::jobs::{BagCurves, BagSquare};
use crate::model::Model;
use crate::pages::bag::curve::Curve;
use crate::pages::bag::model::{Action, BagModel};
use crate::pages::bag::settings::{SCALE, SIZE, SPAN};
use crate::puzzles::bag::Bag;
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

fn pick(store: Bags, milk: u32, dark: u32) {
    if let Ok(bag) = Bag::new(milk, dark) {
        store.dispatch(Action::PickBag(bag));
    }
}

#[component]
pub fn CurveChart(store: Bags) -> impl IntoView {
    let (settings, span) = (store.select(BagModel::settings), store.select(|model| model.ranges().span));
    let work = use_job(move || Some(BagCurves { milk: settings.get().bag.milk(), span: span.get() }));
    let figure =
        move || Some(Curve { curves: work.answer.get()?, dark: settings.get().bag.dark(), rule: settings.get().rule });
    view! {
        <Chart
            id="bag-curve"
            name=t!("bag-curve")
            hint=t!("bag-pick-hint")
            figure=Signal::derive(figure)
            status=work.status
            on_pick=move |dark| pick(store, settings.get().bag.milk(), dark)
        />
    }
}

#[component]
pub fn HeatmapChart(store: Bags) -> impl IntoView {
    let (bag, scale) = (store.select(|model| model.settings().bag), store.select(|model| model.settings().scale));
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
            figure=Signal::derive(move || Some(Heatmap { bag: bag.get(), cells: cells.get()?, path: path() }))
            status=work.status
            on_pick=move |[milk, dark]: [u32; 2]| pick(store, milk, dark)
        />
    }
}

#[component]
pub fn ChartOptions(store: Bags) -> impl IntoView {
    let (span, size) =
        (store.select(|model| Some(model.ranges().span)), store.select(|model| Some(model.ranges().size)));
    view! {
        <Fold class:chart-options=true id="bag-charts-fold" summary=t!("bag-chart-options")>
            <div class="fields">
                <NumberField field=SPAN label=t!("bag-span") stops=range_stops(Bag::MAX_OF_A_KIND) value=span on_change=store.on(Action::SetSpan) />
                <NumberField field=SIZE label=t!("bag-size") stops=range_stops(200) value=size on_change=store.on(Action::SetSize) />
            </div>
            <Choice
                class:inline=true
                field=SCALE
                legend=t!("bag-scale")
                options=vec![(ColourScale::Stretched, t!("bag-scale-stretched")), (ColourScale::Linear, t!("bag-scale-linear"))]
                value=store.select(|model| model.settings().scale)
                on_change=store.on(Action::SetScale)
            />
        </Fold>
    }
}
