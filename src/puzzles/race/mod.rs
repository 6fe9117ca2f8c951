//! The chopstick race: two players take peas from a centre bowl, or from each other.
//!
//! ```
//! use bittersweet::puzzles::race::{Race, Ratio, Verdict};
//!
//! let tenths = |count| Ratio::new(count, 10).unwrap();
//! let race = Race::new(tenths(3), tenths(2), tenths(0), tenths(5), 30)?;
//! assert_eq!(race.verdict(), Verdict::Tie);
//! assert!(race.odds().unwrap().a > 0.5);
//! # Ok::<(), bittersweet::puzzles::race::RaceError>(())
//! ```

mod best;
#[doc(hidden)]
pub mod contest;
#[doc(hidden)]
pub mod odds;
mod ratio;
#[doc(hidden)]
pub mod review;
mod rules;

pub use best::{BestPlay, Worths};
pub use contest::Target;
pub use odds::Odds;
pub use ratio::Ratio;
pub use rules::{Player, Race, RaceError, Regime, Verdict};
#[doc(hidden)]
pub use rules::{Rates, WinningShares};
