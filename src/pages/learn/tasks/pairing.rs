//! Pair off the blocks of one bar by hand.

use super::{Activity, Feedback, Input, SeedSource, Task, Tone};
use crate::pages::learn::blocks::{Block, LessonBar, Pair, SIZES, Tray, TrayTap, left_over, split};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::{Aid, BarScene, Scene};
use crate::prose;
use crate::puzzles::bar::Position;
use crate::text::together;

pub struct Pairing(pub LessonBar);

struct Pairs {
    bar: Position,
    tray: Tray,
    /// The sizes of two blocks that were just tried together.
    mismatch: Option<[u32; 2]>,
    was_shown: bool,
}

impl Task for Pairing {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        let bar = self.0.position();
        Box::new(Pairs {
            bar,
            tray: Tray { touch: TrayTap::Blocks, ..Tray::split(bar) },
            mismatch: None,
            was_shown: false,
        })
    }
}

impl Pairs {
    fn next_pair(&self) -> Option<Pair> {
        SIZES.into_iter().find_map(|size| self.tray.free_pair(size))
    }

    fn lift(&mut self, block: Block) {
        self.mismatch = None;
        match self.tray.held.take() {
            None => self.tray.held = Some(block),
            Some(held) if held == block => {}
            Some(held) if held.size != block.size => self.mismatch = Some([held.size, block.size]),
            Some(Block { row, size }) => {
                self.tray.pairs.push(Pair { rows: [row.min(block.row), row.max(block.row)], size })
            }
        }
    }
}

impl Activity for Pairs {
    fn take(&mut self, input: Input, _: &mut Notes) {
        match input {
            Input::Lift(block) if self.tray.is_free(block) && !self.is_done() => self.lift(block),
            Input::Show => {
                self.tray.held = None;
                self.mismatch = None;
                self.was_shown = true;
                while let Some(pair) = self.next_pair() {
                    self.tray.pairs.push(pair);
                }
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        Scene::Bar(BarScene::still(self.bar, Aid::Tray(Tray { glows: self.is_done(), ..self.tray.clone() })))
    }

    fn reply(&self) -> Option<Feedback> {
        if self.is_done() {
            let blocks = split(left_over(self.bar));
            let moral = match blocks.len() {
                0 => prose!("learn-pair-all"),
                count => prose!("learn-pair-done", count = count, blocks = together(&blocks)),
            };
            return Tone::of_success(self.was_shown).says(moral);
        }
        match (self.mismatch, self.tray.held) {
            (Some([first, second]), _) => Tone::Wrong.says(prose!("learn-pair-unlike", first = first, second = second)),
            (_, Some(block)) if self.tray.free_pair(block.size).is_none() => {
                Tone::Plain.says(prose!("learn-pair-alone", size = block.size))
            }
            (_, Some(block)) => Tone::Plain.says(prose!("learn-pair-held", size = block.size)),
            _ => Tone::Plain.says(prose!("learn-pair-made", size = self.tray.pairs.last()?.size)),
        }
    }

    fn is_done(&self) -> bool {
        self.next_pair().is_none()
    }
}
