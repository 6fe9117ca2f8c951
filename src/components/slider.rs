use super::hooks::{OnceAFrame, Presses, effect};
use crate::browser::pointer::{Intent, Press, is_touch};
use leptos::ev::{Event, PointerEvent};
use leptos::html::Input;
use leptos::prelude::*;

/// A finger on the slider, and where the browser would put the thumb for it.
#[derive(Clone, Copy)]
struct SliderTouch {
    press: Press,
    pending: Option<f64>,
}

/// The thumb goes to `position`, so it springs back from a slide that changes nothing.
///
/// A browser moves the thumb as soon as a finger lands on the track. That counts only once the finger has turned out
/// to be tapping or sliding, and not scrolling the page.
#[component]
pub fn Slider(
    name: &'static str,
    label: String,
    /// The least and greatest positions, and the step.
    range: [f64; 3],
    #[prop(into)] position: Signal<f64>,
    #[prop(into)] spoken: Signal<String>,
    #[prop(into)] on_slide: Callback<f64>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let touch = StoredValue::new(None::<SliderTouch>);
    // Set once the range is in place: a value set earlier would be clamped to the default one.
    let reset_thumb = move || {
        if let Some(input) = input.get() {
            input.set_value_as_number(position.get());
        }
    };
    effect(reset_thumb);
    let once_a_frame = OnceAFrame::new(move |to: f64| {
        on_slide.run(to);
        reset_thumb();
    });
    let is_sliding = Presses::expect().is_sliding;
    let slide = move |to: f64| {
        once_a_frame.set(to);
        if !is_sliding.get() {
            once_a_frame.flush();
        }
    };
    let take_pending = move || touch.write_value().as_mut().and_then(|touch| touch.pending.take());
    let moved = move |event: Event| {
        let to = event_target::<web_sys::HtmlInputElement>(&event).value_as_number();
        match touch.get_value().filter(|touch| touch.press.intent != Intent::Slide) {
            Some(undecided) => {
                touch.set_value(Some(SliderTouch { pending: Some(to), ..undecided }));
                reset_thumb();
            }
            None => slide(to),
        }
    };
    let pressed = move |event: PointerEvent| {
        touch.set_value(is_touch(&event).then(|| SliderTouch { press: Press::new(&event, false), pending: None }));
    };
    let followed = move |event: PointerEvent| {
        let intent = touch.write_value().as_mut().map(|touch| touch.press.follow(&event));
        let is_meant = intent == Some(Intent::Slide) || (intent == Some(Intent::Tap) && event.type_() == "pointerup");
        if is_meant && let Some(to) = take_pending() {
            slide(to);
        }
    };
    let lifted = move |event: PointerEvent| {
        followed(event);
        once_a_frame.flush();
    };
    let taken_for_scrolling = move |_| {
        if let Some(touch) = touch.write_value().as_mut() {
            touch.press.intent = Intent::Scroll;
        }
    };
    let [least, most, step] = range;
    view! {
        <input
            type="range"
            name=name
            aria-label=label
            min=least
            max=most
            step=step
            aria-valuetext=spoken
            node_ref=input
            on:input=moved
            on:pointerdown=pressed
            on:pointermove=followed
            on:pointerup=lifted
            on:pointercancel=taken_for_scrolling
            on:touchend=move |_| touch.set_value(None)
            on:touchcancel=move |_| touch.set_value(None)
        />
    }
}
