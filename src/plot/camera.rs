//! The view of the cloud. One projection places points, axes and labels, and picks.

use super::{Point, Rect};
use serde::{Deserialize, Serialize};
use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4, PI, SQRT_2, TAU};

/// In the flat view, a step in y is √3 times as long as a step in z − x, which is 1/√2.
const FLAT_STRETCH: f64 = 1.224_744_871_391_589;

/// In the cloud, the y axis is drawn this share of the others' length, whatever its range.
const BOX_HEIGHT: f64 = 0.9;

const FLATTENING_SECONDS: f64 = 1.3;
const RADIANS_PER_PIXEL: f64 = 0.009;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// About the y axis, in radians.
    yaw: f64,
    /// Above the horizontal.
    pitch: f64,
    zoom: f64,
    /// In CSS pixels.
    pan: Point,
    /// 0 for the cloud, 1 for the flat gasket.
    pub flatness: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { yaw: 0.3, pitch: 0.36, zoom: 1.0, pan: (0.0, 0.0), flatness: 0.0 }
    }
}

/// How far the points reach: in x and z, in y, and in |z − x|.
#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    pub side: f64,
    pub height: f64,
    pub spread: f64,
}

impl Camera {
    pub fn turn(&mut self, yaw: f64, pitch: f64) {
        // Kept within half a turn of the flat view, so that flattening goes the short way round.
        self.yaw = FRAC_PI_4 + (self.yaw + yaw - FRAC_PI_4 + PI).rem_euclid(TAU) - PI;
        self.pitch = (self.pitch + pitch).clamp(-1.5, 1.5);
    }

    /// Turns with a pointer that has moved by so many CSS pixels.
    pub fn drag(&mut self, (right, down): Point) {
        self.turn(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
    }

    /// Moves for so many seconds towards the flat view, or away from it.
    pub fn approach(&mut self, is_flat: bool, seconds: f64) {
        let reach = seconds / FLATTENING_SECONDS;
        self.flatness = f64::from(u8::from(is_flat)).clamp(self.flatness - reach, self.flatness + reach);
    }

    pub fn has_reached(&self, is_flat: bool) -> bool {
        self.flatness == f64::from(u8::from(is_flat))
    }

    /// A drag pans a flat view that is zoomed in, and otherwise turns the cloud. Returns whether it is still flat.
    pub fn pull(&mut self, is_flat: bool, by: Point, size: Point) -> bool {
        if is_flat && self.is_zoomed_in() {
            self.slide(by, size);
            return true;
        }
        if self.flatness == 1.0 {
            self.face_front();
        }
        self.drag(by);
        false
    }

    /// Takes up the flat view's angles, so that a turn starts from what is on the screen.
    pub fn face_front(&mut self) {
        self.yaw = FRAC_PI_4;
        self.pitch = 0.0;
    }

    /// Zooms about a point, given from the middle of the view. Zooming out drifts back to the middle.
    pub fn magnify(&mut self, factor: f64, about: Point) {
        let zoom = (self.zoom * factor).clamp(0.5, 16.0);
        let pan = |pan: f64, about: f64| match zoom {
            _ if zoom <= 1.0 => 0.0,
            _ if zoom < self.zoom => pan * (zoom - 1.0) / (self.zoom - 1.0),
            _ => about + (pan - about) * zoom / self.zoom,
        };
        self.pan = (pan(self.pan.0, about.0), pan(self.pan.1, about.1));
        self.zoom = zoom;
    }

    /// Back to the usual angle and zoom, as flat as it was.
    pub fn reset(&mut self) {
        *self = Self { flatness: self.flatness, ..Self::default() };
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.zoom > 1.0
    }

    /// Slides a zoomed view by so many CSS pixels, no farther than keeps some of a view of this size filled.
    pub fn slide(&mut self, (right, down): Point, (width, height): Point) {
        let within = |pan: f64, length: f64| pan.clamp(-length * self.zoom / 2.0, length * self.zoom / 2.0);
        self.pan = (within(self.pan.0 + right, width), within(self.pan.1 + down, height));
    }

    /// `flatness`, eased at both ends.
    pub fn progress(&self) -> f64 {
        self.flatness * self.flatness * (3.0 - 2.0 * self.flatness)
    }

    pub fn projection(&self, extent: Extent, view: Rect) -> Projection {
        let between = |cloud: f64, flat: f64| cloud + (flat - cloud) * self.progress();
        let (sin_yaw, cos_yaw) = libm::sincos(between(self.yaw, FRAC_PI_4));
        let (sin_pitch, cos_pitch) = libm::sincos(between(self.pitch, 0.0));
        let Extent { side, height, spread } = extent;
        let width = (view.width - 76.0).max(20.0);
        let tall = (view.height - 52.0).max(20.0);
        // Seen from above or below, the box stands taller on the screen.
        let box_height = BOX_HEIGHT * cos_pitch + (sin_yaw.abs() + cos_yaw.abs()) * sin_pitch.abs();
        let cloud_scale = (width / SQRT_2).min(tall / box_height.max(1.3)) / side;
        let flat_scale = (width / ((2.0 * spread + 2.0) * FRAC_1_SQRT_2)).min(tall / ((height + 1.5) * FLAT_STRETCH));
        let scale = between(cloud_scale, flat_scale) * self.zoom;
        let y_scale = between(cloud_scale * BOX_HEIGHT * side / height, flat_scale * FLAT_STRETCH) * self.zoom;

        let toward = [cos_yaw * cos_pitch, -sin_pitch * y_scale / scale, sin_yaw * cos_pitch];
        let depth = side * (toward[0].abs() + toward[2].abs()) + height * toward[1].abs();
        let mut projection = Projection {
            across: [-sin_yaw * scale, 0.0, cos_yaw * scale, 0.0],
            down: [cos_yaw * sin_pitch * scale, cos_pitch * y_scale, sin_yaw * sin_pitch * scale, 0.0],
            nearness: [toward[0] / depth, toward[1] / depth, toward[2] / depth, 0.0],
            scale,
        };
        let middle = [side / 2.0, height / 2.0, side / 2.0];
        let (across, down) = projection.place(middle);
        // The odd fraction keeps points that coincide in the flat view off a pixel's edge, where they would split.
        projection.across[3] = view.left + view.width / 2.0 + self.pan.0 - across + between(0.0, 14.0) + 0.013;
        projection.down[3] = view.top + view.height / 2.0 + self.pan.1 - down - between(6.0, 16.0) + 0.013;
        projection.nearness[3] = 0.5 - apply(&projection.nearness, middle);
        projection
    }
}

/// Each row weighs x, y and z, and adds a constant.
#[derive(Clone, Copy)]
pub struct Projection {
    pub across: [f64; 4],
    pub down: [f64; 4],
    /// From 0 at the box's far corner to 1 at its near one.
    pub nearness: [f64; 4],
    /// CSS pixels to a step in x or z, seen side-on.
    pub scale: f64,
}

#[inline(always)]
fn apply(row: &[f64; 4], [x, y, z]: [f64; 3]) -> f64 {
    row[0] * x + row[1] * y + row[2] * z + row[3]
}

impl Projection {
    #[inline(always)]
    pub fn place(&self, point: [f64; 3]) -> Point {
        (apply(&self.across, point), apply(&self.down, point))
    }

    pub fn depth(&self, point: [f64; 3]) -> f64 {
        apply(&self.nearness, point)
    }
}
