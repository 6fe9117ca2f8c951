//! A bar of any shape in cubes, seen from above the bitter corner. Lengths are in cube edges on the page, up positive.
//!
//! The columns rise away from the eye, so no face hides another, and they can be drawn in any order.

use crate::polygon::Point;
use crate::puzzles::bar::shape::{Aim, ROW, contains, distance_to_segment, nearest_two};
use crate::puzzles::bar::{Axis, Cut};
use crate::puzzles::lab::Shape;
use std::sync::Arc;

/// How far a groove's handle stands off the bar.
const HANDLE_GAP: f64 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Cubes {
    pub shape: Arc<Shape>,
    pub counts: [u32; 3],
}

/// A face that can be seen: of the cube `[x, y, z]`, the one that is square to `axis`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub cube: [u32; 3],
    pub axis: Axis,
}

/// x runs back to the left, y up, and z back to the right.
fn project([x, y, z]: [f64; 3]) -> Point {
    ((z - x) * ROW, (x + z) / 2.0 + y)
}

fn corner(at: [u32; 3]) -> Point {
    project(at.map(f64::from))
}

impl Face {
    /// Anticlockwise.
    pub fn corners(self) -> [Point; 4] {
        let offsets = match self.axis {
            Axis::X => [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
            Axis::Y => [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]],
            Axis::Z => [[0, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0]],
        };
        offsets.map(|offset| corner([0, 1, 2].map(|index| self.cube[index] + offset[index])))
    }

    pub fn is_bitter(self) -> bool {
        self.cube == [0; 3]
    }

    /// Whether it is on the piece that a cut breaks off.
    pub fn goes_with(self, cut: Cut) -> bool {
        self.cube[cut.axis as usize] > cut.leaves
    }
}

impl Cubes {
    /// The cubes in a column.
    fn height(&self, x: u32, z: u32) -> u32 {
        self.shape.height(x, z).map_or(0, |height| height.min(self.counts[1]) + 1)
    }

    /// The bar that a cut leaves.
    pub fn counts_after(&self, cut: Cut) -> [u32; 3] {
        let mut counts = self.counts;
        counts[cut.axis as usize] = cut.leaves.min(counts[cut.axis as usize]);
        [counts[0], counts[1].min(self.height(counts[0], counts[2]).saturating_sub(1)), counts[2]]
    }

    pub fn faces(&self) -> Vec<Face> {
        let mut faces = Vec::new();
        for (x, z) in (0..=self.counts[0]).flat_map(|x| (0..=self.counts[2]).map(move |z| (x, z))) {
            let height = self.height(x, z);
            let in_front = [
                (Axis::X, x.checked_sub(1).map(|x| self.height(x, z))),
                (Axis::Z, z.checked_sub(1).map(|z| self.height(x, z))),
            ];
            for (axis, hidden) in in_front {
                faces.extend((hidden.unwrap_or(0)..height).map(|y| Face { cube: [x, y, z], axis }));
            }
            faces.push(Face { cube: [x, height - 1, z], axis: Axis::Y });
        }
        faces
    }

    /// Where a cut's plane meets the surface, from its handle's end.
    pub fn groove(&self, cut: Cut) -> Vec<Point> {
        let [x, _, z] = self.counts;
        let plane = cut.leaves + 1;
        match cut.axis {
            Axis::X => {
                let steps = (0..=z).flat_map(|w| [w, w + 1].map(|edge| [plane, self.height(cut.leaves, w), edge]));
                [[plane, 0, 0]].into_iter().chain(steps).map(corner).collect()
            }
            Axis::Z => {
                let steps = (0..=x).flat_map(|u| [u, u + 1].map(|edge| [edge, self.height(u, cut.leaves), plane]));
                [[0, 0, plane]].into_iter().chain(steps).map(corner).collect()
            }
            Axis::Y => {
                let starts = (0..=z).rev().map_while(|w| Some((w, (0..=x).find(|&u| self.height(u, w) > plane)?)));
                let mut steps: Vec<_> = starts.flat_map(|(w, u)| [w + 1, w].map(|edge| [u, plane, edge])).collect();
                steps.extend(steps.last().map(|&[_, _, front]| [x + 1, plane, front]));
                steps.into_iter().map(corner).collect()
            }
        }
    }

    /// On the floor for x and z, and off the right edge for y.
    pub fn handle(&self, cut: Cut) -> Point {
        let plane = f64::from(cut.leaves + 1);
        match cut.axis {
            Axis::X => project([plane, 0.0, -HANDLE_GAP]),
            Axis::Z => project([-HANDLE_GAP, 0.0, plane]),
            Axis::Y => self
                .groove(cut)
                .first()
                .map_or((0.0, 0.0), |&(across, up)| (across + HANDLE_GAP * ROW, up + HANDLE_GAP / 2.0)),
        }
    }

    /// Left, right and top. The foot of the bitter cube is at the origin.
    pub fn extent(&self) -> [f64; 3] {
        let [x, y, z] = self.counts.map(|count| f64::from(count + 1));
        [-x * ROW, z * ROW, project([x, y, z]).1]
    }

    pub fn is_on_bitter_cube(&self, point: Point) -> bool {
        let faces = Axis::ALL.into_iter().filter(|&axis| axis != Axis::Y || self.height(0, 0) == 1);
        faces.map(|axis| Face { cube: [0; 3], axis }).any(|face| contains(&face.corners(), point))
    }

    /// `None` if the point is farther than `reach` from every groove and handle.
    pub fn aim(&self, point: Point, reach: f64) -> Option<Aim> {
        let distance = |cut: Cut| {
            let groove = self.groove(cut);
            let handle = self.handle(cut);
            let stretches = groove.windows(2).filter(|ends| ends[0] != ends[1]);
            let to_handle = (point.0 - handle.0).hypot(point.1 - handle.1);
            (cut, stretches.map(|ends| distance_to_segment(point, (ends[0], ends[1]))).fold(to_handle, f64::min))
        };
        nearest_two(Cut::all(self.counts).map(distance)).filter(|&(_, nearest)| nearest <= reach).map(|(aim, _)| aim)
    }
}
