//! What every board has, however its bar is drawn: the handles, and mouse, touch and keyboard.

use super::chocolate::TILE;
use super::geometry::Geometry;
use super::handles::{Handles, Marks};
use super::input::Input;
use super::viewport::{RULER, Viewport};
use super::{BoardInput, Naming};
use crate::components::unique_id;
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
    /// The view fits the bar of so many cuts ago. With `None` it holds still.
    #[prop(into, optional)]
    fits: Signal<Option<usize>>,
    #[prop(into, optional)] hides_letters: Signal<bool>,
    on_input: Callback<BoardInput>,
    node_ref: NodeRef<Svg>,
    /// The drawing.
    children: Children,
) -> impl IntoView {
    let bar = Memo::new(move |_| bars.read().last().expect("a game has a bar").clone());
    let viewport = Memo::new(move |_| {
        let bars = bars.read();
        Viewport::of(&bars, fits.get().map(|ago| &bars[bars.len().saturating_sub(1 + ago)]))
    });
    let input = Input::new(node_ref, bar, aim, is_asking, marks.offered, on_input);
    let keys_id = unique_id();
    view! {
        <div class="board-frame">
            <svg
                class="board"
                class:dense=move || viewport.get().is_dense()
                class:grows=move || fits.get().is_some()
                class:fitted=move || fits.get() == Some(0)
                class:lettered=move || naming == Naming::Notation && !hides_letters.get()
                class:open=is_open
                class:aimed=move || aim.read().is_some()
                class:begun=move || bars.read().len() != 1
                viewBox=move || viewport.get().view_box()
                role="application"
                aria-roledescription=t!("board-role")
                aria-label=move || naming.board(bar.read().counts())
                aria-describedby=keys_id.clone()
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
                <g class="view" style:transform=move || viewport.get().transform()>
                    <rect class="ruler" width=RULER * TILE height="1" fill="transparent" />
                    <g aria-hidden="true">{children()}</g>
                    <Handles bar aim marks naming input />
                </g>
            </svg>
            <p id=keys_id class="note keys">{t!("board-keys")}</p>
        </div>
    }
}
