use super::Snap;
use super::chocolate::Chocolate;
use super::viewport::locate;
use crate::components::hooks::effect;
use crate::figures::bar_art::{TILE, crumbs};
use crate::puzzles::bar::{Cut, shape};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::{G, Svg};

/// The piece that a cut broke off, on its way to whoever eats it, and the crumbs that it leaves.
#[component]
pub fn FallingPiece(
    snap: Snap,
    /// The game's cuts, this one included.
    broken_by: Vec<Cut>,
    eater: Option<NodeRef<Div>>,
    board: NodeRef<Svg>,
) -> impl IntoView {
    let piece = NodeRef::<G>::new();
    let way = RwSignal::new(None);
    let measure = move || {
        let middle = |rect: web_sys::DomRect| (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
        let (from, _) = locate(&board.get_untracked()?, middle(piece.get()?.get_bounding_client_rect()))?;
        let (to, _) = locate(&board.get_untracked()?, middle(eater?.get_untracked()?.get_bounding_client_rect()))?;
        Some(format!("{:.0}px, {:.0}px", (to.0 - from.0) * TILE, (from.1 - to.1) * TILE))
    };
    effect(move || way.set(measure()));
    view! {
        <g class="broken" data-axis=snap.cut.axis.letter().to_string()>
            <g class="crumbs">{crumbs(snap.bar, snap.cut).map(|handful| view! { <path d=handful /> })}</g>
            <g class="fall" class:to-eater=eater.is_some() style=("--away", way) node_ref=piece>
                <Chocolate bar=snap.bar polygon=shape::piece(snap.bar, snap.cut) broken_by />
            </g>
        </g>
    }
}
