//! Letting what is out of sight wait.

use super::{Presses, scoped_memo};
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_intersection_observer::{UseIntersectionObserverOptions, use_intersection_observer_with_options};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// Whether `place` touches the window, grown by a CSS `margin`.
pub fn use_is_in_sight(place: NodeRef<Div>, margin: &str) -> Memo<bool> {
    let is_in_sight = RwSignal::new(true);
    use_intersection_observer_with_options(
        place,
        move |entries, _| {
            if let Some(entry) = entries.last() {
                is_in_sight.set(entry.is_intersecting());
            }
        },
        UseIntersectionObserverOptions::<web_sys::Element, _>::default().root_margin(margin),
    );
    Memo::new(move |_| is_in_sight.get())
}

/// For what is slow to show. Out of sight, it waits for a drag to end, and then follows in a task of its own, so that
/// no one task has the whole page to redraw. A sliver at the window's edge is out of sight.
pub fn use_deferred<T: Clone + PartialEq + Send + Sync + 'static>(place: NodeRef<Div>, source: Signal<T>) -> Memo<T> {
    let is_in_sight = use_is_in_sight(place, "-40px 0px");
    let turn = use_turn(is_in_sight, Box::new(move || source.track()));
    Memo::new(move |_| {
        if is_in_sight.get() {
            return source.get();
        }
        turn.track();
        source.get_untracked()
    })
}

/// Fires a task after each change that `track` hears of out of sight.
fn use_turn(is_in_sight: Memo<bool>, track: Box<dyn Fn()>) -> Trigger {
    let (turn, is_held) = (Trigger::new(), Presses::expect().is_held);
    let UseTimeoutFnReturn { start: await_turn, .. } = use_timeout_fn(move |()| turn.notify(), 0.0);
    let may_follow = scoped_memo(move |_| !is_in_sight.get() && !is_held.get());
    Effect::new(move || {
        if may_follow.get() {
            track();
            await_turn(());
        }
    });
    turn
}
