//! What more than one page shows of a puzzle: figures, and the data behind drawings.

pub mod cloud_plot;
pub mod flat;
pub mod heap;
pub mod regions;
pub mod sitting;
