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
        self.today
    }

    /// Of the last day that had one.
    pub fn first_try(&self) -> Option<&FirstTry> {
        self.first_try.as_ref()
    }

    pub fn streak(&self) -> u32 {
        self.first_try().zip(self.today).map_or(0, |(first_try, today)| first_try.streak_on(today))
    }

    /// Whether the game on the board is the one that counts for the streak.
    pub fn is_first_try(&self) -> bool {
        self.try_on_board().is_some()
    }

    /// One that was begun before midnight may be finished after it.
    pub(super) fn try_on_board(&self) -> Option<FirstTry> {
        let date = self.daily?;
        let stored = self.first_try.clone().filter(|stored| stored.date == date);
        let first_try =
            stored.or_else(|| FirstTry::begin(self.today.filter(|&today| today == date)?, self.first_try()))?;
        (!first_try.is_undone && first_try.game == self.play.history.setup().game).then_some(first_try)
    }

    /// `first_try` is the one that was on the board before the last cut.
    pub(super) fn extend(&mut self, first_try: Option<FirstTry>) {
        if let Some(mut first_try) = first_try {
            first_try.game = self.play.history.setup().game;
            self.first_try = Some(first_try);
        }
    }

    pub(super) fn end_first_try(&mut self) {
        let date = self.daily;
        if let Some(first_try) = self.first_try.as_mut().filter(|stored| Some(stored.date) == date && stored.is_open())
        {
            first_try.is_undone = true;
        }
    }

    pub(super) fn set_daily(&mut self, date: Option<Date>) {
        self.daily = date;
        let Some(Settings { setup, opponent, hints, .. }) = date.map(Settings::of_day) else { return };
        (self.play.opponent, self.play.hints) = (opponent, hints);
        let own = self.first_try().filter(|own| Some(own.date) == date && !own.is_undone);
        let game = own.map_or(setup.game.clone(), |own| own.game.clone());
        let now = self.play.history.setup();
        if now.game != game || now.after(0) != setup {
            self.play.travel(Event::Began, |history| {
                history.set_up(setup);
                game.cuts().iter().for_each(|&cut| history.play(cut, DAILY_OPPONENT));
            });
        }
    }

    /// Another bar, opponent or kind of help makes it an ordinary game.
    pub(super) fn leave_daily_if_changed(&mut self) {
        self.daily = self.daily.filter(|&date| self.settings().blank() == Settings::of_day(date));
    }
}
