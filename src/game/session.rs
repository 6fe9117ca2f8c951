//! A game at the board, of a bar of any shape: whose turn it is, what they have in mind, and the computer's pace.

use super::history::{Credit, History};
use super::setup::{GameSetup, Opponent, Side};
use crate::model::Unsaved;
use crate::puzzles::Seed;
use crate::puzzles::bar::computer::{reply, reply_given};
use crate::puzzles::bar::game::{Outlook, Playable};
use crate::puzzles::bar::{Cut, Position};
use serde::{Deserialize, Serialize};

/// `M` is a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction<M = Cut> {
    Aim(Option<M>),
    /// A doubtful tap, which waits for a yes.
    Ask(M),
    Cut(M),
    TouchBitterTile,
    /// The computer has paused long enough, and points at its groove or cuts it.
    Proceed,
    Undo,
    Redo,
    Restart,
    SetOpponent(Opponent),
    SetHints(bool),
    SetFirst(Side),
}

/// What the board is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<M = Cut> {
    /// A person's cut.
    Choosing(Attention<M>),
    /// The reader's guess, before the computer gives the answer away.
    Guessing,
    Thinking,
    /// The computer shows its groove before it cuts.
    Pointing(M),
    /// The computer's turn, but its reply is already in the history.
    LookingBack,
    /// On a day's bar: a mistake has had its answer, and both are about to be undone.
    TakingBack,
    Won(Side),
}

/// What the player whose turn it is has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attention<M = Cut> {
    #[default]
    Idle,
    Aiming(M),
    Asking(M),
    BitterTile,
}

/// The last thing that happened, for the page to show and say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<P: Playable = Position> {
    Cut { mover: Side, bar: P, cut: P::Move },
    Undone,
    Redone,
    Jumped,
    Retried,
    Reviewed,
    Began,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GameSession<P: Playable = Position> {
    pub history: History<P>,
    pub opponent: Opponent,
    pub hints: bool,
    /// Left out: it is where a pointer rests.
    #[serde(skip)]
    attention: Unsaved<Attention<P::Move>>,
    /// With its number, which tells repeats apart. Left out: it has been shown and said.
    #[serde(skip)]
    event: Unsaved<Option<(u32, Event<P>)>>,
}

impl<P: Playable> GameSession<P> {
    pub fn new(setup: GameSetup<P>, opponent: Opponent, hints: bool) -> Self {
        Self { history: History::new(setup), opponent, hints, attention: Unsaved::default(), event: Unsaved::default() }
    }

    /// Never `Guessing` or `TakingBack`, which are the page's to say.
    pub fn phase(&self) -> Phase<P::Move> {
        let setup = self.history.setup();
        match (setup.winner(), self.attention.0) {
            (Some(winner), _) => Phase::Won(winner),
            _ if self.opponent.is_person(setup.to_move()) => Phase::Choosing(self.attention.0),
            _ if self.history.has_later_cuts() => Phase::LookingBack,
            (None, Attention::Aiming(cut)) => Phase::Pointing(cut),
            (None, _) => Phase::Thinking,
        }
    }

    /// Who made a side's cuts, as the messages select on it. A game that came finished was not the reader's.
    pub fn role(&self, side: Side) -> &'static str {
        match self.opponent.role(side) {
            "you" if self.history.record().credit == Some(Credit::Received) => "sender",
            role => role,
        }
    }

    /// The move that a person or the computer is about to make.
    pub fn aim(&self) -> Option<P::Move> {
        if let Attention::Aiming(cut) | Attention::Asking(cut) = self.attention.0 { Some(cut) } else { None }
    }

    pub fn event(&self) -> Option<(u32, Event<P>)> {
        self.event.0.clone()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo(self.opponent)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo(self.opponent)
    }

    /// `seed` is asked for only when the computer needs luck. True if a move was made.
    pub fn apply(&mut self, turn: GameAction<P::Move>, seed: impl FnOnce() -> Seed) -> bool {
        let setup = self.history.setup();
        let opponent = self.opponent;
        let phase = self.phase();
        let is_choosing = matches!(phase, Phase::Choosing(_));
        let is_open = |cut| is_choosing && setup.game.position().after(cut).is_some();
        match (turn, phase, opponent) {
            (GameAction::Aim(Some(cut)), ..) if is_open(cut) => self.attention.0 = Attention::Aiming(cut),
            (GameAction::Aim(None), ..) if is_choosing => self.look_away(),
            (GameAction::Ask(cut), ..) if is_open(cut) => self.attention.0 = Attention::Asking(cut),
            (GameAction::TouchBitterTile, ..) if is_choosing => self.attention.0 = Attention::BitterTile,
            (GameAction::Cut(cut), ..) if is_open(cut) => return self.cut(&setup, cut),
            (GameAction::Proceed, Phase::Pointing(cut), _) => return self.cut(&setup, cut),
            (GameAction::Proceed, Phase::Thinking, Opponent::Computer(level)) => {
                self.attention.0 = reply(&setup.game, level, seed()).map_or(Attention::Idle, Attention::Aiming);
            }
            (GameAction::Undo, ..) => self.travel(Event::Undone, |history| history.undo(opponent)),
            (GameAction::Redo, ..) => self.travel(Event::Redone, |history| history.redo(opponent)),
            (GameAction::Restart, ..) => self.travel(Event::Began, |history| history.set_up(setup.after(0))),
            (GameAction::SetOpponent(opponent), ..) => (self.opponent, self.attention.0) = (opponent, Attention::Idle),
            (GameAction::SetHints(hints), ..) => self.hints = hints,
            (GameAction::SetFirst(first), ..) if first != setup.first => {
                self.set_up(GameSetup::new(setup.game.start(), first))
            }
            _ => {}
        }
        false
    }

    /// As `Proceed`, for a position whose outlook has been worked out elsewhere.
    pub fn think(&mut self, outlook: &Outlook<P::Move>, seed: impl FnOnce() -> Seed) {
        if let (Phase::Thinking, Opponent::Computer(level)) = (self.phase(), self.opponent) {
            let game = self.history.setup().game;
            let chosen = reply_given(&game, outlook, level, seed()).filter(|&it| game.position().after(it).is_some());
            self.attention.0 = chosen.map_or(Attention::Idle, Attention::Aiming);
        }
    }

    pub fn look_away(&mut self) {
        self.attention.0 = Attention::Idle;
    }

    pub fn travel(&mut self, event: Event<P>, change: impl FnOnce(&mut History<P>)) {
        change(&mut self.history);
        self.look_away();
        self.event.0 = Some((self.event.0.as_ref().map_or(0, |last| last.0 + 1), event));
    }

    pub fn set_up(&mut self, setup: GameSetup<P>) {
        self.history.set_up(setup);
        self.look_away();
    }

    fn cut(&mut self, before: &GameSetup<P>, cut: P::Move) -> bool {
        let opponent = self.opponent;
        self.travel(Event::Cut { mover: before.to_move(), bar: before.game.position(), cut }, |history| {
            history.play(cut, opponent)
        });
        true
    }
}
