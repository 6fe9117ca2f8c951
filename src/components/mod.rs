//! The parts that pages are made of. Each takes data and reports choices, and knows no page, key or id.

mod announcer;
mod arena;
mod bag_fields;
pub mod board;
mod button;
mod chart;
mod choice;
mod copy_button;
mod ending;
mod face;
mod fold;
pub mod hooks;
mod icon;
mod keyed;
mod lede;
mod not_loaded;
mod number_field;
pub mod play;
mod progress;
mod qr_code;
mod readout;
mod reveal;
mod slider;
mod sound;
mod spreadsheet_button;
mod store;
pub mod sweets;
mod unsent;
mod words;

pub use announcer::{Announcements, Announcer, announce_results};
pub use arena::{Aims, Arena, Cast, Picks};
pub use bag_fields::{BagFields, RuleChoice};
pub use button::Button;
pub use chart::{Chart, ViewChange};
pub use choice::{Choice, Segment, Switch};
pub use copy_button::{CopyButton, CopyLink};
pub use ending::{ChallengeFriend, Confetti};
pub use face::{Character, Face, Mood, Portrait};
pub use fold::Fold;
pub use icon::{Glyph, Icon};
pub use keyed::Keyed;
pub use lede::Lede;
pub use not_loaded::{NotLoaded, load_message};
pub use number_field::{NumberField, Stops};
pub use progress::{WorkStatus, WorkerFailure};
pub use qr_code::{HandOut, QrButton, QrPicture, ReachWarning};
pub use readout::{Fact, Reading, Readout};
pub use reveal::{Reveal, judgement};
pub use slider::Slider;
pub use sound::{SoundSwitch, Sounds};
pub use spreadsheet_button::SpreadsheetButton;
pub use store::{Store, has_saved_work, hide_all_answers};
pub use unsent::{Boxes, PageBoxes, Unsent};
pub use words::{Prose, Text};

/// For tying a label or a description to its element.
fn unique_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("part-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}
