//! Bars of any shape: solve them all up to a size, and test a conjecture on them.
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
pub mod arena;
#[doc(hidden)]
pub mod formula;
#[doc(hidden)]
pub mod scan;
mod shape;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod suggest;
mod table;

pub use formula::{Fault, Formula, FormulaError, Mistake, Undefined};
pub use scan::{Report, Test};
pub(crate) use shape::shell;
pub use shape::{Shape, ShapeError};
pub use solver::Play;
pub use suggest::Suggestion;
pub use table::Table;
