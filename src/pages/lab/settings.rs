//! What the lab's link holds: the whole experiment.

use crate::game::setup::{FIRST, HINTS, OPPONENT, Opponent, Side, USUAL_OPPONENT};
use crate::jobs::lab::{Experiment, Plane};
use crate::link::formula::Formulas;
use crate::link::game::{MOVES, START, read_moves, write_moves};
use crate::link::typed::{self, ParseError};
use crate::link::{
    Accepts, Cause, Codec, Count, Field, Link, OrBlank, Problem, Query, QueryParams, Refusal, Route, SWITCH, Words,
};
use crate::puzzles::bar::game::{Game, Playable};
use crate::puzzles::bar::{Axis, Cut};
use crate::puzzles::lab::arena::Bar;
use crate::puzzles::lab::{Fault, Formula, Play, Shape, ShapeError, Test, Undefined};
use crate::puzzles::prover::Question;

pub const SHAPE: Field<Formula> = Field::new("shape", &Formulas(Formula::shape));
pub const N: Field<u32> = Field::new("n", &Count(1, Shape::MAX_SIDE));
pub const PLAY: Field<Play> =
    Field::new("play", &Words(&[("normal", Play::Normal), ("misere", Play::Misere), ("pass", Play::Pass)]));
pub const CLAIM: Field<Option<Formula>> = Field::new("claim", &OrBlank(Formulas(Formula::statement)));
pub const WHERE: Field<Option<Formula>> = Field::new("where", &OrBlank(Formulas(Formula::statement)));
pub const PROVE: Field<bool> = Field::new("prove", &SWITCH);
pub const SLICE: Field<Plane> = Field::new("slice", &Planes);
pub const COLOUR: Field<Option<Colour>> = Field::new("colour", &OrBlank(Colours));

const USUAL_SHAPE: &str = "(x+z)/3";
const USUAL_N: u32 = 32;
const USUAL_PLANE: Plane = Plane { axis: Axis::X, at: 0 };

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
    /// `None` follows the rule of play.
    pub colour: Option<Colour>,
    pub game: Option<Game<Bar>>,
    pub players: Players,
}

impl Settings {
    pub fn test(&self) -> Option<Test> {
        Some(Test { claim: self.claim.clone()?, only_where: self.only_where.clone() })
    }

    pub fn question(&self) -> Question {
        Question { shape: self.experiment.shape.clone(), play: self.experiment.play, test: self.test() }
    }

    pub fn colouring(&self) -> Colour {
        self.colour.clone().unwrap_or(if self.experiment.play == Play::Misere {
            Colour::Outcome
        } else {
            Colour::Grundy
        })
    }
}

pub fn checked_shape<T>(field: Field<T>, shape: &Formula, n: u32) -> Result<Shape, Refusal> {
    Shape::new(shape, n).map_err(|error| field.refuse(Cause::NoSuchShape(error)))
}

pub fn checked_plane(plane: Plane, shape: &Shape) -> Result<Plane, Refusal> {
    let limit = shape.largest()[plane.axis as usize];
    if plane.at <= limit { Ok(plane) } else { Err(SLICE.refuse(Cause::NoSuchSlice { axis: plane.axis, limit })) }
}

pub fn checked_start(Experiment { shape, play, .. }: &Experiment, bar: [u32; 3]) -> Result<Bar, Refusal> {
    Bar::new(shape, *play, bar).map_err(|reason| START.refuse(Cause::Unplayable { bar, reason }))
}

/// Misère play has no G.
fn suited<T>(field: Field<T>, value: T, uses_grundy: bool, play: Play) -> Result<T, Refusal> {
    let undefined = Undefined { bar: [0; 3], fault: Fault::NoGrundyValue };
    if uses_grundy && play == Play::Misere { Err(field.refuse(Cause::Undefined(undefined))) } else { Ok(value) }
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
fn read_shape(query: &mut Query) -> (Formula, u32, Shape) {
    let usual = || Formula::shape(USUAL_SHAPE).expect("it is well formed");
    let (mut formula, mut n) = (query.get(SHAPE).unwrap_or_else(usual), query.get(N).unwrap_or(USUAL_N));
    loop {
        match Shape::new(&formula, n) {
            Ok(shape) => return (formula, n, shape),
            Err(error @ ShapeError::TooLarge { fits: Some(fits @ 1..) }) => {
                query.problems.push(Problem::Lowered(N.refuse(Cause::NoSuchShape(error))));
                n = fits;
            }
            Err(error) => {
                query.problems.push(Problem::Refused(SHAPE.refuse(Cause::NoSuchShape(error))));
                formula = usual();
            }
        }
    }
}

fn read_game(query: &mut Query, experiment: &Experiment) -> Option<Game<Bar>> {
    let counts = query.get(START);
    let start = counts.and_then(|counts| query.accept(checked_start(experiment, counts)));
    if start.is_none() && query.has(MOVES) {
        let needs_start = Problem::Needs { key: MOVES.key, other: START.key };
        query.problems.push(if query.has(START) { Problem::MovesDropped } else { needs_start });
    }
    let is_bar_refused = query.has_refused(SHAPE) || query.has_refused(PLAY);
    Some(read_moves(query, start?, is_bar_refused))
}

impl QueryParams for Settings {
    const ROUTE: Route = Route {
        name: "lab",
        own_keys: &[
            "shape", "n", "play", "claim", "where", "prove", "slice", "colour", "start", "moves", "opponent", "first",
            "hints",
        ],
    };

    fn read(query: &mut Query) -> Self {
        let ((shape, n, heights), play) = (read_shape(query), query.get(PLAY).unwrap_or(Play::Normal));
        let experiment = Experiment { shape, n, play };
        let [claim, only_where] = [CLAIM, WHERE].map(|field| {
            let statement = query.get(field)?;
            query.accept(checked_statement(field, statement, play))?
        });
        Self {
            is_bare: query.is_bare(),
            plane: query
                .get(SLICE)
                .and_then(|plane| query.accept(checked_plane(plane, &heights)))
                .unwrap_or(USUAL_PLANE),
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
        link.put(SHAPE, &self.experiment.shape);
        link.put_unless(N, &self.experiment.n, &USUAL_N);
        link.put_unless(PLAY, &self.experiment.play, &Play::Normal);
        link.put_unless(CLAIM, &self.claim, &None);
        link.put_unless(WHERE, &self.only_where, &None);
        link.put_unless(PROVE, &self.prove, &false);
        link.put_unless(SLICE, &self.plane, &USUAL_PLANE);
        link.put_unless(COLOUR, &self.colour, &None);
        if let Some(game) = &self.game {
            link.put(START, &game.start().counts());
            write_moves(link, game);
        }
        link.put_unless(OPPONENT, &self.players.opponent, &USUAL_OPPONENT);
        link.put_unless(FIRST, &self.players.first, &Side::You);
        link.put_unless(HINTS, &self.players.hints, &false);
    }

    fn blank(self) -> Self {
        Self { game: self.game.map(|game| game.after(0)), ..self }
    }
}
