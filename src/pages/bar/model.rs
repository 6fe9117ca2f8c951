//! All that the bar's page knows, and all that can happen to it.

use super::history::{History, Record};
use super::settings::{Bout, Opponent, Settings, Side};
use crate::link::Shared;
use crate::link::game::{Moves, played};
use crate::model::{Common, Model, PageAction};
use crate::puzzles::Seed;
use crate::puzzles::bar::computer::{Level, reply};
use crate::puzzles::bar::game::{default_start, fresh_start};
use crate::puzzles::bar::{Axis, Cut, Outcome, Position};
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    Aim(Option<Cut>),
    /// A doubtful tap, which waits for a yes.
    Ask(Cut),
    Cut(Cut),
    TouchBitterTile,
    /// The computer has paused long enough, and points at its groove or cuts it.
    Proceed,
    Undo,
    Redo,
    /// To the moment when so many cuts had been made.
    Jump(usize),
    /// Play on from here, or from just before the mistake that led here.
    Retry,
    Review,
    Restart,
    NewGame,
    SetOpponent(Opponent),
    SetHints(bool),
    SetFirst(Side),
    SetK(u32),
    SetCounts([u32; 3]),
    SetMoves(Moves),
    SetChallenge(Option<u32>),
    /// `None` asks for the answer.
    Guess(Option<Outcome>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// What the board is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person's cut.
    Choosing(Attention),
    /// The reader's guess, before the computer gives the answer away.
    Guessing,
    Thinking,
    /// The computer shows its groove before it cuts.
    Pointing(Cut),
    /// The computer's turn, but its reply is already in the history.
    LookingBack,
    Won(Side),
}

/// What the player whose turn it is has in mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    Idle,
    Aiming(Cut),
    Asking(Cut),
    BitterTile,
}

/// The last thing that happened, for the page to show and say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Cut { mover: Side, bar: Position, cut: Cut },
    Undone,
    Redone,
    Jumped,
    Retried,
    Reviewed,
    Began,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub about: Position,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BarModel {
    common: Common<Guess>,
    history: History,
    opponent: Opponent,
    hints: bool,
    attention: Attention,
    /// The family that a challenge interrupted.
    own_k: u32,
    /// How many bars New game has made from this seed.
    fresh_bars: u32,
    /// Games won by each side, against each opponent.
    scores: HashMap<Opponent, [u32; 2]>,
    solved: BTreeSet<u32>,
    has_cut: bool,
    /// With its number, which tells repeats apart.
    event: Option<(u32, Event)>,
}

impl Model for BarModel {
    type Settings = Settings;
    type Action = Action;

    fn new(entropy: Seed) -> Self {
        let Settings { bout, opponent, hints } = Settings::default();
        Self {
            common: Common::new(entropy),
            history: History::new(bout),
            opponent,
            hints,
            attention: Attention::Idle,
            own_k: 1,
            fresh_bars: 0,
            scores: HashMap::new(),
            solved: BTreeSet::new(),
            has_cut: false,
            event: None,
        }
    }

    fn apply(&mut self, action: Action) {
        let (bout, opponent, phase) = (self.history.bout(), self.opponent, self.phase());
        let (start, is_choosing) = (bout.game.start(), matches!(phase, Phase::Choosing(_)));
        let has_groove = |cut| is_choosing && bout.game.position().play(cut).is_ok();
        match action {
            Action::Page(action) => self.visit(action),
            Action::Aim(Some(cut)) if has_groove(cut) => self.attention = Attention::Aiming(cut),
            Action::Aim(None) if is_choosing => self.attention = Attention::Idle,
            Action::Ask(cut) if has_groove(cut) => self.attention = Attention::Asking(cut),
            Action::TouchBitterTile if is_choosing => self.attention = Attention::BitterTile,
            Action::Cut(cut) if has_groove(cut) => self.cut(cut),
            Action::Aim(_) | Action::Ask(_) | Action::TouchBitterTile | Action::Cut(_) => {}
            Action::Proceed => self.let_computer_proceed(phase),
            Action::Undo => self.travel(Event::Undone, |history| history.undo(opponent)),
            Action::Redo => self.travel(Event::Redone, |history| history.redo(opponent)),
            Action::Jump(count) => self.travel(Event::Jumped, |history| history.jump(count)),
            Action::Retry => self.retry(),
            Action::Review => self.review(),
            Action::Restart => self.travel(Event::Began, |history| history.set_up(bout.after(0))),
            Action::NewGame => self.new_game(),
            Action::SetOpponent(opponent) => (self.opponent, self.attention) = (opponent, Attention::Idle),
            Action::SetHints(hints) => self.hints = hints,
            Action::SetFirst(first) if first != bout.first => self.set_up(Bout::new(start, first)),
            Action::SetFirst(_) => {}
            Action::SetK(k) if start == default_start(start.k()) => self.set_start(default_start(k)),
            Action::SetK(k) => self.set_start(Position::fitted(k, start.counts())),
            Action::SetCounts([x, y, z]) => self.set_start(Position::new(start.k(), x, y, z).unwrap_or(start)),
            Action::SetMoves(moves) => match played(start, &moves) {
                (game, Ok(())) if game != bout.game => self.set_up(Bout { game, ..bout }),
                _ => {}
            },
            Action::SetChallenge(number) => match number.and_then(Bout::of_challenge) {
                Some(posed) => {
                    // Under `answers=off` each challenge is a question of its own.
                    self.common.guess.take_if(|_| number != bout.challenge);
                    self.travel(Event::Began, |history| history.set_up(posed));
                }
                None => self.history.record_mut().line.challenge = None,
            },
            Action::Guess(outcome) => self.common.guess = Some(Guess { about: self.asked_about(), outcome }),
        }
        let line = &self.history.record().line;
        if line.challenge.is_none() {
            self.own_k = line.game.start().k();
        }
    }

    fn settings(&self) -> Settings {
        Settings { bout: self.history.bout(), opponent: self.opponent, hints: self.hints }
    }

    fn shared(&self) -> Shared {
        self.common.shared
    }
}

/// What the page reads.
impl BarModel {
    pub fn phase(&self) -> Phase {
        let (bout, record) = (self.history.bout(), self.history.record());
        match (bout.winner(), self.attention) {
            (Some(winner), _) => Phase::Won(winner),
            _ if self.opponent.is_person(bout.to_move()) => Phase::Choosing(self.attention),
            _ if self.history.has_later_cuts() => Phase::LookingBack,
            _ if !self.shows_answers() && bout.challenge.is_none() && record.shown == record.given => Phase::Guessing,
            (None, Attention::Aiming(cut)) => Phase::Pointing(cut),
            (None, _) => Phase::Thinking,
        }
    }

    pub fn record(&self) -> &Record {
        self.history.record()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo(self.opponent)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo(self.opponent)
    }

    pub fn event(&self) -> Option<(u32, Event)> {
        self.event
    }

    /// Games won by you and by the present opponent. A game counts once, the first time that it ends.
    pub fn score(&self) -> [u32; 2] {
        self.scores.get(&self.opponent).copied().unwrap_or_default()
    }

    pub fn is_first_win_over_perfect(&self) -> bool {
        let is_won = self.phase() == Phase::Won(Side::You) && self.record().line.challenge.is_none();
        let is_played_out = matches!(self.event, Some((_, Event::Cut { .. })));
        is_won && is_played_out && self.opponent == Opponent::Computer(Level::Perfect) && self.score()[0] == 1
    }

    /// The challenges solved by a cut made here. A link to someone else's answer solves nothing.
    pub fn solved(&self) -> &BTreeSet<u32> {
        &self.solved
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }

    /// Under `answers=off` a challenge is the question, and the formula would answer all of them.
    pub fn shows_formula(&self) -> bool {
        self.common.shared.answers || (self.shows_answers() && self.record().line.challenge.is_none())
    }

    pub fn guess(&self) -> Option<Guess> {
        self.common.guess
    }

    /// The bar as the reader was given it.
    pub fn asked_about(&self) -> Position {
        self.record().line.game.positions()[self.record().given]
    }

    /// The groove that invites a newcomer to begin. It is chosen for its place, whether or not it wins.
    pub fn offered_cut(&self) -> Option<Cut> {
        let line = &self.record().line;
        let counts = line.game.start().counts();
        let axis = if counts[0] > counts[2] { Axis::X } else { Axis::Z };
        let is_plain = !self.hints && self.common.shared.answers && line.challenge.is_none();
        let is_untouched = !self.has_cut && line.game.cuts().is_empty();
        let leaves = counts[axis as usize].checked_sub(2).filter(|&leaves| leaves > 0)?;
        (is_plain && is_untouched && self.phase() == Phase::Choosing(Attention::Idle)).then_some(Cut { axis, leaves })
    }

    fn is_persons_mistake(&self, index: usize) -> bool {
        let line = &self.record().line;
        index < line.game.cuts().len() && line.game.threw_win_away(index) && self.opponent.is_person(line.mover(index))
    }

    /// The loser's last mistake in a finished game, if the loser is a person.
    pub fn costly_mistake(&self) -> Option<usize> {
        let line = &self.record().line;
        line.winner().and_then(|_| line.game.decisive_mistake()).filter(|&index| self.is_persons_mistake(index))
    }

    /// The groove whose piece is marked on the board.
    pub fn marked_cut(&self) -> Option<Cut> {
        match self.attention {
            Attention::Aiming(cut) | Attention::Asking(cut) => Some(cut),
            Attention::Idle | Attention::BitterTile => self.coming_mistake(),
        }
    }

    /// In a review, the mistake that is about to be made.
    fn coming_mistake(&self) -> Option<Cut> {
        let Record { line, shown, is_reviewed, .. } = self.record();
        (*is_reviewed && self.costly_mistake() == Some(*shown)).then(|| line.game.cuts()[*shown])
    }
}

impl BarModel {
    fn tell(&mut self, event: Event) {
        self.attention = Attention::Idle;
        self.event = Some((self.event.map_or(0, |last| last.0 + 1), event));
    }

    fn travel(&mut self, event: Event, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.tell(event);
    }

    fn set_up(&mut self, bout: Bout) {
        self.history.set_up(bout);
        self.attention = Attention::Idle;
    }

    /// Entering the same bar again is no change, and must not cost the game.
    fn set_start(&mut self, start: Position) {
        let line = &self.record().line;
        if start != line.game.start() {
            self.set_up(Bout::new(start, line.first));
        }
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        if self.common.follow(&action, &self.settings()) {
            self.fresh_bars = 0;
        }
        self.attention = Attention::Idle;
        let PageAction::Open(Settings { bout, opponent, hints }, _) = action else { return };
        (self.opponent, self.hints) = (opponent, hints);
        if self.history == History::new(Settings::default().bout) {
            self.history = History::new(bout);
        } else if bout != self.history.bout() {
            self.history.open(bout);
        }
    }

    fn let_computer_proceed(&mut self, phase: Phase) {
        match (phase, self.opponent) {
            (Phase::Thinking, Opponent::Computer(level)) => {
                let cut = reply(&self.history.bout().game, level, self.common.seed());
                self.attention = cut.map_or(Attention::Idle, Attention::Aiming);
            }
            (Phase::Pointing(cut), _) => self.cut(cut),
            _ => {}
        }
    }

    fn cut(&mut self, cut: Cut) {
        let before = self.history.bout();
        let (mover, bar) = (before.to_move(), before.game.position());
        self.travel(Event::Cut { mover, bar, cut }, |history| history.play(cut));
        self.has_cut |= self.opponent.is_person(mover);
        let left = self.history.bout().game.position();
        match before.challenge {
            Some(number) if before.game.cuts().is_empty() && left.outcome() == Outcome::P => {
                self.solved.insert(number);
            }
            None if left.is_over() && !std::mem::replace(&mut self.history.record_mut().is_scored, true) => {
                self.scores.entry(self.opponent).or_default()[mover as usize] += 1;
            }
            _ => {}
        }
    }

    fn retry(&mut self) {
        let Record { line, shown, .. } = self.record();
        let undoes_last = |&last: &usize| {
            !self.opponent.is_person(line.mover(*shown))
                || (self.coming_mistake().is_none() && self.is_persons_mistake(last))
        };
        let count = shown.checked_sub(1).filter(undoes_last).unwrap_or(*shown);
        self.travel(Event::Retried, |history| {
            history.jump(count);
            history.cut_off();
        });
    }

    fn review(&mut self) {
        if self.record().line.winner().is_some() && self.shows_answers() {
            let count = self.costly_mistake().unwrap_or(self.record().shown);
            self.history.record_mut().is_reviewed = true;
            self.travel(Event::Reviewed, |history| history.jump(count));
        }
    }

    /// A fresh bar of the reader's own family that they can win, whoever starts.
    fn new_game(&mut self) {
        let Bout { game, first, .. } = self.history.bout();
        let last = Some(game.start()).filter(|start| start.k() == self.own_k).unwrap_or(default_start(self.own_k));
        let outcome = if self.opponent.is_person(first) { Outcome::N } else { Outcome::P };
        let start = fresh_start(last, outcome, self.common.seed(), self.fresh_bars);
        self.fresh_bars += 1;
        self.travel(Event::Began, |history| history.open(Bout::new(start, first)));
    }
}
