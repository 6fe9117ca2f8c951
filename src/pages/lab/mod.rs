//! The lab: any bar or game on heaps, and any conjecture, with their table, map, cloud and game.

pub mod diagram;
pub mod gallery;
pub mod latex;
pub mod map;
pub mod model;
pub mod moves;
pub mod positions;
pub mod proof;
pub mod settings;
pub mod typeset;
#[cfg(feature = "app")]
pub mod view;
pub mod words;
