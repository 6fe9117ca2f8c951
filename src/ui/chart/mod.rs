//! The host that gives every figure a sharp canvas, a readout, a table and exports.

mod data;
mod gestures;

pub use gestures::Gesture;

use super::job::Job;
use super::prelude::*;
use super::unhurried::redraw_unhurried;
use crate::browser::canvas;
use crate::browser::observers::Observer;
use bittersweet::charts::{Figure, Point};
use gestures::Gestures;
use leptos::html::{Canvas, Div};
use std::cell::RefCell;
use std::rc::Rc;

pub type SharedFigure = Arc<dyn Figure>;

/// The state that the host's parts share.
#[derive(Clone, Copy)]
struct Host {
    page: Page,
    /// `None` while its data is being computed.
    figure: Memo<Option<SharedFigure>>,
    /// In whole CSS pixels.
    size: RwSignal<Point>,
    /// The row under the pointer or the arrow keys.
    cursor: RwSignal<Option<usize>>,
}

impl Host {
    fn pointed(self) -> Option<(SharedFigure, usize)> {
        let row = self.cursor.get()?;
        self.figure.get().filter(|figure| row < figure.row_count()).map(|figure| (figure, row))
    }
}

#[must_use]
pub struct Chart {
    host: Host,
    id: &'static str,
    name: &'static str,
    job: Option<Job>,
    hint: &'static str,
    orbits: bool,
    holds_touch: Shared<bool>,
    on_gesture: Rc<dyn Fn(Gesture, Point)>,
    grip: Option<Arc<dyn Fn(Point) -> Point + Send + Sync>>,
    controls: Vec<AnyView>,
}

pub fn chart(page: Page, id: &'static str, name: &'static str, figure: Memo<Option<SharedFigure>>) -> Chart {
    let host = Host { page, figure, size: RwSignal::new((0.0, 0.0)), cursor: RwSignal::new(None) };
    let hint = "Tap, point or use the arrow keys to read values.";
    Chart {
        host,
        id,
        name,
        job: None,
        hint,
        orbits: false,
        holds_touch: Arc::new(|| false),
        on_gesture: Rc::new(|_, _| ()),
        grip: None,
        controls: Vec::new(),
    }
}

fn track_size(frame: NodeRef<Div>, size: RwSignal<Point>) {
    let observer = Keeper::new();
    effect(move || {
        let Some(frame) = frame.get() else { return };
        let measured = frame.clone();
        let measure = move || {
            let rect = measured.get_bounding_client_rect();
            let now = (rect.width().floor(), rect.height().floor());
            if now != size.get_untracked() {
                size.set(now);
            }
        };
        measure();
        observer.keep(Observer::of_size(&frame, measure));
    });
}

/// An element that follows a point of the chart, so that moving it redraws nothing.
fn overlay(class: &'static str, place: Shared<Option<Point>>) -> AnyView {
    let translation =
        memo(move || place().map(|(across, down)| format!("{across:.1}px {down:.1}px")).unwrap_or_default());
    view! { <div class=class hidden=move || translation.read().is_empty() style:translate=move || translation.get()></div> }.into_any()
}

impl Chart {
    /// The job whose progress shows while there is no figure.
    pub fn waiting_for(self, job: Job) -> Self {
        Self { job: Some(job), ..self }
    }

    /// `handler` also gets the chart's size.
    pub fn on_gesture(self, hint: &'static str, handler: impl Fn(Gesture, Point) + 'static) -> Self {
        Self { hint, on_gesture: Rc::new(handler), ..self }
    }

    /// Drags and arrow keys turn it, where they would otherwise pick. While `holds_touch`, no swipe scrolls the page.
    pub fn orbiting(self, holds_touch: impl Reader<bool>) -> Self {
        Self { orbits: true, holds_touch: Arc::new(holds_touch), ..self }
    }

    /// A spot from which a finger drags in any direction, where elsewhere it would scroll the page.
    pub fn with_grip(self, place: impl Fn(Point) -> Point + Send + Sync + 'static) -> Self {
        Self { grip: Some(Arc::new(place)), ..self }
    }

    /// A control that belongs to this chart alone.
    pub fn with_control(mut self, control: AnyView) -> Self {
        self.controls.push(control);
        self
    }

    pub fn view(self) -> AnyView {
        let Self { host, id, name, job, hint, orbits, holds_touch, on_gesture, grip, controls } = self;
        let (frame, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
        track_size(frame, host.size);
        let scene = move || (host.figure.get(), host.size.get(), host.page.display.look());
        let painted = RefCell::default();
        let paint = move || {
            let (figure, size, look) = scene();
            if let Some(canvas) = canvas.get().filter(|_| size.0 > 0.0 && size.1 > 0.0) {
                canvas::paint(&canvas, figure.as_deref(), size, look, &mut painted.borrow_mut());
            }
        };
        redraw_unhurried(frame, Box::new(move || drop(scene())), Box::new(paint));
        let gestures = Gestures::new(host, frame, orbits, on_gesture);
        effect(move || frame.get().into_iter().for_each(|frame| gestures.clone().attach(&frame)));

        let pointed_at = move || host.pointed().map(|(figure, row)| figure.locate(host.size.get(), row));
        let reading = move || host.pointed().map_or(hint.into(), |(figure, row)| figure.describe(row));
        let summary = move || host.figure.read().as_ref().map_or("Working it out…".into(), |figure| figure.summary());
        let mut overlays = vec![overlay("cursor", Arc::new(pointed_at))];
        overlays.extend(grip.map(|place| overlay("grip", Arc::new(move || Some(place(host.size.get()))))));
        overlays.extend(job.map(Job::status));
        let caption_id = format!("{id}-summary");
        view! {
            <figure class=format!("card chart {id}")>
                <div class="frame" node_ref=frame>
                    <canvas
                        id=id
                        class=move || if holds_touch() { "holds-touch" } else { "" }.to_owned()
                        tabindex="0"
                        role="application"
                        aria-roledescription="chart"
                        aria-label=name
                        aria-describedby=format!("{caption_id} {id}-reading")
                        node_ref=canvas
                        style:width=move || format!("{}px", host.size.get().0)
                        style:height=move || format!("{}px", host.size.get().1)
                    ></canvas>
                    {overlays}
                </div>
                <p id=format!("{id}-reading") class=move || if host.cursor.get().is_some() { "reading live" } else { "reading" }.to_owned()>
                    {words(reading)}
                </p>
                {controls}
                <figcaption>
                    <p id=caption_id>{words(summary)}</p>
                    {data::view(host, name)}
                </figcaption>
            </figure>
        }
        .into_any()
    }
}
