//! The bag: by hand, by simulation and exactly.

pub mod convergence;
pub mod curve;
pub mod model;
pub mod settings;
pub mod tallies;
#[cfg(feature = "app")]
pub mod view;
