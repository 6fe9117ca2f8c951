//! What a later step recalls of an earlier one. Every step also works without it.

use super::run::Run;
use super::scene::Silhouette;
use serde::{Deserialize, Serialize};

const MOST_RUNS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Notes {
    /// Of 100 bags, how many the reader expects to end on milk.
    pub chance: Option<u32>,
    pub shape: Option<Silhouette>,
    runs: Vec<Run>,
}

impl Notes {
    /// The reader's latest races, oldest first.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn add_run(&mut self, run: Run) {
        self.runs.push(run);
        self.runs.drain(..self.runs.len().saturating_sub(MOST_RUNS));
    }

    /// As they are stored: `chance=30`, `shape=holes` and `race=14,9,12,0,15,13,11`.
    pub(super) fn entries(&self) -> impl Iterator<Item = String> {
        (self.chance.map(|count| format!("chance={count}")).into_iter())
            .chain(self.shape.map(|shape| format!("shape={}", shape.name())))
            .chain(self.runs.iter().map(|run| format!("race={}", run.written())))
    }

    /// Leaves out what cannot be read.
    pub(super) fn add_entry(&mut self, key: &str, value: &str) {
        match key {
            "chance" => self.chance = value.parse().ok().filter(|&count| count <= 100),
            "shape" => self.shape = Silhouette::ALL.into_iter().find(|shape| shape.name() == value),
            "race" => {
                if let Some(run) = Run::read(value) {
                    self.add_run(run);
                }
            }
            _ => {}
        }
    }
}

impl From<Notes> for String {
    fn from(notes: Notes) -> Self {
        format!("v1:{}", Vec::from_iter(notes.entries()).join(";"))
    }
}

impl From<String> for Notes {
    fn from(stored: String) -> Self {
        let mut notes = Self::default();
        for (key, value) in stored.trim_start_matches("v1:").split(';').filter_map(|entry| entry.split_once('=')) {
            notes.add_entry(key, value);
        }
        notes
    }
}
