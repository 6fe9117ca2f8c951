use super::SharedFigure;
use crate::browser::canvas::{Painted, paint};
use crate::components::hooks::{DirtyChart, Display, PaintQueue, Presses, effect, on_change, scoped_memo};
use crate::plot::Point;
use crate::t;
use leptos::ev;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_resize_observer::use_resize_observer;
use web_sys::Element;

/// Figures are laid out for this font size, and for at least this width, in CSS pixels.
const USUAL_FONT: f64 = 16.0;
const NARROWEST: f64 = 240.0;

/// A chart grows with the reader's font, as far as its width allows.
fn zoom_for(frame: &Element, width: f64) -> f64 {
    let font =
        window().get_computed_style(frame).ok().flatten().and_then(|style| style.get_property_value("font-size").ok());
    let font = font.and_then(|font| font.trim_end_matches("px").parse().ok()).unwrap_or(USUAL_FONT);
    (font / USUAL_FONT).min(width / NARROWEST).max(1.0)
}

/// Fills `frame`. It keeps `size` at the figure's own size, and `zoom` at the CSS pixels to one of the figure's.
#[component]
pub fn FigureCanvas(
    id: &'static str,
    name: String,
    /// To a screen reader the chart is a slider, and this is its value.
    #[prop(into)]
    spoken: Signal<String>,
    summary: Memo<String>,
    figure: Signal<Option<SharedFigure>>,
    frame: NodeRef<Div>,
    is_in_sight: Memo<bool>,
    size: RwSignal<Point>,
    zoom: RwSignal<f64>,
) -> impl IntoView {
    let display = Display::expect();
    let canvas = NodeRef::<Canvas>::new();
    use_resize_observer(frame, move |entries, _| {
        let Some(entry) = entries.last() else { return };
        let width = entry.content_rect().width().floor();
        let height = entry.content_rect().height().floor();
        let scale = zoom_for(&entry.target(), width);
        if (width / scale, height / scale) != size.get_untracked() {
            zoom.set(scale);
            size.set((width / scale, height / scale));
        }
    });
    let painted = StoredValue::new_local(Painted::default());
    let ratio_and_theme = scoped_memo(move |_| (display.ratio.get() * zoom.get(), display.theme.get()));
    let paint_now = move || {
        let size = size.get();
        let ratio_and_theme = ratio_and_theme.get();
        if let Some(canvas) = canvas.get().filter(|_| size.0 > 0.0 && size.1 > 0.0) {
            paint(&canvas, figure.get_untracked().as_deref(), size, ratio_and_theme, &mut painted.write_value());
        }
    };
    // A new size or theme cannot wait for a frame, since it may be for a print.
    effect(paint_now);
    let queue = PaintQueue::expect();
    let chart = DirtyChart { id, is_in_sight, paint: Callback::new(move |()| paint_now()) };
    on_change(move || figure.track(), move |()| queue.add_chart(chart));
    // A browser that is short of memory drops a canvas's pixels, and gives it back blank.
    let _ = use_event_listener(canvas, ev::Custom::<ev::Event>::new("contextrestored"), move |_| {
        painted.set_value(Painted::default());
        queue.add_chart(chart);
    });
    let is_held = Presses::expect().is_held;
    let is_hidden = scoped_memo(move |_| is_held.get() && !is_in_sight.get());
    view! {
        <canvas
            class:out-of-sight=is_hidden
            id=id
            tabindex="0"
            role="slider"
            aria-roledescription=t!("chart-role")
            aria-label=name
            aria-valuetext=spoken
            aria-description=summary
            node_ref=canvas
            style:width=move || format!("{:.0}px", size.get().0 * zoom.get())
            style:height=move || format!("{:.0}px", size.get().1 * zoom.get())
        ></canvas>
    }
}
