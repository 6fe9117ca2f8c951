use super::keys::{Keys, SWITCH, Words, optional};
use super::typed;
use crate::puzzles::bar::challenges::{CHALLENGES, Challenge};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::{Game, default_start};
use crate::puzzles::bar::{Axis, Position, PositionError};
use crate::text::counted;

/// `Other` is the computer or the second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Other,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::You { Self::Other } else { Self::You }
    }
}

const SIDES: Words<Side> = Words(&["you", "other"], &[Side::You, Side::Other]);
const OPPONENTS: Words<Option<Level>> =
    Words(&["perfect", "fair", "easy", "human"], &[Some(Level::Perfect), Some(Level::Fair), Some(Level::Easy), None]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BarSettings {
    pub game: Game,
    /// `None` for a second person.
    pub computer: Option<Level>,
    pub first: Side,
    pub hints: bool,
    pub challenge: Option<u32>,
}

impl Default for BarSettings {
    fn default() -> Self {
        let game = Game::new(default_start(1));
        Self { game, computer: Some(Level::Fair), first: Side::You, hints: false, challenge: None }
    }
}

impl BarSettings {
    /// Who makes cut number `index`, counted from 0.
    pub fn mover(&self, index: usize) -> Side {
        if index.is_multiple_of(2) { self.first } else { self.first.opposite() }
    }

    pub fn to_move(&self) -> Side {
        self.mover(self.game.cuts().len())
    }

    pub fn is_person(&self, side: Side) -> bool {
        side == Side::You || self.computer.is_none()
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.position().is_over().then(|| self.to_move().opposite())
    }

    pub fn begin(&mut self, start: Position) {
        self.game = Game::new(start);
        self.challenge = None;
    }

    /// Entering the same bar again is no change, and must not cost the game.
    fn change_start(&mut self, start: Position) {
        if start != self.game.start() {
            self.begin(start);
        }
    }
}

pub(super) fn read_k(text: &str) -> Result<u32, String> {
    typed::count(text, 1, Position::MAX_K)
}

fn checked(k: u32, [x, y, z]: [u32; 3]) -> Result<Position, String> {
    Position::new(k, x, y, z).map_err(|error| match error {
        PositionError::TooTall { limit } => format!(
            "only bars with y ≤ ⌊(x+z)/k⌋. For {{{x},{y},{z}}} that is ⌊({x}+{z})/{k}⌋ = {limit}, and y = {y} is more."
        ),
        _ => format!("only bars in which {error}."),
    })
}

pub(super) fn read_start(k: u32, text: &str) -> Result<Position, String> {
    checked(k, typed::triple(text)?)
}

pub(super) fn write_start(game: &Game) -> String {
    let [x, y, z] = game.start().counts();
    format!("{x},{y},{z}")
}

/// On an error the game keeps the legal beginning of the list.
pub(super) fn read_moves(game: &mut Game, text: &str) -> Result<(), String> {
    *game = game.after(0);
    for item in typed::cuts(text) {
        let played = item
            .map_err(|item| format!("{} is not a cut", typed::quoted(&item)))
            .and_then(|cut| game.play(cut).map_err(|illegal| illegal.to_string()));
        if let Err(reason) = played {
            let legal = counted(game.cuts().len() as u64, "legal cut");
            return Err(format!("a list of legal cuts, such as x3,y1, but after {legal}, {reason}."));
        }
    }
    Ok(())
}

pub(super) fn write_moves(game: &Game) -> String {
    game.cuts().iter().map(|cut| cut.to_string()).collect::<Vec<_>>().join(",")
}

fn axis_named(key: &str) -> usize {
    Axis::ALL.iter().position(|axis| key.starts_with(axis.letter())).unwrap_or(0)
}

impl Keys for BarSettings {
    fn link_keys(&self) -> &'static [&'static str] {
        &["k", "start", "opponent", "first", "challenge", "moves", "hints"]
    }

    fn get(&self, key: &str) -> String {
        let start = self.game.start();
        match key {
            "k" => start.k().to_string(),
            "start" => write_start(&self.game),
            "moves" => write_moves(&self.game),
            "opponent" => OPPONENTS.write(self.computer),
            "first" => SIDES.write(self.first),
            "hints" => SWITCH.write(self.hints),
            "challenge" => optional(self.challenge.map(u64::from)),
            _ => start.counts()[axis_named(key)].to_string(),
        }
    }

    fn differs_from_default(&self, key: &str) -> bool {
        let start = self.game.start();
        match key {
            "k" | "start" if self.challenge.is_some() => false,
            "start" => start != default_start(start.k()),
            _ => self.get(key) != Self::default().get(key),
        }
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), String> {
        let start = self.game.start();
        match key {
            "k" => {
                let k = read_k(text)?;
                let is_default = start == default_start(start.k());
                self.change_start(if is_default { default_start(k) } else { Position::fitted(k, start.counts()) });
            }
            "start" => self.change_start(read_start(start.k(), text)?),
            "moves" => read_moves(&mut self.game, text)?,
            "opponent" => self.computer = OPPONENTS.read(text)?,
            "hints" => self.hints = SWITCH.read(text)?,
            "first" => {
                let first = SIDES.read(text)?;
                // The cuts so far would change hands.
                if first != self.first {
                    (self.first, self.game) = (first, self.game.after(0));
                }
                self.challenge = self.challenge.filter(|_| self.first == Side::You);
            }
            "challenge" => {
                let number = typed::whole_or_blank(text, 1..=CHALLENGES.len() as u64)?.map(|number| number as u32);
                if let Some(challenge) = number.and_then(Challenge::numbered) {
                    self.begin(challenge.position());
                    self.first = Side::You;
                }
                self.challenge = number;
            }
            _ => {
                let mut counts = start.counts();
                counts[axis_named(key)] = typed::count(text, 0, Position::MAX_SIDE * if key == "y" { 2 } else { 1 })?;
                self.change_start(checked(start.k(), counts)?);
            }
        }
        Ok(())
    }
}
