//! Bars of any shape, and any [`HeapGame`]: solve them all up to a size, and test a conjecture on them.
//!
//! ```
//! use bittersweet::puzzles::lab::{Formula, Play, Shape, Table, Test};
//!
//! let shape = Shape::new(&Formula::shape("(x+z)/4")?, 32)?;
//! let table = Table::solve(&shape, Play::Normal);
//! assert_eq!(table.grundy([1, 0, 2]), Some(3));
//!
//! let report = table.test(&Test { claim: Formula::statement("P iff x xor y xor z = 0")?, only_where: None })?;
//! assert_eq!((report.checked, report.failures), (9_393, 328));
//! assert_eq!(report.counterexamples[0], [5, 3, 8]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod formula;
pub(crate) mod heaps;
#[doc(hidden)]
pub mod played;
mod ruleset;
#[doc(hidden)]
pub mod scan;
mod shape;
#[doc(hidden)]
pub mod suggest;

#[doc(inline)]
pub use super::bar::table::{Play, Shape, Table};
pub use formula::{Fault, Formula, FormulaError, Mistake, Undefined};
pub use heaps::{Flaw, HeapGame, HeapTable};
pub use ruleset::Ruleset;
#[doc(hidden)]
pub use ruleset::{AnySolver, Solution};
pub use scan::{Report, Test};
pub use shape::ShapeError;
pub use suggest::Suggestion;
