//! Rules and exact solvers for three food puzzles: see [`puzzles`].
//!
//! The hidden modules are the web app, and may change in any release.

pub mod puzzles;
mod unicode;

#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod load_error;
#[doc(hidden)]
pub mod polygon;

#[cfg(feature = "models")]
#[doc(hidden)]
pub mod figures;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod game;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod link;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod pages;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod plot;
#[cfg(feature = "models")]
#[doc(hidden)]
pub mod text;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod components;

#[cfg(all(target_arch = "wasm32", feature = "worker", not(target_feature = "simd128")))]
compile_error!("SIMD128 is off: RUSTFLAGS overrides .cargo/config.toml, so unset it or add the same flags to it");
