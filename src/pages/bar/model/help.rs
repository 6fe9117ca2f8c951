//! The help that the board gives: hints before a cut, and the mistake after a game.

use super::BarModel;
use crate::game::history::Record;
use crate::game::session::Phase;
use crate::puzzles::bar::formula::Formula;
use crate::puzzles::bar::{Axis, Cut, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The counts of the bar's formula, as blocks.
    Blocks,
    /// In their place, where there is no formula: the direction of a winning cut.
    Direction(Axis),
    /// The winning cuts, if there are any.
    Cuts,
}

impl BarModel {
    fn position(&self) -> Position {
        self.play.history.setup().game.position()
    }

    pub fn allows_hints(&self) -> bool {
        self.daily.is_none() && self.shows_answers()
    }

    pub fn offers_hints(&self) -> bool {
        self.allows_hints() && !self.position().is_over()
    }

    /// It lasts until the bar changes.
    pub fn hint(&self) -> Option<Hint> {
        self.hint.filter(|&(bar, _)| bar == self.position() && self.offers_hints()).map(|(_, hint)| hint)
    }

    pub(super) fn next_hint(&mut self) {
        let bar = self.position();
        let has_blocks = Formula::of(bar.k()).and_then(|formula| formula.terms(bar.counts())).is_some();
        let next = match (self.hint(), bar.winning_cuts().first()) {
            _ if !matches!(self.phase(), Phase::Choosing(_)) || !self.offers_hints() => return,
            (None, _) if has_blocks => Some(Hint::Blocks),
            (None, Some(cut)) => Some(Hint::Direction(cut.axis)),
            (Some(Hint::Cuts), _) | (Some(Hint::Blocks), None) => None,
            _ => Some(Hint::Cuts),
        };
        self.hint = next.map(|hint| (bar, hint));
    }

    /// The grooves that are marked as winning.
    pub fn shown_winning_cuts(&self) -> Vec<Cut> {
        let is_asked = (self.play.hints && self.shows_answers()) || self.hint() == Some(Hint::Cuts);
        if is_asked || self.coming_mistake().is_some() { self.position().winning_cuts() } else { Vec::new() }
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
