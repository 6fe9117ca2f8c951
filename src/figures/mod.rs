//! Figures and drawings that more than one page shows.

pub mod cloud_plot;
pub mod flat;
pub mod heap;
pub mod regions;
