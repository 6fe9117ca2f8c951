//! Reading a drawn figure back, as a reader would: by its colours and the labels on its axes.

use bittersweet::plot::{Drawing, Figure, Mark, Point, Raster, Theme, UNITS_PER_PIXEL};
use plotters::style::RGBColor;
use std::sync::Arc;

pub const SIZE: Point = (600.0, 500.0);

/// Every role has a colour of its own.
pub const THEME: Theme = Theme {
    paper: RGBColor(255, 255, 255),
    ink: RGBColor(1, 1, 1),
    muted: RGBColor(2, 2, 2),
    grid: RGBColor(3, 3, 3),
    accent: RGBColor(200, 0, 0),
    player_a: RGBColor(0, 200, 0),
    player_b: RGBColor(0, 0, 200),
    tints: [RGBColor(243, 211, 160), RGBColor(188, 216, 232)],
    near: RGBColor(10, 10, 0),
    far: RGBColor(200, 200, 0),
};

pub fn measure(text: &str, _: bool) -> f64 {
    text.chars().count() as f64 * 0.6
}

pub fn marks(figure: &dyn Figure, size: Point) -> Vec<Mark> {
    Drawing::marks_of(Some(figure), size, 1.0, THEME, measure)
}

fn pixels(&(across, down): &(i32, i32)) -> Point {
    (f64::from(across) / UNITS_PER_PIXEL, f64::from(down) / UNITS_PER_PIXEL)
}

pub struct Picture(pub Vec<Mark>);

impl Picture {
    pub fn of(figure: &dyn Figure) -> Self {
        Self(marks(figure, SIZE))
    }

    pub fn texts(&self) -> Vec<(String, Point)> {
        let text =
            |mark: &Mark| if let Mark::Text(text, at, _) = mark { Some((text.clone(), pixels(at))) } else { None };
        self.0.iter().filter_map(text).collect()
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.contains(words))
    }

    pub fn raster(&self) -> Arc<Raster> {
        self.0
            .iter()
            .find_map(|mark| if let Mark::Image { raster, .. } = mark { Some(raster.clone()) } else { None })
            .unwrap()
    }

    /// The values at a place, going by the first and last label of each axis. Labels such as 10⁴ are skipped.
    fn values(&self, (across, down): Point, warp: fn(f64) -> f64) -> Point {
        let numbers: Vec<(f64, Point)> =
            self.texts().into_iter().filter_map(|(text, at)| Some((text.parse().ok()?, at))).collect();
        let read = |ticks: Vec<Point>, place: f64| {
            let first = ticks[0];
            let last = ticks[ticks.len() - 1];
            first.0 + (place - first.1) / (last.1 - first.1) * (last.0 - first.0)
        };
        let below = numbers.iter().filter(|(_, at)| at.1 > SIZE.1 - 41.0).map(|&(value, at)| (warp(value), at.0));
        let beside = numbers.iter().filter(|(_, at)| at.0 < 57.0).map(|&(value, at)| (value, at.1));
        (read(below.collect(), across), read(beside.collect(), down))
    }

    /// The shapes of one kind and colour inside the axes, with their corners in the axes' values.
    fn shapes(&self, colour: RGBColor, is_filled: bool, warp: fn(f64) -> f64) -> Vec<Vec<Point>> {
        let corners = |mark: &Mark| match mark {
            Mark::Path(points, pen) | Mark::Polygon(points, pen) => {
                let is_wanted = RGBColor(pen.color.0, pen.color.1, pen.color.2) == colour && pen.filled == is_filled;
                is_wanted.then(|| points.iter().map(pixels).collect::<Vec<_>>())
            }
            _ => None,
        };
        // A legend lies wholly above this, and the paper begins at the top.
        let is_inside = |points: &Vec<Point>| points.iter().any(|point| point.1 >= 69.0) && points[0].1 > 0.0;
        let valued = |points: Vec<Point>| points.into_iter().map(|point| self.values(point, warp)).collect();
        self.0.iter().filter_map(corners).filter(is_inside).map(valued).collect()
    }

    pub fn lines(&self, colour: RGBColor) -> Vec<Vec<Point>> {
        self.shapes(colour, false, |value| value)
    }

    pub fn regions(&self, colour: RGBColor) -> Vec<Vec<Point>> {
        self.shapes(colour, true, |value| value)
    }

    /// With the logarithm of the value across.
    pub fn on_decades(&self, colour: RGBColor, is_filled: bool) -> Vec<Vec<Point>> {
        self.shapes(colour, is_filled, f64::log10)
    }

    /// The mark at the current setting.
    pub fn pin(&self) -> Option<Point> {
        let is_pin = |at: &(i32, i32), radius: u32| radius == 52 && pixels(at).1 >= 69.0;
        self.0.iter().find_map(|mark| match mark {
            Mark::Circle(at, radius, _) if is_pin(at, *radius) => Some(self.values(pixels(at), |value| value)),
            _ => None,
        })
    }
}
