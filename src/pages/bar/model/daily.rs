//! The day's bar on the board, and which game of it counts for the streak.

use super::BarModel;
use crate::game::session::Event;
use crate::link::QueryParams;
use crate::model::Model;
use crate::pages::bar::settings::{DAILY_OPPONENT, Settings};
use crate::pages::bar::streak::FirstTry;
use time::Date;

impl BarModel {
    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    pub fn today(&self) -> Option<Date> {
        self.today.0
    }

    /// Of the last day that had one.
    pub fn first_try(&self) -> Option<&FirstTry> {
        self.first_try.0.as_ref()
    }

    pub fn streak(&self) -> u32 {
        self.first_try().zip(self.today.0).map_or(0, |(first_try, today)| first_try.streak_on(today))
    }

    /// Whether the game on the board is the one that counts for the streak.
    pub fn is_first_try(&self) -> bool {
        self.try_on_board().is_some()
    }

    /// Until that game is over, none of its cuts can be taken back.
    pub fn is_try_under_way(&self) -> bool {
        self.record().shown > 0 && self.try_on_board().is_some_and(|first_try| first_try.is_open())
    }

    /// One that was begun before midnight may be finished after it.
    pub(super) fn try_on_board(&self) -> Option<FirstTry> {
        let date = self.daily?;
        let stored = self.first_try.0.clone().filter(|stored| stored.date == date);
        let first_try =
            stored.or_else(|| FirstTry::begin(self.today.0.filter(|&today| today == date)?, self.first_try()))?;
        (first_try.game == self.play.history.setup().game).then_some(first_try)
    }

    /// `first_try` is the one that was on the board before the last cut.
    pub(super) fn extend(&mut self, first_try: Option<FirstTry>) {
        if let Some(mut first_try) = first_try {
            first_try.game = self.play.history.setup().game;
            self.first_try.0 = Some(first_try);
        }
    }

    pub(super) fn set_daily(&mut self, date: Option<Date>) {
        self.daily = date;
        let Some(Settings { setup, opponent, hints, .. }) = date.map(Settings::of_day) else { return };
        (self.play.opponent, self.play.hints) = (opponent, hints);
        let own = self.first_try().filter(|own| Some(own.date) == date);
        let game = own.map_or(setup.game.clone(), |own| own.game.clone());
        let now = self.play.history.setup();
        if now.game != game || now.after(0) != setup {
            self.play.travel(Event::Began, |history| {
                history.set_up(setup);
                game.cuts().iter().for_each(|&cut| history.play(cut, DAILY_OPPONENT));
            });
        }
    }

    pub(super) fn load_first_try(&mut self, first_try: FirstTry) {
        if first_try.is_open() {
            self.last_daily = Some(first_try.date);
        }
        self.first_try.0 = Some(first_try);
    }

    /// Otherwise Undo would bring the day's game back as an ordinary one, with hints.
    pub(super) fn return_to_daily(&mut self) {
        let uncut = self.play.history.setup().after(0);
        if let Some(day) = self.last_daily.map(Settings::of_day).filter(|day| day.setup == uncut) {
            (self.daily, self.play.opponent, self.play.hints) = (day.daily, day.opponent, day.hints);
        }
    }

    /// A reader who sets the same bar up as an ordinary game keeps it as one.
    pub(super) fn remember_daily(&mut self) {
        let uncut = self.play.history.setup().after(0);
        self.last_daily = self.daily.or_else(|| self.last_daily.filter(|&date| Settings::of_day(date).setup != uncut));
    }

    /// Another bar or first player makes it an ordinary game.
    pub(super) fn leave_daily_if_changed(&mut self) {
        self.daily = self.daily.filter(|&date| self.settings().blank() == Settings::of_day(date));
    }
}
