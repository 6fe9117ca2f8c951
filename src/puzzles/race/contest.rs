//! One whole-pea race, grab by grab. Saved seeds replay through this file, so its draws are frozen.

use super::{Player, Race, Verdict};
use crate::puzzles::{Dice, Purpose, Seed};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// How B chooses where to grab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Keeps to the race's q.
    Steady,
    /// Steals back what it loses: q = min(1, pa/b), from A's p so far.
    Avenger,
}

/// The bowl that a player's chopsticks go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// To take a pea.
    Centre,
    /// To steal one.
    Rival,
}

/// Who decides the grabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steering {
    /// Both players keep to the race's shares.
    Watch,
    /// A person aims for A.
    Play { steal: bool, rival: Rival },
    /// Whoever has the next grab has chosen its aim.
    Chosen(Target),
}

/// Players are 0 for A and 1 for B.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub player: usize,
    pub steal: bool,
    /// False if the bowl was empty.
    pub got_pea: bool,
}

impl Grab {
    pub fn target(self) -> Target {
        if self.steal { Target::Rival } else { Target::Centre }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub seconds: f64,
    pub centre: u32,
    pub bowls: [u32; 2],
    pub grab: Option<Grab>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished(Verdict),
    /// A race that would take too long to show.
    CutShort,
    /// A played race in which nobody takes from the centre.
    Standoff,
}

/// Grabs without one at the centre that make a standoff, if neither player is now aiming there.
pub const STANDOFF_GRABS: u32 = 20;

#[derive(Clone, Debug)]
pub struct Contest {
    speeds: [f64; 2],
    shares: [f64; 2],
    dice: Dice,
    moments: Vec<Moment>,
    clock: f64,
    next_grab: f64,
    grabs: [u32; 2],
    steals: [u32; 2],
    steals_in_a_row: u32,
    ending: Option<Ending>,
}

/// How many grabs of a long race are shown before it is cut short.
pub fn longest_show(peas: u32) -> usize {
    150 + 10 * peas as usize
}

impl Contest {
    pub fn new(race: &Race, seed: Seed, round: u32) -> Self {
        let [a, b, p, q] = race.parameters().map(|value| value.to_f64());
        let mut contest = Self {
            speeds: [a, b],
            shares: [p, q],
            dice: seed.dice(Purpose::Race, round.into()),
            moments: vec![Moment { seconds: 0.0, centre: race.peas(), bowls: [0; 2], grab: None }],
            clock: 0.0,
            next_grab: 0.0,
            grabs: [0; 2],
            steals: [0; 2],
            steals_in_a_row: 0,
            ending: None,
        };
        contest.schedule();
        contest
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    pub fn now(&self) -> Moment {
        self.moments[self.moments.len() - 1]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// A player's steals and grabs so far.
    pub fn record(&self, player: usize) -> (u32, u32) {
        (self.steals[player], self.grabs[player])
    }

    pub fn steals_in_a_row(&self) -> u32 {
        self.steals_in_a_row
    }

    /// Who gets the next grab. No aim changes the order of grabs.
    pub fn next_player(&self) -> Option<Player> {
        self.ending.is_none().then(|| Player::BOTH[self.player_for(self.dice.clone().unit())])
    }

    pub fn call_standoff(&mut self) {
        self.ending.get_or_insert(Ending::Standoff);
    }

    fn player_for(&self, draw: f64) -> usize {
        usize::from(draw * (self.speeds[0] + self.speeds[1]) >= self.speeds[0])
    }

    fn schedule(&mut self) {
        self.next_grab = self.clock - libm::log(self.dice.unit()) / (self.speeds[0] + self.speeds[1]);
    }

    fn stealing_chances(&self, steering: Steering) -> [f64; 2] {
        let (steal, rival) = match steering {
            Steering::Watch => return self.shares,
            Steering::Chosen(target) => return [f64::from(u8::from(target == Target::Rival)); 2],
            Steering::Play { steal, rival } => (steal, rival),
        };
        let p_so_far = f64::from(self.steals[0]) / f64::from(self.grabs[0].max(1));
        let q = match rival {
            Rival::Steady => self.shares[1],
            Rival::Avenger => (p_so_far * self.speeds[0] / self.speeds[1]).min(1.0),
        };
        [f64::from(u8::from(steal)), q]
    }

    /// Jumps to the next grab and makes it.
    pub fn step(&mut self, steering: Steering) {
        if self.ending.is_some() {
            return;
        }
        let chances = self.stealing_chances(steering);
        let draw = self.dice.unit();
        let player = self.player_for(draw);
        let steal = self.dice.unit() < chances[player];
        let Moment { mut centre, mut bowls, .. } = self.now();
        let source = if steal { &mut bowls[1 - player] } else { &mut centre };
        let got_pea = *source > 0;
        *source -= u32::from(got_pea);
        bowls[player] += u32::from(got_pea);

        self.clock = self.next_grab;
        self.moments.push(Moment { seconds: self.clock, centre, bowls, grab: Some(Grab { player, steal, got_pea }) });
        self.grabs[player] += 1;
        self.steals[player] += u32::from(steal);
        self.steals_in_a_row = if steal { self.steals_in_a_row + 1 } else { 0 };
        self.ending = self.judge(steering, chances);
        self.schedule();
    }

    fn judge(&self, steering: Steering, [p, q]: [f64; 2]) -> Option<Ending> {
        let Moment { centre, bowls: [a, b], .. } = self.now();
        if centre == 0 {
            return Some(Ending::Finished(match a.cmp(&b) {
                Ordering::Greater => Verdict::A,
                Ordering::Equal => Verdict::Tie,
                Ordering::Less => Verdict::B,
            }));
        }
        let [a_speed, b_speed] = self.speeds;
        let centre_share = ((1.0 - p) * a_speed + (1.0 - q) * b_speed) / (a_speed + b_speed);
        let peas = centre + a + b;
        let is_too_long = match steering {
            Steering::Play { steal: true, .. } if self.steals_in_a_row >= STANDOFF_GRABS && centre_share < 0.02 => {
                return Some(Ending::Standoff);
            }
            Steering::Play { .. } => centre_share < 0.01,
            // Long runs of steals are a part of best play.
            Steering::Chosen(_) => false,
            // Only a race that is expected to be long, since only that one comes with a warning.
            Steering::Watch => f64::from(peas) > centre_share * longest_show(peas) as f64,
        };
        (is_too_long && self.moments.len() > longest_show(peas)).then_some(Ending::CutShort)
    }

    /// Lets `seconds` of the race pass.
    pub fn advance(&mut self, seconds: f64, steering: Steering) {
        let until = self.clock + seconds;
        while self.ending.is_none() && self.next_grab <= until {
            self.step(steering);
        }
        self.clock = until;
    }
}
