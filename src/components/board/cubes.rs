//! A bar of any shape, drawn in cubes: to look at, or to cut.

use super::frame::BoardFrame;
use super::geometry::Geometry;
use super::handles::Marks;
use super::sounds::{HeardCut, sound_cuts};
use super::{BoardInput, Naming};
use crate::figures::bar_art::{add_line, add_polygon};
use crate::figures::cubes::{Cubes, Face};
use crate::polygon::{area, inset};
use crate::puzzles::bar::{Axis, Cut};
use leptos::prelude::*;
use leptos::svg::Svg;

/// With more faces than this, none is large enough to show a moulding.
const MOST_MOULDED: usize = 200;

fn faces_path(faces: &[Face], is_wanted: impl Fn(Face) -> bool) -> String {
    let mut path = String::new();
    for face in faces.iter().filter(|&&face| is_wanted(face)) {
        add_polygon(&mut path, &face.corners());
    }
    path
}

/// The raised middle of each face.
fn moulding_path(faces: &[Face]) -> String {
    let mut path = String::new();
    for corners in faces.iter().filter(|_| faces.len() <= MOST_MOULDED).map(|face| face.corners()) {
        add_polygon(&mut path, &inset(&corners, 0.13_f64.copysign(area(&corners))));
    }
    path
}

fn grooves_path(cubes: &Cubes, cuts: impl IntoIterator<Item = Cut>) -> String {
    let mut path = String::new();
    for cut in cuts {
        add_line(&mut path, cubes.groove(cut));
    }
    path
}

/// One path for each way that a face can look.
#[component]
fn Faces(#[prop(into)] faces: Signal<Vec<Face>>) -> impl IntoView {
    let side = move |axis: Axis| {
        view! { <path class=format!("side-{}", axis.letter()) d=move || faces_path(&faces.read(), |face| face.axis == axis) /> }
    };
    view! {
        <g class="cubes">
            {Axis::ALL.map(side)} <path class="bitter" d=move || faces_path(&faces.read(), Face::is_bitter) />
            <path class="moulding" d=move || moulding_path(&faces.read()) />
        </g>
    }
}

#[component]
pub fn CubePicture(cubes: Memo<Cubes>, #[prop(into)] name: Signal<String>) -> impl IntoView {
    view! {
        <svg
            class="cube-picture"
            viewBox=move || Geometry::Cubes(cubes.get()).bounds(false).view_box()
            role="img"
            aria-label=name
        >
            <Faces faces=Memo::new(move |_| cubes.read().faces()) />
        </svg>
    }
}

/// Its other props are those of `Board`.
#[component]
pub fn CubeBoard(
    /// The game so far, from its first bar. Not empty.
    bars: Memo<Vec<Cubes>>,
    #[prop(into)] is_open: Signal<bool>,
    #[prop(into)] aim: Signal<Option<Cut>>,
    #[prop(into)] is_asking: Signal<bool>,
    #[prop(into)] on_input: Callback<BoardInput>,
    #[prop(into)] winning: Signal<Vec<Cut>>,
    /// The cut that has just been made, with a number that makes its piece fall anew.
    #[prop(into)]
    snap: Signal<Option<(u32, Cut)>>,
    node_ref: NodeRef<Svg>,
) -> impl IntoView {
    let cubes = Memo::new(move |_| bars.read().last().expect("a game has a bar").clone());
    let faces = Memo::new(move |_| cubes.read().faces());
    let falling = move |(_, cut): (u32, Cut)| {
        let before = bars.read_untracked().iter().nth_back(1).map(Cubes::faces).unwrap_or_default();
        let piece: Vec<Face> = before.into_iter().filter(|face| face.goes_with(cut)).collect();
        view! {
            <g class="fall" data-axis=cut.axis.letter().to_string()>
                <Faces faces=piece />
            </g>
        }
    };
    let heard = move |(number, _)| {
        let [before, after] = [1, 0].map(|ago| bars.read().iter().nth_back(ago).map_or(0, |bar| bar.faces().len()));
        // Under some rules the last cut loses.
        HeardCut { number, area: before.abs_diff(after) as f64, wins: false }
    };
    sound_cuts(Memo::new(move |_| snap.get().map(heard)), is_open);
    let geometries = Memo::new(move |_| bars.get().into_iter().map(Geometry::Cubes).collect());
    let marks = Marks { winning, ..Marks::default() };
    view! {
        <BoardFrame
            bars=geometries
            is_open
            aim
            is_asking
            marks
            naming=Naming::Notation
            has_rings=true
            on_input
            node_ref
        >
            <Faces faces />
            <For each=move || snap.get() key=|snap| *snap children=falling />
            <path class="winning-grooves" d=move || grooves_path(&cubes.read(), winning.get()) />
            <g class="preview">
                <path
                    class="piece"
                    d=move || aim.get().map(|cut| faces_path(&faces.read(), |face| face.goes_with(cut)))
                />
                <path class="groove" d=move || grooves_path(&cubes.read(), aim.get()) />
            </g>
        </BoardFrame>
    }
}
