//! One whole-pea race on the screen.

use super::settings::Mode;
use crate::puzzles::Seed;
use crate::puzzles::race::contest::Contest;
use crate::puzzles::race::{Race, Ratio};

/// Whatever a and b are, the screen shows between so many grabs a second at speed 1.
const WATCHABLE: (f64, f64) = (1.0, 12.0);

pub fn grabs_a_second(race: &Race) -> f64 {
    race.parameters()[..2].iter().map(|speed| speed.to_f64()).sum()
}

/// Seconds of the race in a second on the screen, at speed 1.
pub fn time_scale(race: &Race) -> f64 {
    grabs_a_second(race).clamp(WATCHABLE.0, WATCHABLE.1) / grabs_a_second(race)
}

/// Races with the same entry make up one series of a seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub race: Race,
    pub mode: Mode,
    pub seed: Seed,
}

#[derive(Clone, Debug)]
pub struct Heat {
    pub entry: Entry,
    /// Its number in the series, from 0.
    pub round: u32,
    pub contest: Contest,
}

/// The clock runs on between grabs, and nothing on the screen changes with it.
impl PartialEq for Heat {
    fn eq(&self, other: &Self) -> bool {
        (&self.entry, self.round, self.contest.now()) == (&other.entry, other.round, other.contest.now())
    }
}

impl Heat {
    pub fn new(entry: Entry, round: u32) -> Self {
        Self { contest: Contest::new(&entry.race, entry.seed, round), entry, round }
    }

    pub fn is_over(&self) -> bool {
        self.contest.ending().is_some()
    }

    pub fn is_played(&self) -> bool {
        self.entry.mode != Mode::Watch
    }

    /// The race that is really being run: in a played one, with the shares that the grabs have come to.
    pub fn race_as_run(&self) -> Race {
        let share = |player| {
            let (steals, grabs) = self.contest.record(player);
            Ratio::new(steals.into(), grabs.max(1).into())
        };
        let played = || self.entry.race.with_shares(share(0)?, share(1)?);
        self.is_played().then(played).flatten().unwrap_or_else(|| self.entry.race.clone())
    }
}
