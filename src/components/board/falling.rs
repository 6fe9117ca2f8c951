use super::Snap;
use super::chocolate::{Chocolate, TILE};
use super::viewport::locate;
use crate::components::hooks::effect;
use crate::puzzles::bar::shape;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::{G, Svg};

/// The piece that a cut broke off, on its way to whoever eats it.
#[component]
pub fn FallingPiece(snap: Snap, eater: Option<NodeRef<Div>>, board: NodeRef<Svg>) -> impl IntoView {
    let (piece, way) = (NodeRef::<G>::new(), RwSignal::new(None));
    let measure = move || {
        let middle = |rect: web_sys::DomRect| (rect.x() + rect.width() / 2.0, rect.y() + rect.height() / 2.0);
        let (from, _) = locate(&board.get_untracked()?, middle(piece.get()?.get_bounding_client_rect()))?;
        let (to, _) = locate(&board.get_untracked()?, middle(eater?.get_untracked()?.get_bounding_client_rect()))?;
        Some(format!("{:.0}px, {:.0}px", (to.0 - from.0) * TILE, (from.1 - to.1) * TILE))
    };
    effect(move || way.set(measure()));
    view! {
        <g class=format!("fall {}", snap.cut.axis.letter()) class:to-eater=eater.is_some() style=("--away", way) node_ref=piece>
            <Chocolate bar=snap.bar polygon=shape::piece(snap.bar, snap.cut) />
        </g>
    }
}
