use super::input::neighbour;
use super::{BoardInput, Naming};
use crate::components::Button;
use crate::puzzles::bar::Cut;
use crate::t;
use leptos::prelude::*;

/// Asks about a touch that could mean two grooves, and lets the choice be nudged.
#[component]
pub fn Confirm(
    /// Of the button that says yes.
    id: &'static str,
    #[prop(into)] counts: Signal<[u32; 3]>,
    #[prop(into)] cut: Signal<Option<Cut>>,
    #[prop(into)] on_input: Callback<BoardInput>,
    #[prop(optional)] naming: Naming,
) -> impl IntoView {
    let nudge = move |sign: &str, name: String, right, turn| {
        let on_press = move || {
            let moved = cut.get().and_then(|cut| neighbour(counts.get(), cut, right, turn));
            if let Some(cut) = moved {
                on_input.run(BoardInput::Ask(cut));
            }
        };
        view! { <Button label=sign.to_owned() attr:aria-label=name repeats=true on_press /> }
    };
    view! {
        <div class="row confirm">
            {nudge("‹", t!("board-nudge-left"), -1, 0)}
            <Button
                attr:id=id
                primary=true
                label=move || cut.get().map(|cut| naming.question(cut)).unwrap_or_default()
                on_press=move || {
                    if let Some(cut) = cut.get() {
                        on_input.run(BoardInput::Cut(cut))
                    }
                }
            /> {nudge("›", t!("board-nudge-right"), 1, 0)} {nudge("↻", t!("board-nudge-turn"), 0, 1)}
            <Button
                label="✕".to_owned()
                attr:aria-label=t!("cancel")
                on_press=move || on_input.run(BoardInput::Aim(None))
            />
        </div>
    }
}
