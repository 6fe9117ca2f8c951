//! Reactive ties to the world outside the models.

mod animation;
mod desk;
mod display;
mod job;
mod presses;

pub use animation::use_animation;
pub use desk::{Found, Inquiry, RemoteDesk};
pub use display::{Display, SCHEME, Scheme};
pub use job::{Status, Work, use_job};
pub use presses::{Presses, use_frozen, use_paused, use_unhurried, use_unpressed};
