use crate::browser::pointer::is_repeat;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, optional)] primary: Signal<bool>,
    #[prop(into, optional)] disabled: Signal<bool>,
    /// Quick presses each count, as for Undo. Otherwise a double click does what one click does.
    #[prop(into, optional)]
    repeats: Signal<bool>,
) -> impl IntoView {
    let label = Memo::new(move |_| label.get());
    let press = move |event: MouseEvent| {
        if !disabled.get() && (repeats.get() || !is_repeat(&event)) {
            on_press.run(());
        }
    };
    // A button that became `disabled` would drop the keyboard focus.
    view! {
        <button
            type="button"
            class:primary=primary
            aria-disabled=move || disabled.get().then_some("true")
            prop:textContent=move || label.get()
            on:click=press
        ></button>
    }
}
