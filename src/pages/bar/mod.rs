//! The bar: a game, today's bar and twelve challenges.

pub mod daily;
pub mod model;
pub mod settings;
pub mod solved;
pub mod streak;
#[cfg(feature = "app")]
pub mod view;
