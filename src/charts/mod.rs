//! The figures. Each draws itself with plotters on a [`Sheet`], which any [`Surface`] can then show.

mod bag_curve;
mod bag_heatmap;
pub mod bar_picture;
mod camera;
mod cloud;
mod cloud_axes;
mod convergence;
mod damage;
mod figure;
mod legend;
mod plot;
mod race_bowls;
mod race_map;
mod race_scores;
mod raster;
mod scale;
mod sheet;
mod surface;
mod svg;
mod theme;

pub use crate::polygon::Point;
pub use bag_curve::BagCurve;
pub use bag_heatmap::{BagHeatmap, HeatCells};
pub use camera::Camera;
pub use cloud::{Cloud, CloudPlot};
pub use convergence::Convergence;
pub use damage::{damage, touches};
pub use figure::{Cell, Figure, csv_lines};
pub use race_bowls::RaceBowls;
pub use race_map::{OddsField, RaceMap};
pub use race_scores::RaceScores;
pub use raster::Raster;
pub use sheet::{Rect, Sheet};
pub use surface::{Mark, Surface, UNITS_PER_PIXEL, show};
pub use svg::to_svg;
pub use theme::Theme;
