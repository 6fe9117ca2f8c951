//! The gasket: the bar's losing positions, plotted.

pub mod model;
pub mod settings;
#[cfg(feature = "app")]
pub mod view;
