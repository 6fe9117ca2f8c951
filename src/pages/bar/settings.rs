//! What the bar's link holds.

use super::daily::{self, DayBar, ROUNDS};
use crate::game::setup::{FIRST, GameSetup, HINTS, OPPONENT, Opponent, Side, USUAL_OPPONENT};
use crate::link::date::{Day, DayOrToday};
use crate::link::game::{K, START, read_moves, read_start, write_moves};
use crate::link::{Count, Field, Link, OrBlank, Problem, Query, QueryParams, Route};
use crate::puzzles::bar::Position;
use crate::puzzles::bar::challenges::{FIRST_BONUS, LAST_CHALLENGE};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::default_start;

pub const DAILY: Field<Option<Day>> = Field::new("daily", &OrBlank(DayOrToday));
pub const ROUND: Field<u32> = Field::new("round", &Count(1, ROUNDS));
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
    /// It fixes the rest, but for the cuts.
    pub daily: Option<DayBar>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { setup: GameSetup::new(default_start(1), Side::You), opponent: USUAL_OPPONENT, hints: false, daily: None }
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

    pub fn against_perfect() -> Self {
        Self { opponent: Opponent::Computer(Level::Perfect), ..Self::default() }
    }

    pub fn of_day(bar: DayBar) -> Self {
        let setup = GameSetup::new(bar.start(), Side::You);
        Self { setup, opponent: daily::OPPONENT, hints: false, daily: Some(bar) }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route = Route {
        name: "bar",
        own_keys: &["start", "k", "moves", "opponent", "first", "hints", "challenge", "daily", "round"],
    };

    fn read(query: &mut Query) -> Self {
        let day = query.get(DAILY).flatten();
        query.is_relative = day == Some(Day::Today);
        let date = day.and_then(|day| day.date(query.today));
        let round = query.get(ROUND);
        if round.is_some() && day.is_none() && !query.has_refused(DAILY) {
            query.problems.push(Problem::Needs { key: ROUND.key, other: DAILY.key });
        }
        let daily = date.map(|date| Self::of_day(DayBar { date, round: round.unwrap_or(ROUNDS) }));
        let challenge = query.get(CHALLENGE).flatten();
        let posed = daily.clone().map(|daily| daily.setup).or(challenge.and_then(GameSetup::of_challenge));
        let k = query.get(K);
        let family = k.or(posed.as_ref().map(|setup| setup.game.start().k())).unwrap_or(1);
        let start = read_start(query, family);
        let first = query.get(FIRST);
        let opponent = query.get(OPPONENT);
        let hints = query.get(HINTS);
        let mut settings = daily.unwrap_or(Self {
            setup: posed.unwrap_or(GameSetup::new(start.unwrap_or(default_start(family)), first.unwrap_or(Side::You))),
            opponent: opponent.unwrap_or(USUAL_OPPONENT),
            hints: hints.unwrap_or(false),
            daily: None,
        });
        let bar = settings.setup.game.start();
        let overruled = [
            (K.key, k.is_some_and(|k| k != bar.k())),
            (START.key, start.is_some_and(|start| start.counts() != bar.counts())),
            (FIRST.key, first.is_some_and(|first| first != settings.setup.first)),
            (OPPONENT.key, opponent.is_some_and(|opponent| opponent != settings.opponent)),
            (HINTS.key, hints.is_some_and(|hints| hints != settings.hints)),
            (CHALLENGE.key, challenge != settings.setup.challenge),
        ];
        query.problems.extend(overruled.iter().filter(|key| key.1).map(|key| Problem::Overruled(key.0)));
        let is_bar_refused = query.has_refused(START)
            || query.has_refused(CHALLENGE)
            || query.has_refused(DAILY)
            || query.has_refused(ROUND);
        settings.setup.game = read_moves(query, bar, is_bar_refused);
        settings
    }

    fn write(&self, link: &mut Link) {
        if let Some(DayBar { date, round }) = self.daily {
            link.put(DAILY, &Some(Day::On(date)));
            link.put_unless(ROUND, &round, &ROUNDS);
            return write_moves(link, &self.setup.game);
        }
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
        match self.daily {
            Some(bar) => Self::of_day(DayBar { round: 1, ..bar }),
            None => Self { setup: self.setup.after(0), ..self },
        }
    }
}
