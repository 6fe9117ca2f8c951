//! Reads and writes the race's link. Its choices are checked by running the race.

use super::grabs::{GRABS, Grabs};
use super::live::LiveRace;
use super::settings::{MODE, ODDS, PEAS, PLAYER, SHARES, SPEED, SPEEDS, Settings};
use crate::game::setup::HINTS;
use crate::link::{Exact, Field, Link, Problem, Query, QueryParams, Route, SEED};
use crate::puzzles::Seed;

/// Keeps the choices that the race has room for.
fn read_grabs(query: &mut Query, settings: &Settings) -> Option<Grabs> {
    let grabs = query.get(GRABS)?;
    // The seed has been read once already, and its problems noted.
    let seed = query.clone().get(SEED).flatten();
    let Some(seed) = seed.filter(|_| settings.mode.is_chosen()) else {
        let other = if seed.is_some() { "mode=best / mode=friend" } else { SEED.key };
        query.problems.push(Problem::Needs { key: GRABS.key, other });
        return None;
    };
    let played = LiveRace::replayed(settings, Seed(seed), &grabs).and_then(|live| live.grabs());
    query.problems.extend((played.as_ref() != Some(&grabs)).then_some(Problem::GrabsCutShort));
    played
}

impl QueryParams for Settings {
    const ROUTE: Route = Route {
        name: "race",
        own_keys: &["a", "b", "p", "q", "peas", "mode", "odds", "speed", "hints", "player", "grabs"],
    };

    fn read(query: &mut Query) -> Self {
        let usual = Self::default();
        let mut pair = |fields: [Field<Exact>; 2], [a, b]: [Exact; 2]| {
            [query.get(fields[0]).unwrap_or(a), query.get(fields[1]).unwrap_or(b)]
        };
        let settings = Self {
            speeds: pair(SPEEDS, usual.speeds),
            shares: pair(SHARES, usual.shares),
            peas: query.get(PEAS).unwrap_or(usual.peas),
            mode: query.get(MODE).unwrap_or(usual.mode),
            odds: query.get(ODDS).unwrap_or(usual.odds),
            pace: query.get(SPEED).unwrap_or(usual.pace),
            hints: query.get(HINTS).unwrap_or(usual.hints),
            player: query.get(PLAYER).unwrap_or(usual.player),
            grabs: None,
        };
        Self { grabs: read_grabs(query, &settings), ..settings }
    }

    fn write(&self, link: &mut Link) {
        let usual = Self::default();
        for (fields, values, defaults) in [(SPEEDS, &self.speeds, &usual.speeds), (SHARES, &self.shares, &usual.shares)]
        {
            (0..2).for_each(|player| link.put_unless(fields[player], &values[player], &defaults[player]));
        }
        link.put_unless(PEAS, &self.peas, &usual.peas);
        link.put_unless(MODE, &self.mode, &usual.mode);
        link.put_unless(ODDS, &self.odds, &usual.odds);
        link.put_unless(SPEED, &self.pace, &usual.pace);
        link.put_unless(HINTS, &self.hints, &usual.hints);
        link.put_unless(PLAYER, &self.player, &usual.player);
        if let Some(grabs) = &self.grabs {
            link.put(GRABS, grabs);
        }
    }

    fn blank(self) -> Self {
        self.without_luck()
    }

    fn without_luck(self) -> Self {
        Self { grabs: None, ..self }
    }
}
