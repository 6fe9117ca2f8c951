//! The bar: a game, an analysis board and a ladder of challenges.

pub mod model;
pub mod settings;
pub mod solved;
#[cfg(feature = "app")]
pub mod view;
