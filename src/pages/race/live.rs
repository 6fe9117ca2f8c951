//! One whole-pea race on the screen.

use super::grabs::{Grabs, MOST_CHOICES};
use super::settings::{Mode, Settings};
use crate::model::as_link;
use crate::puzzles::Seed;
use crate::puzzles::race::contest::{Contest, Ending, STANDOFF_GRABS, Steering};
use crate::puzzles::race::review::Review;
use crate::puzzles::race::{BestPlay, Player, Race, Ratio, Target, Worths};
use serde::{Deserialize, Serialize};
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

/// What the races of one series have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceSeries {
    pub race: Race,
    pub mode: Mode,
    pub seed: Seed,
}

impl RaceSeries {
    pub fn of(settings: &Settings, seed: Seed) -> Self {
        Self { race: settings.race_to_run(), mode: settings.mode, seed }
    }
}

fn target(steal: bool) -> Target {
    if steal { Target::Rival } else { Target::Centre }
}

/// A race as it is stored. All else follows from these.
#[derive(Serialize, Deserialize)]
struct SavedRace {
    #[serde(with = "as_link")]
    settings: Settings,
    seed: Seed,
    round: u32,
    aims: Vec<bool>,
    is_standoff: bool,
    is_received: bool,
}

impl From<LiveRace> for SavedRace {
    fn from(live: LiveRace) -> Self {
        let is_standoff = live.is_standoff();
        // Left out: the contest and the solution are caches, and a race comes back paused at its last grab.
        let LiveRace { series, round, settings, is_received, aims, contest: _, solution: _, thought: _ } = live;
        Self { settings, seed: series.seed, round, aims, is_standoff, is_received }
    }
}

impl From<SavedRace> for LiveRace {
    fn from(SavedRace { settings, seed, round, aims, is_standoff, is_received }: SavedRace) -> Self {
        let mut live = Self { is_received, ..Self::new(&settings, seed, round) };
        live.repeat(&aims);
        if is_standoff {
            live.contest.call_standoff();
        }
        live
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedRace", from = "SavedRace")]
pub struct LiveRace {
    pub series: RaceSeries,
    /// Its number in the series, from 0.
    pub round: u32,
    pub contest: Contest,
    /// The page's, when the race began.
    pub settings: Settings,
    /// It came finished, in a link.
    pub is_received: bool,
    /// For each grab, whether the chopsticks that were being steered were aimed at the rival.
    aims: Vec<bool>,
    /// For a race of chosen grabs that is short enough to solve.
    solution: Option<Arc<BestPlay>>,
    /// Seconds that the perfect player has had for its next grab.
    thought: f64,
}

/// The clock runs on between grabs, and nothing on the screen changes with it.
impl PartialEq for LiveRace {
    fn eq(&self, other: &Self) -> bool {
        let state = |live: &Self| (live.round, live.contest.now(), live.contest.ending(), live.is_received);
        (&self.series, &self.aims) == (&other.series, &other.aims) && state(self) == state(other)
    }
}

impl LiveRace {
    pub fn new(settings: &Settings, seed: Seed, round: u32) -> Self {
        let series = RaceSeries::of(settings, seed);
        let solution = series.mode.is_chosen().then(|| series.race.best_play()).flatten().map(Arc::new);
        let contest = Contest::new(&series.race, seed, round);
        let settings = settings.clone();
        Self { series, round, contest, settings, is_received: false, aims: Vec::new(), solution, thought: 0.0 }
    }

    /// Every grab is made through here, so that the race can be run again from its aims.
    pub fn steer(&mut self, aim: Target, act: impl FnOnce(&mut Contest, Steering)) {
        let steal = aim == Target::Rival;
        let steering = match self.series.mode {
            Mode::Watch => Steering::Watch,
            Mode::Play(rival) => Steering::Play { steal, rival },
            Mode::Best | Mode::Friend => Steering::Chosen(aim),
        };
        act(&mut self.contest, steering);
        self.aims.resize(self.contest.moments().len() - 1, steal);
    }

    fn repeat(&mut self, aims: &[bool]) {
        aims.iter().for_each(|&steal| self.steer(target(steal), Contest::step));
    }

    pub fn has_grabs(&self) -> bool {
        !self.aims.is_empty()
    }

    /// Whether it is the same race as `earlier`, and has got at least as far.
    pub fn continues(&self, earlier: &Self) -> bool {
        let is_reopened = earlier.is_over() && !self.is_over();
        (&self.series, self.round) == (&earlier.series, earlier.round)
            && self.aims.starts_with(&earlier.aims)
            && !is_reopened
    }

    fn is_standoff(&self) -> bool {
        self.contest.ending() == Some(Ending::Standoff)
    }

    /// The mode in whose words the race is told. One that came finished was not the reader's, so it has no "you".
    pub fn telling(&self) -> Mode {
        if self.is_received { Mode::Friend } else { self.series.mode }
    }

    pub fn is_over(&self) -> bool {
        self.contest.ending().is_some()
    }

    pub fn is_played(&self) -> bool {
        self.series.mode != Mode::Watch
    }

    /// The race that is really being run: in a played one, with the shares that the grabs have come to.
    pub fn race_as_run(&self) -> Race {
        let share = |player| {
            let (steals, grabs) = self.contest.record(player);
            Ratio::new(steals.into(), grabs.max(1).into())
        };
        let played = || self.series.race.with_shares(share(0)?, share(1)?);
        self.is_played().then(played).flatten().unwrap_or_else(|| self.series.race.clone())
    }
}

/// A race of chosen grabs.
impl LiveRace {
    /// The person whom the race is waiting for.
    pub fn chooser(&self) -> Option<Player> {
        self.contest.next_player().filter(|&player| self.series.mode.waits_for(player))
    }

    /// To whoever has the next grab.
    pub fn worths(&self) -> Option<Worths> {
        self.solution.as_ref()?.worths(self.contest.next_player()?, self.contest.now().bowls)
    }

    /// A's expected score from the current bowls. A player who is asked to choose is known to have the grab.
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
        self.series.mode.is_chosen() && !self.is_over() && self.contest.steals_in_a_row() >= STANDOFF_GRABS
    }

    pub fn choose(&mut self, target: Target) {
        if self.chooser().is_some() {
            self.steer(target, Contest::step);
            self.thought = 0.0;
        }
    }

    /// Lets the perfect player make the grabs that it has had time for.
    pub fn think(&mut self, seconds: f64) {
        self.thought += seconds;
        while let Some(worths) = self.worths().filter(|_| self.chooser().is_none() && self.thought >= THINKING) {
            self.steer(worths.choice(), Contest::step);
            self.thought -= THINKING;
        }
        self.thought = self.thought.min(THINKING);
    }

    /// Back to when only so many grabs had been made. The luck to come stays the same.
    pub fn rewind(&mut self, grabs: usize) {
        let aims = std::mem::take(&mut self.aims);
        self.contest = Contest::new(&self.series.race, self.series.seed, self.round);
        self.is_received = false;
        self.repeat(&aims[..grabs.min(aims.len())]);
    }

    /// `None` unless grabs are chosen, and few enough for a link.
    pub fn grabs(&self) -> Option<Grabs> {
        let grabs = self.contest.moments().iter().filter_map(|moment| moment.grab);
        let chosen = self
            .series
            .mode
            .is_chosen()
            .then_some(grabs)?
            .filter(|grab| self.series.mode.waits_for(Player::BOTH[grab.player]));
        let steals = Vec::from_iter(chosen.map(|grab| grab.steal));
        (steals.len() <= MOST_CHOICES).then(|| Grabs { round: self.round, steals, is_standoff: self.is_standoff() })
    }

    /// The race that a link's choices make, up to the next choice. `None` if it is too long for the perfect player.
    pub fn replayed(settings: &Settings, seed: Seed, grabs: &Grabs) -> Option<Self> {
        let mut live = Some(Self::new(settings, seed, grabs.round))
            .filter(|live| live.solution.is_some() || settings.mode == Mode::Friend)?;
        for &steal in &grabs.steals {
            live.think(f64::INFINITY);
            live.choose(target(steal));
        }
        while !live.is_over() && live.chooser().is_none() && !(grabs.is_standoff && live.offers_standoff()) {
            live.think(THINKING);
        }
        if grabs.is_standoff && live.offers_standoff() {
            live.contest.call_standoff();
        }
        Some(Self { is_received: live.is_over(), thought: 0.0, ..live })
    }
}
