//! A figure's data, drawn as plotters series in the units of its axes.

use super::drawing::{DASH, PIN, units};
use super::render_target::Recorder;
use super::{Point, Scale, Theme};
use plotters::prelude::*;

/// The recorder behind it cannot fail, so no method here can.
pub struct Series {
    pub(super) chart: ChartContext<'static, Recorder, Cartesian2d<Scale, Scale>>,
    pub(super) theme: Theme,
}

fn pen(colour: impl Color, width: f64) -> ShapeStyle {
    colour.stroke_width(units(width) as u32)
}

impl Series {
    pub fn line(&mut self, points: Vec<Point>, colour: RGBColor, width: f64) {
        let _ = self.chart.draw_series(LineSeries::new(points, pen(colour, width)));
    }

    pub fn dashed(&mut self, points: Vec<Point>, colour: RGBColor, width: f64) {
        let _ = self.chart.draw_series(DashedLineSeries::new(points, units(DASH), units(DASH), pen(colour, width)));
    }

    /// A line with a rim of paper, to stand on a busy background.
    pub fn cased_line(&mut self, points: Vec<Point>, width: f64) {
        self.line(points.clone(), self.theme.paper, width + 2.5);
        self.line(points, self.theme.ink, width);
    }

    pub fn region(&mut self, corners: Vec<Point>, colour: RGBAColor) {
        let _ = self.chart.draw_series([Polygon::new(corners, colour.filled())]);
    }

    /// The region between two lines over the same values of x.
    pub fn band(&mut self, mut low: Vec<Point>, high: Vec<Point>, colour: RGBAColor) {
        low.extend(high.into_iter().rev());
        self.region(low, colour);
    }

    /// A bar from zero up to each point.
    pub fn bars(&mut self, tops: Vec<Point>, width: f64, colour: RGBColor) {
        let bar = |(x, y): Point| Rectangle::new([(x - width / 2.0, y), (x + width / 2.0, 0.0)], colour.filled());
        let _ = self.chart.draw_series(tops.into_iter().map(bar));
    }

    pub fn dot(&mut self, at: Point, radius: f64, colour: RGBColor) {
        let _ = self.chart.draw_series([Circle::new(at, units(radius), colour.filled())]);
    }

    /// The mark at the current setting.
    pub fn pin(&mut self, at: Point) {
        for (radius, colour) in PIN.into_iter().zip(self.theme.pin()) {
            self.dot(at, radius, colour);
        }
    }
}
