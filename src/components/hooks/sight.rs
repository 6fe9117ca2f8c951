use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_intersection_observer::use_intersection_observer;

/// Whether any of `place` is in the window.
pub fn use_is_in_sight(place: NodeRef<Div>) -> Memo<bool> {
    let is_in_sight = RwSignal::new(true);
    use_intersection_observer(place, move |entries, _| {
        if let Some(entry) = entries.last() {
            is_in_sight.set(entry.is_intersecting());
        }
    });
    Memo::new(move |_| is_in_sight.get())
}
