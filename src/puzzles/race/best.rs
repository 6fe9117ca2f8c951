//! Best play with whole peas, where each player chooses an aim at every grab.

use super::{Player, Race, Target};
use serde::{Deserialize, Serialize};

/// Aims that differ by no more are worth the same. A race has at most 200 takes, so preferring them costs under 1e-9.
const SAME: f64 = 1e-12;
/// An aim is changed only for a greater gain than rounding could fake, or the search might go round in circles.
const LEAST_GAIN: f64 = 1e-14;

/// What each aim is worth to the player who has the grab: their expected score after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worths {
    /// A pea from the centre.
    pub take: f64,
    /// A grab at the other bowl, which gets nothing if that is empty.
    pub steal: f64,
}

impl Worths {
    /// The worth of one aim.
    pub fn of(self, target: Target) -> f64 {
        if target == Target::Centre { self.take } else { self.steal }
    }

    /// The better aim. `None` if they are within 10⁻¹² of each other.
    pub fn better(self) -> Option<Target> {
        ((self.take - self.steal).abs() > SAME).then_some(if self.take > self.steal {
            Target::Centre
        } else {
            Target::Rival
        })
    }

    /// A perfect player's aim: the better one, or else the centre.
    pub fn choice(self) -> Target {
        self.better().unwrap_or(Target::Centre)
    }
}

/// A race solved for every pair of bowls, to within 10⁻⁹. A win scores 1, and a tie ½.
///
/// ```
/// use bittersweet::puzzles::race::{BestPlay, Player, Target};
///
/// let play = BestPlay::solve([1.0, 1.2], 30).unwrap();
/// assert!((play.score() - 0.104291115639).abs() < 1e-9);
/// assert_eq!(play.worths(Player::A, [3, 4]).unwrap().choice(), Target::Rival);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestPlay {
    /// A's expected score, by the peas outside the centre and then those in A's bowl.
    levels: Vec<Vec<f64>>,
}

impl BestPlay {
    /// The most peas.
    pub const MAX_PEAS: u32 = 200;

    /// For A's and B's grabs a second. `None` unless both are finite and above 0, and `peas` is from 1 to
    /// [`BestPlay::MAX_PEAS`].
    pub fn solve([a, b]: [f64; 2], peas: u32) -> Option<Self> {
        let chances = [a / (a + b), b / (a + b)];
        if !(a > 0.0 && chances.iter().all(|&chance| chance > 0.0) && (1..=Self::MAX_PEAS).contains(&peas)) {
            return None;
        }
        let peas = peas as usize;
        let mut aims = Aims { chances, steals: [(); 2].map(|()| vec![false; peas]) };
        let mut levels = vec![Vec::from_iter((0..=peas).map(|own| 0.5 + 0.5 * f64::from((2 * own).cmp(&peas) as i8)))];
        for solved in 0..peas {
            levels.push(aims.solve_level(&levels[solved]));
        }
        levels.reverse();
        Some(Self { levels })
    }

    /// The peas in the centre at the start.
    pub fn peas(&self) -> u32 {
        self.levels.len() as u32 - 1
    }

    /// A's expected score at the start.
    pub fn score(&self) -> f64 {
        self.levels[0][0]
    }

    /// A's expected score with these peas in A's and B's bowls, before it is known who grabs next. `None` if there are
    /// not so many peas.
    pub fn score_at(&self, [a, b]: [u32; 2]) -> Option<f64> {
        Some(self.levels.get(a.checked_add(b)? as usize)?[a as usize])
    }

    /// For a player who has the grab, with these peas in A's and B's bowls. `None` once the centre is empty.
    pub fn worths(&self, player: Player, bowls: [u32; 2]) -> Option<Worths> {
        let after = |from_rival: u32, gain: u32| {
            let mut bowls = bowls;
            bowls[player as usize] = bowls[player as usize].checked_add(gain)?;
            bowls[player.rival() as usize] -= from_rival;
            self.score_at(bowls).map(|score| player.share_of(score))
        };
        let stolen = bowls[player.rival() as usize].min(1);
        Some(Worths { take: after(0, 1)?, steal: after(stolen, stolen)? })
    }
}

/// Both players' aims on the level being solved. They carry over to the next, where most are still right.
struct Aims {
    /// That A gets a grab, and that B does.
    chances: [f64; 2],
    /// For each player, by the peas in the other's bowl. A steal from an empty one is never better than a take, and
    /// without it no aims can keep a race on one level for ever.
    steals: [Vec<bool>; 2],
}

impl Aims {
    /// Hoffman and Karp's method: B's aims change only when A's are the best reply to them, so it cannot cycle.
    fn solve_level(&mut self, above: &[f64]) -> Vec<f64> {
        loop {
            let scores = self.scores(above);
            let here = scores.as_slice();
            let level = scores.len() - 1;
            let a_gain = |rival: usize| here[level - rival + 1] - above[level - rival + 1];
            let b_gain = |rival: usize| above[rival] - here[rival - 1];
            let [a_steals, b_steals] = &mut self.steals;
            if !improve(&mut a_steals[..=level], a_gain) && !improve(&mut b_steals[..=level], b_gain) {
                return scores;
            }
        }
    }

    /// A tridiagonal system, eliminated with sums and products alone so that no digits cancel.
    fn scores(&self, above: &[f64]) -> Vec<f64> {
        let level = above.len() - 2;
        // Built for size, indexing a `Vec` is a call, and indexing a slice is not.
        let steals = self.steals.each_ref().map(Vec::as_slice);
        let split = |player: usize, rival: usize| match steals[player][rival] {
            true => (self.chances[player], 0.0),
            false => (0.0, self.chances[player]),
        };
        // From each state: the chance of reaching the one above it, and the score of the races that leave the level first.
        let [mut climbs, mut scores] = [(); 2].map(|()| vec![0.0; level + 1].into_boxed_slice());
        let mut leaves = 0.0;
        let mut score = 0.0;
        for own in 0..level + 1 {
            let (up, a_takes) = split(0, level - own);
            let (down, b_takes) = split(1, own);
            let out = a_takes + b_takes + down * leaves;
            let scale = 1.0 / (up + out);
            leaves = out * scale;
            score = (a_takes * above[own + 1] + b_takes * above[own] + down * score) * scale;
            climbs[own] = up * scale;
            scores[own] = score;
        }
        for own in (0..level).rev() {
            scores[own] = (scores[own] + climbs[own] * scores[own + 1]).min(1.0);
        }
        scores.into()
    }
}

/// `gain` is what a steal gains over a take, by the peas in the other's bowl. True if any aim has changed.
fn improve(steals: &mut [bool], gain: impl Fn(usize) -> f64) -> bool {
    let mut has_changed = false;
    for (rival, steals) in steals.iter_mut().enumerate().skip(1) {
        if (if *steals { -gain(rival) } else { gain(rival) }) > LEAST_GAIN {
            *steals = !*steals;
            has_changed = true;
        }
    }
    has_changed
}

impl Race {
    /// The race solved for players who choose every aim, so that p and q play no part. `None` above
    /// [`BestPlay::MAX_PEAS`].
    pub fn best_play(&self) -> Option<BestPlay> {
        BestPlay::solve(self.speeds(), self.peas())
    }
}
