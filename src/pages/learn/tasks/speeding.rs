//! Steal with every grab, from a rival who gets faster, and find the speed at which that stops winning.

use super::{Activity, Feedback, Input, MainButton, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::run::{PEAS, race};
use crate::pages::learn::scene::Scene;
use crate::puzzles::race::Verdict;
use crate::{prose, t};

pub struct Speeding;

impl Speeding {
    /// The reader's grabs, and the least and most that the computer makes in the same time.
    pub const GRABS: u32 = 10;
    pub const SPEEDS: [u32; 2] = [12, 30];
    const PRESS: u32 = 2;
}

struct SpeedingState {
    speed: u32,
    has_begun: bool,
    is_done: bool,
}

impl Task for Speeding {
    fn begin(&'static self, _: SeedSource, _: &Notes) -> Box<dyn Activity> {
        Box::new(SpeedingState { speed: Self::SPEEDS[0], has_begun: false, is_done: false })
    }
}

impl SpeedingState {
    fn verdict(&self) -> Verdict {
        race(self.speed, [(1, 1), (0, 1)], PEAS).expect("the computer moves").verdict()
    }
}

impl Activity for SpeedingState {
    fn take(&mut self, input: Input, _: &mut Notes) {
        let [least, most] = Speeding::SPEEDS;
        self.speed = match input {
            Input::Press => (self.speed / Speeding::PRESS + 1) * Speeding::PRESS,
            Input::Tap(speed) => speed.try_into().unwrap_or(most),
            _ => return,
        }
        .clamp(least, most);
        self.has_begun = true;
        self.is_done |= self.verdict() == Verdict::Tie;
    }

    fn scene(&self) -> Scene {
        Scene::Steals(self.speed)
    }

    fn reply(&self) -> Option<Feedback> {
        let yours = Speeding::GRABS;
        let its = self.speed - Speeding::GRABS;
        match self.verdict() {
            _ if !self.has_begun => None,
            Verdict::A => Tone::Plain.says(prose!("learn-race-speed-ahead", yours = yours, its = its)),
            Verdict::Tie => Tone::Right.says(prose!("learn-race-speed-level", yours = yours, speed = self.speed)),
            _ => Tone::Plain.says(prose!("learn-race-speed-behind", yours = yours, its = its)),
        }
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn button(&self) -> Option<MainButton> {
        let is_enabled = self.speed < Speeding::SPEEDS[1];
        Some(MainButton { label: t!("learn-race-speed-up"), is_enabled, is_primary: !self.is_done, repeats: true })
    }

    fn can_show(&self) -> bool {
        false
    }
}
