use leptos::prelude::*;
use std::hash::Hash;

/// Builds its children afresh whenever `value` changes, and takes the old ones down whole.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + 'static,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + 'static,
    V: IntoView + 'static,
{
    view! { <For each=move || [value()] key=T::clone children /> }
}
