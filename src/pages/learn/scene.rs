//! A step's picture, as plain data. A step keeps to one kind of scene.

use super::blocks::{Tray, unsafe_cuts};
use super::dot_plot::DotPlot;
use super::fates::Fates;
use super::lesson::Lesson;
use super::new_block::NewBlockScene;
use super::race_map::RaceMap;
use super::table::TableScene;
use crate::puzzles::bag::Bag;
use crate::puzzles::bag::meal::Meal;
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Axis, Cut, Position};
use crate::puzzles::race::contest::{Moment, Target};

#[derive(Clone, PartialEq)]
pub enum Scene {
    Bar(BarScene),
    /// The smallest losing bars, each with whether it has become a dot.
    Dots(Vec<(Position, bool)>),
    /// The shapes to guess among, and the one that was chosen.
    Shapes(Option<Silhouette>),
    /// How many times the three first dots have been doubled. Between whole numbers, the copies are sliding.
    Copies(f64),
    NewBlock(NewBlockScene),
    /// From 0 for the cloud to 1 for the gasket.
    Cloud(f64),
    Pascal(Pascal),
    /// A full bag, and a guess of how many in 100 end on milk.
    Guess(u32),
    /// A full bag, to look at.
    Bag(Bag),
    /// One bag, from full to now.
    Meal(Vec<Meal>),
    /// The same, with milk's share of what is left.
    Streaks(Vec<Meal>),
    /// Bags that have been eaten, a row each.
    Meals(Vec<Vec<Meal>>),
    Spread(DotPlot),
    /// A plain bag, and a matching one.
    SideBySide([BagSide; 2]),
    Tree(TreeScene),
    Fates(Fates),
    Table(TableScene),
    /// The bag's heatmap, of this size.
    Heatmap(u32),
    Race(RaceScene),
    /// The computer's grabs in the time of ten steals.
    Steals(u32),
    Map(RaceMap),
    Emblem(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    You,
    Computer,
}

/// What stands under the bar.
#[derive(Clone, Debug, PartialEq)]
pub enum Aid {
    Nothing,
    Counts,
    /// The counts as buttons, each with whether it has been pressed.
    CountButtons([bool; 3]),
    Tray(Tray),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The bar is only a picture.
    Look,
    Wait,
    Cut,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BarScene {
    pub game: Game,
    pub access: Access,
    /// The groove whose piece is marked.
    pub marked: Option<Cut>,
    pub greyed: Vec<Cut>,
    pub ticked: Vec<Cut>,
    pub lit: Option<Axis>,
    /// In a whole game: whose turn it is, and at its end who has lost.
    pub to_move: Option<Mover>,
    /// The reader's win deserves a fuss.
    pub is_feat: bool,
    pub aid: Aid,
}

impl BarScene {
    /// A tray counts safe grooves, so with one the others are grey.
    pub fn new(game: Game, access: Access, aid: Aid) -> Self {
        let greyed = if matches!(aid, Aid::Tray(_)) { unsafe_cuts(game.position()) } else { Vec::new() };
        Self { game, access, marked: None, greyed, ticked: Vec::new(), lit: None, to_move: None, is_feat: false, aid }
    }

    pub fn still(bar: Position, aid: Aid) -> Self {
        Self::new(Game::new(bar), Access::Look, aid)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silhouette {
    Solid,
    Holes,
    Outline,
    Scatter,
}

impl Silhouette {
    pub const ALL: [Self; 4] = [Self::Solid, Self::Outline, Self::Holes, Self::Scatter];

    /// A key for storage and messages.
    pub fn name(self) -> &'static str {
        ["solid", "holes", "outline", "scatter"][self as usize]
    }
}

/// How far the picture of Pascal's triangle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pascal {
    /// One number is hidden.
    Asking,
    Answered,
    Plain,
    OddMarked,
    UnderDots,
}

impl Pascal {
    pub const ROWS: u32 = 8;
    /// The hidden number's row and column.
    pub const GAP: (u32, u32) = (4, 2);

    pub fn entry(row: u32, column: u32) -> u32 {
        (0..column).fold(1, |entry, index| entry * (row - index) / (index + 1))
    }
}

/// The first bag of one kind, from full to now, and the tally of all that have been eaten.
#[derive(Clone, Debug, PartialEq)]
pub struct BagSide {
    pub moments: Vec<Meal>,
    pub bags: u32,
    pub on_milk: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreeScene {
    /// How many forks have their branches.
    pub grown: usize,
    /// The loop is folded into the chance that it comes to.
    pub is_summed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceScene {
    /// From the first. Not empty.
    pub moments: Vec<Moment>,
    /// `None` if it is only a picture.
    pub target: Option<Target>,
}
