//! The class kit: pooling pupils' results, worksheets and lesson plans.

pub mod dots;
pub mod entry;
pub mod import;
pub mod model;
pub mod plans;
mod pool;
pub mod results;
pub mod settings;
pub mod stored_pools;
#[cfg(feature = "app")]
pub mod view;
mod words;
pub mod worksheet;
