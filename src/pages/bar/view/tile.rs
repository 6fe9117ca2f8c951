use crate::browser::pointer::is_repeat;
use crate::components::{Glyph, Icon, Text};
use leptos::prelude::*;

/// A large button that sets up a kind of game, and shows how the reader stands in it.
#[component]
pub fn Tile(
    glyph: Glyph,
    title: String,
    #[prop(into)] note: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button type="button" class="tile" on:click=move |event| if !is_repeat(&event) { on_press.run(()) }>
            <b>
                <Icon glyph />
                {title}
            </b>
            " "
            <Text attr:class="note" text=note />
            {children()}
        </button>
    }
}
