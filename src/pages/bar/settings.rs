//! What the bar's link holds.

use crate::game::setup::{FIRST, GameSetup, HINTS, OPPONENT, Opponent, Side, USUAL_OPPONENT};
use crate::link::game::{K, START, read_moves, read_start, write_moves};
use crate::link::{Count, Field, Link, OrBlank, Problem, Query, QueryParams, Route};
use crate::puzzles::bar::Position;
use crate::puzzles::bar::challenges::{FIRST_BONUS, LAST_CHALLENGE};
use crate::puzzles::bar::game::default_start;

pub const CHALLENGE: Field<Option<u32>> = Field::new("challenge", &OrBlank(Count(1, LAST_CHALLENGE)));

/// The controls for one count of `start`, in the order of `Axis::ALL`. No link has them.
pub const COUNTS: [Field<u32>; 3] = [
    Field::new("x", &Count(0, Position::MAX_SIDE)),
    Field::new("y", &Count(0, 2 * Position::MAX_SIDE)),
    Field::new("z", &Count(0, Position::MAX_SIDE)),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub setup: GameSetup,
    pub opponent: Opponent,
    pub hints: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { setup: GameSetup::new(default_start(1), Side::You), opponent: USUAL_OPPONENT, hints: false }
    }
}

impl Settings {
    /// A game in which the opponent must make the first cut in `start`.
    pub fn handing_over(self, start: Position) -> Self {
        Self { setup: GameSetup::new(start, Side::Other), ..self }
    }

    pub fn posing_bonus(self) -> Self {
        Self { setup: GameSetup::of_challenge(FIRST_BONUS).unwrap_or(self.setup), ..self }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route =
        Route { name: "bar", own_keys: &["start", "k", "moves", "opponent", "first", "hints", "challenge"] };

    fn read(query: &mut Query) -> Self {
        let posed = query.get(CHALLENGE).flatten().and_then(GameSetup::of_challenge);
        let k = query.get(K);
        let family = k.or(posed.as_ref().map(|setup| setup.game.start().k())).unwrap_or(1);
        let (start, first) = (read_start(query, family), query.get(FIRST));
        let mut setup =
            posed.unwrap_or(GameSetup::new(start.unwrap_or(default_start(family)), first.unwrap_or(Side::You)));
        let overruled = [
            (K.key, k.is_some_and(|k| k != setup.game.start().k())),
            (START.key, start.is_some_and(|start| start.counts() != setup.game.start().counts())),
            (FIRST.key, first.is_some_and(|first| first != setup.first)),
        ];
        query.problems.extend(overruled.iter().filter(|key| key.1).map(|key| Problem::Overruled(key.0)));
        let is_bar_refused = query.has_refused(START) || query.has_refused(CHALLENGE);
        setup.game = read_moves(query, setup.game.start(), is_bar_refused);
        Self {
            setup,
            opponent: query.get(OPPONENT).unwrap_or(USUAL_OPPONENT),
            hints: query.get(HINTS).unwrap_or(false),
        }
    }

    fn write(&self, link: &mut Link) {
        let start = self.setup.game.start();
        if self.setup.challenge.is_none() {
            link.put_unless(K, &start.k(), &1);
            link.put_unless(START, &start.counts(), &default_start(start.k()).counts());
        }
        link.put_unless(OPPONENT, &self.opponent, &USUAL_OPPONENT);
        link.put_unless(FIRST, &self.setup.first, &Side::You);
        link.put_unless(CHALLENGE, &self.setup.challenge, &None);
        write_moves(link, &self.setup.game);
        link.put_unless(HINTS, &self.hints, &false);
    }

    fn blank(self) -> Self {
        Self { setup: self.setup.after(0), ..self }
    }
}
