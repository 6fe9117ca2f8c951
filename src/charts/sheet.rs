//! What a figure draws on, in CSS pixels.

use super::surface::{FONT, Recorder, text_width};
use super::{Figure, Mark, Point, Raster, Theme, UNITS_PER_PIXEL};
use plotters::coord::Shift;
use plotters::drawing::{DrawingArea, IntoDrawingArea};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{Color, FontDesc, FontStyle, RGBAColor, RGBColor, TextStyle};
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

    pub(super) fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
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

pub(super) fn units(pixels: f64) -> i32 {
    (pixels * UNITS_PER_PIXEL).round() as i32
}

fn coordinate((across, down): Point) -> BackendCoord {
    (units(across), units(down))
}

pub struct Sheet {
    pub size: Point,
    /// Device pixels to a CSS pixel, for figures that fill a pixel buffer at full resolution.
    pub ratio: f64,
    pub theme: Theme,
    recorder: Recorder,
}

impl Sheet {
    /// With no figure, only the paper.
    pub fn marks_of(figure: Option<&dyn Figure>, size: Point, ratio: f64, theme: Theme) -> Vec<Mark> {
        let recorder = Recorder { size: (units(size.0) as u32, units(size.1) as u32), marks: Default::default() };
        let sheet = Self { size, ratio, theme, recorder };
        sheet.blank(0.0, size.1 + 1.0);
        if let Some(figure) = figure {
            figure.draw(&sheet);
        }
        sheet.recorder.marks.take()
    }

    pub(super) fn area(&self) -> DrawingArea<Recorder, Shift> {
        self.recorder.clone().into_drawing_area()
    }

    fn add(&self, mark: Mark) {
        self.recorder.marks.borrow_mut().push(mark);
    }

    /// Covers a band of the sheet with paper.
    pub(super) fn blank(&self, top: f64, height: f64) {
        self.fill(&Rect { left: 0.0, top, width: self.size.0 + 1.0, height }.corners(), self.theme.paper.into());
    }

    pub(super) fn line(&self, points: &[Point], colour: RGBAColor, width: f64) {
        self.add(Mark::Path(
            points.iter().copied().map(coordinate).collect(),
            colour.stroke_width(units(width) as u32),
        ));
    }

    pub(super) fn dashed(&self, points: &[Point], colour: RGBAColor, width: f64) {
        const DASH: f64 = 5.0;
        let (mut dash, mut room, mut inked) = (points[..points.len().min(1)].to_vec(), DASH, true);
        for pair in points.windows(2) {
            let (run, rise) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let length = (run * run + rise * rise).sqrt();
            while room < length {
                let turn = (pair[0].0 + run * room / length, pair[0].1 + rise * room / length);
                dash.push(turn);
                if inked {
                    self.line(&dash, colour, width);
                }
                (dash, room, inked) = (vec![turn], room + DASH, !inked);
            }
            room -= length;
            dash.push(pair[1]);
        }
        if inked {
            self.line(&dash, colour, width);
        }
    }

    pub(super) fn fill(&self, polygon: &[Point], colour: RGBAColor) {
        self.add(Mark::Polygon(polygon.iter().copied().map(coordinate).collect(), colour.filled()));
    }

    pub(super) fn dot(&self, at: Point, radius: f64, colour: RGBColor) {
        self.add(Mark::Circle(coordinate(at), units(radius) as u32, colour.filled()));
    }

    /// The mark at the current setting. Its rings show on any background.
    pub(super) fn pin(&self, at: Point) {
        for (radius, colour) in [(8.0, self.theme.paper), (6.5, self.theme.ink), (3.5, self.theme.paper)] {
            self.dot(at, radius, colour);
        }
    }

    pub(super) fn image(&self, rect: Rect, raster: Arc<Raster>, smooth: bool) {
        self.add(Mark::Image { rect, raster, smooth });
    }

    pub(super) fn font(size: f64, style: FontStyle, colour: RGBAColor) -> TextStyle<'static> {
        FontDesc::new(FONT, size * UNITS_PER_PIXEL, style).color(&colour)
    }

    fn write(&self, text: &str, at: Point, align: HPos, font: TextStyle<'static>) {
        self.add(Mark::Text(text.into(), coordinate(at), font.pos(Pos::new(align, VPos::Center))));
    }

    pub(super) fn label(&self, text: &str, at: Point, align: HPos, colour: RGBAColor) {
        self.write(text, at, align, Self::font(LABEL_SIZE, FontStyle::Normal, colour));
    }

    pub(super) fn bold_label(&self, text: &str, at: Point, colour: RGBAColor) {
        self.write(text, at, HPos::Center, Self::font(LABEL_SIZE + 1.0, FontStyle::Bold, colour));
    }

    /// A bold label on a slip of paper, to stand on a busy background.
    pub(super) fn tag(&self, text: &str, at: Point) {
        let width = text_width(text, LABEL_SIZE + 1.0) + 14.0;
        let slip = Rect { left: at.0 - width / 2.0, top: at.1 - 11.0, width, height: 22.0 };
        self.fill(&slip.corners(), self.theme.paper.mix(0.92));
        self.bold_label(text, at, self.theme.ink.into());
    }

    pub(super) fn title(&self, text: &str) {
        let size = ((self.size.0 - 16.0) / text_width(text, 1.06)).clamp(10.0, 15.0);
        self.write(text, (10.0, 17.0), HPos::Left, Self::font(size, FontStyle::Bold, self.theme.ink.into()));
    }
}
