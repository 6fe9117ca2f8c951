//! A bag of milk and dark chocolates: how likely is the last one eaten to be milk?
//!
//! ```
//! use bittersweet::puzzles::bag::{Bag, Rule};
//!
//! let bag = Bag::new(1, 2)?;
//! assert_eq!(bag.fraction(Rule::Match).as_deref(), Some("4/9"));
//! assert!((bag.chance(Rule::Restart) - 0.5).abs() < 1e-12);
//! # Ok::<(), bittersweet::puzzles::bag::BagError>(())
//! ```

#[doc(hidden)]
pub mod estimate;
mod fraction;
#[doc(hidden)]
pub mod kernel;
#[doc(hidden)]
pub mod meal;
#[doc(hidden)]
pub mod odds;
mod rules;

pub use rules::{Bag, BagError, Rule};
