//! Losing bars as dots: a few, their copies, and the cloud.

use crate::components::board::BarPicture;
use crate::components::hooks::{Display, Presses, effect, use_animation};
use crate::components::{Chart, ViewChange};
use crate::figures::cloud_plot::{CloudPlot, Subject};
use crate::figures::flat::{ROW, Spot, copy_of, spots};
use crate::jobs::{Job, LosingBars};
use crate::pages::learn::course::{CLOUD_SIDE, FIRST_SIDE};
use crate::pages::learn::scene::Silhouette;
use crate::plot::{Camera, Cloud};
use crate::puzzles::bar::{Axis, Position};
use crate::puzzles::{Purpose, Seed};
use crate::t;
use leptos::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

/// The view box of a triangle of spots with so many rows.
pub fn frame(rows: f64) -> String {
    format!("{} -1.1 {} {}", -rows - 0.1, 2.0 * rows + 0.2, (rows - 1.0) * ROW + 2.2)
}

pub fn circle(Spot { across, down }: Spot) -> impl IntoView {
    view! { <circle cx=across cy=f64::from(down) * ROW r="0.9" /> }
}

/// Every place in a triangle of so many rows.
pub fn triangle(rows: u32) -> impl Iterator<Item = Spot> {
    (0..rows).flat_map(|down| (0..=down).map(move |column| Spot { down, across: 2 * column as i32 - down as i32 }))
}

#[component]
pub fn Dots(bars: Memo<Vec<(Position, bool)>>, on_tap: Callback<usize>) -> impl IntoView {
    const SPACING: (i32, u32) = (84, 62);
    let card = move |(index, (bar, _)): (usize, (Position, bool))| {
        let [x, y, z] = bar.counts();
        view! {
            <button
                type="button"
                class:seen=move || bars.read()[index].1
                aria-label=t!("learn-gasket-bar", x = x, y = y, z = z)
                on:click=move |_| on_tap.run(index)
            >
                <BarPicture bar attr:aria-hidden="true" />
                <small translate="no">{format!("x={x} y={y} z={z}")}</small>
            </button>
        }
    };
    let placed = Memo::new(move |_| {
        Vec::from_iter(bars.get().into_iter().enumerate().filter(|bar| bar.1.1).map(|(index, bar)| (index, bar.0)))
    });
    let count = move || BTreeSet::from_iter(placed.get().into_iter().map(|(_, bar)| Spot::of(bar.counts()))).len();
    // Each comes down from under its bar's button.
    let dot = |(index, bar): (usize, Position)| {
        let Spot { across, down } = Spot::of(bar.counts());
        let across = across * SPACING.0;
        let down = down * SPACING.1;
        let from = format!("{}px {}px", 84 * index as i32 - 126 - across, -40 - down as i32);
        view! { <circle class="landing" cx=across cy=down r="15" style=("--from", from) /> }
    };
    let columns = [(-1, t!("learn-gasket-left")), (0, t!("learn-gasket-equal")), (1, t!("learn-gasket-right"))];
    view! {
        <div class="picture-buttons four">{bars.get_untracked().into_iter().enumerate().map(card).collect_view()}</div>
        <svg
            class="drawing dot-grid"
            viewBox="-165 -24 330 134"
            role="img"
            aria-label=move || t!("learn-gasket-grid", count = count())
        >
            <path d="M-112 0H112M-112 62H112M-84-20V82M0-20V82M84-20V82" />
            {columns
                .map(|(across, name)| {
                    view! {
                        <text x=across * SPACING.0 y="102">
                            {name}
                        </text>
                    }
                })}
            {[0, 1]
                .map(|y| {
                    view! {
                        <text x="-138" y=y * SPACING.1 + 5 translate="no">
                            {format!("y = {y}")}
                        </text>
                    }
                })}
            <For each=move || placed.get() key=|(index, _)| *index children=dot />
        </svg>
    }
}

/// Only a sketch of each, so that the right one gives little away.
fn sketch(shape: Silhouette, rows: u32) -> Vec<Spot> {
    let holed = spots(rows);
    let mut dice = Seed(3).dice(Purpose::Lesson, 0);
    let is_drawn = |spot: &Spot| match shape {
        Silhouette::Solid => true,
        Silhouette::Holes => holed.contains(spot),
        Silhouette::Outline => spot.down == rows - 1 || spot.across.unsigned_abs() == spot.down,
        Silhouette::Scatter => dice.below(2) == 0,
    };
    triangle(rows).filter(is_drawn).collect()
}

#[component]
pub fn Shapes(chosen: Memo<Option<Silhouette>>, on_tap: Callback<usize>) -> impl IntoView {
    const ROWS: u32 = 8;
    let card = move |(index, shape): (usize, Silhouette)| {
        view! {
            <button
                type="button"
                aria-pressed=move || (chosen.get() == Some(shape)).to_string()
                on:click=move |_| on_tap.run(index)
            >
                <svg class="spots" viewBox=frame(ROWS.into()) aria-hidden="true">
                    {sketch(shape, ROWS).into_iter().map(circle).collect_view()}
                </svg>
                <small>{t!("learn-shape", shape = shape.name())}</small>
            </button>
        }
    };
    view! { <div class="picture-buttons two">{Silhouette::ALL.into_iter().enumerate().map(card).collect_view()}</div> }
}

#[component]
pub fn Copies(doublings: Memo<f64>) -> impl IntoView {
    let rows = move || FIRST_SIDE << doublings.get().ceil() as u32;
    // How much of their way the two new copies still have to slide, eased at both ends.
    let to_go = move || {
        let share = doublings.get().ceil() - doublings.get();
        share * share * (3.0 - 2.0 * share)
    };
    let copy = move |axis: Axis| {
        let own = move || spots(rows()).into_iter().filter(move |&spot| copy_of(spot, rows()) == axis);
        let shift = move || {
            let way = f64::from(rows()) / 2.0 * to_go();
            let side = 1.0 - f64::from(axis as u8);
            format!("translate({} {})", side * way, -side.abs() * way * ROW)
        };
        view! {
            <g data-axis=move || (doublings.get() > 0.0).then(|| axis.letter().to_string()) transform=shift>
                <For each=own key=|spot| *spot children=circle />
            </g>
        }
    };
    view! {
        <svg
            class="drawing spots"
            viewBox=move || frame((f64::from(rows()) * (1.0 - to_go() / 2.0)).max(2.0 * f64::from(FIRST_SIDE)))
            role="img"
            aria-label=move || t!("learn-gasket-picture", count = spots(rows()).len())
        >
            {[Axis::X, Axis::Z, Axis::Y].map(copy)}
        </svg>
    }
}

#[component]
pub fn CloudStage(flatness: Memo<f64>) -> impl IntoView {
    let cloud = Arc::new(Cloud::new(LosingBars { k: 1, n: CLOUD_SIDE }.answer().to_vec(), CLOUD_SIDE));
    let camera = RwSignal::new(Camera::default());
    let name = t!("learn-gasket-cloud-name", side = CLOUD_SIDE);
    // From the usual angle the triangle is already plain to see.
    camera.update(|camera| camera.turn(-0.75, 0.35));
    effect(move || camera.write().flatness = flatness.get());
    let subject = Subject::Named { title: name.clone(), summary: name.clone(), file_name: "gasket-cloud".into() };
    let figure = Signal::derive(move || Some(CloudPlot::new(cloud.clone(), camera.get(), subject.clone())));
    // A drag lifts the flat picture into the cloud again, and it settles when let go, since the reply is about that view.
    let is_held = Presses::expect().is_held;
    let reduces_motion = Display::expect().reduces_motion;
    let is_settling = Memo::new(move |_| flatness.get() == 1.0 && !is_held.get() && !camera.read().has_reached(true));
    let settle =
        move |seconds| camera.write().approach(true, if reduces_motion.get() { f64::INFINITY } else { seconds });
    use_animation(is_settling, Callback::new(settle));
    let on_motion = move |motion| {
        if let ViewChange::Drag { by, size, .. } = motion {
            camera.update(|camera| {
                camera.pull(false, by, size);
                camera.flatness = 0.0;
            });
        }
    };
    view! { <Chart id="learn-cloud" name hint=t!("learn-gasket-cloud-hint") figure has_camera=true on_motion /> }
}
