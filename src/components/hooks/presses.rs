//! Keeping the page still, and quick, while the reader is in the middle of a press.

use super::scoped_memo;
use crate::browser::pointer::is_repeat;
use leptos::ev::{self, EventDescriptor, MouseEvent};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener, use_event_listener_with_options};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use web_sys::{Element, EventTarget};

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct Presses {
    /// A pointer is down, or a key is repeating. Tab does not count, since it must reach all that is there.
    pub is_held: Memo<bool>,
    /// A slider is on the move, and has not paused.
    pub is_sliding: Memo<bool>,
}

/// Hears an event before anything on the page does.
fn overhear<E: EventDescriptor + 'static>(event: E, handler: impl FnMut(E::EventType) + 'static) {
    let _ = use_event_listener_with_options(window(), event, handler, UseEventListenerOptions::default().capture(true));
}

/// The second click of a double click may land on whatever the first has put there, and is not meant for it.
fn ignore_stray_second_clicks() {
    let first = StoredValue::new_local(None::<EventTarget>);
    let is_stray = StoredValue::new(false);
    let stop_if_stray = move |event: &MouseEvent| {
        if is_stray.get_value() && is_repeat(event) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    overhear(ev::mousedown, move |event| {
        if !is_repeat(&event) {
            first.set_value(event.target());
        }
        is_stray.set_value(event.target() != first.get_value());
        stop_if_stray(&event);
    });
    overhear(ev::click, move |event| stop_if_stray(&event));
}

/// In milliseconds: a slider that is still for this long has paused.
const PAUSE: f64 = 150.0;

/// The first move of a slide does not count, since a click on the track is no more than that.
fn watch_slides(is_held: Memo<bool>) -> Memo<bool> {
    let moves = RwSignal::new(0);
    let UseTimeoutFnReturn { start: await_pause, .. } = use_timeout_fn(move |()| moves.set(0), PAUSE);
    overhear(ev::input, move |event| {
        if event_target::<Element>(&event).matches("[type=range]") == Ok(true) {
            // Later moves change nothing, and each would wake all that is waiting for a pause.
            if moves.get_untracked() < 2 {
                moves.update(|moves| *moves += 1);
            }
            await_pause(());
        }
    });
    Memo::new(move |_| is_held.get() && moves.get() > 1)
}

impl Presses {
    pub fn watch() -> Self {
        let is_held = RwSignal::new(false);
        overhear(ev::pointerdown, move |_| is_held.set(true));
        overhear(ev::pointerup, move |_| is_held.set(false));
        overhear(ev::pointercancel, move |_| is_held.set(false));
        // After a tap, the browser moves the focus between a mouse press and release of its own making.
        overhear(ev::mousedown, move |_| is_held.set(true));
        overhear(ev::mouseup, move |_| is_held.set(false));
        overhear(ev::contextmenu, move |_| is_held.set(false));
        overhear(ev::keydown, move |event| is_held.set(event.repeat() && event.key() != "Tab"));
        overhear(ev::keyup, move |_| is_held.set(false));
        // A key that is let go in another window is never heard of.
        let _ = use_event_listener(window(), ev::blur, move |_| is_held.set(false));
        ignore_stray_second_clicks();
        let is_held = Memo::new(move |_| is_held.get());
        Self { is_held, is_sliding: watch_slides(is_held) }
    }

    pub fn expect() -> Self {
        expect_context()
    }
}

/// `source`, but with its last value for as long as `is_frozen`. Meanwhile it is not even computed.
pub fn use_frozen<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>, is_frozen: Signal<bool>) -> Memo<T> {
    scoped_memo(move |last: Option<&T>| match (is_frozen.get(), last) {
        (true, Some(last)) => last.clone(),
        _ => source.get(),
    })
}

/// For what takes up room when it comes: it waits for a press to end, so that nothing moves under the pointer.
pub fn use_unpressed<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>) -> Memo<T> {
    use_frozen(source, Presses::expect().is_held.into())
}

/// For words that nobody reads in the middle of a slide: they wait for it to pause.
pub fn use_at_pauses<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>) -> Memo<T> {
    use_frozen(source, Presses::expect().is_sliding.into())
}

/// For what is slow to show: while it is out of sight, it waits for a press to end.
pub fn use_deferred<T: Clone + PartialEq + Send + Sync + 'static>(
    is_in_sight: Memo<bool>,
    source: Signal<T>,
) -> Memo<T> {
    let is_held = Presses::expect().is_held;
    use_frozen(source, Signal::derive(move || !is_in_sight.get() && is_held.get()))
}
