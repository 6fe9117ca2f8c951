//! One whole-pea race on the screen.

use super::settings::Mode;
use crate::puzzles::Seed;
use crate::puzzles::race::contest::{Contest, STANDOFF_GRABS, Steering};
use crate::puzzles::race::review::Review;
use crate::puzzles::race::{BestPlay, Player, Race, Ratio, Target, Worths};
use std::sync::Arc;

/// Whatever a and b are, the screen shows between so many grabs a second at speed 1.
const WATCHABLE: (f64, f64) = (1.0, 12.0);

/// Seconds before each grab of the perfect player's, at speed 1: time to see the one before it.
const THINKING: f64 = 0.75;

pub fn grabs_a_second(race: &Race) -> f64 {
    race.speeds().iter().sum()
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
    /// For a race of chosen grabs that is short enough to solve.
    solution: Option<Arc<BestPlay>>,
    /// Seconds that the perfect player has had for its next grab.
    thought: f64,
}

/// The clock runs on between grabs, and nothing on the screen changes with it.
impl PartialEq for Heat {
    fn eq(&self, other: &Self) -> bool {
        let state = |heat: &Self| (heat.round, heat.contest.now(), heat.contest.ending());
        self.entry == other.entry && state(self) == state(other)
    }
}

impl Heat {
    pub fn new(entry: Entry, round: u32) -> Self {
        let solution = entry.mode.is_chosen().then(|| entry.race.best_play()).flatten().map(Arc::new);
        Self { contest: Contest::new(&entry.race, entry.seed, round), entry, round, solution, thought: 0.0 }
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

/// A race of chosen grabs.
impl Heat {
    /// The person whom the race is waiting for.
    pub fn chooser(&self) -> Option<Player> {
        self.contest.next_player().filter(|&player| self.entry.mode.waits_for(player))
    }

    /// To whoever has the next grab.
    pub fn worths(&self) -> Option<Worths> {
        self.solution.as_ref()?.worths(self.contest.next_player()?, self.contest.now().bowls)
    }

    /// A's expected score from the present bowls. A player who is asked to choose is known to have the grab.
    pub fn score(&self) -> Option<f64> {
        match self.chooser().filter(|_| !self.is_over()).zip(self.worths()) {
            Some((player, worths)) => Some(player.share_of(worths.take.max(worths.steal))),
            None => self.solution.as_ref()?.score_at(self.contest.now().bowls),
        }
    }

    pub fn review(&self) -> Option<Review> {
        Some(Review::of(self.solution.as_ref().filter(|_| self.is_over())?, self.contest.moments()))
    }

    pub fn offers_standoff(&self) -> bool {
        self.entry.mode.is_chosen() && !self.is_over() && self.contest.steals_in_a_row() >= STANDOFF_GRABS
    }

    pub fn choose(&mut self, target: Target) {
        if self.chooser().is_some() {
            self.contest.step(Steering::Chosen(target));
            self.thought = 0.0;
        }
    }

    /// Lets the perfect player make the grabs that it has had time for.
    pub fn think(&mut self, seconds: f64) {
        self.thought += seconds;
        while let Some(worths) = self.worths().filter(|_| self.chooser().is_none() && self.thought >= THINKING) {
            self.contest.step(Steering::Chosen(worths.choice()));
            self.thought -= THINKING;
        }
    }

    /// Back to when only so many grabs had been made. The luck to come stays the same.
    pub fn rewind(&mut self, grabs: usize) {
        let fresh = Contest::new(&self.entry.race, self.entry.seed, self.round);
        let played = std::mem::replace(&mut self.contest, fresh);
        for grab in played.moments().iter().filter_map(|moment| moment.grab).take(grabs) {
            self.contest.step(Steering::Chosen(grab.target()));
        }
    }
}
