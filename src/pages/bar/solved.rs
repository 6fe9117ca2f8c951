//! Which challenges have been solved. The device keeps them, as in `v1:1,2,5`.

pub const STORAGE_KEY: &str = "bittersweet.challenges";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solved(Vec<u32>);

impl Solved {
    /// Keeps whatever can be read of a damaged list.
    pub fn read(list: &str) -> Self {
        Self(list.split(',').filter_map(|item| item.parse().ok()).collect())
    }

    pub fn written(&self) -> String {
        Vec::from_iter(self.0.iter().map(u32::to_string)).join(",")
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0.contains(&number)
    }

    pub fn add(&mut self, number: u32) {
        if !self.contains(number) {
            self.0.push(number);
        }
    }
}
