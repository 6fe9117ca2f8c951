//! The two ways in which a bar is drawn, as far as its handles and the pointer care.

use crate::figures::bar_art::{TILE, foil_margin};
use crate::figures::cubes::Cubes;
use crate::plot::{Point, Rect};
use crate::puzzles::bar::shape::{self, Aim};
use crate::puzzles::bar::{Cut, Position};

/// The room that a bar takes, alone or with its foil and its handles.
pub fn bounds(bar: Position, has_handles: bool) -> Rect {
    let [(left, _), (right, _), (_, top), _] = shape::outline(bar);
    let [side, below] = if has_handles { [foil_margin(bar) + 0.05, foil_margin(bar) + 0.65] } else { [0.15, 0.4] };
    // The lowest level groove's handle stands out a little.
    let width = right - left + 2.0 * side + if has_handles { 0.15 } else { 0.0 };
    let height = side + top + below;
    Rect { left: (left - side) * TILE, top: -(top + side) * TILE, width: width * TILE, height: height * TILE }
}

#[derive(Clone, PartialEq)]
pub enum Geometry {
    Tiles(Position),
    Cubes(Cubes),
}

impl Geometry {
    pub fn counts(&self) -> [u32; 3] {
        match self {
            Self::Tiles(bar) => bar.counts(),
            Self::Cubes(cubes) => cubes.counts,
        }
    }

    pub fn counts_after(&self, cut: Cut) -> [u32; 3] {
        match self {
            Self::Tiles(bar) => bar.play(cut).unwrap_or(*bar).counts(),
            Self::Cubes(cubes) => cubes.counts_after(cut),
        }
    }

    pub fn handle(&self, cut: Cut) -> Point {
        match self {
            Self::Tiles(bar) => shape::handle(*bar, cut),
            Self::Cubes(cubes) => cubes.handle(cut),
        }
    }

    pub fn is_bitter(&self, point: Point) -> bool {
        match self {
            Self::Tiles(_) => shape::is_on_bitter_tile(point),
            Self::Cubes(cubes) => cubes.is_on_bitter_cube(point),
        }
    }

    pub fn aim(&self, point: Point, reach: f64) -> Option<Aim> {
        match self {
            Self::Tiles(bar) => shape::aim(*bar, point, reach),
            Self::Cubes(cubes) => cubes.aim(point, reach),
        }
    }

    /// The same, but only if the groove is within `reach`, even for a point on the bar.
    pub fn groove_within(&self, point: Point, reach: f64) -> Option<Cut> {
        let cut = self.aim(point, reach)?.cut;
        let Self::Tiles(bar) = *self else { return Some(cut) };
        let groove = shape::groove_in(bar.k(), cut, &shape::outline(bar))?;
        (shape::distance_to_segment(point, groove) <= reach).then_some(cut)
    }

    /// The room that it takes, with or without its handles.
    pub fn bounds(&self, has_handles: bool) -> Rect {
        match self {
            Self::Tiles(bar) => bounds(*bar, has_handles),
            Self::Cubes(cubes) => {
                let [left, right, top] = cubes.extent();
                let rim = if has_handles { 1.15 } else { 0.1 };
                let left = left - rim;
                let right = right + rim;
                let top = top + 0.1;
                let foot = rim / 2.0;
                Rect { left: left * TILE, top: -top * TILE, width: (right - left) * TILE, height: (top + foot) * TILE }
            }
        }
    }

    /// In tiles: how crowded its handles are.
    pub fn size(&self) -> u32 {
        let [x, y, z] = self.counts();
        x + z + 1 + if let Self::Cubes(_) = self { y } else { 0 }
    }
}
