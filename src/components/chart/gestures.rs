//! Pointers and the wheel on a chart.

use super::keys::Key;
use crate::browser::pointer::{Intent, Press, client_point, is_repeat, is_touch};
use crate::components::hooks::OnceAFrame;
use crate::plot::Point;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;

/// Half the side of `.grip`.
const GRIP_REACH: f64 = 22.0;

/// Points are in the figure's pixels, from its corner.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// `None` when the pointer or the focus has left.
    Hover(Option<Point>),
    Press(Point),
    /// The last press has turned out to be a tap or a click.
    Tap {
        is_touch: bool,
    },
    Drag {
        by: Point,
        to: Point,
    },
    Zoom {
        factor: f64,
        about: Point,
    },
    Key(Key),
}

#[derive(Clone, Copy)]
struct Finger {
    press: Press,
    at: Point,
}

fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

#[component]
pub fn GestureArea(
    has_camera: bool,
    holds_touch: Signal<bool>,
    grip: Signal<Option<Point>>,
    zoom: RwSignal<f64>,
    on_gesture: Callback<Gesture>,
    children: Children,
) -> impl IntoView {
    let area = NodeRef::<Div>::new();
    let fingers = StoredValue::new(Vec::<Finger>::new());
    // The press that has just ended without moving, which the click that follows makes a tap.
    let lifted = StoredValue::new(None::<Press>);
    let has_focus = StoredValue::new(false);
    let place = move |event: &MouseEvent| {
        let corner = area.get().map(|area| area.get_bounding_client_rect());
        let (across, down) = client_point(event);
        let (left, top) = corner.map_or((0.0, 0.0), |rect| (rect.left(), rect.top()));
        ((across - left) / zoom.get(), (down - top) / zoom.get())
    };
    let index_of = move |event: &PointerEvent| fingers.read_value().iter().position(|finger| finger.press.owns(event));
    let drags = OnceAFrame::new(move |[from, to]: [Point; 2]| {
        on_gesture.run(Gesture::Drag { by: (to.0 - from.0, to.1 - from.1), to })
    });

    let pressed = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        let at = place(&event);
        let is_on_grip = grip.get().is_some_and(|grip| distance(grip, at) * zoom.get() <= GRIP_REACH);
        let _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        fingers.update_value(|fingers| {
            fingers.retain(|_| !event.is_primary());
            fingers.push(Finger { press: Press::new(&event, holds_touch.get() || is_on_grip), at });
            if fingers.len() > 1 {
                fingers.iter_mut().for_each(|finger| finger.press.intent = Intent::Slide);
            }
        });
        lifted.set_value(None);
        on_gesture.run(Gesture::Press(at));
    };
    let moved = move |event: PointerEvent| {
        let to = place(&event);
        let Some(index) = index_of(&event) else { return on_gesture.run(Gesture::Hover(Some(to))) };
        if fingers.write_value()[index].press.follow(&event) != Intent::Slide {
            return;
        }
        let from = std::mem::replace(&mut fingers.write_value()[index].at, to);
        match fingers.get_value()[..] {
            [_] => drags.set([drags.waiting().map_or(from, |[from, _]| from), to]),
            [first, second] if has_camera => {
                let other = if index == 0 { second.at } else { first.at };
                let factor = distance(to, other).max(1.0) / distance(from, other).max(1.0);
                on_gesture.run(Gesture::Zoom { factor, about: ((to.0 + other.0) / 2.0, (to.1 + other.1) / 2.0) });
            }
            _ => {}
        }
    };
    // On a chart with no camera, two fingers zoom the page.
    let claim_slide = move |event: TouchEvent| match fingers.get_value()[..] {
        [_, _, ..] if !has_camera => {}
        ref fingers => fingers.iter().for_each(|finger| finger.press.claim_slide(&event)),
    };
    let released = move |event: PointerEvent| {
        drags.flush();
        let press = index_of(&event).map(|index| fingers.write_value().remove(index).press);
        lifted.set_value(press.filter(|press| press.intent == Intent::Tap));
    };
    let clicked = move |event: MouseEvent| {
        let press = lifted.write_value().take().filter(|_| !is_repeat(&event));
        if let Some(press) = press {
            on_gesture.run(Gesture::Tap { is_touch: press.is_touch });
        }
    };
    // A finger leaves as it lifts, and its reading should stay.
    let left = move |event: PointerEvent| {
        if !is_touch(&event) {
            on_gesture.try_run(Gesture::Hover(None));
        }
    };
    let blurred = move |_| {
        has_focus.try_set_value(false);
        on_gesture.try_run(Gesture::Hover(None));
    };
    // The wheel scrolls the page until the chart has been clicked. A trackpad's pinch comes as Ctrl and wheel.
    let wheeled = move |event: WheelEvent| {
        if has_camera && (event.ctrl_key() || has_focus.get_value()) {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            on_gesture.run(Gesture::Zoom { factor: (-pixels.clamp(-60.0, 60.0) / 250.0).exp(), about: place(&event) });
        }
    };
    let key_pressed = move |event: KeyboardEvent| {
        if let Some(key) = Key::of(&event, has_camera) {
            event.prevent_default();
            on_gesture.run(Gesture::Key(key));
        }
    };
    view! {
        <div
            class="gestures"
            class:has-camera=has_camera
            class:holds-touch=holds_touch
            node_ref=area
            on:pointerdown=pressed
            on:pointermove=moved
            on:touchmove=claim_slide
            on:pointerup=released
            on:pointercancel=released
            on:pointerleave=left
            on:click=clicked
            on:wheel=wheeled
            on:keydown=key_pressed
            on:focusin=move |_| has_focus.set_value(true)
            on:focusout=blurred
        >
            {children()}
        </div>
    }
}
