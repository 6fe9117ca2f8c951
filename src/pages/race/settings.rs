//! What the race's link holds.

use super::grabs::Grabs;
use crate::link::typed::spelling;
use crate::link::{Count, Exact, Field, Rate, SWITCH, Words};
use crate::puzzles::race::contest::Rival;
use crate::puzzles::race::{Player, Race, Ratio, Verdict, WinningShares};

const SPEED_RANGE: Rate = Rate(1, 10_000);

/// For A, and then B.
pub const SPEEDS: [Field<Exact>; 2] = [Field::new("a", &SPEED_RANGE), Field::new("b", &SPEED_RANGE)];
pub const SHARES: [Field<Exact>; 2] = [Field::new("p", &Rate(0, 100)), Field::new("q", &Rate(0, 100))];
pub const PEAS: Field<u32> = Field::new("peas", &Count(1, Race::MAX_PEAS));
pub const MODE: Field<Mode> = Field::new(
    "mode",
    &Words(&[
        ("watch", Mode::Watch),
        ("steady", Mode::Play(Rival::Steady)),
        ("avenger", Mode::Play(Rival::Avenger)),
        ("best", Mode::Best),
        ("friend", Mode::Friend),
    ]),
);
pub const ODDS: Field<bool> = Field::new("odds", &SWITCH);
pub const SPEED: Field<Pace> = Field::new("speed", &Words(&Pace::ALL));
pub const PLAYER: Field<Player> = Field::new("player", &Words(&[("a", Player::A), ("b", Player::B)]));

/// A race of chosen grabs with so many peas takes about a minute.
pub const SHORT_RACE: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// The reader aims for A.
    Play(Rival),
    /// The reader chooses each of A's grabs, and B plays perfectly.
    Best,
    /// Two people choose their grabs.
    Friend,
}

impl Mode {
    /// Whether the race waits for this player's choices.
    pub fn waits_for(self, player: Player) -> bool {
        self == Self::Friend || (self, player) == (Self::Best, Player::A)
    }

    /// Who plays a side, as the messages select on it.
    pub fn role(self, player: Player) -> &'static str {
        if self == Self::Best && player == Player::A { "you" } else { player.letter() }
    }

    /// Every grab is a choice, so that p and q play no part.
    pub fn is_chosen(self) -> bool {
        self.waits_for(Player::A)
    }
}

/// How many times faster than usual a race is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace(pub f64);

impl Pace {
    pub const ALL: [(&str, Self); 5] =
        [("half", Self(0.5)), ("1", Self(1.0)), ("4", Self(4.0)), ("16", Self(16.0)), ("64", Self(64.0))];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub speeds: [Exact; 2],
    pub shares: [Exact; 2],
    pub peas: u32,
    pub mode: Mode,
    pub odds: bool,
    pub pace: Pace,
    pub hints: bool,
    /// Whose aims the strategy map shows.
    pub player: Player,
    /// Of a race of chosen grabs that has begun.
    pub grabs: Option<Grabs>,
}

impl Default for Settings {
    fn default() -> Self {
        let speeds = [100, 120].map(Exact::hundredths);
        let shares = [60, 20].map(Exact::hundredths);
        Self {
            speeds,
            shares,
            peas: 30,
            mode: Mode::Watch,
            odds: false,
            pace: Pace(1.0),
            hints: false,
            player: Player::A,
            grabs: None,
        }
    }
}

impl Settings {
    pub fn race(&self) -> Race {
        let [[a, b], [p, q]] =
            [&self.speeds, &self.shares].map(|pair| pair.each_ref().map(|rate| rate.value().clone()));
        Race::new(a, b, p, q, self.peas).expect("the fields admit only valid races")
    }

    /// The race that the screen runs. A share that plays no part in its mode is 0, so that changing it changes nothing.
    pub fn race_to_run(&self) -> Race {
        let q = match self.mode {
            Mode::Watch => return self.race(),
            Mode::Play(Rival::Steady) => self.shares[1].value().clone(),
            _ => 0.into(),
        };
        self.race().with_shares(0.into(), q).unwrap_or_else(|| self.race())
    }

    /// The race as it would be if this player were A.
    pub fn race_for(&self, player: Player) -> Race {
        if player == Player::A { self.race() } else { self.race().swapped() }
    }

    /// Who should win the race of this mode. Where the reader aims or chooses, they do it as well as they can.
    pub fn favourite(&self) -> Verdict {
        let race = self.race();
        let [a, b, _, q] = race.parameters();
        let ties_with =
            |p: u64| race.with_shares(p.into(), q.clone()).is_some_and(|race| race.verdict() == Verdict::Tie);
        match self.mode {
            Mode::Watch => race.verdict(),
            Mode::Play(Rival::Steady) if race.winning_shares().is_some() => Verdict::A,
            Mode::Play(Rival::Steady) if ties_with(0) || ties_with(1) => Verdict::Tie,
            Mode::Play(Rival::Steady) => Verdict::B,
            // A rival who answers every steal leaves it to speed.
            _ if a > b => Verdict::A,
            _ if a < b => Verdict::B,
            _ => Verdict::Tie,
        }
    }

    /// The b that makes b/a exactly so many hundredths, if b can be that.
    pub fn b_for_ratio(&self, hundredths: u32) -> Option<Exact> {
        SPEEDS[1].read(&spelling(&self.speeds[0].value().times(&Ratio::hundredths(hundredths)))?).ok()
    }

    /// The middle of a player's winning shares, or the shortest decimal very near it.
    pub fn winning_share(&self, player: Player) -> Option<Exact> {
        let WinningShares { above, .. } = self.race_for(player).winning_shares()?;
        let least = above.unwrap_or(Ratio::from(0));
        let middle = least.plus(&Ratio::from(1)).times(&Ratio::hundredths(50));
        Exact::of(middle.clone()).filter(|middle| middle.text().len() <= 12).or_else(|| {
            let tolerance = middle.less(&least).times(&Ratio::hundredths(1));
            let near = (4..=38).map(|places| middle.truncated(places)).find(|near| middle.less(near) <= tolerance);
            Exact::of(near.unwrap_or(Ratio::from(1)))
        })
    }
}
