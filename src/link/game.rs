//! The keys that hold a game of the bar, for any page that has one.

use super::typed::{self, ParseError};
use super::{Accepts, Cause, Codec, Count, Field, Link, Problem, Query, Refusal};
use crate::puzzles::bar::game::{Game, Playable};
use crate::puzzles::bar::{Cut, Position};

pub const K: Field<u32> = Field::new("k", &Count(1, Position::MAX_K));
pub const START: Field<[u32; 3]> = Field::new("start", &CountsCodec);
pub const MOVES: Field<Moves> = Field::new("moves", &Cuts);

/// Each item of a list: its cut, or its text if it is none.
pub type Moves = Vec<Result<Cut, String>>;

struct CountsCodec;

impl Codec<[u32; 3]> for CountsCodec {
    fn read(&self, text: &str) -> Result<[u32; 3], ParseError> {
        typed::triple(text)
    }

    fn write(&self, [x, y, z]: &[u32; 3]) -> String {
        format!("{x},{y},{z}")
    }

    fn accepts(&self) -> Accepts {
        Accepts::Position
    }
}

struct Cuts;

impl Codec<Moves> for Cuts {
    fn read(&self, text: &str) -> Result<Moves, ParseError> {
        Ok(typed::cuts(text))
    }

    fn write(&self, moves: &Moves) -> String {
        moves.iter().map(|item| item.as_ref().map_or_else(String::clone, Cut::to_string)).collect::<Vec<_>>().join(",")
    }

    fn accepts(&self) -> Accepts {
        Accepts::Cuts
    }
}

pub fn moves_of<P: Playable>(game: &Game<P>) -> Moves {
    game.cuts().iter().flat_map(|cut| typed::cuts(&cut.to_string())).collect()
}

/// The bar with these counts, or a refusal in the name of `field`.
pub fn checked_bar<T>(field: Field<T>, k: u32, counts: [u32; 3]) -> Result<Position, Refusal> {
    let [x, y, z] = counts;
    Position::new(k, x, y, z).map_err(|error| field.refuse(Cause::NoSuchBar { k, counts, error }))
}

/// The game that the legal beginning of the list makes, and the refusal of the rest.
pub fn played<P: Playable>(start: P, moves: &Moves) -> (Game<P>, Result<(), Refusal>) {
    let mut game = Game::new(start);
    let outcome = moves.iter().try_for_each(|item| {
        let legal = game.cuts().len();
        let bar = game.position();
        match (item, P::PASS) {
            (&Ok(cut), _) => game.play(cut.into()).map_err(|_| Cause::NoSuchGroove { legal, bar: bar.counts(), cut }),
            (Err(text), Some(pass)) if *text == pass.to_string() => {
                game.play(pass).map_err(|_| Cause::NoPass { legal })
            }
            (Err(text), _) => Err(Cause::NotACut { legal, text: text.clone() }),
        }
    });
    (game, outcome.map_err(|cause| MOVES.refuse(cause)))
}

pub fn read_start(query: &mut Query, k: u32) -> Option<Position> {
    let counts = query.get(START)?;
    query.accept(checked_bar(START, k, counts))
}

/// With `is_bar_refused`, the moves belong to some other bar than `start`.
pub fn read_moves<P: Playable>(query: &mut Query, start: P, is_bar_refused: bool) -> Game<P> {
    if is_bar_refused && query.has(MOVES) {
        query.problems.push(Problem::MovesDropped);
        return Game::new(start);
    }
    let (game, outcome) = played(start, &query.get(MOVES).unwrap_or_default());
    query.problems.extend(outcome.err().map(Problem::MovesCutShort));
    game
}

pub fn write_moves<P: Playable>(link: &mut Link, game: &Game<P>) {
    link.put_unless(MOVES, &moves_of(game), &Vec::new());
}
