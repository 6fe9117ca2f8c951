//! A figure as an SVG file.

use super::{Mark, Point, Raster, Rect, RenderTarget, UNITS_PER_PIXEL, show};
use plotters::style::TextStyle;
use plotters_backend::{BackendCoord, DrawingBackend};
use plotters_svg::SVGBackend;
use std::sync::Arc;

/// Shapes and text. Each image goes between two layers, since plotters-svg would write a rectangle a pixel.
struct Layer<'a> {
    backend: SVGBackend<'a>,
    images: &'a mut String,
    png_url: &'a dyn Fn(&Raster) -> String,
}

impl<'a> RenderTarget for Layer<'a> {
    type Backend = SVGBackend<'a>;

    fn backend(&mut self) -> &mut Self::Backend {
        &mut self.backend
    }

    fn image(&mut self, rect: Rect, raster: &Arc<Raster>, smooth: bool) {
        let [x, y, width, height] = [rect.left, rect.top, rect.width, rect.height].map(|side| side * UNITS_PER_PIXEL);
        // Inkscape 1.2 does not know a plain `href`.
        *self.images += &format!(
            "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
             style=\"image-rendering:{}\" xlink:href=\"{}\"/>\n",
            if smooth { "auto" } else { "pixelated" },
            (self.png_url)(raster)
        );
    }

    fn text(&mut self, text: &str, at: BackendCoord, style: &TextStyle) {
        // plotters-svg divides every font size by 1.24.
        let style = TextStyle { font: style.font.resize(style.font.get_size() * 1.24), ..style.clone() };
        let _ = self.backend.draw_text(text, &style, at);
    }
}

/// `png_url` turns a pixel buffer into a `data:` address.
pub fn to_svg(marks: &[Mark], (width, height): Point, title: &str, png_url: &dyn Fn(&Raster) -> String) -> String {
    let units = ((width * UNITS_PER_PIXEL) as u32, (height * UNITS_PER_PIXEL) as u32);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" \
         stroke-linejoin=\"round\">\n<title>{}</title>\n",
        units.0,
        units.1,
        crate::text::escape(title)
    );
    for marks in marks.split_inclusive(|mark| matches!(mark, Mark::Image { .. })) {
        let mut images = String::new();
        show(marks, &mut Layer { backend: SVGBackend::with_string(&mut svg, units), images: &mut images, png_url });
        svg += &images;
    }
    svg + "</svg>\n"
}
