//! The bar as something to cut: a game goes in as data, and what the reader does comes out.

mod chocolate;
mod confirm;
mod counts;
mod cubes;
mod falling;
mod frame;
mod geometry;
mod handles;
mod input;
mod last_bite;
mod naming;
mod viewport;

pub use chocolate::{BarOutline, BarPicture, BitterTile, bar_file};
pub use confirm::Confirm;
pub use counts::{Counts, Slant};
pub use cubes::{CubeBoard, CubePicture};
pub use last_bite::{Crowning, LastBite};
pub use naming::Naming;

use crate::game::session::GameAction;
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Axis, Cut, Position, shape};
use chocolate::{Chocolate, Highlight, groove_path, outline_path, place};
use falling::FallingPiece;
use frame::BoardFrame;
use geometry::Geometry;
use handles::Marks;
use input::offer_point;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::Svg;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardInput {
    Aim(Option<Cut>),
    /// A touch that could mean more than one groove. It should be confirmed.
    Ask(Cut),
    Cut(Cut),
    BitterTile,
}

impl BoardInput {
    pub fn turn<M: From<Cut>>(self) -> GameAction<M> {
        match self {
            Self::Aim(cut) => GameAction::Aim(cut.map(M::from)),
            Self::Ask(cut) => GameAction::Ask(cut.into()),
            Self::Cut(cut) => GameAction::Cut(cut.into()),
            Self::BitterTile => GameAction::TouchBitterTile,
        }
    }
}

/// A piece that has just been broken off. A new `number` makes it fall anew.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Snap {
    pub number: u32,
    pub bar: Position,
    pub cut: Cut,
}

#[component]
pub fn Board(
    #[prop(into)] game: Signal<Game>,
    /// It is a person's turn.
    #[prop(into)]
    is_open: Signal<bool>,
    /// The groove whose piece is marked.
    #[prop(into)]
    aim: Signal<Option<Cut>>,
    /// The aim waits for a yes, so it stays when the pointer leaves.
    #[prop(into)]
    is_asking: Signal<bool>,
    #[prop(into)] on_input: Callback<BoardInput>,
    #[prop(into, optional)] winning: Signal<Vec<Cut>>,
    /// A groove that invites a first cut.
    #[prop(into, optional)]
    offered: Signal<Option<Cut>>,
    /// The grooves of this direction are lit in its colour.
    #[prop(into, optional)]
    lit: Signal<Option<Axis>>,
    /// These grooves are greyed, but can still be cut.
    #[prop(into, optional)]
    greyed: Signal<Vec<Cut>>,
    /// These grooves have been tried. Only `Naming::Words` has room to say so.
    #[prop(into, optional)]
    ticked: Signal<Vec<Cut>>,
    #[prop(optional)] naming: Naming,
    /// The handles show their grooves' directions, and keep their names for a screen reader.
    #[prop(into, optional)]
    hides_letters: Signal<bool>,
    #[prop(into, optional)] snap: Signal<Option<Snap>>,
    /// Whoever eats that piece. With nobody, it falls to the floor.
    #[prop(into, optional)]
    eater: Signal<Option<NodeRef<Div>>>,
    /// The view closes in between turns, as the bar shrinks.
    #[prop(optional)]
    grows: bool,
    /// Focusing it puts the focus on a groove.
    #[prop(optional)]
    node_ref: NodeRef<Svg>,
) -> impl IntoView {
    let bar = Memo::new(move |_| game.read().position());
    let last_piece = move || {
        let game = game.read();
        let last = game.cuts().last().map(|&cut| shape::piece(game.positions()[game.cuts().len() - 1], cut));
        last.map(|piece| outline_path(&piece))
    };
    let grooves = move |cuts: Vec<Cut>| groove_path(bar.get(), cuts, &shape::outline(bar.get()));
    let lit_grooves = move || grooves(bar.get().cuts().filter(|cut| Some(cut.axis) == lit.get()).collect());
    let offer = move || offered.get().map(|cut| format!("translate({})", place(offer_point(cut))));
    let bars = Memo::new(move |_| game.read().positions().iter().copied().map(Geometry::Tiles).collect());
    // A person answers a cut in the frame that it was made in, so that nothing moves under them.
    let fits = move || grows.then(|| usize::from(is_open.get() && snap.read().is_some()));
    let marks = Marks { winning, offered, greyed, ticked };
    view! {
        <BoardFrame bars is_open aim is_asking marks naming hides_letters fits=Signal::derive(fits) on_input node_ref>
            <path class="footprint" d=move || outline_path(&shape::outline(game.read().start())) />
            <path class="eaten" d=last_piece />
            <Chocolate bar polygon=move || shape::outline(bar.get()).to_vec() />
            <BitterTile />
            <circle class="bitter-ring" cx="50" cy="-36" r="140" />
            <For each=move || snap.get() key=|snap| *snap let(snap)>
                <FallingPiece snap eater=eater.get_untracked() board=node_ref />
            </For>
            <path class="lit-grooves" data-axis=move || lit.get().map(|axis| axis.letter().to_string()) d=lit_grooves />
            <path class="greyed-grooves" d=move || grooves(greyed.get()) />
            <Highlight class="preview" bar cut=aim />
            <path class="winning-grooves" d=move || grooves(winning.get().into_iter().filter(|&cut| Some(cut) != aim.get()).collect()) />
            <Show when=move || offered.read().is_some()>
                <Highlight class="offer" bar cut=offered />
                <g class="offer-mark" transform=offer>
                    <circle class="ripple" r="34" />
                    <circle r="24" />
                </g>
            </Show>
        </BoardFrame>
    }
}
