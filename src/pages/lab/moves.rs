//! The moves of the lab's game, as a link or a box has them: cuts for a bar, and for heaps the positions that they leave.

use crate::link::formula::LabCause;
use crate::link::game::{self, MOVES, Moves, START};
use crate::link::typed::{self, ParseError};
use crate::link::{Accepts, Codec, Field, Refusal};
use crate::puzzles::bar::game::{Game, Playable};
use crate::puzzles::lab::Ruleset;
use crate::puzzles::lab::played::{LabPosition, Move};

const TARGETS: Field<Moves> = Field::new(MOVES.key, &Targets);

/// No item is a cut, so each is kept as its text.
struct Targets;

impl Codec<Moves> for Targets {
    fn read(&self, text: &str) -> Result<Moves, ParseError> {
        // The winning moves are shown with only spaces between them, or in braces.
        let text = typed::normalised(&text.replace('\n', ";")).replace(", ", ",").replace(" ,", ",");
        let parts_items = |letter| ";{}()[]".contains(letter) || (letter == ' ' && text.contains(','));
        let items = text.split(parts_items).map(|item| item.trim_matches([' ', ','])).filter(|item| !item.is_empty());
        Ok(items.map(|item| Err(typed::triple(item).map_or_else(|_| item.into(), |to| START.write(&to)))).collect())
    }

    fn write(&self, moves: &Moves) -> String {
        Vec::from_iter(moves.iter().filter_map(|item| item.clone().err())).join(";")
    }

    fn accepts(&self) -> Accepts {
        Accepts::Position
    }
}

pub fn field(ruleset: &Ruleset) -> Field<Moves> {
    if matches!(ruleset, Ruleset::Bar(_)) { MOVES } else { TARGETS }
}

pub fn moves_of(game: &Game<LabPosition>) -> Moves {
    game.cuts().iter().map(|chosen| chosen.cut().ok_or_else(|| chosen.to_string())).collect()
}

/// The game that the legal beginning of the list makes, and the refusal of the rest.
pub fn played(start: LabPosition, moves: &Moves) -> (Game<LabPosition>, Result<(), Refusal>) {
    if matches!(start.ruleset(), Ruleset::Bar(_)) {
        return game::played(start, moves);
    }
    let mut game = Game::new(start);
    let outcome = moves.iter().try_for_each(|item| {
        let number = game.cuts().len() + 1;
        let from = game.position().counts();
        let to = item.as_ref().err().and_then(|text| typed::triple(text).ok());
        let is_played = to.is_some_and(|to| game.play(Move::To(to)).is_ok());
        if is_played { Ok(()) } else { Err(MOVES.refuse(LabCause::NoSuchMove { number, from, to }.into())) }
    });
    (game, outcome)
}

/// The option that a reader means by wanting one heap at a size, while they have `aim` in mind. `None` is no move.
///
/// The heap goes as near to that size as a move allows, and always some way, so that an arrow key is never stuck.
pub fn aimed_option(
    options: &[[u32; 3]],
    now: [u32; 3],
    aim: Option<[u32; 3]>,
    heap: usize,
    wanted: u32,
) -> Option<[u32; 3]> {
    let from = aim.unwrap_or(now);
    let goes_that_way = |to: &[u32; 3]| to[heap].cmp(&from[heap]) == wanted.cmp(&from[heap]);
    let distance =
        |to: &[u32; 3]| (to[heap].abs_diff(wanted), (0..3).map(|other| to[other].abs_diff(from[other])).sum::<u32>());
    let nearest = [now].into_iter().chain(options.iter().copied()).filter(goes_that_way).min_by_key(distance);
    Some(nearest.unwrap_or(from)).filter(|&to| to != now)
}
