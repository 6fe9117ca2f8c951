//! What the lab's link holds: the whole experiment.

use super::moves::{self, moves_of, played};
use super::positions::Positions;
use crate::game::setup::{FIRST, HINTS, OPPONENT, Opponent, Side, USUAL_OPPONENT};
use crate::jobs::lab::{Experiment, Plane};
use crate::link::formula::{Formulas, LabCause, TypedMoves};
use crate::link::game::{MOVES, START};
use crate::link::typed::{self, ParseError};
use crate::link::{
    Accepts, Codec, Count, Field, Link, OrBlank, Problem, Query, QueryParams, Refusal, Route, SWITCH, Words,
};
use crate::puzzles::bar::game::{Game, Playable};
use crate::puzzles::bar::{Axis, Cut};
use crate::puzzles::lab::played::LabPosition;
use crate::puzzles::lab::{Fault, Formula, HeapGame, Play, Ruleset, Shape, ShapeError, Test, Undefined};
use crate::puzzles::prover::GameQuestion;

pub const GAME: Field<HeapGame> = Field::new("game", &TypedMoves);
pub const SHAPE: Field<Formula> = Field::new("shape", &Formulas(Formula::shape));
pub const N: Field<u32> = Field::new("n", &Count(1, Shape::MAX_SIDE));
pub const PLAY: Field<Play> =
    Field::new("play", &Words(&[("normal", Play::Normal), ("misere", Play::Misere), ("pass", Play::Pass)]));
const PLAY_ON_HEAPS: Field<Play> = Field::new(PLAY.key, &Words(&[("normal", Play::Normal), ("misere", Play::Misere)]));
pub const CLAIM: Field<Option<Formula>> = Field::new("claim", &OrBlank(Formulas(Formula::statement)));
pub const WHERE: Field<Option<Formula>> = Field::new("where", &OrBlank(Formulas(Formula::statement)));
pub const PROVE: Field<bool> = Field::new("prove", &SWITCH);
pub const SLICE: Field<Plane> = Field::new("slice", &Planes);
pub const MOST_WRAP: u32 = 100;
pub const WRAP: Field<u32> = Field::new("wrap", &Count(1, MOST_WRAP));
pub const COLOUR: Field<Option<Colour>> = Field::new("colour", &OrBlank(Colours));

const USUAL_SHAPE: &str = "(x+z)/3";
const USUAL_N: u32 = 32;
pub const USUAL_PLANE: Plane = Plane { axis: Axis::X, at: 0 };
pub const USUAL_WRAP: u32 = 10;

/// For one heap, two and three.
static TOTALS: [Count; 3] =
    [Count(1, HeapGame::MAX_TOTALS[0]), Count(1, HeapGame::MAX_TOTALS[1]), Count(1, HeapGame::MAX_TOTALS[2])];

/// With its greatest value.
pub fn size_field(ruleset: &Ruleset) -> (Field<u32>, u32) {
    match ruleset {
        Ruleset::Bar(_) => (N, Shape::MAX_SIDE),
        Ruleset::Heaps(game) => (Field::new(N.key, &TOTALS[game.heaps().len() - 1]), game.max_total()),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKind {
    Bar,
    Heaps,
}

impl GameKind {
    pub fn of(ruleset: &Ruleset) -> Self {
        if matches!(ruleset, Ruleset::Bar(_)) { Self::Bar } else { Self::Heaps }
    }
}

struct Planes;

impl Codec<Plane> for Planes {
    fn read(&self, text: &str) -> Result<Plane, ParseError> {
        let plain = typed::normalised(text);
        let (letter, number) = plain.split_at_checked(1).unwrap_or_default();
        let bare = format!("{letter}{}", number.trim_start_matches([' ', '=']));
        match typed::cuts(&bare)[..] {
            [Ok(Cut { axis, leaves })] => Ok(Plane { axis, at: leaves }),
            _ => Err(ParseError::NoSuchWord),
        }
    }

    fn write(&self, plane: &Plane) -> String {
        format!("{}{}", plane.axis.letter(), plane.at)
    }

    fn accepts(&self) -> Accepts {
        Accepts::Slice
    }
}

/// What the map is coloured by.
#[derive(Clone, Debug, PartialEq)]
pub enum Colour {
    Grundy,
    Outcome,
    Claim,
    Formula(Formula),
}

struct Colours;

impl Codec<Colour> for Colours {
    fn read(&self, text: &str) -> Result<Colour, ParseError> {
        match typed::normalised(text).as_str() {
            "outcome" => Ok(Colour::Outcome),
            "claim" => Ok(Colour::Claim),
            _ => Formulas(Formula::expression)
                .read(text)
                .map(|it| if it.to_string() == "G" { Colour::Grundy } else { Colour::Formula(it) }),
        }
    }

    fn write(&self, colour: &Colour) -> String {
        match colour {
            Colour::Grundy => "G".into(),
            Colour::Outcome => "outcome".into(),
            Colour::Claim => "claim".into(),
            Colour::Formula(formula) => formula.to_string(),
        }
    }

    fn accepts(&self) -> Accepts {
        Formulas(Formula::expression).accepts()
    }
}

/// Who plays a game, whether or not there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Players {
    pub opponent: Opponent,
    pub first: Side,
    pub hints: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The link had no key of the lab's, and stands for the gallery's first.
    pub is_bare: bool,
    pub experiment: Experiment,
    pub claim: Option<Formula>,
    pub only_where: Option<Formula>,
    pub prove: bool,
    pub plane: Plane,
    /// The width of a lone heap's strip.
    pub wrap: u32,
    /// `None` follows the rule of play.
    pub colour: Option<Colour>,
    pub game: Option<Game<LabPosition>>,
    pub players: Players,
}

impl Settings {
    pub fn test(&self) -> Option<Test> {
        Some(Test { claim: self.claim.clone()?, only_where: self.only_where.clone() })
    }

    pub fn question(&self) -> GameQuestion {
        GameQuestion { ruleset: self.experiment.ruleset.clone(), play: self.experiment.play, test: self.test() }
    }

    pub fn colouring(&self) -> Colour {
        self.colour.clone().unwrap_or(if self.experiment.play == Play::Misere {
            Colour::Outcome
        } else {
            Colour::Grundy
        })
    }
}

pub fn checked_plane(plane: Plane, positions: &Positions) -> Result<Plane, Refusal> {
    let limit = positions.largest()[plane.axis as usize];
    if plane.at <= limit {
        Ok(plane)
    } else {
        Err(SLICE.refuse(LabCause::NoSuchSlice { axis: plane.axis, limit }.into()))
    }
}

pub fn checked_start(Experiment { ruleset, play, .. }: &Experiment, bar: [u32; 3]) -> Result<LabPosition, Refusal> {
    LabPosition::new(ruleset, *play, bar).map_err(|reason| START.refuse(LabCause::Unplayable { bar, reason }.into()))
}

/// Misère play has no G.
fn suited<T>(field: Field<T>, value: T, uses_grundy: bool, play: Play) -> Result<T, Refusal> {
    let undefined = Undefined { bar: [0; 3], fault: Fault::NoGrundyValue };
    if uses_grundy && play == Play::Misere {
        Err(field.refuse(LabCause::Undefined(undefined).into()))
    } else {
        Ok(value)
    }
}

pub fn checked_statement(
    field: Field<Option<Formula>>,
    statement: Option<Formula>,
    play: Play,
) -> Result<Option<Formula>, Refusal> {
    let uses_grundy = statement.as_ref().is_some_and(Formula::uses_grundy);
    suited(field, statement, uses_grundy, play)
}

pub fn checked_colour(colour: Option<Colour>, play: Play) -> Result<Option<Colour>, Refusal> {
    let uses_grundy =
        matches!(&colour, Some(Colour::Formula(it)) if it.uses_grundy()) || colour == Some(Colour::Grundy);
    suited(COLOUR, colour, uses_grundy, play)
}

/// A shape that is too large keeps its formula, at the largest n that fits.
fn read_bar(query: &mut Query, shape: Option<Formula>) -> (Experiment, Positions) {
    let usual = || Formula::shape(USUAL_SHAPE).expect("it is well formed");
    let mut formula = shape.unwrap_or_else(usual);
    let mut n = query.get(N).unwrap_or(USUAL_N);
    let shape = loop {
        match Shape::new(&formula, n) {
            Ok(shape) => break shape,
            Err(error @ ShapeError::TooLarge { fits: Some(fits @ 1..) }) => {
                query.problems.push(Problem::Lowered(N.refuse(LabCause::NoSuchShape(error).into())));
                n = fits;
            }
            Err(error) => {
                query.problems.push(Problem::Refused(SHAPE.refuse(LabCause::NoSuchShape(error).into())));
                formula = usual();
            }
        }
    };
    let play = query.get(PLAY).unwrap_or(Play::Normal);
    (Experiment { ruleset: Ruleset::Bar(formula), n, play }, Positions::Bars(shape.into()))
}

fn read_experiment(query: &mut Query) -> (Experiment, Positions) {
    if query.has(SHAPE) && query.has(GAME) {
        query.problems.push(Problem::Refused(GAME.refuse(LabCause::ShapeAndGame.into())));
        return read_bar(query, None);
    }
    let Some(game) = query.get(GAME) else {
        let shape = query.get(SHAPE);
        return read_bar(query, shape);
    };
    let ruleset = Ruleset::Heaps(game.clone());
    let n = query.get(size_field(&ruleset).0).unwrap_or(USUAL_N);
    let play = query.get(PLAY_ON_HEAPS).unwrap_or(Play::Normal);
    (Experiment { ruleset, n, play }, Positions::Heaps(game, n))
}

/// A key that only some maps have.
fn read_if_used<T>(query: &mut Query, field: Field<T>, is_used: bool) -> Option<T> {
    query.problems.extend((query.has(field) && !is_used).then_some(Problem::Overruled(field.key)));
    is_used.then(|| query.get(field))?
}

fn read_game(query: &mut Query, experiment: &Experiment) -> Option<Game<LabPosition>> {
    let counts = query.get(START);
    let Some(start) = counts.and_then(|counts| query.accept(checked_start(experiment, counts))) else {
        let needs_start = Problem::Needs { key: MOVES.key, other: START.key };
        let problem = if query.has(START) { Problem::MovesDropped } else { needs_start };
        query.problems.extend(query.has(MOVES).then_some(problem));
        return None;
    };
    // The moves would be those of some other game.
    if query.has(MOVES) && (query.has_refused(SHAPE) || query.has_refused(GAME) || query.has_refused(PLAY)) {
        query.problems.push(Problem::MovesDropped);
        return Some(Game::new(start));
    }
    let (game, outcome) = played(start, &query.get(moves::field(&experiment.ruleset)).unwrap_or_default());
    query.problems.extend(outcome.err().map(Problem::MovesCutShort));
    Some(game)
}

impl QueryParams for Settings {
    const ROUTE: Route = Route {
        name: "lab",
        own_keys: &[
            "shape", "game", "wrap", "n", "play", "claim", "where", "prove", "slice", "colour", "start", "moves",
            "opponent", "first", "hints",
        ],
    };

    fn read(query: &mut Query) -> Self {
        let (experiment, positions) = read_experiment(query);
        let play = experiment.play;
        let dimensions = positions.axes().len();
        let [claim, only_where] = [CLAIM, WHERE].map(|field| {
            let statement = query.get(field)?;
            query.accept(checked_statement(field, statement, play))?
        });
        Self {
            is_bare: query.is_bare(),
            plane: read_if_used(query, SLICE, dimensions == 3)
                .and_then(|plane| query.accept(checked_plane(plane, &positions)))
                .unwrap_or(USUAL_PLANE),
            wrap: read_if_used(query, WRAP, dimensions == 1).unwrap_or(USUAL_WRAP),
            colour: query.get(COLOUR).and_then(|colour| query.accept(checked_colour(colour, play))).flatten(),
            game: read_game(query, &experiment),
            players: Players {
                opponent: query.get(OPPONENT).unwrap_or(USUAL_OPPONENT),
                first: query.get(FIRST).unwrap_or(Side::You),
                hints: query.get(HINTS).unwrap_or(false),
            },
            experiment,
            claim,
            only_where,
            prove: query.get(PROVE).unwrap_or(false),
        }
    }

    fn write(&self, link: &mut Link) {
        if self.is_bare {
            return;
        }
        match &self.experiment.ruleset {
            Ruleset::Bar(shape) => link.put(SHAPE, shape),
            Ruleset::Heaps(game) => link.put(GAME, game),
        }
        link.put_unless(N, &self.experiment.n, &USUAL_N);
        link.put_unless(PLAY, &self.experiment.play, &Play::Normal);
        link.put_unless(CLAIM, &self.claim, &None);
        link.put_unless(WHERE, &self.only_where, &None);
        link.put_unless(PROVE, &self.prove, &false);
        link.put_unless(SLICE, &self.plane, &USUAL_PLANE);
        link.put_unless(WRAP, &self.wrap, &USUAL_WRAP);
        link.put_unless(COLOUR, &self.colour, &None);
        if let Some(game) = &self.game {
            link.put(START, &game.start().counts());
            link.put_unless(moves::field(&self.experiment.ruleset), &moves_of(game), &Vec::new());
        }
        link.put_unless(OPPONENT, &self.players.opponent, &USUAL_OPPONENT);
        link.put_unless(FIRST, &self.players.first, &Side::You);
        link.put_unless(HINTS, &self.players.hints, &false);
    }

    fn blank(self) -> Self {
        Self { game: self.game.map(|game| game.after(0)), ..self }
    }
}
