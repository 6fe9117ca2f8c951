//! What every board has, however its bar is drawn: the handles, and mouse, touch and keyboard.

use super::geometry::Geometry;
use super::handles::{Handles, Marks};
use super::input::BoardControls;
use super::viewport::{RULER, Viewport};
use super::{BoardInput, Naming};
use crate::components::hooks::on_change;
use crate::components::unique_id;
use crate::figures::bar_art::TILE;
use crate::puzzles::bar::Cut;
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

#[component]
pub fn BoardFrame(
    /// The game so far, from its first bar. Not empty.
    bars: Memo<Vec<Geometry>>,
    is_open: Signal<bool>,
    aim: Signal<Option<Cut>>,
    is_asking: Signal<bool>,
    marks: Marks,
    naming: Naming,
    /// Every handle is drawn. Otherwise only the marked ones are, until the keyboard comes.
    #[prop(into)]
    has_rings: Signal<bool>,
    #[prop(into, optional)] hides_letters: Signal<bool>,
    on_input: Callback<BoardInput>,
    node_ref: NodeRef<Svg>,
    /// What lies under the bar. It is cut off at the board's edge, which a flying piece may cross.
    #[prop(into, optional)]
    backdrop: ViewFn,
    /// The drawing.
    children: Children,
) -> impl IntoView {
    let bar = Memo::new(move |_| bars.read().last().expect("a game has a bar").clone());
    let viewport = Memo::new(move |_| Viewport::of(&bars.read()));
    let transform = move || viewport.get().transform();
    let input = BoardControls::new(node_ref, bar, is_open, aim, is_asking, on_input);
    let is_ringed = Signal::derive(move || has_rings.get() || input.is_keyed.get());
    // Only the view of a game under way glides. Another bar is there at once.
    let is_begun = move || bars.read().len() > 1;
    on_change(
        move || viewport.get(),
        move |_| {
            if is_begun() {
                input.note_gliding_view()
            }
        },
    );
    let keys_id = unique_id();
    view! {
        <div class="board-frame">
            <svg
                class="board"
                class:dense=move || viewport.get().is_dense()
                class:ringed=is_ringed
                class:keyed=input.is_keyed
                class:lettered=move || naming == Naming::Notation && !hides_letters.get()
                class:open=is_open
                class:aimed=move || aim.read().is_some()
                class:begun=is_begun
                viewBox=move || viewport.get().view_box()
                role="toolbar"
                aria-label=move || naming.board(bar.read().counts())
                tabindex="-1"
                translate="no"
                node_ref=node_ref
                on:pointerdown=move |event| input.press(&event)
                on:pointermove=move |event| input.slide(&event)
                on:touchmove=move |event| input.claim_slide(&event)
                on:pointerup=move |event| input.lift(&event)
                on:pointercancel=move |_| input.cancel()
                on:pointerleave=move |event| input.leave(&event)
                on:click=move |event| input.click(&event)
                on:keydown=move |event| input.key(&event)
                on:focusin=move |event| input.enter(&event)
                on:focusout=move |event| input.blur(&event)
            >
                <svg aria-hidden="true">
                    <g class="backdrop" style:transform=transform>
                        {backdrop.run()}
                    </g>
                </svg>
                <g class="view" style:transform=transform>
                    <rect class="ruler" width=RULER * TILE height="1" fill="transparent" />
                    <g aria-hidden="true">{children()}</g>
                    <Handles bar aim marks naming input is_ringed keys_id=keys_id.clone() />
                </g>
            </svg>
            <p id=keys_id class="note keys">
                {t!("board-keys")}
            </p>
        </div>
    }
}
