use crate::browser::pointer::is_repeat;
use crate::components::board::BarPicture;
use crate::components::{Glyph, Icon};
use crate::puzzles::bar::Position;
use leptos::prelude::*;

/// A large button that sets up a kind of game, and shows how the reader stands in it.
#[component]
pub fn Tile(
    glyph: Glyph,
    title: String,
    /// The one that it opens.
    #[prop(into)]
    bar: Signal<Option<Position>>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tile"
            on:click=move |event| {
                if !is_repeat(&event) {
                    on_press.run(())
                }
            }
        >
            <b>
                <Icon glyph />
                {title}
            </b>
            " "
            {children()}
            <span class="sample" aria-hidden="true">
                {move || bar.get().map(|bar| view! { <BarPicture bar /> })}
            </span>
        </button>
    }
}
