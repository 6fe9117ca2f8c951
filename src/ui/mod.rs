//! The pages. The header and footer are static HTML, so that they show before the wasm arrives.

mod bag;
mod bar;
mod chart;
mod display;
mod gasket;
mod job;
mod page;
mod race;
mod reactive;
mod share;
mod shell;
mod unhurried;
mod widgets;

pub use shell::start;

/// What nearly every view needs.
mod prelude {
    pub use super::page::Page;
    pub use super::reactive::*;
    pub use super::widgets::*;
    pub use crate::browser::announce;
    pub use bittersweet::text::*;
    pub use leptos::prelude::*;
    pub use std::sync::Arc;
}
