//! The bar's geometry, measured in tile sides from the bitter tile's left corner, with up positive.

use super::{Axis, Cut, Position};
use crate::polygon::{Point, chord, clip, edges};

/// The height of a row of equilateral triangles.
pub const ROW: f64 = 0.866_025_403_784_438_6;

pub const BITTER_TILE: [Point; 3] = [(0.0, 0.0), (1.0, 0.0), (0.5, ROW)];

/// How far a groove's handle stands off the bar.
const HANDLE_GAP: f64 = 0.76;

/// The distance from a groove's line: positive on the side that is eaten.
pub(crate) fn beyond(k: u32, cut: Cut, (across, up): Point) -> f64 {
    let count = f64::from(cut.leaves);
    match cut.axis {
        Axis::X => up / 2.0 - (across + count) * ROW,
        Axis::Y => up - f64::from(k) * (count + 1.0) * ROW,
        Axis::Z => up / 2.0 + (across - count - 1.0) * ROW,
    }
}

/// Corners, anticlockwise from the bottom left. The last two coincide when the bar is a triangle.
pub fn outline(bar: Position) -> [Point; 4] {
    let [x, y, z] = bar.counts();
    let rows = f64::from((bar.k() * (y + 1)).min(x + z + 1));
    let left = -f64::from(x);
    let right = f64::from(z + 1);
    [(left, 0.0), (right, 0.0), (right - rows / 2.0, rows * ROW), (left + rows / 2.0, rows * ROW)]
}

/// The piece that a cut breaks off.
pub fn piece(bar: Position, cut: Cut) -> Vec<Point> {
    clip(&outline(bar), &|point| beyond(bar.k(), cut, point))
}

/// The stretch of a groove that runs through a convex polygon.
pub fn groove_in(k: u32, cut: Cut, polygon: &[Point]) -> Option<(Point, Point)> {
    chord(polygon, &|point| beyond(k, cut, point))
}

/// Where a groove's handle stands: under the bar for x and z, at its right for y.
pub fn handle(bar: Position, cut: Cut) -> Point {
    let count = f64::from(cut.leaves);
    match cut.axis {
        Axis::X => (-count - HANDLE_GAP / 2.0, -HANDLE_GAP * ROW),
        Axis::Z => (count + 1.0 + HANDLE_GAP / 2.0, -HANDLE_GAP * ROW),
        Axis::Y => {
            let rows = f64::from(bar.k()) * (count + 1.0);
            (f64::from(bar.counts()[2] + 1) - rows / 2.0 + HANDLE_GAP, rows * ROW)
        }
    }
}

/// The polygon is convex, and anticlockwise.
pub fn contains(polygon: &[Point], point: Point) -> bool {
    edges(polygon).all(|(a, b)| (b.0 - a.0) * (point.1 - a.1) >= (b.1 - a.1) * (point.0 - a.0))
}

pub fn is_on_bitter_tile(point: Point) -> bool {
    contains(&BITTER_TILE, point)
}

pub fn distance_to_segment(point: Point, (from, to): (Point, Point)) -> f64 {
    let along = (to.0 - from.0, to.1 - from.1);
    let offset = (point.0 - from.0, point.1 - from.1);
    let share = ((offset.0 * along.0 + offset.1 * along.1) / (along.0 * along.0 + along.1 * along.1)).clamp(0.0, 1.0);
    length((offset.0 - share * along.0, offset.1 - share * along.1))
}

fn length((across, up): Point) -> f64 {
    (across * across + up * up).sqrt()
}

/// The groove that a pointer means, and how much farther off the next best is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cut: Cut,
    pub margin: f64,
}

/// `None` if the point is off the bar and farther than `reach` from every groove and handle.
pub fn aim(bar: Position, point: Point, reach: f64) -> Option<Aim> {
    let outline = outline(bar);
    let is_on_bar = contains(&outline, point);
    let distance = |cut: Cut| {
        let handle = handle(bar, cut);
        let to_handle = length((point.0 - handle.0, point.1 - handle.1));
        let groove = groove_in(bar.k(), cut, &outline);
        let distance = groove.map_or(to_handle, |groove| distance_to_segment(point, groove).min(to_handle));
        // Below the bar only the handles compete, so that a tap on one is never in doubt.
        (cut, if point.1 < 0.0 || (!is_on_bar && cut.axis != Axis::Y) { to_handle } else { distance })
    };
    nearest_two(bar.cuts().map(distance)).filter(|&(_, nearest)| is_on_bar || nearest <= reach).map(|(aim, _)| aim)
}

/// Of cuts with their distances from a pointer, the one that it means, and its distance.
pub fn nearest_two(distances: impl Iterator<Item = (Cut, f64)>) -> Option<(Aim, f64)> {
    let mut best = None;
    let mut nearest = f64::INFINITY;
    let mut next = f64::INFINITY;
    for (cut, distance) in distances {
        if distance < nearest {
            best = Some(cut);
            next = nearest;
            nearest = distance;
        } else {
            next = next.min(distance);
        }
    }
    best.map(|cut| (Aim { cut, margin: next - nearest }, nearest))
}
