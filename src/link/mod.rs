//! Typed text and links, to and from checked values. Boxes and links share one reader.

mod address;
pub mod bag;
mod digits;
mod field;
pub mod formula;
pub mod game;
pub mod qr;
mod query;
mod refusal;
mod repair;
mod shared;
pub mod typed;

pub use address::{Link, MAX_LINK_LENGTH, QueryParams, Route, bare_link, link_to};
pub use field::{Codec, Count, Exact, Field, OrBlank, Rate, SWITCH, Whole, Words};
pub use query::Query;
pub use refusal::{Accepts, Cause, Problem, Refusal, complaints};
pub use repair::with_keys_after_hash;
pub use shared::{ANSWERS, LANG, PROJECTOR, SEED, Shared};
