//! The lessons. Each is a list of steps in `course/`, and each step sets one of the `tasks/`.

mod attempt;
pub mod blocks;
pub mod course;
pub mod dot_plot;
pub mod fates;
pub mod lesson;
pub mod model;
pub mod new_block;
pub mod notes;
pub mod progress;
pub mod race_map;
pub mod run;
pub mod scene;
pub mod settings;
pub mod table;
pub mod tasks;
pub mod tree;
#[cfg(feature = "app")]
pub mod view;
