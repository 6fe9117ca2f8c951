//! A whole game against the perfect player, in which the reader lays out the blocks, and may take a wrong cut back.

use super::duel::DuelGame;
use super::{Activity, Duel, DuelMode, Feedback, Input, MainButton, Motion, SeedSource, Task, Tone, explain_blocks};
use crate::pages::learn::blocks::{Block, SIZES, Tray, TrayTap, safe_counts, unsafe_cuts};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Access, Aid, BarScene, Scene};
use crate::puzzles::bar::{Axis, Position};
use crate::text::Html;
use crate::{prose, t};

static DUEL: Duel = Duel { mode: DuelMode::Finale, won: || prose!("learn-bar-finale-done") };

pub struct Finale;

struct FinaleGame {
    duel: DuelGame,
    /// For the bar on the board.
    laid_out: [u32; 3],
    last_row: Option<Axis>,
    /// The first bar of the step must be split before it is cut. After that the reader chooses.
    has_split: bool,
    taken_back: u32,
}

impl Task for Finale {
    fn begin(&'static self, luck: SeedSource, _: &Notes) -> Box<dyn Activity> {
        let duel = DuelGame::at(&DUEL, luck(), 0);
        Box::new(FinaleGame { duel, laid_out: [0; 3], last_row: None, has_split: false, taken_back: 0 })
    }
}

impl FinaleGame {
    fn bar(&self) -> Position {
        self.duel.game.position()
    }

    /// The game waits until it is taken back.
    fn has_slipped(&self) -> bool {
        self.duel.mistake().is_some()
    }

    fn is_split(&self) -> bool {
        safe_counts(self.bar()) == Some(self.laid_out)
    }

    fn advice(&self, row: Axis) -> Html {
        let count = safe_counts(self.bar()).unwrap_or_default()[row as usize];
        match self.laid_out[row as usize] {
            _ if self.is_split() => prose!("learn-finale-split"),
            sum if sum == count => prose!("learn-finale-row-right", count = count),
            sum => prose!("learn-finale-row", sum = sum, count = count),
        }
    }
}

impl Activity for FinaleGame {
    fn take(&mut self, input: Input, notes: &mut Notes) {
        let before = self.bar();
        match input {
            Input::Lift(Block { row, size }) if self.duel.awaits_reader() && SIZES.contains(&size) => {
                self.laid_out[row as usize] ^= size;
                self.last_row = Some(row);
                self.has_split |= self.is_split();
            }
            Input::Press if self.has_slipped() => {
                self.duel.game = self.duel.game.after(self.duel.game.cuts().len() - 1);
                self.taken_back += 1;
                self.laid_out = safe_counts(self.bar()).unwrap_or_default();
                self.last_row = Some(Axis::X);
                return;
            }
            Input::Press => {
                self.duel.take(input, notes);
                self.taken_back = 0;
            }
            Input::Cut(_) | Input::Tick(_) if self.has_split && !self.has_slipped() => self.duel.take(input, notes),
            _ => {}
        }
        if self.bar() != before {
            // The rows that a cut leaves alone need no splitting again.
            let was = self.laid_out;
            let counts = safe_counts(self.bar()).unwrap_or_default();
            self.laid_out = [0, 1, 2].map(|row| if was[row] == counts[row] { was[row] } else { 0 });
            self.last_row = None;
        }
    }

    fn scene(&self) -> Scene {
        let Scene::Bar(scene) = self.duel.scene() else { unreachable!("a duel is on a bar") };
        let tray = match self.has_slipped() {
            true => Tray::paired(self.bar()),
            false => Tray { laid_out: Some(self.laid_out), ..Tray::split(self.bar()) },
        };
        Scene::Bar(BarScene {
            access: if self.has_split { scene.access } else { Access::Wait },
            greyed: unsafe_cuts(self.bar()),
            is_feat: self.taken_back == 0,
            aid: Aid::Tray(Tray { touch: TrayTap::Slots(SIZES.iter().sum()), ..tray }),
            ..scene
        })
    }

    fn reply(&self) -> Option<Feedback> {
        match self.last_row {
            _ if self.has_slipped() => Tone::Wrong.says(explain_blocks(self.bar()).then(prose!("learn-finale-slip"))),
            _ if self.duel.is_won() && self.taken_back > 0 => Tone::Right.says(prose!("learn-finale-helped")),
            Some(row) => Tone::Plain.says(self.advice(row)),
            None if self.duel.awaits_reader() && safe_counts(self.bar()).is_none() => {
                Tone::Plain.says(prose!("learn-finale-finish"))
            }
            None => self.duel.reply(),
        }
    }

    fn is_done(&self) -> bool {
        self.duel.is_done()
    }

    fn button(&self) -> Option<MainButton> {
        let label = if self.has_slipped() { t!("learn-take-back") } else { t!("learn-another-bar") };
        Some(MainButton::new(label, self.has_slipped()))
    }

    fn can_show(&self) -> bool {
        false
    }

    fn motion(&self) -> Motion {
        if self.has_slipped() { Motion::Still } else { self.duel.motion() }
    }
}
