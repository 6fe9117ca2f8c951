//! Moulded tiles. All bevels that face one way share a path, so a bar of any size is ten paths.

use super::{add_polygon, moved};
use crate::polygon::{Point, clip, edges, inset, outward, without_repeats};
use crate::puzzles::bar::{Axis, Position, shape};

pub const THICKNESS: f64 = 0.2;
const BEVEL: f64 = 0.125;
/// How far the shine keeps from a tile's edge, and how far down it reaches.
const SHINE_MARGIN: f64 = 0.165;
const SHINE_DEPTH: f64 = 0.2;
/// In tiles. On a wider bar no eye can see a tile's corners, so each groove is bevelled in one piece.
const WIDEST_MOULDED: u32 = 20;
/// On a wider bar a groove's bevel is under a pixel wide.
const WIDEST_BEVELLED: u32 = 64;

#[derive(Clone, Default, PartialEq)]
pub struct TilePaths {
    /// The slab's sides that face the reader.
    pub sides: String,
    /// Those that face up and left, up, and up and right, and then the same downwards.
    pub bevels: [String; 6],
    pub shine: String,
    pub grooves: String,
}

/// The strips into which one direction's grooves part a polygon.
fn strips(bar: Position, axis: Axis, polygon: &[Point]) -> Vec<Vec<Point>> {
    let mut strips = Vec::new();
    let mut rest = polygon.to_vec();
    for cut in bar.cuts().filter(|cut| cut.axis == axis) {
        let beyond = |point| shape::beyond(bar.k(), cut, point);
        if rest.iter().any(|&corner| beyond(corner) < 0.0) {
            strips.push(clip(&rest, &|point| -beyond(point)));
            rest = clip(&rest, &beyond);
        }
    }
    strips.push(rest);
    strips.retain(|strip| strip.len() >= 3);
    strips
}

fn facing(edge: (Point, Point)) -> usize {
    let (across, up) = outward(edge);
    3 * usize::from(up < 0.0) + usize::from(across > -0.1) + usize::from(across > 0.1)
}

impl TilePaths {
    /// `polygon` is the bar, or a part of it that grooves bound.
    pub fn of(bar: Position, polygon: &[Point]) -> Self {
        let polygon = without_repeats(polygon);
        let [x, _, z] = bar.counts();
        let mut paths = Self::default();
        if x + z < WIDEST_MOULDED {
            let split = |parts: Vec<Vec<Point>>, axis| parts.iter().flat_map(|part| strips(bar, axis, part)).collect();
            for tile in [Axis::Y, Axis::X, Axis::Z].into_iter().fold(vec![polygon.clone()], split) {
                paths.add_bevels(&tile, |_| true);
                paths.add_shine(&tile);
            }
        } else {
            paths.add_bevels(&polygon, |_| true);
            for (axis, walls) in Axis::ALL.into_iter().zip([[0, 5], [1, 4], [2, 3]]).filter(|_| x + z < WIDEST_BEVELLED)
            {
                for strip in strips(bar, axis, &polygon) {
                    paths.add_bevels(&strip, |facing| walls.contains(&facing));
                }
            }
        }
        add_polygon(&mut paths.grooves, &polygon);
        for (from, to) in bar.cuts().filter_map(|cut| shape::groove_in(bar.k(), cut, &polygon)) {
            super::add_line(&mut paths.grooves, [from, to]);
        }
        let lowered = |corner| moved(corner, (0.0, -1.0), THICKNESS);
        for (from, to) in edges(&polygon).filter(|&edge| outward(edge).1 < 0.0) {
            add_polygon(&mut paths.sides, &[from, to, lowered(to), lowered(from)]);
        }
        paths
    }

    fn add_bevels(&mut self, tile: &[Point], is_wanted: impl Fn(usize) -> bool) {
        let top = inset(tile, BEVEL);
        for (foot, top) in edges(tile).zip(edges(&top)).filter(|&(foot, _)| is_wanted(facing(foot))) {
            add_polygon(&mut self.bevels[facing(foot)], &[foot.0, foot.1, top.1, top.0]);
        }
    }

    fn add_shine(&mut self, tile: &[Point]) {
        let face = inset(tile, SHINE_MARGIN);
        let towards_light = |(across, up): Point| up - 0.35 * across;
        let nearest = face.iter().copied().map(towards_light).fold(f64::MIN, f64::max);
        add_polygon(&mut self.shine, &clip(&face, &|point| towards_light(point) - nearest + SHINE_DEPTH));
    }
}
