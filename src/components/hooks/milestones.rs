//! What the reader has once done, on any page. The device keeps it, as in `v1:notation,perfect`.

use crate::model::versioned;
use codee::string::FromToStringCodec;
use leptos::prelude::*;
use leptos_use_storage::use_local_storage;

const STORAGE_KEY: &str = "bittersweet.milestones";

#[derive(Clone, Copy)]
pub enum Milestone {
    /// Has been shown what x, y and z count.
    Notation,
    /// Has won a whole game of the bar against the perfect player.
    BeatPerfect,
}

impl Milestone {
    fn name(self) -> &'static str {
        ["notation", "perfect"][self as usize]
    }
}

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct Milestones {
    stored: Signal<String>,
    set_stored: WriteSignal<String>,
}

impl Milestones {
    pub fn watch() -> Self {
        let (stored, set_stored, _) = use_local_storage::<String, FromToStringCodec>(STORAGE_KEY);
        Self { stored, set_stored }
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn has(self, milestone: Milestone) -> bool {
        matches!(versioned(&self.stored.read()), Some((1, names)) if names.split(',').any(|name| name == milestone.name()))
    }

    /// A later release's record is left alone.
    pub fn reach(self, milestone: Milestone) {
        let record = match versioned(&self.stored.read_untracked()) {
            _ if untrack(|| self.has(milestone)) => return,
            Some((2.., _)) => return,
            Some((1, names)) => format!("v1:{names},{}", milestone.name()),
            _ => format!("v1:{}", milestone.name()),
        };
        self.set_stored.set(record);
    }
}
