//! The class kit: pooling pupils' results, worksheets and lesson plans.

pub mod dots;
pub mod model;
pub mod plans;
pub mod settings;
#[cfg(feature = "app")]
pub mod view;
pub mod worksheet;
