use leptos::prelude::*;

/// Builds its children afresh whenever `value` changes, and takes the old ones down whole.
///
/// A `For` would too, but it holds a little memory for each child that it has ever had, which a drag adds up.
#[component]
pub fn Keyed<T, V>(
    value: impl Fn() -> T + Send + Sync + 'static,
    children: impl Fn(T) -> V + Clone + Send + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| value());
    move || {
        let value = value.get();
        let children = children.clone();
        // Leptos mends a view in place, but replaces a closure's.
        move || untrack(|| children(value.clone()))
    }
}
