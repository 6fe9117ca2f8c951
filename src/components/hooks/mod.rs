//! Reactive ties to the world outside the models.

mod animation;
mod device_record;
mod display;
mod effects;
mod job;
mod milestones;
mod once_a_frame;
mod paint_queue;
mod presses;
mod scoped_memo;
mod sight;

pub use animation::{use_animation, use_glide};
pub use device_record::{DeviceRecord, UnreadRecords};
pub use display::{Display, SCHEME, Scheme};
pub use effects::{effect, on_change};
pub use job::{JobState, Status, use_job};
pub use milestones::{Milestone, Milestones};
pub use once_a_frame::OnceAFrame;
pub use paint_queue::{DirtyChart, PaintQueue};
pub use presses::{Presses, use_at_pauses, use_deferred, use_frozen, use_unpressed};
pub use scoped_memo::scoped_memo;
pub use sight::use_is_in_sight;
