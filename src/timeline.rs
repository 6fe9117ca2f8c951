//! Undo and redo for the bar, within a game and across New game.

use crate::link::BarSettings;
use crate::puzzles::bar::Position;
use crate::puzzles::bar::game::Game;

const MOST_GAMES: usize = 50;

#[derive(Clone, Debug, PartialEq)]
struct Visit {
    /// As the game was last seen.
    settings: BarSettings,
    /// The game with the cuts that Redo would bring back.
    line: Game,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    visits: Vec<Visit>,
    index: usize,
    /// For each game but the last, after how many of its cuts Redo goes on to the next.
    exits: Vec<usize>,
}

impl Visit {
    fn of(settings: &BarSettings) -> Self {
        Self { settings: settings.clone(), line: settings.game.clone() }
    }
}

impl Timeline {
    pub fn new(settings: &BarSettings) -> Self {
        Self { visits: vec![Visit::of(settings)], index: 0, exits: Vec::new() }
    }

    pub fn line(&self) -> &Game {
        &self.visits[self.index].line
    }

    fn forget_later_games(&mut self) {
        self.visits.truncate(self.index + 1);
        self.exits.truncate(self.index);
    }

    fn open(&mut self, settings: &BarSettings) {
        self.forget_later_games();
        self.exits.push(self.visits[self.index].settings.game.cuts().len());
        self.visits.push(Visit::of(settings));
        if self.visits.len() > MOST_GAMES {
            self.visits.remove(0);
            self.exits.remove(0);
        }
        self.index = self.visits.len() - 1;
    }

    /// Takes note of a change that was made elsewhere: a cut, or a new set-up.
    pub fn follow(&mut self, settings: &BarSettings) {
        let (game, seen) = (&settings.game, &self.visits[self.index].settings);
        let continues = settings.first == seen.first && game.after(seen.game.cuts().len()) == seen.game;
        if continues && *game == seen.game {
            self.visits[self.index].settings = settings.clone();
        } else if continues || self.line().cuts().is_empty() {
            self.cut_off(settings);
        } else {
            self.open(settings);
        }
    }

    /// Forgets what Redo would bring back.
    pub fn cut_off(&mut self, settings: &BarSettings) {
        self.forget_later_games();
        self.visits[self.index] = Visit::of(settings);
    }

    pub fn new_game(&mut self, settings: &mut BarSettings, start: Position) {
        self.follow(settings);
        settings.begin(start);
        self.open(settings);
    }

    /// The same bar again, as a game of its own, so that Undo brings the last one back.
    pub fn restart(&mut self, settings: &mut BarSettings) {
        self.follow(settings);
        if !self.line().cuts().is_empty() {
            settings.game = settings.game.after(0);
            self.open(settings);
        }
    }

    /// Goes to the moment of this game when `count` cuts had been made.
    pub fn jump(&mut self, settings: &mut BarSettings, count: usize) {
        settings.game = self.line().after(count);
        self.visits[self.index].settings = settings.clone();
        // The move list can jump past the exit, and Redo must come back that far.
        if let Some(exit) = self.exits.get_mut(self.index) {
            *exit = settings.game.cuts().len().max(*exit);
        }
    }

    fn switch(&mut self, settings: &mut BarSettings, index: usize) {
        self.index = index;
        let seen = &self.visits[index].settings;
        (settings.game, settings.first, settings.challenge) = (seen.game.clone(), seen.first, seen.challenge);
    }

    /// Goes back to a person's last turn, or from the first one to the game before. False if there is neither.
    pub fn undo(&mut self, settings: &mut BarSettings) -> bool {
        self.follow(settings);
        match (0..settings.game.cuts().len()).rfind(|&count| settings.is_person(settings.mover(count))) {
            Some(count) => self.jump(settings, count),
            None if self.index > 0 => self.switch(settings, self.index - 1),
            None => return false,
        }
        true
    }

    pub fn redo(&mut self, settings: &mut BarSettings) -> bool {
        self.follow(settings);
        let (now, exit) = (settings.game.cuts().len(), self.exits.get(self.index).copied());
        let end = exit.unwrap_or(self.line().cuts().len());
        if now < end {
            let count = (now + 1..end).find(|&count| settings.is_person(settings.mover(count)));
            self.jump(settings, count.unwrap_or(end));
        } else if exit.is_some() {
            self.switch(settings, self.index + 1);
        } else {
            return false;
        }
        true
    }
}
