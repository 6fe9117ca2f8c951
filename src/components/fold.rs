use leptos::ev::Event;
use leptos::prelude::*;
use web_sys::HtmlDetailsElement;

/// What an expert may want, folded away.
#[component]
pub fn Fold(
    /// By it, the fold stays open through a change of language.
    #[prop(into)]
    id: String,
    summary: String,
    /// Opens it when this becomes true. The reader can still close it.
    #[prop(into, optional)]
    open: Signal<bool>,
    #[prop(into, optional)] on_toggle: Option<Callback<bool>>,
    children: Children,
) -> impl IntoView {
    let toggled = move |event: Event| {
        on_toggle.and_then(|on_toggle| on_toggle.try_run(event_target::<HtmlDetailsElement>(&event).open()));
    };
    view! {
        <details id=id open=open on:toggle=toggled>
            <summary>{summary}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
