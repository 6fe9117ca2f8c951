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
mod pictures;
mod sounds;
mod viewport;

pub use chocolate::BitterTile;
pub use confirm::Confirm;
pub use counts::{Counts, Slant};
pub use cubes::{CubeBoard, CubePicture};
pub use last_bite::{Crowning, LastBite};
pub use naming::Naming;
pub use pictures::{BarOutline, BarPicture, bar_file};

use crate::figures::bar_art::polygon_path;
use crate::game::session::GameAction;
use crate::polygon::{Point, area};
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Axis, Cut, Position, shape};
use chocolate::{Chocolate, Foil, groove_path};
use falling::FallingPiece;
use frame::BoardFrame;
use geometry::Geometry;
use handles::Marks;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::Svg;
use sounds::{HeardCut, sound_cuts};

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
    /// The groove whose piece is lifted.
    #[prop(into)]
    aim: Signal<Option<Cut>>,
    /// The aim waits for a yes, so it stays when the pointer leaves.
    #[prop(into)]
    is_asking: Signal<bool>,
    #[prop(into)] on_input: Callback<BoardInput>,
    #[prop(into, optional)] winning: Signal<Vec<Cut>>,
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
    /// Every groove's handle is drawn.
    #[prop(into, optional)]
    has_rings: Signal<bool>,
    /// The handles show their grooves' directions, and keep their names for a screen reader.
    #[prop(into, optional)]
    hides_letters: Signal<bool>,
    #[prop(into, optional)] snap: Signal<Option<Snap>>,
    /// Whoever eats that piece. With nobody, it falls to the floor.
    #[prop(into, optional)]
    eater: Signal<Option<NodeRef<Div>>>,
    /// Focusing it puts the focus on a groove.
    #[prop(optional)]
    node_ref: NodeRef<Svg>,
) -> impl IntoView {
    let bar = Memo::new(move |_| game.read().position());
    let start = Memo::new(move |_| game.read().start());
    let broken_by = Memo::new(move |_| game.read().cuts().to_vec());
    let lifted = Memo::new(move |_| aim.get().filter(|&cut| bar.get().play(cut).is_ok()));
    let rest = Signal::derive(move || {
        let left = lifted.get().and_then(|cut| bar.get().play(cut).ok());
        shape::outline(left.unwrap_or(bar.get())).to_vec()
    });
    let bars = Memo::new(move |_| game.read().positions().iter().copied().map(Geometry::Tiles).collect());
    let marks = Marks { winning, lit, greyed, ticked };
    let heard = |Snap { number, bar, cut }| HeardCut {
        number,
        area: area(&shape::piece(bar, cut)),
        wins: bar.play(cut).is_ok_and(Position::is_over),
    };
    sound_cuts(Memo::new(move |_| snap.get().map(heard)), is_open);
    let lifted_piece = move |(bar, cut): (Position, Cut)| {
        let piece = shape::piece(bar, cut);
        view! {
            <g class="preview" class:wins=move || winning.read().contains(&cut) data-axis=cut.axis.letter().to_string()>
                <g class="lifted">
                    <Chocolate bar polygon=piece.clone() broken_by />
                    <path class="piece" d=polygon_path(&piece) />
                    <MarkedGrooves bar polygon=piece lifted marks />
                </g>
                <path class="groove" d=groove_path(bar, [cut], &shape::outline(bar)) />
            </g>
        }
    };
    let foil = move || view! { <Foil bar=start /> };
    view! {
        <BoardFrame bars is_open aim is_asking marks naming has_rings hides_letters on_input node_ref backdrop=foil>
            <Chocolate bar polygon=rest broken_by />
            <BitterTile />
            <circle class="bitter-ring" cx="50" cy="-36" r="140" />
            <MarkedGrooves bar polygon=rest lifted marks />
            <For each=move || lifted.get().map(|cut| (bar.get(), cut)) key=|aim| *aim children=lifted_piece />
            <For each=move || snap.get() key=|snap| *snap let(snap)>
                <FallingPiece snap broken_by=broken_by.get_untracked() eater=eater.get_untracked() board=node_ref />
            </For>
        </BoardFrame>
    }
}

/// The stretches of the marked grooves that run through one part of the bar.
#[component]
fn MarkedGrooves(
    #[prop(into)] bar: Signal<Position>,
    #[prop(into)] polygon: Signal<Vec<Point>>,
    lifted: Memo<Option<Cut>>,
    marks: Marks,
) -> impl IntoView {
    let path = move |cuts: Vec<Cut>| {
        groove_path(bar.get(), cuts.into_iter().filter(|&cut| Some(cut) != lifted.get()), &polygon.read())
    };
    let lit = move || path(bar.get().cuts().filter(|cut| Some(cut.axis) == marks.lit.get()).collect());
    view! {
        <path class="lit-grooves" data-axis=move || marks.lit.get().map(|axis| axis.letter().to_string()) d=lit />
        <path class="greyed-grooves" d=move || path(marks.greyed.get()) />
        <path class="winning-grooves" d=move || path(marks.winning.get()) />
    }
}
