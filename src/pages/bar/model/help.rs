//! The help that the board gives: hints before a cut, and the mistake after a game.

use super::BarModel;
use crate::game::history::Record;
use crate::game::session::Phase;
use crate::puzzles::bar::computer::best_cuts;
use crate::puzzles::bar::{Axis, Cut, Outcome, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// That of a winning cut.
    Direction(Axis),
    Cut(Cut),
    NoWin,
}

impl BarModel {
    fn position(&self) -> Position {
        self.play.history.setup().game.position()
    }

    pub fn offers_hints(&self) -> bool {
        self.shows_answers() && !self.position().is_over()
    }

    /// It lasts until the bar changes.
    pub fn hint(&self) -> Option<Hint> {
        self.hint.filter(|&(bar, _)| bar == self.position() && self.offers_hints()).map(|(_, hint)| hint)
    }

    pub(super) fn next_hint(&mut self) {
        let bar = self.position();
        let quickest = best_cuts(bar).first().copied().filter(|_| bar.outcome() == Outcome::N);
        let next = match (self.hint(), quickest) {
            _ if !matches!(self.phase(), Phase::Choosing(_)) || !self.offers_hints() => return,
            (None, None) => Some(Hint::NoWin),
            (None, Some(cut)) => Some(Hint::Direction(cut.axis)),
            (Some(Hint::Direction(_)), cut) => cut.map(Hint::Cut),
            _ => None,
        };
        self.hint = next.map(|hint| (bar, hint));
    }

    /// The grooves that are marked as winning.
    pub fn shown_winning_cuts(&self) -> Vec<Cut> {
        let is_asked = (self.play.hints && self.shows_answers()) || self.shows_challenges_answer();
        match self.hint() {
            _ if is_asked || self.coming_mistake().is_some() => self.position().winning_cuts(),
            Some(Hint::Cut(cut)) => vec![cut],
            _ => Vec::new(),
        }
    }

    /// Under `answers=off`, the reader has asked for it.
    pub fn shows_challenges_answer(&self) -> bool {
        self.record().line.challenge.is_some() && self.record().shown == 0 && self.guess().is_some()
    }

    pub(super) fn is_persons_mistake(&self, index: usize) -> bool {
        let line = &self.record().line;
        index < line.game.cuts().len()
            && line.game.threw_win_away(index)
            && self.play.opponent.is_person(line.mover(index))
    }

    /// The loser's last mistake in a finished game.
    pub(super) fn decisive_mistake(&self) -> Option<usize> {
        let line = &self.record().line;
        line.winner().and_then(|_| line.game.decisive_mistake())
    }

    /// The same, if the loser is a person.
    pub fn costly_mistake(&self) -> Option<usize> {
        self.decisive_mistake().filter(|&index| self.is_persons_mistake(index))
    }

    /// The groove whose piece is marked on the board.
    pub fn marked_cut(&self) -> Option<Cut> {
        self.play.aim().or_else(|| self.coming_mistake())
    }

    /// In a review, the mistake that is about to be made.
    pub fn coming_mistake(&self) -> Option<Cut> {
        let Record { line, shown, is_reviewed, .. } = self.record();
        (*is_reviewed && self.shows_answers() && self.decisive_mistake() == Some(*shown))
            .then(|| line.game.cuts()[*shown])
    }
}
