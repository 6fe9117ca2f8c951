//! The bitter chocolate bar: break it along a groove, and leave the other player the bitter tile.
//!
//! ```
//! use bittersweet::puzzles::bar::{Outcome, Position};
//!
//! let bar = Position::new(1, 4, 5, 3)?;
//! let cut = bar.winning_cuts()[0];
//! assert_eq!(cut.to_string(), "y1");
//! assert_eq!(bar.play(cut)?.outcome(), Outcome::P);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod challenges;
#[doc(hidden)]
pub mod computer;
#[doc(hidden)]
pub mod formula;
#[doc(hidden)]
pub mod game;
mod gasket;
mod rules;
#[doc(hidden)]
pub mod shape;
mod solver;
#[doc(hidden)]
pub mod table;

pub(crate) use gasket::Heights;
pub use gasket::p_positions;
pub use rules::{Axis, Cut, IllegalCut, Position, PositionError};
pub use solver::Outcome;
