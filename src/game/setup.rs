//! A game with its players, and the keys that name them.

use crate::link::{Field, SWITCH, Words};
use crate::puzzles::bar::Position;
use crate::puzzles::bar::challenges::challenge;
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::{Game, Playable};
use serde::{Deserialize, Serialize};

pub const OPPONENT: Field<Opponent> = Field::new(
    "opponent",
    &Words(&[
        ("easy", Opponent::Computer(Level::Easy)),
        ("fair", Opponent::Computer(Level::Fair)),
        ("perfect", Opponent::Computer(Level::Perfect)),
        ("human", Opponent::Person),
    ]),
);
pub const FIRST: Field<Side> = Field::new("first", &Words(&[("you", Side::You), ("other", Side::Other)]));
pub const HINTS: Field<bool> = Field::new("hints", &SWITCH);

pub const USUAL_OPPONENT: Opponent = Opponent::Computer(Level::Fair);

/// `Other` is the computer or the second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    You,
    Other,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::You { Self::Other } else { Self::You }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Opponent {
    Computer(Level),
    Person,
}

impl Opponent {
    pub fn is_person(self, side: Side) -> bool {
        side == Side::You || self == Self::Person
    }

    /// Who plays a side, as the messages select on it.
    pub fn role(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Computer(_), Side::You) => "you",
            (Self::Computer(_), Side::Other) => "computer",
            (Self::Person, Side::You) => "one",
            (Self::Person, Side::Other) => "two",
        }
    }
}

/// A game, with who began it and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GameSetup<P: Playable = Position> {
    pub game: Game<P>,
    pub first: Side,
    pub challenge: Option<u32>,
}

impl GameSetup {
    pub fn of_challenge(number: u32) -> Option<Self> {
        Some(Self { challenge: Some(number), ..Self::new(challenge(number)?, Side::You) })
    }
}

impl<P: Playable> GameSetup<P> {
    pub fn new(start: P, first: Side) -> Self {
        Self { game: Game::new(start), first, challenge: None }
    }

    /// The same game when only `count` cuts had been made.
    pub fn after(&self, count: usize) -> Self {
        Self { game: self.game.after(count), ..*self }
    }

    /// Who makes cut number `index`, counted from 0.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.opposite() }
    }

    pub fn to_move(&self) -> Side {
        self.mover(self.game.cuts().len())
    }

    /// Under misère play, whoever is left with no cut.
    pub fn winner(&self) -> Option<Side> {
        let bar = self.game.position();
        bar.is_over().then(|| if bar.last_move_wins() { self.to_move().opposite() } else { self.to_move() })
    }
}
