//! A bar of chocolate as SVG paths. Shapes are measured in tiles with up positive, and paths in hundredths of a tile.

mod foil;
mod fracture;
mod tiles;

pub use foil::{FoilPaths, foil_margin};
pub use fracture::{crumbs, rough_edges};
pub use tiles::{THICKNESS, TilePaths};

use crate::polygon::Point;
use crate::puzzles::seed::mix;
use std::fmt::Write;

pub const TILE: f64 = 100.0;

/// In whole units, since writing floats would take most of a large bar's time.
pub fn add_line(path: &mut String, points: impl IntoIterator<Item = Point>) {
    for (index, (across, up)) in points.into_iter().enumerate() {
        let [across, down] = [across, -up].map(|length| (length * TILE).round() as i32);
        let _ = write!(path, "{}{across} {down}", if index == 0 { 'M' } else { ' ' });
    }
}

pub fn add_polygon(path: &mut String, corners: &[Point]) {
    if !corners.is_empty() {
        add_line(path, corners.iter().copied());
        path.push('Z');
    }
}

pub fn polygon_path(corners: &[Point]) -> String {
    let mut path = String::new();
    add_polygon(&mut path, corners);
    path
}

/// From 0 to 1, and always the same at one place, so that nothing shimmers when it is drawn again.
fn noise((across, up): Point, stream: u64) -> f64 {
    let [across, up] = [across, up].map(|length| (length * TILE).round() as i64 as u64);
    (mix(across << 32 ^ up << 4 ^ stream) >> 40) as f64 / f64::from(1 << 24)
}

/// Evenly spaced, about `step` apart, with both ends.
fn points_along((from, to): (Point, Point), step: f64) -> Vec<Point> {
    let way = (to.0 - from.0, to.1 - from.1);
    let count = ((way.0 * way.0 + way.1 * way.1).sqrt() / step).round().max(1.0);
    Vec::from_iter((0..=count as u32).map(|index| moved(from, way, f64::from(index) / count)))
}

fn moved(point: Point, way: Point, distance: f64) -> Point {
    (point.0 + way.0 * distance, point.1 + way.1 * distance)
}
