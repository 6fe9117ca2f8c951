//! Measuring a formula, to get the heights of its bars.

use super::formula::Batch;
use super::{Formula, Shape, Undefined};
use crate::puzzles::bar::table::shell;
use std::fmt;

/// Why a formula gives no shape. A column is `[x, z]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// It has no value on a column. The bar that is named has y = 0.
    Undefined(Undefined),
    /// It is below 0 on this column.
    Negative([u32; 2]),
    /// It falls from the first column to the second.
    Falls([[u32; 2]; 2]),
    /// The size, a height or the number of bars is past its limit.
    TooLarge {
        /// The largest n within the limits. `None` if not even 0 is.
        fits: Option<u32>,
    },
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undefined(undefined) => undefined.fmt(f),
            Self::Negative(column) => write!(f, "the shape is negative at {column:?}"),
            Self::Falls([from, to]) => write!(f, "the shape falls from {from:?} to {to:?}"),
            Self::TooLarge { fits: Some(n) } => write!(f, "the largest n that fits is {n}"),
            Self::TooLarge { fits: None } => write!(f, "the shape is too tall"),
        }
    }
}

impl std::error::Error for ShapeError {}

impl Shape {
    /// The greatest n.
    pub const MAX_SIDE: u32 = 256;
    /// The greatest y.
    pub const MAX_HEIGHT: u32 = 1_024;
    /// The most bars.
    pub const MAX_BARS: u64 = 20_000_000;

    /// The bars with x, z ≤ n and y at most the floor of a formula from [`Formula::shape`].
    ///
    /// # Errors
    /// If the formula is undefined, negative or falling there, or the bars are past a limit.
    pub fn new(formula: &Formula, n: u32) -> Result<Self, ShapeError> {
        Self::measure(formula, [0; 2], i64::MAX)?.resized(formula, n)
    }

    /// The same as [`Shape::new`] for the formula that gave this shape, but it measures only the new columns.
    ///
    /// # Errors
    /// As for [`Shape::new`].
    pub fn resized(&self, formula: &Formula, n: u32) -> Result<Self, ShapeError> {
        let mut shape = Self::flat([n.min(Self::MAX_SIDE); 2]);
        let kept = n.min(self.sides[0]).min(self.sides[1]);
        for x in 0..=kept {
            let from = self.index(x, 0);
            let to = shape.index(x, 0);
            shape.heights[to..][..=kept as usize].copy_from_slice(&self.heights[from..][..=kept as usize]);
        }
        let shape = shape.measure_from(kept + 1, formula, i64::MAX)?;
        if n > Self::MAX_SIDE { Err(ShapeError::TooLarge { fits: Some(Self::MAX_SIDE) }) } else { Ok(shape) }
    }

    /// All that a game from this bar can reach, if it is a bar of the formula. Otherwise y is lower.
    pub(super) fn under(formula: &Formula, [x, y, z]: [u32; 3]) -> Result<Self, ShapeError> {
        Self::measure(formula, [x, z], y.into())
    }

    fn flat(sides: [u32; 2]) -> Self {
        Self { sides, heights: vec![0; ((sides[0] + 1) * (sides[1] + 1)) as usize] }
    }

    fn measure(formula: &Formula, sides: [u32; 2], ceiling: i64) -> Result<Self, ShapeError> {
        Self::flat(sides).measure_from(0, formula, ceiling)
    }

    /// The shells below `first` are measured already, and the rest are flat.
    fn measure_from(mut self, first: u32, formula: &Formula, ceiling: i64) -> Result<Self, ShapeError> {
        let sides = self.sides;
        let unmeasured = self.heights.len() as u64 - u64::from(first * first);
        let mut bars = self.bars() - unmeasured;
        for size in first..=sides[0].max(sides[1]) {
            let columns = shell(size).filter(|&[x, z]| x <= sides[0] && z <= sides[1]);
            let mut batch = Batch::default();
            columns.clone().for_each(|[x, z]| batch.push([x, 0, z], 0));
            for ([x, z], height) in columns.zip(formula.on(&batch).map_err(ShapeError::Undefined)?.floors()) {
                let height = u64::try_from(height.min(ceiling)).map_err(|_| ShapeError::Negative([x, z]))?;
                let mut neighbours =
                    [x.checked_sub(1).map(|x| [x, z]), z.checked_sub(1).map(|z| [x, z])].into_iter().flatten();
                if let Some(higher) = neighbours.find(|&[x, z]| u64::from(self.at(x, z)) > height) {
                    return Err(ShapeError::Falls([higher, [x, z]]));
                }
                bars += height + 1;
                if height > Self::MAX_HEIGHT.into() || bars > Self::MAX_BARS {
                    return Err(ShapeError::TooLarge { fits: size.checked_sub(1) });
                }
                let index = self.index(x, z);
                self.heights[index] = height as u16;
            }
        }
        Ok(self)
    }
}
