//! The crumpled foil that a bar lies on.

use super::{THICKNESS, add_polygon, moved, noise, points_along};
use crate::polygon::{Point, edges, outward, without_repeats};
use crate::puzzles::bar::{Position, shape};

#[derive(Clone, Default, PartialEq)]
pub struct FoilPaths {
    pub sheet: String,
    /// The creases that catch the light, and those that do not.
    pub lit: String,
    pub shaded: String,
}

/// In tiles: the farthest that it shows beyond the bar.
pub fn foil_margin(bar: Position) -> f64 {
    let [x, _, z] = bar.counts();
    0.55 * (f64::from(x + z + 1) / 20.0).max(1.0)
}

impl FoilPaths {
    pub fn of(bar: Position) -> Self {
        let margin = foil_margin(bar);
        let outline = shape::outline(bar).map(|(across, up)| (across, if up > 0.0 { up } else { -THICKNESS }));
        let [(left, _), (right, _), (_, top), _] = outline;
        let middle = ((left + right) / 2.0, 0.4 * top);
        let mut rim: Vec<Point> = Vec::new();
        for edge in edges(&without_repeats(&outline)) {
            let crumpled = |point| moved(point, outward(edge), margin * (0.7 + 0.28 * noise(point, 0)));
            rim.extend(points_along(edge, margin * 1.1).into_iter().map(crumpled));
        }
        let mut paths = Self::default();
        add_polygon(&mut paths.sheet, &rim);
        for (from, to) in edges(&rim) {
            // Between the middle and the rim, so that it stays on the sheet.
            let aside = rim[(noise(from, 1) * rim.len() as f64) as usize];
            let towards = moved(middle, (aside.0 - middle.0, aside.1 - middle.1), 0.3);
            let tip = moved(from, (towards.0 - from.0, towards.1 - from.1), 0.25 + 0.6 * noise(from, 2));
            match noise(from, 3) {
                ..0.36 => add_polygon(&mut paths.lit, &[from, to, tip]),
                ..0.66 => add_polygon(&mut paths.shaded, &[from, to, tip]),
                _ => {}
            }
        }
        paths
    }
}
