//! What figures are made of. A [`Figure`] draws with plotters on a [`Drawing`], which any [`RenderTarget`] can then show.

mod axes;
mod camera;
mod cloud;
mod cloud_axes;
mod csv_style;
mod damage;
mod drawing;
mod figure;
mod legend;
mod raster;
mod render_target;
mod scale;
mod series;
mod svg;
mod theme;

pub use crate::polygon::Point;
pub use axes::{Plot, thinned};
pub use camera::{Camera, Extent, Projection};
pub use cloud::{Cloud, Copies, Perspective};
pub use cloud_axes::CloudAxes;
pub use csv_style::CsvStyle;
pub use damage::{damage, touches};
pub use drawing::{Drawing, Rect};
pub use figure::{ArrowStep, DataCell, Figure, Pointable, csv_lines, nudged};
pub use legend::{Swatch, colour_bar, legend};
pub use raster::{Raster, pixel};
pub use render_target::{FONT, Mark, RenderTarget, TextWidth, UNITS_PER_PIXEL, show};
pub use scale::{Scale, ScaleKind};
pub use series::Series;
pub use svg::to_svg;
pub use theme::{Ramp, Theme, blend};
