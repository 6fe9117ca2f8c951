//! All that the race's page knows, and all that can happen to it.

use super::heat::{Entry, Heat, time_scale};
use super::settings::{Mode, Pace, Player, Settings};
use crate::link::{Exact, Shared};
use crate::model::{Common, Model, PageAction};
use crate::puzzles::Seed;
use crate::puzzles::race::contest::{Contest, Ending, Steering, Target};
use crate::puzzles::race::{Race, Verdict};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "an action is applied at once, and never stored")]
pub enum Action {
    Page(PageAction<Settings>),
    SetSpeed(Player, Exact),
    SetShare(Player, Exact),
    /// p and q in hundredths.
    PickShares([u32; 2]),
    /// b/a in hundredths, by a change of b alone.
    SetSpeedRatio(u32),
    TakeWinningShare(Player),
    SetPeas(u32),
    SetMode(Mode),
    SetOdds(bool),
    SetPace(Pace),
    Aim(Target),
    /// Starts, pauses or resumes, or after an ending begins the next race.
    Toggle,
    Pause,
    Step,
    /// So many seconds have passed on the screen.
    Tick(f64),
    /// `None` asks for the answer.
    Guess(Option<Verdict>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Running,
    Paused,
    /// It stays on the screen until the next is asked for.
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub about: Race,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceModel {
    common: Common<Guess>,
    settings: Settings,
    heat: Option<Heat>,
    /// The last race that was begun, and its number.
    last: Option<(Entry, u32)>,
    is_running: bool,
    target: Target,
}

impl Model for RaceModel {
    type Settings = Settings;
    type Action = Action;

    fn new(entropy: Seed) -> Self {
        let (common, settings) = (Common::new(entropy), Settings::default());
        Self { common, settings, heat: None, last: None, is_running: false, target: Target::Centre }
    }

    fn apply(&mut self, action: Action) {
        let settings = &mut self.settings;
        match action {
            Action::Page(action) => self.visit(action),
            Action::SetSpeed(player, speed) => settings.speeds[player as usize] = speed,
            Action::SetShare(player, share) => settings.shares[player as usize] = share,
            Action::PickShares(shares) => settings.shares = shares.map(|share| Exact::hundredths(share.min(100))),
            Action::SetSpeedRatio(hundredths) => {
                if let Some(b) = settings.b_for_ratio(hundredths) {
                    settings.speeds[Player::B as usize] = b;
                }
            }
            Action::TakeWinningShare(player) => {
                if let Some(share) = settings.winning_share(player) {
                    settings.shares[player as usize] = share;
                }
            }
            Action::SetPeas(peas) => settings.peas = peas,
            Action::SetMode(mode) => settings.mode = mode,
            Action::SetOdds(odds) => settings.odds = odds,
            Action::SetPace(pace) => settings.pace = pace,
            Action::Aim(target) => self.target = target,
            Action::Toggle => self.toggle(),
            Action::Pause => self.is_running = false,
            Action::Step => self.step(),
            Action::Tick(seconds) if self.is_running => {
                let seconds = seconds * settings.pace.0 * time_scale(&settings.race());
                self.steer(|contest, steering| contest.advance(seconds, steering));
            }
            Action::Tick(_) => {}
            Action::Guess(verdict) => self.common.guess = Some(Guess { about: settings.race(), verdict }),
        }
        // A race under way belongs to its settings. A finished one is a result, and outlasts all but its mode.
        let (race, mode) = (self.settings.race(), self.settings.mode);
        self.heat.take_if(|heat| heat.entry.mode != mode || (!heat.is_over() && heat.entry.race != race));
        self.is_running &= self.heat.as_ref().is_some_and(|heat| !heat.is_over());
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn shared(&self) -> Shared {
        self.common.shared
    }
}

impl RaceModel {
    pub fn phase(&self) -> Phase {
        match self.heat.as_ref().map(|heat| heat.contest.ending()) {
            None => Phase::Ready,
            Some(Some(ending)) => Phase::Over(ending),
            Some(None) if self.is_running => Phase::Running,
            Some(None) => Phase::Paused,
        }
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    /// `None` while the reader only watches.
    pub fn target(&self) -> Option<Target> {
        (self.settings.mode != Mode::Watch).then_some(self.target)
    }

    /// Nobody need watch a race that never ends, unless saying so would give the answer away.
    pub fn can_run(&self) -> bool {
        self.settings.mode != Mode::Watch || !self.shows_answers() || self.settings.race().verdict() != Verdict::Endless
    }

    pub fn guess(&self) -> Option<&Guess> {
        self.common.guess.as_ref()
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        if self.common.follow(&action, &self.settings) {
            (self.heat, self.last) = (None, None);
        }
        match action {
            PageAction::Open(settings, _) if settings != self.settings => (self.settings, self.heat) = (settings, None),
            PageAction::Leave => self.is_running = false,
            _ => {}
        }
    }

    fn begin(&mut self) {
        let entry = Entry { race: self.settings.race(), mode: self.settings.mode, seed: self.common.seed() };
        let round = self.last.take().filter(|(last, _)| *last == entry).map_or(0, |(_, round)| round + 1);
        self.last = Some((entry.clone(), round));
        self.heat = Some(Heat::new(entry, round));
    }

    fn toggle(&mut self) {
        if matches!(self.phase(), Phase::Ready | Phase::Over(_)) && self.can_run() {
            self.begin();
        }
        self.is_running = !self.is_running;
    }

    fn step(&mut self) {
        if self.phase() == Phase::Ready && self.can_run() {
            self.begin();
        }
        self.is_running = false;
        self.steer(Contest::step);
    }

    fn steer(&mut self, act: impl FnOnce(&mut Contest, Steering)) {
        let steering = match self.settings.mode {
            Mode::Watch => Steering::Watch,
            Mode::Play(rival) => Steering::Play { steal: self.target == Target::Rival, rival },
        };
        if let Some(heat) = &mut self.heat {
            act(&mut heat.contest, steering);
        }
    }
}
