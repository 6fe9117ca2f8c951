//! A bar of any shape, drawn in cubes: to look at, or to cut.

use super::chocolate::TILE;
use super::frame::BoardFrame;
use super::geometry::Geometry;
use super::handles::Marks;
use super::{BoardInput, Naming};
use crate::figures::cubes::{Cubes, Face};
use crate::plot::Point;
use crate::puzzles::bar::{Axis, Cut};
use leptos::prelude::*;
use leptos::svg::Svg;
use std::fmt::Write;

/// In whole units, since writing floats would take most of a large bar's time.
fn polyline(points: impl IntoIterator<Item = Point>, path: &mut String) {
    for (index, (across, up)) in points.into_iter().enumerate() {
        let [across, down] = [across, -up].map(|length| (length * TILE).round() as i32);
        let _ = write!(path, "{}{across} {down}", if index == 0 { 'M' } else { ' ' });
    }
}

fn faces_path(faces: &[Face], is_wanted: impl Fn(Face) -> bool) -> String {
    let mut path = String::new();
    for face in faces.iter().filter(|&&face| is_wanted(face)) {
        polyline(face.corners(), &mut path);
        path.push('Z');
    }
    path
}

fn grooves_path(cubes: &Cubes, cuts: impl IntoIterator<Item = Cut>) -> String {
    let mut path = String::new();
    for cut in cuts {
        polyline(cubes.groove(cut), &mut path);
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
        </g>
    }
}

#[component]
pub fn CubePicture(cubes: Memo<Cubes>, #[prop(into)] name: Signal<String>) -> impl IntoView {
    view! {
        <svg class="cube-picture" viewBox=move || Geometry::Cubes(cubes.get()).bounds(false).view_box() role="img" aria-label=name>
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
        view! { <g class=format!("fall {}", cut.axis.letter())><Faces faces=piece /></g> }
    };
    let geometries = Memo::new(move |_| bars.get().into_iter().map(Geometry::Cubes).collect());
    let marks = Marks { winning, ..Marks::default() };
    view! {
        <BoardFrame bars=geometries is_open aim is_asking marks naming=Naming::Notation on_input node_ref>
            <Faces faces />
            <For each=move || snap.get() key=|snap| *snap children=falling />
            <path class="winning-grooves" d=move || grooves_path(&cubes.read(), winning.get()) />
            <g class="preview">
                <path class="piece" d=move || aim.get().map(|cut| faces_path(&faces.read(), |face| face.goes_with(cut))) />
                <path class="groove" d=move || grooves_path(&cubes.read(), aim.get()) />
            </g>
        </BoardFrame>
    }
}
