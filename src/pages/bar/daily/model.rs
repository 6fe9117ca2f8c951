//! Which of a day's bars is on the board, what it counts for, and what a cut of it does.

use super::{Attempt, AttemptState, DayBar, Diary, ROUNDS, Square};
use crate::game::history::History;
use crate::game::session::{Event, GameAction, GameSession, Phase};
use crate::game::setup::{GameSetup, Opponent, Side};
use crate::model::Unsaved;
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::Game;
use crate::puzzles::bar::{Axis, Cut};
use serde::{Deserialize, Serialize};
use time::Date;

pub const OPPONENT: Opponent = Opponent::Computer(Level::Perfect);
const MOST_PRACTICE: usize = 30;

#[derive(Clone, Debug)]
pub enum DailyAction {
    /// As the reader left it.
    Open(DayBar),
    Close,
    Turn(GameAction),
    /// The bar on the board from its start, as practice.
    PlayAgain,
    /// What the device says: its date, and what its tabs have stored.
    SetToday(Option<Date>),
    Load(Diary),
}

/// What the game on the board counts for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Today,
    /// It was begun on its own day, and so still counts.
    Late,
    /// Practice, and why.
    Past,
    Future,
    FromLink,
    Again,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct OnBoard {
    bar: DayBar,
    /// It lags behind the attempt while the computer answers, and shows a mistake before that is taken back.
    session: GameSession,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    on_board: Option<OnBoard>,
    diary: Diary,
    /// The attempts that do not count. While a bar has one, that is the one on its board.
    practice: Vec<Attempt>,
    /// Left out: the device's clock tells it.
    #[serde(skip)]
    today: Unsaved<Option<Date>>,
}

/// What changes it.
impl Daily {
    pub fn apply(&mut self, action: DailyAction) {
        match (action, self.bar()) {
            (DailyAction::Open(bar), _) => {
                let is_today = Some(bar.date) == self.today();
                self.practice.retain(|own| own.bar != bar || (!is_today && own.given.cuts().is_empty()));
                self.show(bar, Event::Began);
            }
            (DailyAction::Close, _) => self.on_board = None,
            (DailyAction::Turn(turn), Some(bar)) => self.take_turn(bar, turn),
            (DailyAction::PlayAgain, Some(bar)) => {
                self.practise(Attempt::new(bar));
                self.show(bar, Event::Began);
            }
            (DailyAction::SetToday(date), _) => self.today = Unsaved(date),
            (DailyAction::Load(mut stored), _) => {
                stored.absorb(&self.diary, self.today());
                self.set_diary(stored);
            }
            (_, None) => {}
        }
    }

    /// A link is no way to start again: if its cuts are the reader's own so far, it leads to where they stand now.
    pub fn open_link(&mut self, bar: DayBar, game: Game) {
        let leads_to = |attempt: &Attempt| attempt.progress().game.continues(&game);
        let is_shown = self.bar() == Some(bar) && self.link_game().as_ref() == Some(&game);
        if is_shown && self.standing() != Some(Standing::FromLink) {
            return;
        }
        if game.cuts().is_empty() {
            return self.apply(DailyAction::Open(bar));
        }
        if self.diary.attempt(bar).is_some_and(leads_to) {
            self.practice.retain(|own| own.bar != bar);
        } else if !self.practice_at(bar).is_some_and(leads_to) {
            self.practise(Attempt { bar, given: game, cuts: Vec::new() });
        }
        self.show(bar, Event::Began);
    }

    /// This one has been brought back in place of `newer`. What counts is never taken back.
    pub fn keep_newer(&mut self, newer: &Self) {
        self.today = newer.today;
        self.set_diary(newer.diary.clone());
    }

    fn set_diary(&mut self, diary: Diary) {
        let before = self.attempt();
        self.diary = diary;
        if let Some(bar) = self.bar().filter(|_| self.attempt() != before) {
            self.show(bar, Event::Jumped);
        }
    }

    fn practise(&mut self, attempt: Attempt) {
        self.practice.retain(|own| own.bar != attempt.bar);
        self.practice.push(attempt);
        self.practice.drain(..self.practice.len().saturating_sub(MOST_PRACTICE));
    }

    /// Puts a bar on the board as its attempt stands.
    fn show(&mut self, bar: DayBar, event: Event) {
        let attempt = self.attempt_at(bar);
        let given = GameSetup { game: attempt.given.clone(), first: Side::You, challenge: None };
        let mut history = History::new(given.clone());
        for &cut in &attempt.progress().game.cuts()[given.game.cuts().len()..] {
            history.play(cut, OPPONENT);
        }
        let mut session =
            self.on_board.take().map_or_else(|| GameSession::new(given, OPPONENT, false), |it| it.session);
        session.travel(event, |old| *old = history);
        self.on_board = Some(OnBoard { bar, session });
    }

    fn take_turn(&mut self, bar: DayBar, turn: GameAction) {
        let is_taking_back = self.phase() == Some(Phase::TakingBack);
        let Some(OnBoard { session, .. }) = &mut self.on_board else { return };
        match turn {
            GameAction::Proceed if is_taking_back => self.show(bar, Event::Retried),
            _ if is_taking_back => {}
            GameAction::Cut(cut) if session.apply(turn, || bar.seed()) => self.note_cut(bar, cut),
            GameAction::Aim(_) | GameAction::Ask(_) | GameAction::TouchBitterTile | GameAction::Proceed => {
                session.apply(turn, || bar.seed());
            }
            _ => {}
        }
    }

    fn note_cut(&mut self, bar: DayBar, cut: Cut) {
        let mut attempt = self.attempt_at(bar);
        attempt.add(cut);
        if self.counts() { self.diary.put(attempt) } else { self.practise(attempt) }
    }
}

/// What the page reads.
impl Daily {
    pub fn today(&self) -> Option<Date> {
        self.today.0
    }

    pub fn diary(&self) -> &Diary {
        &self.diary
    }

    /// The one on the board.
    pub fn bar(&self) -> Option<DayBar> {
        Some(self.on_board.as_ref()?.bar)
    }

    pub fn session(&self) -> Option<&GameSession> {
        Some(&self.on_board.as_ref()?.session)
    }

    fn practice_at(&self, bar: DayBar) -> Option<&Attempt> {
        self.practice.iter().find(|attempt| attempt.bar == bar)
    }

    fn attempt_at(&self, bar: DayBar) -> Attempt {
        match (self.practice_at(bar).or(self.diary.attempt(bar)), &self.on_board) {
            (Some(attempt), _) => attempt.clone(),
            // Spares working the day's bars out again.
            (None, Some(shown)) if shown.bar == bar => {
                Attempt { bar, given: shown.session.history.setup().game.after(0), cuts: Vec::new() }
            }
            (None, _) => Attempt::new(bar),
        }
    }

    fn attempt(&self) -> Option<Attempt> {
        self.bar().map(|bar| self.attempt_at(bar))
    }

    pub fn progress(&self) -> Option<AttemptState> {
        self.attempt().map(|attempt| attempt.progress())
    }

    /// The game on the board, without a mistake that is about to be taken back.
    pub fn link_game(&self) -> Option<Game> {
        Some(self.progress()?.game.after(self.session()?.history.record().shown))
    }

    pub fn phase(&self) -> Option<Phase> {
        let session = self.session()?;
        let shown = session.history.setup();
        let is_refuted = shown.to_move() == Side::You && !self.progress()?.game.continues(&shown.game);
        Some(if is_refuted { Phase::TakingBack } else { session.phase() })
    }

    pub fn standing(&self) -> Option<Standing> {
        let bar = self.bar()?;
        let days_ago = self.today().map_or(2, |today| (today - bar.date).whole_days());
        Some(match (self.practice_at(bar), days_ago) {
            (Some(attempt), _) if !attempt.given.cuts().is_empty() => Standing::FromLink,
            (_, ..0) => Standing::Future,
            (Some(_), 0) => Standing::Again,
            (None, 0) => Standing::Today,
            (None, 1) if self.diary.attempt(bar).is_some() => Standing::Late,
            _ => Standing::Past,
        })
    }

    pub fn counts(&self) -> bool {
        matches!(self.standing(), Some(Standing::Today | Standing::Late))
    }

    /// The cuts that win, while the reader is choosing again after a mistake that left so many tries.
    fn missed_cuts(&self, tries_left: usize) -> Vec<Cut> {
        let is_due = |progress: &AttemptState| progress.tries_left() == tries_left && !progress.taken_back.is_empty();
        let progress = self.progress().filter(is_due).filter(|_| matches!(self.phase(), Some(Phase::Choosing(_))));
        progress.map(|progress| progress.game.position().winning_cuts()).unwrap_or_default()
    }

    /// The last try comes with the direction of a winning cut.
    pub fn shown_direction(&self) -> Option<Axis> {
        self.missed_cuts(1).first().map(|cut| cut.axis)
    }

    /// Once the last try has gone, each mistake is followed by the right cut.
    pub fn shown_winning_cuts(&self) -> Vec<Cut> {
        self.missed_cuts(0)
    }

    /// Only the last bar is as hard as a whole game.
    pub fn earns_crown(&self) -> bool {
        let is_flawless = |progress: AttemptState| progress.is_won() && !progress.squares.contains(&Square::ThrewWin);
        self.counts() && self.bar().is_some_and(|bar| bar.round == ROUNDS) && self.progress().is_some_and(is_flawless)
    }

    /// A row for each of a day's bars. Practice shows only on a day when nothing counted.
    pub fn rows(&self, date: Date) -> Vec<Vec<Square>> {
        let is_practice = Some(date) != self.today() && DayBar::all(date).all(|bar| self.diary.attempt(bar).is_none());
        let row = |bar| {
            let own_practice = self.practice_at(bar).filter(|attempt| is_practice && attempt.given.cuts().is_empty());
            own_practice.or(self.diary.attempt(bar)).map_or(vec![Square::ToCome], |attempt| attempt.progress().row())
        };
        DayBar::all(date).map(row).collect()
    }

    /// The first of a day's bars that is neither won nor lost.
    pub fn first_open(&self, date: Date) -> Option<DayBar> {
        DayBar::all(date).zip(self.rows(date)).find(|(_, row)| row.contains(&Square::ToCome)).map(|(bar, _)| bar)
    }

    /// A bar that was begun yesterday, and could still win that day.
    pub fn unfinished_yesterday(&self) -> Option<DayBar> {
        let yesterday = self.today()?.previous_day().filter(|&date| self.diary.streak_through(date) == 0)?;
        DayBar::all(yesterday).find(|&bar| self.diary.attempt(bar).is_some_and(|own| own.progress().is_open()))
    }

    /// Once all are won or lost, the last, whose ending shows the day's result.
    pub fn todays_next(&self) -> Option<DayBar> {
        let date = self.today()?;
        self.first_open(date).or(Some(DayBar { date, round: ROUNDS }))
    }

    /// Where the tile leads.
    pub fn way_in(&self) -> Option<DayBar> {
        self.unfinished_yesterday().or_else(|| self.todays_next())
    }

    /// It lasts for as long as the days since its end can still be won.
    pub fn streak(&self) -> u32 {
        let Some(today) = self.today() else { return 0 };
        let yesterday = today.previous_day().filter(|_| self.first_open(today).is_some());
        let day_before = self.unfinished_yesterday().and_then(|bar| bar.date.previous_day());
        let streaks = [Some(today), yesterday, day_before].into_iter().flatten();
        streaks.map(|date| self.diary.streak_through(date)).find(|&days| days > 0).unwrap_or(0)
    }

    pub fn has_cuts_missing_from(&self, later: &Self) -> bool {
        let is_kept = |own: &Attempt| later.practice.iter().any(|other| other.continues(own));
        let at_risk = self.practice.iter().skip(usize::from(self.practice.len() == MOST_PRACTICE));
        at_risk.into_iter().any(|own| !own.cuts.is_empty() && !is_kept(own))
    }
}
