use serde::{Deserialize, Serialize};
use std::fmt;

/// What follows when a chocolate is put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Rule {
    /// The kind put back becomes the kind to match.
    Match,
    /// There is nothing to match, so the next draw is eaten.
    Restart,
}

/// A bag with at least one chocolate in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag {
    milk: u32,
    dark: u32,
}

/// Why two counts do not make a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BagError {
    /// Both counts are zero.
    Empty,
    /// A count is above [`Bag::MAX_OF_A_KIND`].
    TooMany,
}

impl fmt::Display for BagError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "an empty bag has no last chocolate",
            Self::TooMany => "a bag holds at most 10,000 of each kind",
        })
    }
}

impl std::error::Error for BagError {}

impl Bag {
    /// The most chocolates of one kind.
    pub const MAX_OF_A_KIND: u32 = 10_000;

    /// The bag in the puzzle as it was first posed: 2 milk and 8 dark.
    pub const CLASSIC: Self = Self { milk: 2, dark: 8 };

    /// Fills a bag.
    ///
    /// # Errors
    /// If both counts are zero, or either is above [`Bag::MAX_OF_A_KIND`].
    pub fn new(milk: u32, dark: u32) -> Result<Self, BagError> {
        match milk.max(dark) {
            0 => Err(BagError::Empty),
            1..=Self::MAX_OF_A_KIND => Ok(Self { milk, dark }),
            _ => Err(BagError::TooMany),
        }
    }

    /// How many milk chocolates it holds.
    pub const fn milk(self) -> u32 {
        self.milk
    }

    /// How many dark chocolates it holds.
    pub const fn dark(self) -> u32 {
        self.dark
    }

    /// How many chocolates it holds in all.
    pub fn total(self) -> u32 {
        self.milk + self.dark
    }

    /// Whether it holds both kinds.
    pub fn is_mixed(self) -> bool {
        self.milk > 0 && self.dark > 0
    }
}

impl Serialize for Bag {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.milk, self.dark).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bag {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (milk, dark) = Deserialize::deserialize(deserializer)?;
        Self::new(milk, dark).map_err(serde::de::Error::custom)
    }
}

/// `match` or `restart`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Match { "match" } else { "restart" })
    }
}
