//! Every game of this visit, and the moment that is on the board. Undo and Redo move through all of them.

mod v1;

pub use v1::HistoryV1;

use super::setup::{GameSetup, Opponent, Side};
use crate::puzzles::bar::Position;
use crate::puzzles::bar::game::Playable;
use serde::{Deserialize, Serialize};

const MOST_GAMES: usize = 50;

/// What a game's ending counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credit {
    Scored,
    /// The game had ended once before, or its cuts were typed in.
    Retried,
    /// The opponent changed on the way.
    Mixed,
    /// It came finished, in a link.
    Received,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<P: Playable = Position> {
    /// With the cuts that Redo would bring back.
    pub line: GameSetup<P>,
    /// How many of the cuts are on the board.
    pub shown: usize,
    /// How many came with the game, and were not made here.
    pub given: usize,
    /// The opponent at the time of each later cut.
    pub opponents: Vec<Opponent>,
    /// `None` until it first ends.
    pub credit: Option<Credit>,
    pub is_reviewed: bool,
    /// A hint has been shown in it.
    #[serde(default)]
    pub is_helped: bool,
}

impl<P: Playable> Record<P> {
    /// `ending` is what it counts for if it is already over.
    fn of(line: GameSetup<P>, ending: Credit) -> Self {
        let given = line.game.cuts().len();
        let credit = line.winner().map(|_| ending);
        Self { line, shown: given, given, opponents: Vec::new(), credit, is_reviewed: false, is_helped: false }
    }

    /// Who made each of the other side's cuts, of those that were made here.
    pub fn replies(&self) -> impl Iterator<Item = Opponent> {
        let cuts = (self.given..).zip(&self.opponents);
        cuts.filter(|(index, _)| self.line.mover(*index) == Side::Other).map(|(_, opponent)| *opponent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct HistoryIndex {
    game: usize,
    shown: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct History<P: Playable = Position> {
    games: Vec<Record<P>>,
    index: usize,
    /// Where each Undo set out from, the latest last.
    undone: Vec<HistoryIndex>,
}

impl<P: Playable> History<P> {
    pub fn new(setup: GameSetup<P>) -> Self {
        Self { games: vec![Record::of(setup, Credit::Received)], index: 0, undone: Vec::new() }
    }

    pub fn record(&self) -> &Record<P> {
        &self.games[self.index]
    }

    pub fn record_mut(&mut self) -> &mut Record<P> {
        &mut self.games[self.index]
    }

    /// As it stands on the board.
    pub fn setup(&self) -> GameSetup<P> {
        self.record().line.after(self.record().shown)
    }

    /// Whether it has cuts that were made here, and that `later` lacks. The oldest game of a full history may go.
    pub fn has_cuts_missing_from(&self, later: Option<&Self>) -> bool {
        let others = later.map_or(&[][..], |later| &later.games);
        let is_kept = |own: &Record<P>| others.iter().any(|other| other.line.game.continues(&own.line.game));
        let at_risk = &self.games[usize::from(self.games.len().min(others.len()) == MOST_GAMES)..];
        at_risk.iter().any(|record| !record.opponents.is_empty() && !is_kept(record))
    }

    pub fn has_later_cuts(&self) -> bool {
        self.record().shown < self.record().line.game.cuts().len()
    }

    fn forget_later_games(&mut self) {
        self.games.truncate(self.index + 1);
        self.undone.clear();
    }

    /// Forgets all that Redo would bring back.
    pub fn cut_off(&mut self) {
        self.forget_later_games();
        let line = self.setup();
        let record = self.record_mut();
        record.line = line;
        record.given = record.given.min(record.shown);
        record.is_reviewed = false;
        record.opponents.truncate(record.shown - record.given);
        record.credit = record.credit.map(|_| Credit::Retried);
    }

    pub fn play(&mut self, cut: P::Move, opponent: Opponent) {
        self.cut_off();
        let record = self.record_mut();
        if record.line.game.play(cut).is_ok() {
            record.shown += 1;
            record.opponents.push(opponent);
        }
        if record.line.winner().is_some() && record.credit.is_none() {
            let is_mixed = record.replies().any(|other| other != opponent);
            record.credit = Some(if is_mixed { Credit::Mixed } else { Credit::Scored });
        }
    }

    /// Begins another game, which Undo can leave again.
    pub fn open(&mut self, setup: GameSetup<P>) {
        self.push(Record::of(setup, Credit::Retried));
    }

    /// The same for a game in a link, which may be one that was played here.
    pub fn follow(&mut self, setup: GameSetup<P>) {
        let own = self.games.iter().rfind(|record| record.line == setup).cloned();
        let whole = |own: Record<P>| Record { shown: own.line.game.cuts().len(), ..own };
        self.push(own.map_or_else(|| Record::of(setup, Credit::Received), whole));
    }

    fn push(&mut self, record: Record<P>) {
        self.forget_later_games();
        self.games.push(record);
        if self.games.len() > MOST_GAMES {
            self.games.remove(0);
        }
        self.index = self.games.len() - 1;
    }

    /// The same, but in place of a game with no cuts, so that a drag of a slider is not fifty games.
    pub fn set_up(&mut self, setup: GameSetup<P>) {
        if self.record().line.game.cuts().is_empty() {
            self.forget_later_games();
            *self.record_mut() = Record::of(setup, Credit::Retried);
        } else {
            self.open(setup);
        }
    }

    /// Goes to the moment of this game when `count` cuts had been made.
    pub fn jump(&mut self, count: usize) {
        let index = self.index;
        let record = self.record_mut();
        record.shown = count.min(record.line.game.cuts().len());
        self.undone.retain(|moment| moment.game > index);
    }

    fn go_to(&mut self, moment: HistoryIndex) {
        self.index = moment.game;
        self.record_mut().shown = moment.shown;
    }

    /// A person's last turn, or from the first one the game before.
    fn earlier(&self, opponent: Opponent) -> Option<HistoryIndex> {
        let Record { line, shown, .. } = self.record();
        let turn = (0..*shown).rfind(|&count| opponent.is_person(line.mover(count)));
        let last_game = || self.index.checked_sub(1).map(|game| HistoryIndex { game, shown: self.games[game].shown });
        turn.map(|shown| HistoryIndex { game: self.index, shown }).or_else(last_game)
    }

    /// Where the last Undo set out from, or else a person's next turn.
    fn later(&self, opponent: Opponent) -> Option<HistoryIndex> {
        let Record { line, shown, .. } = self.record();
        let end = line.game.cuts().len();
        let turn = (shown + 1..=end).find(|&count| count == end || opponent.is_person(line.mover(count)));
        self.undone.last().copied().or(turn.map(|shown| HistoryIndex { game: self.index, shown }))
    }

    pub fn can_undo(&self, opponent: Opponent) -> bool {
        self.earlier(opponent).is_some()
    }

    pub fn can_redo(&self, opponent: Opponent) -> bool {
        self.later(opponent).is_some()
    }

    pub fn undo(&mut self, opponent: Opponent) {
        if let Some(moment) = self.earlier(opponent) {
            self.undone.push(HistoryIndex { game: self.index, shown: self.record().shown });
            self.go_to(moment);
        }
    }

    pub fn redo(&mut self, opponent: Opponent) {
        if let Some(moment) = self.later(opponent) {
            self.undone.pop();
            self.go_to(moment);
        }
    }
}
