//! What a figure draws on, in CSS pixels: its headings, labels and rasters. Its data goes through `Series`.

use super::render_target::{FONT, Recorder};
use super::{Figure, Mark, Point, Raster, TextWidth, Theme, UNITS_PER_PIXEL};
use plotters::coord::Shift;
use plotters::drawing::{DrawingArea, IntoDrawingArea};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontFamily, FontStyle, RGBAColor, RGBColor, TextStyle};
use plotters_backend::BackendCoord;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// As an SVG has it.
    pub fn view_box(self) -> String {
        format!("{:.0} {:.0} {:.0} {:.0}", self.left, self.top, self.width, self.height)
    }

    pub(super) fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Self {
            left,
            top,
            width: self.right().max(other.right()) - left,
            height: self.bottom().max(other.bottom()) - top,
        }
    }

    /// Clockwise from the top left.
    pub(super) fn corners(self) -> [Point; 4] {
        [(self.left, self.top), (self.right(), self.top), (self.right(), self.bottom()), (self.left, self.bottom())]
    }
}

pub(super) const LABEL_SIZE: f64 = 12.0;
/// A label that would not fit may shrink to this share of its size.
pub(super) const SMALLEST: f64 = 0.7;
pub(super) const DASH: f64 = 5.0;
const SLIP_MARGIN: f64 = 2.5;
/// The radii of the mark at the current setting.
pub(super) const PIN: [f64; 3] = [8.0, 6.5, 3.5];

pub(super) fn units(pixels: f64) -> i32 {
    (pixels * UNITS_PER_PIXEL).round() as i32
}

fn coordinate((across, down): Point) -> BackendCoord {
    (units(across), units(down))
}

pub struct Drawing {
    pub size: Point,
    /// Device pixels to a CSS pixel, for figures that fill a pixel buffer at full resolution.
    pub ratio: f64,
    pub theme: Theme,
    recorder: Recorder,
}

impl Drawing {
    /// With no figure, only the paper.
    pub fn marks_of(
        figure: Option<&dyn Figure>,
        size: Point,
        ratio: f64,
        theme: Theme,
        measure: TextWidth,
    ) -> Vec<Mark> {
        let recorder =
            Recorder { size: (units(size.0) as u32, units(size.1) as u32), measure, marks: Default::default() };
        let drawing = Self { size, ratio, theme, recorder };
        drawing.blank(0.0, size.1 + 1.0);
        if let Some(figure) = figure {
            figure.draw(&drawing);
        }
        drawing.recorder.marks.take()
    }

    pub(super) fn area(&self) -> DrawingArea<Recorder, Shift> {
        self.recorder.clone().into_drawing_area()
    }

    fn add(&self, mark: Mark) {
        self.recorder.marks.borrow_mut().push(mark);
    }

    /// Covers a band of the sheet with paper.
    pub fn blank(&self, top: f64, height: f64) {
        self.fill(&Rect { left: 0.0, top, width: self.size.0 + 1.0, height }.corners(), self.theme.paper.into());
    }

    pub fn line(&self, points: &[Point], colour: RGBAColor, width: f64) {
        self.add(Mark::Path(
            points.iter().copied().map(coordinate).collect(),
            colour.stroke_width(units(width) as u32),
        ));
    }

    pub fn fill(&self, polygon: &[Point], colour: RGBAColor) {
        self.add(Mark::Polygon(polygon.iter().copied().map(coordinate).collect(), colour.filled()));
    }

    pub fn outline(&self, rect: Rect, colour: RGBColor, width: f64) {
        // Round to the second corner again, so that the first is joined like the rest.
        self.line(&Vec::from_iter(rect.corners().into_iter().cycle().take(6)), colour.into(), width);
    }

    pub fn dot(&self, at: Point, radius: f64, colour: RGBColor) {
        self.add(Mark::Circle(coordinate(at), units(radius) as u32, colour.filled()));
    }

    /// A dot, drawn out by `reach` to each side.
    pub fn pill(&self, (across, down): Point, reach: f64, radius: f64, colour: RGBColor) {
        self.dot((across - reach, down), radius, colour);
        if reach > 0.0 {
            self.dot((across + reach, down), radius, colour);
            self.fill(
                &Rect { left: across - reach, top: down - radius, width: 2.0 * reach, height: 2.0 * radius }.corners(),
                colour.into(),
            );
        }
    }

    pub fn pin(&self, at: Point) {
        for (radius, colour) in PIN.into_iter().zip(self.theme.pin()) {
            self.dot(at, radius, colour);
        }
    }

    pub fn image(&self, rect: Rect, raster: Arc<Raster>, smooth: bool) {
        self.add(Mark::Image { rect, raster, smooth });
    }

    pub(super) fn font(size: f64, style: FontStyle, colour: RGBAColor) -> TextStyle<'static> {
        FontDesc::new(FontFamily::Name(FONT), size * UNITS_PER_PIXEL, style).color(&colour)
    }

    fn write(&self, text: &str, at: Point, align: HPos, font: TextStyle<'static>) {
        self.add(Mark::Text(text.into(), coordinate(at), font.pos(Pos::new(align, VPos::Center))));
    }

    pub fn label(&self, text: &str, at: Point, align: HPos, colour: RGBAColor) {
        self.write(text, at, align, Self::font(LABEL_SIZE, FontStyle::Normal, colour));
    }

    /// A legend's label, at a share of the usual size.
    pub(super) fn entry(&self, text: &str, at: Point, fit: f64) {
        self.write(text, at, HPos::Left, Self::font(LABEL_SIZE * fit, FontStyle::Normal, self.theme.ink.into()));
    }

    /// Centred, and of any size.
    pub fn number(&self, text: &str, at: Point, size: f64, colour: RGBColor) {
        self.write(text, at, HPos::Center, Self::font(size, FontStyle::Normal, colour.into()));
    }

    pub fn label_width(&self, text: &str) -> f64 {
        (self.recorder.measure)(text, false) * LABEL_SIZE
    }

    pub(super) fn bold_label(&self, text: &str, at: Point, colour: RGBAColor) {
        self.write(text, at, HPos::Center, Self::font(LABEL_SIZE + 1.0, FontStyle::Bold, colour));
    }

    /// A bold label on a slip of paper, to stand on a busy background.
    pub fn tag(&self, text: &str, at: Point) {
        let width = (self.recorder.measure)(text, true) * (LABEL_SIZE + 1.0) + 14.0;
        let at = (at.0.min(self.size.0 - width / 2.0).max(width / 2.0), at.1);
        let slip = Rect { left: at.0 - width / 2.0, top: at.1 - 11.0, width, height: 22.0 };
        self.fill(&slip.corners(), self.theme.paper.mix(0.92));
        self.bold_label(text, at, self.theme.ink.into());
    }

    /// A label on a slip that hides the lines under it. `at` is the middle of its left edge.
    pub fn slip(&self, text: &str, at: Point, colour: RGBColor, paper: RGBAColor) {
        let slip = Rect { left: at.0, top: at.1 - 7.5, width: self.slip_width(text), height: 15.0 };
        self.fill(&slip.corners(), paper);
        self.label(text, (at.0 + SLIP_MARGIN, at.1), HPos::Left, colour.into());
    }

    pub fn slip_width(&self, text: &str) -> f64 {
        self.label_width(text) + 2.0 * SLIP_MARGIN
    }

    /// A line of the heading, made smaller if it would not fit.
    fn heading(&self, text: &str, middle: f64, size: f64, style: FontStyle, colour: RGBColor) {
        let width = (self.recorder.measure)(text, matches!(style, FontStyle::Bold));
        let size = size.min((self.size.0 - 16.0) / width);
        self.write(text, (10.0, middle), HPos::Left, Self::font(size, style, colour.into()));
    }

    pub fn title(&self, text: &str) {
        self.heading(text, 17.0, 15.0, FontStyle::Bold, self.theme.ink);
    }

    pub(super) fn subtitle(&self, text: &str) {
        self.heading(text, 36.0, LABEL_SIZE, FontStyle::Normal, self.theme.muted);
    }
}
