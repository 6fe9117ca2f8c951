//! What people read: whole messages from `locales/`, as plain text or as prose, and numbers.

mod html;
mod language;
mod messages;
mod numbers;

pub use html::{Html, HtmlArgument, escape};
pub use language::Language;
pub use messages::{ENGLISH, FluentValue, add_english, either, listed, message, set_messages, together};
pub use numbers::*;
