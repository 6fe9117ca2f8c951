use serde::{Deserialize, Serialize};
use std::fmt;

/// The direction of a groove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Axis {
    /// `/`, left of the bitter tile.
    X,
    /// Horizontal.
    Y,
    /// `\`, right of the bitter tile.
    Z,
}

impl Axis {
    /// The three directions, in the order of a position's counts.
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// `x`, `y` or `z`.
    pub fn letter(self) -> char {
        ['x', 'y', 'z'][self as usize]
    }
}

/// A break along one groove, written as `x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cut {
    /// The groove's direction.
    pub axis: Axis,
    /// How many grooves of that direction remain.
    pub leaves: u32,
}

impl Cut {
    /// Those of a bar with these counts.
    #[doc(hidden)]
    pub fn all(counts: [u32; 3]) -> impl Iterator<Item = Self> {
        Axis::ALL.into_iter().flat_map(move |axis| (0..counts[axis as usize]).map(move |leaves| Self { axis, leaves }))
    }
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.axis.letter(), self.leaves)
    }
}

/// A bar {x,y,z} with y ≤ ⌊(x+z)/k⌋.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    k: u32,
    counts: [u32; 3],
}

/// Why four numbers do not make a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// k is 0 or above [`Position::MAX_K`].
    BadK,
    /// x or z is above [`Position::MAX_SIDE`].
    TooWide,
    /// y breaks the inequality.
    TooTall {
        /// ⌊(x+z)/k⌋.
        limit: u32,
    },
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadK => write!(f, "k runs from 1 to {}", Position::MAX_K),
            Self::TooWide => write!(f, "x and z are at most {}", Position::MAX_SIDE),
            Self::TooTall { limit } => write!(f, "y is at most ⌊(x+z)/k⌋ = {limit}"),
        }
    }
}

impl std::error::Error for PositionError {}

/// A cut along a groove that the bar does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalCut {
    cut: Cut,
    position: Position,
}

impl fmt::Display for IllegalCut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no groove {}", self.position, self.cut)
    }
}

impl std::error::Error for IllegalCut {}

impl Position {
    /// The greatest k.
    pub const MAX_K: u32 = 12;
    /// The greatest x and z.
    pub const MAX_SIDE: u32 = 40;

    /// Makes the bar {x,y,z} of the family k.
    ///
    /// # Errors
    /// If k, x or z is out of range, or y > ⌊(x+z)/k⌋.
    pub fn new(k: u32, x: u32, y: u32, z: u32) -> Result<Self, PositionError> {
        if !(1..=Self::MAX_K).contains(&k) {
            Err(PositionError::BadK)
        } else if x.max(z) > Self::MAX_SIDE {
            Err(PositionError::TooWide)
        } else if y > (x + z) / k {
            Err(PositionError::TooTall { limit: (x + z) / k })
        } else {
            Ok(Self { k, counts: [x, y, z] })
        }
    }

    /// The nearest legal bar: k, x and z brought into range, and y lowered as far as it must be.
    #[doc(hidden)]
    pub fn fitted(k: u32, [x, y, z]: [u32; 3]) -> Self {
        let k = k.clamp(1, Self::MAX_K);
        let x = x.min(Self::MAX_SIDE);
        let z = z.min(Self::MAX_SIDE);
        Self { k, counts: [x, y.min((x + z) / k), z] }
    }

    /// The k of the inequality.
    pub fn k(self) -> u32 {
        self.k
    }

    /// `[x, y, z]`.
    pub fn counts(self) -> [u32; 3] {
        self.counts
    }

    /// Whether only the bitter tile is left, so that the player to move has lost.
    pub fn is_over(self) -> bool {
        self.counts == [0; 3]
    }

    /// Every legal cut: x, then y, then z, each in ascending order.
    pub fn cuts(self) -> impl Iterator<Item = Cut> {
        Cut::all(self.counts)
    }

    /// The bar that a cut leaves.
    ///
    /// # Errors
    /// If the bar has no such groove.
    pub fn play(self, cut: Cut) -> Result<Self, IllegalCut> {
        let mut counts = self.counts;
        if cut.leaves >= counts[cut.axis as usize] {
            return Err(IllegalCut { cut, position: self });
        }
        counts[cut.axis as usize] = cut.leaves;
        Ok(Self::fitted(self.k, counts))
    }

    /// Every legal cut with the bar that it leaves.
    #[doc(hidden)]
    pub fn options(self) -> Vec<(Cut, Self)> {
        self.cuts().filter_map(|cut| Some((cut, self.play(cut).ok()?))).collect()
    }
}

impl Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.k(), self.counts()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (k, [x, y, z]) = <(u32, [u32; 3])>::deserialize(from)?;
        Self::new(k, x, y, z).map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, z] = self.counts;
        write!(f, "{{{x},{y},{z}}}")
    }
}
