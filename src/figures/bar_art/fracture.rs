//! What a break leaves: a rough edge, and crumbs.

use super::{add_polygon, moved, noise, points_along};
use crate::polygon::{Point, edges, outward, without_repeats};
use crate::puzzles::bar::{Cut, Position, shape};

/// Along each edge of the polygon that one of these cuts has made.
pub fn rough_edges(k: u32, polygon: &[Point], cuts: &[Cut]) -> String {
    let is_broken = |&(from, to): &(Point, Point)| {
        cuts.iter().any(|&cut| [from, to].iter().all(|&end| shape::beyond(k, cut, end).abs() < 1e-6))
    };
    let mut path = String::new();
    for edge in edges(&without_repeats(polygon)).filter(is_broken) {
        let points = points_along(edge, 0.16);
        let between = &points[1..points.len() - 1];
        let outer = between.iter().map(|&point| moved(point, outward(edge), 0.01 + 0.1 * noise(point, 0)));
        let inner = between.iter().map(|&point| moved(point, outward(edge), -0.04 - 0.09 * noise(point, 1)));
        let band = [edge.0].into_iter().chain(outer).chain([edge.1]).chain(inner.rev());
        add_polygon(&mut path, &Vec::from_iter(band));
    }
    path
}

/// Three handfuls along a groove, which scatter in different ways.
pub fn crumbs(bar: Position, cut: Cut) -> [String; 3] {
    let mut handfuls = <[String; 3]>::default();
    let size = super::foil_margin(bar) / 0.55;
    let groove = shape::groove_in(bar.k(), cut, &shape::outline(bar));
    for (index, point) in groove.iter().flat_map(|&groove| points_along(groove, 0.27 * size)).enumerate() {
        let middle = moved(point, (noise(point, 2) - 0.5, noise(point, 3) - 0.5), 0.3 * size);
        let ways = [(4, (1.0, -0.3)), (5, (0.0, 1.0)), (6, (-0.8, -0.7))];
        let corners = ways.map(|(stream, way)| moved(middle, way, size * (0.03 + 0.08 * noise(point, stream))));
        add_polygon(&mut handfuls[index % 3], &corners);
    }
    handfuls
}
