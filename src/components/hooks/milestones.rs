//! What the reader has once done, on any page. The device keeps it, as in `v1:notation,perfect`.

use super::DeviceRecord;
use leptos::prelude::*;

const STORAGE_KEY: &str = "bittersweet.milestones";

#[derive(Clone, Copy)]
pub enum Milestone {
    /// Has been shown what x, y and z count.
    Notation,
    /// Has won a whole game of the bar against the perfect player, with no hint.
    BeatPerfect,
    /// Has been shown how blocks pair off.
    Blocks,
}

impl Milestone {
    fn name(self) -> &'static str {
        ["notation", "perfect", "blocks"][self as usize]
    }
}

/// In context everywhere.
#[derive(Clone, Copy)]
pub struct Milestones(DeviceRecord);

impl Milestones {
    pub fn watch() -> Self {
        Self(DeviceRecord::watch(STORAGE_KEY, None))
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn has(self, milestone: Milestone) -> bool {
        self.0.text().split(',').any(|name| name == milestone.name())
    }

    pub fn reach(self, milestone: Milestone) {
        let reached = self.0.latest();
        let others = reached.split(',').filter(|&name| !name.is_empty() && name != milestone.name());
        if !untrack(|| self.has(milestone)) {
            self.0.write(&Vec::from_iter(others.chain([milestone.name()])).join(","));
        }
    }
}
