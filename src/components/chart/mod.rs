//! What every figure gets: a sharp canvas, a reading for pointer and keys, a sentence, a table and three downloads.

mod canvas;
mod data;
mod gestures;
mod keys;

use super::hooks::{Status, use_at_pauses, use_deferred, use_is_in_sight};
use super::{Text, WorkStatus};
use crate::plot::{Figure, Point, Pointable};
use crate::t;
use canvas::FigureCanvas;
use data::DataFold;
use gestures::{Gesture, GestureArea};
use keys::Key;
use leptos::html::Div;
use leptos::prelude::*;
use std::sync::Arc;

type SharedFigure = Arc<dyn Figure>;

/// A drag or a zoom, in the pixels of a figure of this `size`.
#[derive(Clone, Copy)]
pub enum ViewChange {
    Drag { by: Point, to: Point, size: Point },
    Zoom { factor: f64, about: Option<Point>, size: Point },
}

#[component]
pub fn Chart<F: Pointable>(
    id: &'static str,
    name: String,
    /// What a press does, shown while nothing is pointed at.
    hint: String,
    /// `None` while its data is being computed.
    figure: Signal<Option<F>>,
    #[prop(optional)] status: Option<Status>,
    /// A tap, a click or Enter. With no `on_motion`, a drag too.
    #[prop(into, optional)]
    on_pick: Option<Callback<F::Spot>>,
    #[prop(into, optional)] on_motion: Option<Callback<ViewChange>>,
    /// The arrow keys, `+`, `−` and the wheel are motions too, and Shift with an arrow reads.
    #[prop(optional)]
    has_camera: bool,
    /// A finger drags in any direction, where it would otherwise scroll the page.
    #[prop(into, optional)]
    holds_touch: Signal<bool>,
    /// A spot that holds the touch even so.
    #[prop(optional)]
    grip: Option<fn(&F, Point) -> Point>,
    /// Gets the chart's size, for controls that stand outside it.
    #[prop(optional)]
    size: RwSignal<Point>,
    /// The spot that is pointed at. Two charts that share it point together.
    #[prop(optional)]
    cursor: RwSignal<Option<F::Spot>>,
    /// More of them, beside the usual three.
    #[prop(into, optional)]
    downloads: ViewFn,
    /// Controls that belong to this chart alone.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let is_in_sight = use_is_in_sight(frame);
    let figure = use_deferred(is_in_sight, figure);
    // The figure may change between a press and its click, as when the press makes a box give up its text.
    let pressed = StoredValue::new(None::<F::Spot>);

    let spot_at = move |at| figure.read().as_ref()?.pick(size.get(), at);
    let pointed = move || {
        cursor
            .get()
            .filter(|&spot| figure.read().as_ref().is_some_and(|figure| figure.locate(size.get(), spot).is_some()))
    };
    let pick = move |spot: Option<F::Spot>| {
        if let Some((on_pick, spot)) = on_pick.zip(spot) {
            on_pick.run(spot);
        }
    };
    let point_at = move |spot| cursor.maybe_update(|cursor| std::mem::replace(cursor, spot) != spot);
    let moves = move |motion| {
        if let Some(on_motion) = on_motion {
            on_motion.run(motion);
        }
    };
    let on_key = move |key: Key| {
        let Some(figure) = figure.get().filter(|figure| figure.row_count() > 0) else { return };
        let from = pointed().or(figure.current_spot());
        match key {
            Key::Read { step, times } => {
                point_at(from.map(|from| (0..times).fold(from, |at, _| figure.step(at, step))))
            }
            Key::First => point_at(Some(figure.spot_of_row(0))),
            Key::Last => point_at(Some(figure.spot_of_row(figure.row_count() - 1))),
            Key::Pick => pick(from),
            Key::Turn(by) => moves(ViewChange::Drag { by, to: by, size: size.get() }),
            Key::Zoom(factor) => moves(ViewChange::Zoom { factor, about: None, size: size.get() }),
        }
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Hover(at) => point_at(at.and_then(spot_at)),
        Gesture::Press(at) => pressed.set_value(spot_at(at)),
        Gesture::Tap { is_touch } => {
            // A pick leaves its own mark, and a finger has no hover to take a second one away.
            point_at(pressed.get_value().filter(|_| !is_touch || on_pick.is_none()));
            pick(pressed.get_value());
        }
        Gesture::Drag { by, to } if on_motion.is_some() => {
            point_at(None);
            moves(ViewChange::Drag { by, to, size: size.get() });
        }
        Gesture::Drag { to, .. } => {
            point_at(spot_at(to).filter(|_| on_pick.is_none()));
            pick(spot_at(to));
        }
        Gesture::Zoom { factor, about } => moves(ViewChange::Zoom { factor, about: Some(about), size: size.get() }),
        Gesture::Key(key) => on_key(key),
    };
    let view = ChartParts {
        figure: Signal::derive(move || figure.get().map(|figure| Arc::new(figure) as SharedFigure)),
        cursor: Signal::derive(move || cursor.get().and_then(|spot| figure.read().as_ref()?.locate(size.get(), spot))),
        reading: Signal::derive(move || pointed().and_then(|spot| Some(figure.read().as_ref()?.describe(spot)))),
        grip: Signal::derive(move || grip.and_then(|grip| Some(grip(figure.read().as_ref()?, size.get())))),
        on_gesture: Callback::new(on_gesture),
        is_in_sight,
    };
    view! { <ChartCard id name hint parts=view status has_camera holds_touch frame size downloads extras=children /> }
}

/// A chart with its figure's type erased, so that the download holds one copy of the rest.
#[derive(Clone, Copy)]
struct ChartParts {
    figure: Signal<Option<SharedFigure>>,
    cursor: Signal<Option<Point>>,
    reading: Signal<Option<String>>,
    grip: Signal<Option<Point>>,
    on_gesture: Callback<Gesture>,
    is_in_sight: Memo<bool>,
}

/// An element that follows a point of the chart, so that moving it redraws nothing.
#[component]
fn Overlay(class: &'static str, at: Signal<Option<Point>>, zoom: RwSignal<f64>) -> impl IntoView {
    let at = Memo::new(move |_| at.get().map(|(across, down)| (across * zoom.get(), down * zoom.get())));
    let translation = move || at.get().map(|(across, down)| format!("{across:.1}px {down:.1}px"));
    view! { <div class=class hidden=move || at.read().is_none() style:translate=translation></div> }
}

#[component]
fn ChartCard(
    id: &'static str,
    name: String,
    hint: String,
    parts: ChartParts,
    status: Option<Status>,
    has_camera: bool,
    holds_touch: Signal<bool>,
    frame: NodeRef<Div>,
    size: RwSignal<Point>,
    downloads: ViewFn,
    extras: Option<Children>,
) -> impl IntoView {
    let ChartParts { figure, cursor, reading, grip, on_gesture, is_in_sight } = parts;
    let reading = Memo::new(move |_| reading.get());
    let has_failed = move || status.is_some_and(|status| status.failure.read().is_some());
    let summary = move || match figure.get() {
        Some(figure) => figure.summary(),
        None if has_failed() => String::new(),
        None => t!("working"),
    };
    let summary = use_at_pauses(Signal::derive(summary));
    let keys = move || if has_camera { t!("chart-keys-camera") } else { t!("chart-keys") };
    let spoken = move || reading.get().unwrap_or_else(keys);
    let canvas_name = name.clone();
    let zoom = RwSignal::new(1.0);
    view! {
        <figure class=format!("card chart {id}")>
            <div class="frame" node_ref=frame>
                <GestureArea has_camera holds_touch grip zoom on_gesture>
                    <FigureCanvas id name=canvas_name spoken summary figure frame is_in_sight size zoom />
                    <Overlay class="cursor" at=cursor zoom />
                    <Overlay class="grip" at=grip zoom />
                </GestureArea>
                {status.map(|status| view! { <WorkStatus status /> })}
            </div>
            <p class="reading" class:live=move || reading.read().is_some()>
                <Text attr:id=format!("{id}-reading") text=move || reading.get().unwrap_or_else(|| hint.clone()) />
                <span class="keys">{keys()}</span>
            </p>
            <DataFold id name figure downloads>
                <p id=format!("{id}-summary") class="summary">
                    <Text text=summary />
                </p>
            </DataFold>
            {extras.map(|extras| extras())}
        </figure>
    }
}
