//! Press a button, and see what happens; then perhaps another.

use super::{Activity, Feedback, Input, MainButton, Motion, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::scene::Scene;
use crate::puzzles::Seed;
use crate::t;
use crate::text::Html;
use std::iter::successors;

/// Where a step's data comes from.
pub enum DataSource<D> {
    Fixed(fn(&Notes) -> D),
    Seeded(fn(Seed, &Notes) -> D),
    /// The same, and the last beat can be had again with new luck.
    Repeatable(fn(Seed, &Notes) -> D),
    /// The same, but the first showing is one that makes the step's point. Later ones come as they fall.
    Example {
        prepare: fn(Seed, &Notes) -> D,
        is_typical: fn(&D) -> bool,
    },
}

/// One press, and what comes of it.
pub struct Beat<D> {
    pub button: fn() -> String,
    /// How long the picture takes to change.
    pub seconds: f64,
    pub reply: fn(&D) -> Html,
}

pub struct Stages<D: 'static> {
    pub source: DataSource<D>,
    /// Given the beats so far. Between whole numbers, one is under way.
    pub scene: fn(&D, f64) -> Scene,
    pub beats: &'static [Beat<D>],
}

struct Showing<D: 'static> {
    task: &'static Stages<D>,
    seed: Seed,
    data: D,
    /// The beats that have been asked for.
    begun: usize,
    /// The seconds since the last was.
    elapsed: f64,
    time: f64,
    is_done: bool,
}

impl<D: Send + Sync> Task for Stages<D> {
    fn begin(&'static self, luck: SeedSource, notes: &Notes) -> Box<dyn Activity> {
        let (seed, data) = match self.source {
            DataSource::Fixed(prepare) => (Seed(0), prepare(notes)),
            DataSource::Seeded(prepare) | DataSource::Repeatable(prepare) => {
                let seed = luck();
                (seed, prepare(seed, notes))
            }
            DataSource::Example { prepare, is_typical } => successors(Some(luck()), |seed| Some(seed.successor()))
                .map(|seed| (seed, prepare(seed, notes)))
                .find(|(_, data)| is_typical(data))
                .expect("the seeds never run out"),
        };
        Box::new(Showing { task: self, seed, data, begun: 0, elapsed: 0.0, time: 0.0, is_done: false })
    }
}

impl<D> Showing<D> {
    fn beat(&self) -> Option<&'static Beat<D>> {
        self.task.beats.get(self.begun.checked_sub(1)?)
    }

    fn is_moving(&self) -> bool {
        self.time < self.begun as f64
    }

    fn advance(&mut self, seconds: f64) {
        let Some(beat) = self.beat() else { return };
        self.elapsed += seconds;
        let share = if self.elapsed < beat.seconds { self.elapsed / beat.seconds } else { 1.0 };
        self.time = (self.begun - 1) as f64 + share;
        self.is_done |= self.time == self.task.beats.len() as f64;
    }

    fn press(&mut self, notes: &Notes) {
        match self.task.source {
            // A reader in a hurry still gets each beat's reply.
            _ if self.is_moving() => return self.advance(f64::INFINITY),
            _ if self.begun < self.task.beats.len() => self.begun += 1,
            DataSource::Repeatable(prepare) | DataSource::Example { prepare, .. } => {
                self.seed = self.seed.successor();
                self.data = prepare(self.seed, notes);
            }
            _ => return,
        }
        self.elapsed = 0.0;
        self.advance(0.0);
    }
}

impl<D: Send + Sync> Activity for Showing<D> {
    fn take(&mut self, input: Input, notes: &mut Notes) {
        match input {
            Input::Press => self.press(notes),
            Input::Tick(seconds) => self.advance(seconds),
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        (self.task.scene)(&self.data, self.time)
    }

    fn reply(&self) -> Option<Feedback> {
        Tone::Plain.says((self.beat().filter(|_| !self.is_moving())?.reply)(&self.data))
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn button(&self) -> Option<MainButton> {
        Some(match self.task.beats.get(self.time as usize) {
            Some(beat) => MainButton::new((beat.button)(), !self.is_done),
            None if matches!(self.task.source, DataSource::Repeatable(_) | DataSource::Example { .. }) => {
                MainButton::new(t!("learn-new-luck"), false)
            }
            None => MainButton { is_enabled: false, ..MainButton::new((self.beat()?.button)(), false) },
        })
    }

    fn can_show(&self) -> bool {
        false
    }

    fn motion(&self) -> Motion {
        if self.is_moving() { Motion::Flourish } else { Motion::Still }
    }
}
