//! All that the bar's page knows, and all that can happen to it.

mod help;
mod v1;

pub use help::Hint;

use super::daily::{self, Daily, DailyAction};
use super::settings::Settings;
use crate::game::history::{Credit, History, Record};
use crate::game::session::{Event, GameAction, GameSession, Phase};
use crate::game::setup::{GameSetup, Opponent, Side, USUAL_OPPONENT};
use crate::link::game::{Moves, played};
use crate::link::{QueryParams, Shared, link_to};
use crate::model::{Common, Loss, Model, PageAction};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::{default_start, fresh_start};
use crate::puzzles::bar::{Outcome, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    Daily(DailyAction),
    /// This and the rest are for the reader's own game.
    Game(GameAction),
    /// To the moment when so many cuts had been made.
    Jump(usize),
    /// Play on from here, or from just before the mistake that led here.
    Retry,
    Review,
    NewGame,
    SetK(u32),
    SetCounts([u32; 3]),
    SetMoves(Moves),
    SetChallenge(Option<u32>),
    /// The next hint for the bar on the board.
    Hint,
    /// `None` asks for the answer.
    Guess(Option<Outcome>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

impl From<DailyAction> for Action {
    fn from(action: DailyAction) -> Self {
        Self::Daily(action)
    }
}

impl From<GameAction> for Action {
    fn from(turn: GameAction) -> Self {
        Self::Game(turn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub about: Position,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BarModel {
    common: Common<Guess>,
    play: GameSession,
    /// The family that a challenge interrupted.
    own_k: u32,
    /// How many bars New game has made from this seed.
    fresh_bars: u32,
    /// Games won by each side, against each opponent.
    scores: Vec<(Opponent, [u32; 2])>,
    solved: Vec<u32>,
    /// The last hint, and the bar that it was for.
    hint: Option<(Position, Hint)>,
    /// The game on the board has just been won against the perfect player, and not looked back on since.
    is_crowned: bool,
    /// While one of its bars is on the board, all the above waits.
    daily: Daily,
}

impl Default for BarModel {
    fn default() -> Self {
        let Settings { setup, opponent, hints, .. } = Settings::default();
        Self {
            common: Common::default(),
            play: GameSession::new(setup, opponent, hints),
            own_k: 1,
            fresh_bars: 0,
            scores: Vec::new(),
            solved: Vec::new(),
            hint: None,
            is_crowned: false,
            daily: Daily::default(),
        }
    }
}

impl Model for BarModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Guess;

    fn apply(&mut self, action: Action) {
        let setup = self.play.history.setup();
        let start = setup.game.start();
        match action {
            Action::Page(action) => self.visit(action),
            Action::Daily(action) => self.daily.apply(action),
            Action::Game(GameAction::Proceed) if self.phase() == Phase::Guessing => {}
            Action::Game(turn) => {
                if self.play.apply(turn, || self.common.seed()) {
                    self.note_cut(&setup);
                }
            }
            Action::Jump(count) => self.play.travel(Event::Jumped, |history| history.jump(count)),
            Action::Retry => self.retry(),
            Action::Review => self.review(),
            Action::NewGame => self.new_game(),
            Action::SetK(k) if start == default_start(start.k()) => self.set_start(default_start(k)),
            Action::SetK(k) => self.set_start(Position::fitted(k, start.counts())),
            Action::SetCounts([x, y, z]) => self.set_start(Position::new(start.k(), x, y, z).unwrap_or(start)),
            Action::SetMoves(moves) => match played(start, &moves) {
                (game, Ok(())) if game != setup.game => self.play.set_up(GameSetup { game, ..setup }),
                _ => {}
            },
            Action::SetChallenge(number) => match number.and_then(GameSetup::of_challenge) {
                Some(posed) => {
                    // Under `answers=off` each challenge is a question of its own.
                    self.common.guess.take_if(|_| number != setup.challenge);
                    self.play.travel(Event::Began, |history| history.set_up(posed));
                }
                None => self.play.history.record_mut().line.challenge = None,
            },
            Action::Hint => self.next_hint(),
            Action::Guess(outcome) => self.common.guess = Some(Guess { about: self.asked_about(), outcome }),
        }
        self.hint = self.hint.filter(|_| self.hint().is_some());
        let is_helped = self.hint.is_some() || (self.play.hints && self.offers_hints());
        self.play.history.record_mut().is_helped |= is_helped;
        self.is_crowned &= self.is_win_over_perfect() && !self.record().is_helped && !self.record().is_reviewed;
        let line = &self.play.history.record().line;
        if line.challenge.is_none() {
            self.own_k = line.game.start().k();
        }
    }

    fn settings(&self) -> Settings {
        let Some((bar, game)) = self.daily.bar().zip(self.daily.link_game()) else { return self.own_settings() };
        let setup = GameSetup { game, first: Side::You, challenge: None };
        Settings { setup, opponent: daily::OPPONENT, hints: false, daily: Some(bar) }
    }

    /// A day's bar and the reader's own game stand side by side, so Back goes from one to the other as it is now.
    fn settings_on_return(&self, entry: Settings) -> Settings {
        match entry.daily {
            None => self.own_settings(),
            daily if daily == self.daily.bar() => self.settings(),
            _ => entry,
        }
    }

    /// The seed belongs to the reader's own game.
    fn shared(&self) -> Shared {
        Shared { seed: self.common.shared.seed.filter(|_| self.uses_luck()), ..self.common.shared }
    }

    fn uses_luck(&self) -> bool {
        self.daily.bar().is_none()
    }

    fn common(&self) -> &Common<Guess> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Guess> {
        &mut self.common
    }

    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        let lacks_own = self.play.history.has_cuts_missing_from(Some(&later.play.history));
        Loss::those([(Loss::Game, lacks_own || self.daily.has_cuts_missing_from(&later.daily))])
    }

    fn edits(action: &Action) -> &'static [Loss] {
        match action {
            Action::Game(GameAction::Aim(_)) | Action::Daily(DailyAction::Turn(GameAction::Aim(_))) => Loss::ALL,
            _ => &[],
        }
    }

    fn keep_newer(&mut self, newer: &Self) {
        self.scores.clone_from(&newer.scores);
        self.solved.clone_from(&newer.solved);
        self.daily.keep_newer(&newer.daily);
    }
}

/// What the page reads. All is of the reader's own game, unless it says otherwise.
impl BarModel {
    pub fn daily(&self) -> &Daily {
        &self.daily
    }

    /// The day's bar if one is open, and otherwise the reader's own game.
    pub fn on_board(&self) -> &GameSession {
        self.daily.session().unwrap_or(&self.play)
    }

    pub fn phase_on_board(&self) -> Phase {
        self.daily.phase().unwrap_or_else(|| self.phase())
    }

    pub fn own_settings(&self) -> Settings {
        let GameSession { opponent, hints, .. } = self.play;
        Settings { setup: self.play.history.setup(), opponent, hints, daily: None }
    }

    pub fn phase(&self) -> Phase {
        let Record { line, shown, given, .. } = self.record();
        match self.play.phase() {
            Phase::Thinking | Phase::Pointing(_)
                if !self.shows_answers() && line.challenge.is_none() && shown == given =>
            {
                Phase::Guessing
            }
            phase => phase,
        }
    }

    pub fn play(&self) -> &GameSession {
        &self.play
    }

    /// What the game on the board counts for, where that needs saying.
    pub fn caveat(&self) -> Option<Credit> {
        self.record().credit.filter(|&credit| credit != Credit::Scored && self.record().line.challenge.is_none())
    }

    pub fn record(&self) -> &Record {
        self.play.history.record()
    }

    pub fn can_undo(&self) -> bool {
        self.play.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.play.can_redo()
    }

    pub fn event(&self) -> Option<(u32, Event)> {
        self.play.event()
    }

    /// Games won by you and by the current opponent. A game counts once, the first time that it ends.
    pub fn score(&self) -> [u32; 2] {
        self.scores.iter().find(|(opponent, _)| *opponent == self.play.opponent).map_or([0; 2], |(_, score)| *score)
    }

    /// In a whole game that has just been played out, with no hint.
    pub fn has_beaten_perfect(&self) -> bool {
        self.is_crowned
    }

    pub fn is_win_over_perfect(&self) -> bool {
        let is_won = self.phase() == Phase::Won(Side::You) && self.record().line.challenge.is_none();
        let record = self.record();
        let is_whole = record.given == 0 && record.credit == Some(Credit::Scored);
        let is_perfect =
            [record.replies().next(), Some(self.play.opponent)] == [Some(Opponent::Computer(Level::Perfect)); 2];
        is_won && is_whole && is_perfect
    }

    /// The challenges solved by a cut made here. A link to someone else's answer solves nothing.
    pub fn solved(&self) -> &[u32] {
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

    /// To the bar as the reader first faced it, against the computer, with no hints and the friend's own luck and language.
    pub fn link_for_friend(&self) -> String {
        let Record { line, given, opponents, .. } = self.record();
        let shared = Shared { answers: self.common.shared.answers, ..Shared::default() };
        let mut settings = Settings { hints: false, ..self.settings().blank() };
        if settings.daily.is_some() {
            return link_to(&settings, shared);
        }
        let given = if opponents.is_empty() { 0 } else { *given };
        let first_turn = given + usize::from(!settings.opponent.is_person(line.mover(given)));
        let faced = line.game.positions().get(first_turn).filter(|bar| !bar.is_over());
        if first_turn > 0 || line.first != Side::You {
            settings.setup = GameSetup::new(faced.copied().unwrap_or(line.game.start()), Side::You);
        }
        if settings.opponent == Opponent::Person {
            settings.opponent = USUAL_OPPONENT;
        }
        link_to(&settings, shared)
    }
}

impl BarModel {
    /// Entering the same bar again is no change, and must not cost the game.
    fn set_start(&mut self, start: Position) {
        let line = &self.record().line;
        if start != line.game.start() {
            self.play.set_up(GameSetup::new(start, line.first));
        }
    }

    fn visit(&mut self, mut action: PageAction<Settings>) {
        let mut current = self.settings();
        if let PageAction::Open(settings, shared, _) = &mut action {
            current = self.settings_on_return(settings.clone());
            shared.seed = if settings.daily.is_some() { self.common.shared.seed } else { shared.seed };
        }
        if self.common.follow(&action, &current) {
            self.fresh_bars = 0;
        }
        self.play.look_away();
        let PageAction::Open(Settings { setup, opponent, hints, daily }, ..) = action else { return };
        if let Some(bar) = daily {
            return self.daily.open_link(bar, setup.game);
        }
        self.daily.apply(DailyAction::Close);
        self.play.opponent = opponent;
        self.play.hints = hints;
        if self.play.history == History::new(Settings::default().setup) {
            self.play.history = History::new(setup);
        } else if setup != self.play.history.setup() {
            self.play.history.follow(setup);
        }
    }

    fn note_cut(&mut self, before: &GameSetup) {
        let mover = before.to_move();
        let left = self.play.history.setup().game.position();
        match before.challenge {
            Some(number) if before.game.cuts().is_empty() && left.outcome() == Outcome::P => {
                self.solved.retain(|&other| other != number);
                self.solved.push(number);
            }
            None if left.is_over() && self.record().credit == Some(Credit::Scored) => {
                let mut score = self.score();
                score[mover as usize] += 1;
                self.scores.retain(|(opponent, _)| *opponent != self.play.opponent);
                self.scores.push((self.play.opponent, score));
                self.is_crowned = true;
            }
            _ => {}
        }
    }

    fn retry(&mut self) {
        let Record { line, shown, .. } = self.record();
        let undoes_last = |&last: &usize| {
            !self.play.opponent.is_person(line.mover(*shown))
                || (self.coming_mistake().is_none() && self.is_persons_mistake(last))
        };
        let count = shown.checked_sub(1).filter(undoes_last).unwrap_or(*shown);
        self.play.travel(Event::Retried, |history| {
            history.jump(count);
            history.cut_off();
        });
    }

    fn review(&mut self) {
        if self.record().line.winner().is_some() && self.shows_answers() {
            let count = self.decisive_mistake().unwrap_or(self.record().shown);
            self.play.history.record_mut().is_reviewed = true;
            self.play.travel(Event::Reviewed, |history| history.jump(count));
        }
    }

    /// A fresh bar of the reader's own family that they can win, whoever starts.
    fn new_game(&mut self) {
        let GameSetup { game, first, .. } = self.play.history.setup();
        let last = Some(game.start()).filter(|start| start.k() == self.own_k).unwrap_or(default_start(self.own_k));
        let outcome = if self.play.opponent.is_person(first) { Outcome::N } else { Outcome::P };
        let start = fresh_start(last, outcome, self.common.seed(), self.fresh_bars);
        self.fresh_bars += 1;
        self.play.travel(Event::Began, |history| history.open(GameSetup::new(start, first)));
    }
}
