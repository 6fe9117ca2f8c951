//! Which challenges have been solved, in the form that local storage keeps: `v1:1,2,5`.

use crate::model::versioned;

pub const STORAGE_KEY: &str = "bittersweet.challenges";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solved {
    numbers: Vec<u32>,
    /// A later release wrote the record, so this one must leave it alone.
    is_foreign: bool,
}

impl Solved {
    /// Keeps whatever can be read of a damaged record.
    pub fn read(stored: &str) -> Self {
        match versioned(stored) {
            Some((1, list)) => {
                Self { numbers: list.split(',').filter_map(|item| item.parse().ok()).collect(), is_foreign: false }
            }
            Some((2.., _)) => Self { numbers: Vec::new(), is_foreign: true },
            _ => Self::default(),
        }
    }

    /// `None` if the stored record must not be replaced.
    pub fn written(&self) -> Option<String> {
        let numbers: Vec<String> = self.numbers.iter().map(u32::to_string).collect();
        (!self.is_foreign).then(|| format!("v1:{}", numbers.join(",")))
    }

    pub fn contains(&self, number: u32) -> bool {
        self.numbers.contains(&number)
    }

    pub fn add(&mut self, number: u32) {
        if !self.contains(number) {
            self.numbers.push(number);
        }
    }
}
