//! The game in progress: what the parts of the page share, and what they can do to it.

use crate::browser::clock::Timer;
use crate::ui::prelude::*;
use bittersweet::link::{BarSettings, Side};
use bittersweet::puzzles::bar::game::fresh_start;
use bittersweet::puzzles::bar::{Cut, Outcome, Position, computer};
use bittersweet::timeline::Timeline;

/// The computer waits for the last piece to fall, and then shows its groove before it cuts.
const THINKING: f64 = 450.0;
const POINTING: f64 = 450.0;

#[derive(Clone, Copy)]
pub struct Play {
    pub page: Page,
    pub bar: Memo<BarSettings>,
    pub timeline: RwSignal<Timeline>,
    /// The groove that a person or the computer is pointing at.
    aim: RwSignal<Option<Cut>>,
    /// The aim came from a doubtful tap, and waits for a yes.
    pub is_asking: RwSignal<bool>,
    /// The last cut that was really made, with the bar before it, and a count to tell repeats apart.
    pub snapped: RwSignal<Option<(Position, Cut, u32)>>,
    fresh_bars: StoredValue<u32>,
}

type Step = fn(&mut Timeline, &mut BarSettings) -> bool;

impl Play {
    pub fn new(page: Page) -> Self {
        let play = Self {
            page,
            bar: memo(move || page.read(|settings| settings.bar.clone())),
            timeline: RwSignal::new(Timeline::new(&page.snapshot().bar)),
            aim: RwSignal::new(None),
            is_asking: RwSignal::new(false),
            snapped: RwSignal::new(None),
            fresh_bars: StoredValue::new(0),
        };
        effect(move || play.timeline.write().follow(&play.bar.read()));
        play.let_computer_reply();
        play
    }

    fn let_computer_reply(self) {
        let timer = Keeper::new();
        let turn = memo(move || BarSettings { hints: false, ..self.bar.get() });
        let is_looking_back = memo(move || self.is_looking_back());
        effect(move || {
            let bar = turn.get();
            timer.release();
            self.point_at(None);
            let Some(level) = bar.computer.filter(|_| bar.to_move() == Side::Other && bar.winner().is_none()) else {
                return;
            };
            if is_looking_back.get() {
                return;
            }
            timer.keep(Timer::after(THINKING, move || {
                let Some(cut) = computer::reply(&bar.game, level, self.page.seed()) else { return };
                self.point_at(Some(cut));
                timer.keep(Timer::after(POINTING, move || self.make(cut)));
            }));
        });
    }

    pub fn position(self) -> Position {
        self.bar.read().game.position()
    }

    /// There are later cuts to redo.
    pub fn is_looking_back(self) -> bool {
        self.timeline.read().line().cuts().len() > self.bar.read().game.cuts().len()
    }

    pub fn takes_cuts(self) -> bool {
        let bar = self.bar.read();
        bar.is_person(bar.to_move()) && bar.winner().is_none()
    }

    pub fn shows_hints(self) -> bool {
        self.bar.read().hints && self.page.shows_answers()
    }

    pub fn name(self, side: Side) -> &'static str {
        match (self.bar.read().computer, side) {
            (Some(_), Side::You) => "You",
            (Some(_), Side::Other) => "Computer",
            (None, Side::You) => "Player 1",
            (None, Side::Other) => "Player 2",
        }
    }

    /// The groove pointed at, and the bar that it would leave.
    pub fn aimed(self) -> Option<(Cut, Position)> {
        let cut = self.aim.get()?;
        Some((cut, self.position().play(cut).ok()?))
    }

    pub fn point_at(self, cut: Option<Cut>) {
        if self.aim.get_untracked() != cut {
            self.aim.set(cut);
        }
        if cut.is_none() && self.is_asking.get_untracked() {
            self.is_asking.set(false);
        }
    }

    /// A person's cut. It is ignored out of turn.
    pub fn cut(self, cut: Cut) {
        if self.takes_cuts() {
            self.make(cut);
        }
    }

    fn make(self, cut: Cut) {
        let (before, mover) = (self.position(), self.name(self.bar.read().to_move()));
        let Ok(after) = before.play(cut) else { return };
        self.page.change(|settings| {
            _ = settings.bar.game.play(cut);
            // Even the same cut as before is a new one, and the computer must answer it.
            self.timeline.write().cut_off(&settings.bar);
        });
        self.snapped.update(|last| *last = Some((before, cut, last.map_or(0, |last| last.2 + 1))));
        let ending = if after.is_over() { format!(" {mover} won.") } else { String::new() };
        announce(&format!("{mover} cut {cut}, leaving {after}.{ending}"));
    }

    fn travel(self, verb: &str, change: impl FnOnce(&mut Timeline, &mut BarSettings)) {
        self.page.change(|settings| change(&mut self.timeline.write(), &mut settings.bar));
        announce(&format!("{verb}. The bar is {}.", self.position()));
    }

    fn can(self, step: Step) -> bool {
        step(&mut self.timeline.get(), &mut self.bar.get())
    }

    pub fn can_undo(self) -> bool {
        self.can(Timeline::undo)
    }

    pub fn can_redo(self) -> bool {
        self.can(Timeline::redo)
    }

    pub fn undo(self) {
        self.travel("Undone", |timeline, bar| _ = timeline.undo(bar));
    }

    pub fn redo(self) {
        self.travel("Redone", |timeline, bar| _ = timeline.redo(bar));
    }

    pub fn jump(self, count: usize) {
        self.travel(&format!("After {}", counted(count as u64, "cut")), |timeline, bar| timeline.jump(bar, count));
    }

    /// Goes back, and forgets what came after.
    pub fn retry(self, count: usize) {
        self.travel("Try again", |timeline, bar| {
            timeline.jump(bar, count);
            timeline.cut_off(bar);
        });
    }

    pub fn restart(self) {
        self.travel("Restarted", Timeline::restart);
    }

    /// A fresh bar that the player can win, whoever starts.
    pub fn new_game(self) {
        let (seed, round) = (self.page.seed(), self.fresh_bars.get_value());
        self.fresh_bars.set_value(round + 1);
        self.travel("New game", |timeline, bar| {
            let outcome = if bar.is_person(bar.first) { Outcome::N } else { Outcome::P };
            timeline.new_game(bar, fresh_start(bar.game.start(), outcome, seed, round));
        });
    }
}
