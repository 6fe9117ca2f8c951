//! The lines on the bag's heatmap along which the chance is the same.

use crate::plot::{Point, thinned};

/// How far from a half a line may be. The larger the map, the nearer to a half are those that it has room for.
const GAPS: [f64; 9] = [0.02, 0.01, 0.005, 0.002, 0.001, 0.000_5, 0.000_2, 0.000_1, 0.000_05];
/// As a share of the map's side: the least room between two lines, where they leave it.
const ROOM: f64 = 0.13;
/// For the lines on one side of a half, how far along each is labelled.
const LABEL_PLACES: [f64; 2] = [0.62, 0.86];

/// Its points are milk and dark counts.
pub struct Contour {
    /// Its chance, less a half.
    pub gap: f64,
    pub points: Vec<Point>,
    pub label_at: Point,
}

/// `chances` has a row of `size` dark counts for each milk count. More milk always means a greater chance.
pub fn contours(chances: &[f64], size: usize) -> Vec<Contour> {
    let side = size as f64;
    let milk_at = |chance: f64, dark: usize| {
        let of = |milk: usize| chances[milk * size + dark];
        let above = (0..size).find(|&milk| of(milk) >= chance).filter(|&milk| milk > 0)?;
        Some(above as f64 + (chance - of(above - 1)) / (of(above) - of(above - 1)))
    };
    let even =
        Contour { gap: 0.0, points: vec![(0.5, 0.5), (side + 0.5, side + 0.5)], label_at: (0.75 * side, 0.75 * side) };
    let mut lines = vec![even];
    let mut places = LABEL_PLACES.into_iter();
    let mut last_end = 0.0;
    for gap in GAPS {
        let Some(end) = milk_at(0.5 - gap, size - 1).map(|milk| milk / side) else { continue };
        if end - last_end < ROOM || end > 1.0 - 2.0 * ROOM {
            continue;
        }
        let Some(place) = places.next() else { break };
        let point = |dark: usize| Some((milk_at(0.5 - gap, dark)?, dark as f64 + 1.0));
        let points = Vec::from_iter(thinned(size, 100).into_iter().filter_map(point));
        let label_at = points.iter().copied().find(|point| point.1 >= place * side).unwrap_or((end * side, side));
        // The rules treat both kinds alike, so each line has a mirror image.
        let mirrored = |(milk, dark): Point| (dark, milk);
        lines.push(Contour {
            gap,
            points: points.iter().copied().map(mirrored).collect(),
            label_at: mirrored(label_at),
        });
        lines.push(Contour { gap: -gap, points, label_at });
        last_end = end;
    }
    lines
}
