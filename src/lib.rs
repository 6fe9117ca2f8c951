//! Rules and exact solvers for three food puzzles: see [`puzzles`].
//!
//! The hidden modules serve the web app and may change in any release.

pub mod puzzles;

#[doc(hidden)]
pub mod charts;
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod polygon;
#[doc(hidden)]
pub mod solved;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod timeline;

#[cfg(all(target_arch = "wasm32", feature = "worker", not(target_feature = "simd128")))]
compile_error!("SIMD128 is off: RUSTFLAGS overrides .cargo/config.toml, so unset it or add the same flags to it");
