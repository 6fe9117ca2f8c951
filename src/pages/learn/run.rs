//! A race of the lesson, and what is remembered of it.

use crate::puzzles::Seed;
use crate::puzzles::race::contest::{Contest, Steering};
use crate::puzzles::race::{Race, Ratio, Verdict};

pub const PEAS: u32 = 40;

/// The reader grabs once a second. The computer's `speed` is in tenths of that, and the `shares` are fractions.
pub fn race(speed: u32, shares: [(u32, u32); 2], peas: u32) -> Option<Race> {
    let [p, q] = shares.map(|(steals, grabs)| Ratio::new(steals.into(), grabs.max(1).into()));
    Race::new(Ratio::from(1), Ratio::new(speed.into(), 10)?, p?, q?, peas).ok()
}

/// A finished race. In each pair the reader comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub speed: u32,
    /// Steals, and grabs in all.
    pub records: [(u32, u32); 2],
    pub bowls: [u32; 2],
    /// With the shares that were really played.
    pub race: Race,
}

impl Run {
    fn new(speed: u32, records: [(u32, u32); 2], bowls: [u32; 2]) -> Option<Self> {
        Some(Self { speed, records, bowls, race: race(speed, records, bowls[0].checked_add(bowls[1])?)? })
    }

    pub fn of(speed: u32, contest: &Contest) -> Option<Self> {
        Self::new(speed, [0, 1].map(|player| contest.record(player)), contest.now().bowls)
    }

    /// A race in which both players steal at random, in so many hundredths of their grabs.
    pub fn simulated(speed: u32, shares: [u32; 2], peas: u32, seed: Seed, round: u32) -> Option<Self> {
        let mut contest = Contest::new(&race(speed, shares.map(|share| (share, 100)), peas)?, seed, round);
        contest.advance(f64::MAX, Steering::Watch);
        Self::of(speed, &contest)
    }

    pub fn read(text: &str) -> Option<Self> {
        let numbers: Vec<u32> = text.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let [speed, your_steals, your_grabs, its_steals, its_grabs, yours, its] = numbers.try_into().ok()?;
        Self::new(speed, [(your_steals, your_grabs), (its_steals, its_grabs)], [yours, its])
    }

    pub fn written(&self) -> String {
        let Self { speed, records: [(your_steals, your_grabs), (its_steals, its_grabs)], bowls: [yours, its], .. } =
            self;
        format!("{speed},{your_steals},{your_grabs},{its_steals},{its_grabs},{yours},{its}")
    }

    /// The peas that each player took from the centre.
    pub fn taken(&self) -> [u32; 2] {
        self.records.map(|(steals, grabs)| grabs.saturating_sub(steals))
    }

    /// The peas that the reader stole, less those that were stolen from them.
    pub fn net_stolen(&self) -> i64 {
        i64::from(self.bowls[0]) - i64::from(self.taken()[0])
    }

    /// p and q.
    pub fn shares(&self) -> (f64, f64) {
        let [.., p, q] = self.race.parameters();
        (p.to_f64(), q.to_f64())
    }

    pub fn winner(&self) -> Verdict {
        match self.bowls {
            [yours, its] if yours > its => Verdict::A,
            [yours, its] if yours < its => Verdict::B,
            _ => Verdict::Tie,
        }
    }

    /// It was won by the player who loses at steady rates.
    pub fn is_upset(&self) -> bool {
        matches!((self.winner(), self.race.verdict()), (Verdict::A, Verdict::B) | (Verdict::B, Verdict::A))
    }

    /// The reader's exact chance of winning a race with these shares.
    pub fn chance(&self) -> f64 {
        self.race.odds().map_or(0.0, |odds| odds.a)
    }
}
