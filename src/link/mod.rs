//! Typed text and links, to and from checked values. Boxes and links share one reader.

mod address;
pub mod bag;
pub mod date;
mod digits;
mod field;
pub mod formula;
pub mod game;
mod messages;
pub mod pasted;
pub mod qr;
mod query;
mod refusal;
mod repair;
mod route;
mod shared;
mod throttle;
pub mod typed;

pub use address::{Link, QueryParams, bare_link, link_to};
pub use field::{Codec, Count, Exact, Field, OrBlank, Rate, SWITCH, Whole, Words};
pub use messages::complaints;
pub use query::{MAX_LINK_LENGTH, Query};
pub use refusal::{Accepts, Cause, Problem, Refusal};
pub use repair::with_keys_after_hash;
pub use route::Route;
pub use shared::{ANSWERS, LANG, PROJECTOR, SEED, Shared};
pub use throttle::Throttle;
