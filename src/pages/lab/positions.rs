//! Which positions an experiment has. The page needs to know that without waiting for its table.

use crate::jobs::lab::{Experiment, Layout, Plane};
use crate::puzzles::bar::Axis;
use crate::puzzles::lab::{HeapGame, Ruleset, Shape, ShapeError};
use std::sync::Arc;

/// With no pick and no counterexample, the bar on show is the largest with sides up to this.
const EXAMPLE_SIDE: u32 = 4;
/// The same for one heap, two and three.
const EXAMPLE_HEAPS: [&[u32]; 3] = [&[6], &[4, 3], &[3, 2, 1]];

#[derive(Clone, Debug, PartialEq)]
pub enum Positions {
    Bars(Arc<Shape>),
    /// With the greatest total.
    Heaps(HeapGame, u32),
}

impl Default for Positions {
    fn default() -> Self {
        Self::Heaps(HeapGame::new("x' < x").expect("it is well formed"), 0)
    }
}

impl Positions {
    pub fn of(Experiment { ruleset, n, .. }: &Experiment) -> Result<Self, ShapeError> {
        Ok(match ruleset {
            Ruleset::Bar(shape) => Self::Bars(Shape::new(shape, *n)?.into()),
            Ruleset::Heaps(game) => Self::Heaps(game.clone(), *n),
        })
    }

    /// Whether all three counts vary.
    pub fn is_solid(ruleset: &Ruleset) -> bool {
        !matches!(ruleset, Ruleset::Heaps(game) if game.heaps().len() < 3)
    }

    pub fn contains(&self, position: [u32; 3]) -> bool {
        match self {
            Self::Bars(shape) => shape.contains(position),
            Self::Heaps(game, n) => game.has(position, *n),
        }
    }

    pub fn largest(&self) -> [u32; 3] {
        match self {
            Self::Bars(shape) => shape.largest(),
            Self::Heaps(game, n) => game.largest(*n),
        }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Bars(shape) => shape.bars(),
            Self::Heaps(game, n) => game.count(*n),
        }
    }

    /// The counts that vary.
    pub fn axes(&self) -> Vec<Axis> {
        match self {
            Self::Bars(_) => Axis::ALL.into(),
            Self::Heaps(game, _) => game.heaps().into_iter().map(|heap| Axis::ALL[heap]).collect(),
        }
    }

    /// One heap is a strip, and two are one whole map.
    pub fn layout(&self, plane: Plane, width: u32) -> Layout {
        let axes = self.axes();
        match (&axes[..], Axis::ALL.into_iter().find(|axis| !axes.contains(axis))) {
            (&[heap], _) => Layout::Strip { heap, width },
            (_, Some(axis)) => Layout::Plane(Plane { axis, at: 0 }),
            (_, None) => Layout::Plane(plane),
        }
    }

    /// A small one, with enough moves to show what the game is like.
    pub fn example(&self) -> [u32; 3] {
        match self {
            Self::Bars(shape) => {
                let side = shape.largest()[0].min(EXAMPLE_SIDE);
                [side, shape.height(side, side).unwrap_or(0).min(2 * side), side]
            }
            Self::Heaps(game, n) => {
                let heaps = game.heaps();
                let mut position = [0; 3];
                let mut room = *n;
                for (&heap, &count) in heaps.iter().zip(EXAMPLE_HEAPS[heaps.len() - 1]) {
                    position[heap] = count.min(room);
                    room -= position[heap];
                }
                position
            }
        }
    }
}
