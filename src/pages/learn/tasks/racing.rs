//! Race the computer.

use super::{Activity, Feedback, Input, MainButton, Motion, SeedSource, Task, Tone};
use crate::pages::learn::notes::Notes;
use crate::pages::learn::run::{PEAS, Run, race};
use crate::pages::learn::scene::{RaceScene, Scene};
use crate::puzzles::Seed;
use crate::puzzles::race::Verdict;
use crate::puzzles::race::contest::{Contest, Rival, Steering, Target};
use crate::text::Html;
use crate::{prose, t};

pub struct Racing {
    /// The computer's, in tenths of the reader's.
    pub speed: u32,
    /// `Steady` never steals.
    pub rival: Rival,
    /// Seconds of the race in a second on the screen.
    pub pace: f64,
    /// The step is done by a race that deserved to be won. Otherwise any finished race will do.
    pub wants_plan: bool,
    pub moral: fn(&Run) -> Html,
}

struct RaceAttempt {
    task: &'static Racing,
    seed: Seed,
    round: u32,
    contest: Contest,
    target: Target,
    is_running: bool,
    result: Option<Run>,
    is_done: bool,
}

impl Task for Racing {
    fn begin(&'static self, luck: SeedSource, notes: &Notes) -> Box<dyn Activity> {
        // Counting the earlier races keeps one step's luck from being the next one's too.
        Box::new(RaceAttempt::at(self, luck(), notes.runs().len() as u32))
    }
}

impl RaceAttempt {
    fn at(task: &'static Racing, seed: Seed, round: u32) -> Self {
        let contest = Contest::new(&race(task.speed, [(0, 1); 2], PEAS).expect("the computer moves"), seed, round);
        Self { task, seed, round, contest, target: Target::Centre, is_running: false, result: None, is_done: false }
    }

    fn is_over(&self) -> bool {
        self.contest.ending().is_some()
    }

    fn restart(&mut self, target: Target) {
        let fresh = Self::at(self.task, self.seed, self.round + 1);
        *self = Self { target, is_running: true, is_done: self.is_done, ..fresh };
    }

    fn steer(&mut self, notes: &mut Notes, act: impl FnOnce(&mut Contest, Steering)) {
        act(&mut self.contest, Steering::Play { steal: self.target == Target::Rival, rival: self.task.rival });
        if let Some(run) = Run::of(self.task.speed, &self.contest).filter(|_| self.is_over()) {
            self.is_done |= run.race.verdict() == Verdict::A || !self.task.wants_plan;
            notes.add_run(run.clone());
            self.result = Some(run);
            self.is_running = false;
        }
    }
}

impl Activity for RaceAttempt {
    fn take(&mut self, input: Input, notes: &mut Notes) {
        match input {
            Input::Press if self.is_over() => self.restart(self.target),
            Input::Press => self.is_running = !self.is_running,
            Input::Show => self.restart(Target::Rival),
            Input::Pause => self.is_running = false,
            Input::Aim(target) => self.target = target,
            Input::Grab if !self.is_over() => {
                self.is_running = false;
                self.steer(notes, Contest::step);
            }
            Input::Tick(seconds) if self.is_running => {
                let seconds = seconds * self.task.pace;
                self.steer(notes, |contest, steering| contest.advance(seconds, steering));
            }
            _ => {}
        }
    }

    fn scene(&self) -> Scene {
        Scene::Race(RaceScene { moments: self.contest.moments().to_vec(), target: Some(self.target) })
    }

    fn reply(&self) -> Option<Feedback> {
        if let Some(run) = &self.result {
            let [yours, its] = run.bowls;
            let winner = run.winner().name();
            let result = prose!("learn-race-result", winner = winner, yours = yours, its = its);
            return Tone::Plain.says(result.then((self.task.moral)(run)));
        }
        let now = self.contest.now();
        let grab = now.grab.filter(|_| !self.is_running)?;
        let deed = match (grab.steal, grab.got_pea) {
            (false, _) => prose!("learn-race-takes", player = grab.player),
            (true, true) => prose!("learn-race-steals", player = grab.player),
            (true, false) => prose!("learn-race-finds-nothing", player = grab.player),
        };
        Tone::Plain.says(deed.then(prose!(
            "race-arena-in-words",
            a = now.bowls[0],
            b = now.bowls[1],
            centre = now.centre
        )))
    }

    fn is_done(&self) -> bool {
        self.is_done
    }

    fn button(&self) -> Option<MainButton> {
        let label = match self.contest.now().grab {
            _ if self.is_over() => t!("race-again"),
            _ if self.is_running => t!("pause"),
            Some(_) => t!("race-resume"),
            None => t!("start"),
        };
        Some(MainButton::new(label, !self.is_done))
    }

    fn motion(&self) -> Motion {
        if self.is_running { Motion::Play } else { Motion::Still }
    }
}
