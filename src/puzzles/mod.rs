//! The three puzzles. Nothing here touches a browser, a clock or a global generator.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod automata;
pub mod bag;
pub mod bar;
pub mod lab;
pub mod prover;
pub mod race;
pub(crate) mod seed;

pub use seed::Seed;
#[doc(hidden)]
pub use seed::{Dice, Purpose};

/// Told now and then what share of a long computation is done.
#[doc(hidden)]
pub type Progress<'a> = &'a mut dyn FnMut(f64);
