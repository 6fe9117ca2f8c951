//! Numbers and prose, as people read them.

pub mod markup;
mod numbers;

pub use numbers::*;
