//! The pieces that pages are built from.

mod button;
mod choice;
mod gate;
mod layout;
mod number;
mod text;

pub use button::*;
pub use choice::*;
pub use gate::*;
pub use layout::*;
pub use number::*;
pub use text::*;
