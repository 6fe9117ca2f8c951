//! Figures, and the data behind drawings, that more than one page shows.

pub mod bar_art;
pub mod cloud_plot;
pub mod contours;
pub mod cubes;
pub mod flat;
pub mod heap;
pub mod heatmap;
pub mod regions;
