use super::SharedFigure;
use crate::browser::canvas::{Painted, paint};
use crate::components::hooks::Display;
use crate::plot::Point;
use crate::t;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;

/// Fills `frame`, and keeps `size` at the frame's size in whole CSS pixels.
#[component]
pub fn FigureCanvas(
    id: &'static str,
    name: String,
    figure: Signal<Option<SharedFigure>>,
    frame: NodeRef<Div>,
    size: RwSignal<Point>,
) -> impl IntoView {
    let (display, canvas) = (Display::expect(), NodeRef::<Canvas>::new());
    use_resize_observer(frame, move |entries, _| {
        let Some(rect) = entries.last().map(|entry| entry.content_rect()) else { return };
        let measured = (rect.width().floor(), rect.height().floor());
        size.maybe_update(|size| std::mem::replace(size, measured) != measured);
    });
    let mut painted = Painted::default();
    Effect::new(move || {
        let (figure, size, look) = (figure.get(), size.get(), (display.ratio.get(), display.theme.get()));
        if let Some(canvas) = canvas.get().filter(|_| size.0 > 0.0 && size.1 > 0.0) {
            paint(&canvas, figure.as_deref(), size, look, &mut painted);
        }
    });
    view! {
        <canvas
            id=id
            tabindex="0"
            role="application"
            aria-roledescription=t!("chart-role")
            aria-label=name
            aria-describedby=format!("{id}-summary {id}-keys")
            node_ref=canvas
            style:width=move || format!("{}px", size.get().0)
            style:height=move || format!("{}px", size.get().1)
        ></canvas>
    }
}
