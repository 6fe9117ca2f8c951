//! Typed text and links, to and from checked values. Boxes and links share one reader.

mod address;
pub mod bag;
mod digits;
mod field;
pub mod formula;
pub mod game;
mod query;
mod refusal;
mod repair;
mod shared;
pub mod typed;

pub use address::{Keys, Link, MAX_LINK_LENGTH, Route, bare_link, link_to};
pub use field::{Count, Exact, Field, Form, OrBlank, Rate, SWITCH, Whole, Words};
pub use query::Query;
pub use refusal::{Accepts, Cause, Problem, Refusal, complaints};
pub use repair::with_keys_after_hash;
pub use shared::{ANSWERS, LANG, PRESENT, SEED, Shared};
