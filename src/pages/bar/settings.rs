//! What the bar's link holds.

use crate::link::game::{K, START, read_moves, read_start, write_moves};
use crate::link::{Count, Field, Keys, Link, OrBlank, Problem, Query, Route, SWITCH, Words};
use crate::puzzles::bar::Position;
use crate::puzzles::bar::challenges::{FIRST_BONUS, LAST_CHALLENGE, challenge};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::{Game, default_start};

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
pub const CHALLENGE: Field<Option<u32>> = Field::new("challenge", &OrBlank(Count(1, LAST_CHALLENGE)));

/// The controls for one count of `start`, in the order of `Axis::ALL`. No link has them.
pub const COUNTS: [Field<u32>; 3] = [
    Field::new("x", &Count(0, Position::MAX_SIDE)),
    Field::new("y", &Count(0, 2 * Position::MAX_SIDE)),
    Field::new("z", &Count(0, Position::MAX_SIDE)),
];

/// `Other` is the computer or the second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Other,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::You { Self::Other } else { Self::You }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub game: Game,
    pub first: Side,
    pub challenge: Option<u32>,
}

impl Bout {
    pub fn new(start: Position, first: Side) -> Self {
        Self { game: Game::new(start), first, challenge: None }
    }

    pub fn of_challenge(number: u32) -> Option<Self> {
        Some(Self { challenge: Some(number), ..Self::new(challenge(number)?, Side::You) })
    }

    /// The same bout when only `count` cuts had been made.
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

    pub fn winner(&self) -> Option<Side> {
        self.game.position().is_over().then(|| self.to_move().opposite())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub bout: Bout,
    pub opponent: Opponent,
    pub hints: bool,
}

const USUAL_OPPONENT: Opponent = Opponent::Computer(Level::Fair);

impl Default for Settings {
    fn default() -> Self {
        Self { bout: Bout::new(default_start(1), Side::You), opponent: USUAL_OPPONENT, hints: false }
    }
}

impl Settings {
    /// A game in which the opponent must make the first cut in `start`.
    pub fn handing_over(self, start: Position) -> Self {
        Self { bout: Bout::new(start, Side::Other), ..self }
    }

    pub fn posing_bonus(self) -> Self {
        Self { bout: Bout::of_challenge(FIRST_BONUS).unwrap_or(self.bout), ..self }
    }
}

impl Keys for Settings {
    const ROUTE: Route = Route::Bar;

    fn read(query: &mut Query) -> Self {
        let posed = query.get(CHALLENGE).flatten().and_then(Bout::of_challenge);
        let k = query.get(K);
        let family = k.or(posed.as_ref().map(|bout| bout.game.start().k())).unwrap_or(1);
        let (start, first) = (read_start(query, family), query.get(FIRST));
        let mut bout = posed.unwrap_or(Bout::new(start.unwrap_or(default_start(family)), first.unwrap_or(Side::You)));
        let overruled = [
            (K.key, k.is_some_and(|k| k != bout.game.start().k())),
            (START.key, start.is_some_and(|start| start.counts() != bout.game.start().counts())),
            (FIRST.key, first.is_some_and(|first| first != bout.first)),
        ];
        query.problems.extend(overruled.iter().filter(|key| key.1).map(|key| Problem::Overruled(key.0)));
        let is_bar_refused = query.has_refused(START) || query.has_refused(CHALLENGE);
        bout.game = read_moves(query, bout.game.start(), is_bar_refused);
        Self { bout, opponent: query.get(OPPONENT).unwrap_or(USUAL_OPPONENT), hints: query.get(HINTS).unwrap_or(false) }
    }

    fn write(&self, link: &mut Link) {
        let start = self.bout.game.start();
        if self.bout.challenge.is_none() {
            link.put_unless(K, &start.k(), &1);
            link.put_unless(START, &start.counts(), &default_start(start.k()).counts());
        }
        link.put_unless(OPPONENT, &self.opponent, &USUAL_OPPONENT);
        link.put_unless(FIRST, &self.bout.first, &Side::You);
        link.put_unless(CHALLENGE, &self.bout.challenge, &None);
        write_moves(link, &self.bout.game);
        link.put_unless(HINTS, &self.hints, &false);
    }

    fn blank(self) -> Self {
        Self { bout: self.bout.after(0), ..self }
    }
}
