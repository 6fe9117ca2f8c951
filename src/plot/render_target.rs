//! Plotters draws into a list of marks, which is then shown on a canvas or in an SVG.
//!
//! The list keeps figures free of generics, lets a drag repaint only what moved, and can be read by a test.

use super::{Raster, Rect};
use plotters::style::{Color, FontDesc, FontFamily, RGBAColor, ShapeStyle, TextStyle};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};
use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;
use std::sync::Arc;

/// Plotters' coordinates are integers, so they count fractions of a CSS pixel to keep curves smooth.
pub const UNITS_PER_PIXEL: f64 = 8.0;

/// A saved SVG falls back on faces of about the same width.
pub const FONT: &str = "Figtree, Helvetica, Arial, sans-serif";

pub enum Mark {
    Path(Vec<BackendCoord>, ShapeStyle),
    Polygon(Vec<BackendCoord>, ShapeStyle),
    Circle(BackendCoord, u32, ShapeStyle),
    Text(String, BackendCoord, TextStyle<'static>),
    /// In CSS pixels.
    Image {
        rect: Rect,
        raster: Arc<Raster>,
        smooth: bool,
    },
}

/// A plotters backend that can also stretch a pixel buffer over a rectangle.
pub trait RenderTarget {
    type Backend: DrawingBackend;

    fn backend(&mut self) -> &mut Self::Backend;

    fn image(&mut self, rect: Rect, raster: &Arc<Raster>, smooth: bool);

    fn path(&mut self, points: &[BackendCoord], style: &ShapeStyle) {
        let _ = self.backend().draw_path(points.iter().copied(), style);
    }

    fn text(&mut self, text: &str, at: BackendCoord, style: &TextStyle) {
        let _ = self.backend().draw_text(text, style, at);
    }
}

/// A mark that the backend refuses is skipped: the rest of the figure is still worth showing.
pub fn show<'a>(marks: impl IntoIterator<Item = &'a Mark>, render_target: &mut impl RenderTarget) {
    for mark in marks {
        match mark {
            Mark::Path(points, style) => render_target.path(points, style),
            Mark::Polygon(points, style) => drop(render_target.backend().fill_polygon(points.iter().copied(), style)),
            Mark::Circle(at, radius, style) => {
                drop(render_target.backend().draw_circle(*at, *radius, style, style.filled))
            }
            Mark::Text(text, at, style) => render_target.text(text, *at, style),
            Mark::Image { rect, raster, smooth } => render_target.image(*rect, raster, *smooth),
        }
    }
}

/// The width of a text in `FONT` at a size of 1.
pub type TextWidth = fn(text: &str, is_bold: bool) -> f64;

/// Rectangles and circles are always filled.
#[derive(Clone)]
pub(super) struct Recorder {
    pub size: (u32, u32),
    pub measure: TextWidth,
    pub marks: Rc<RefCell<Vec<Mark>>>,
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

fn rgba(BackendColor { rgb: (red, green, blue), alpha }: BackendColor) -> RGBAColor {
    RGBAColor(red, green, blue, alpha)
}

fn stroke(style: &impl BackendStyle) -> ShapeStyle {
    ShapeStyle { color: rgba(style.color()), filled: false, stroke_width: style.stroke_width() }
}

impl Recorder {
    fn record(&self, mark: Mark) -> Drawn {
        self.marks.borrow_mut().push(mark);
        Ok(())
    }
}

impl DrawingBackend for Recorder {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        self.record(Mark::Circle(at, 1, rgba(colour).filled()))
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.record(Mark::Path(vec![from, to], stroke(style)))
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        self.record(Mark::Path(path.into_iter().collect(), stroke(style)))
    }

    fn draw_rect<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S, _: bool) -> Drawn {
        self.fill_polygon([from, (to.0, from.1), to, (from.0, to.1)], style)
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        self.record(Mark::Polygon(corners.into_iter().collect(), rgba(style.color()).filled()))
    }

    fn draw_circle<S: BackendStyle>(&mut self, at: BackendCoord, radius: u32, style: &S, _: bool) -> Drawn {
        self.record(Mark::Circle(at, radius, rgba(style.color()).filled()))
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let font = FontDesc::new(FontFamily::Name(FONT), style.size(), style.style()).transform(style.transform());
        self.record(Mark::Text(text.into(), at, TextStyle { font, color: style.color(), pos: style.anchor() }))
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        style: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok((((self.measure)(text, false) * style.size()) as u32, style.size() as u32))
    }
}
