//! All that the race's page knows, and all that can happen to it.

mod v1;

use super::caption::worths_in_words;
use super::live::{LiveRace, RaceSeries, time_scale};
use super::settings::{Mode, Pace, SHORT_RACE, Settings};
use crate::link::{Exact, QueryParams, Shared, link_to};
use crate::model::{Common, Loss, Model, PageAction, as_link};
use crate::puzzles::Seed;
use crate::puzzles::race::contest::{Contest, Ending, Rival, Steering, Target};
use crate::puzzles::race::{BestPlay, Player, Verdict};
use serde::{Deserialize, Serialize};

/// In seconds, for each number of the count to three.
const BEAT: f64 = 0.6;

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
    SetHints(bool),
    SetPlayer(Player),
    /// For the grabs to come, or in a race of chosen grabs for the one that waits.
    Aim(Target),
    /// Takes A's chopsticks against the steady rival, and starts.
    Play,
    StartShortRace,
    CallStandoff,
    /// Reopens a finished race of chosen grabs, when so many had been made.
    Replay(usize),
    /// Starts, pauses or resumes, or after an ending begins the next race. One of chosen grabs needs no pause, and starts over.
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
pub enum RacePhase {
    Ready,
    Running,
    Paused,
    /// For a person to choose.
    Waiting(Player),
    /// It stays on the screen until the next is asked for.
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    #[serde(with = "as_link")]
    pub about: Settings,
    pub verdict: Option<Verdict>,
}

/// The last race that was begun, from which a seed's series goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LastRace {
    #[serde(with = "as_link")]
    settings: Settings,
    seed: Seed,
    round: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RaceModel {
    common: Common<Guess>,
    /// Its choices are those of `live`.
    #[serde(with = "as_link")]
    settings: Settings,
    live: Option<LiveRace>,
    last: Option<LastRace>,
    is_running: bool,
    target: Target,
    /// What is left of the count to three, before a race that the reader aims.
    countdown: f64,
}

impl Default for RaceModel {
    fn default() -> Self {
        Self {
            common: Common::default(),
            // A first visit is to play. A link with no mode is still watched.
            settings: Settings { mode: Mode::Play(Rival::Steady), ..Settings::default() },
            live: None,
            last: None,
            is_running: false,
            target: Target::Centre,
            countdown: 0.0,
        }
    }
}

impl Model for RaceModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Guess;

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
            Action::SetHints(hints) => settings.hints = hints,
            Action::SetPlayer(player) => settings.player = player,
            Action::Aim(target) if settings.mode.is_chosen() => self.choose(target),
            Action::Aim(target) => self.target = target,
            Action::Play => {
                settings.mode = Mode::Play(Rival::Steady);
                self.begin();
                self.is_running = true;
                self.target = Target::Centre;
            }
            Action::StartShortRace => {
                if self.offers_short_race() {
                    self.settings.peas = SHORT_RACE;
                    self.begin();
                }
            }
            Action::CallStandoff => {
                if let Some(live) = self.live.as_mut().filter(|live| live.offers_standoff()) {
                    live.contest.call_standoff();
                }
            }
            Action::Replay(grabs) => self.replay(grabs),
            Action::Toggle if settings.mode.is_chosen() => {
                if self.can_run() {
                    self.begin();
                }
            }
            Action::Toggle => self.toggle(),
            Action::Pause => self.is_running = false,
            Action::Step if settings.mode.is_chosen() => {}
            Action::Step => self.step(),
            Action::Tick(seconds) if settings.mode.is_chosen() => {
                if let Some(live) = &mut self.live {
                    live.think(seconds * settings.pace.0);
                }
            }
            Action::Tick(seconds) if self.is_running => {
                let seconds = seconds * settings.pace.0;
                let counted = seconds.min(self.countdown);
                self.countdown -= counted;
                let seconds = (seconds - counted) * time_scale(&settings.race());
                self.steer(|contest, steering| contest.advance(seconds, steering));
            }
            Action::Tick(_) => {}
            Action::Guess(verdict) => self.common.guess = Some(Guess { about: settings.clone(), verdict }),
        }
        // A race under way belongs to its settings. A finished one is a result, and outlasts all but its mode.
        let race = self.settings.race_to_run();
        let mode = self.settings.mode;
        self.live.take_if(|live| live.series.mode != mode || (!live.is_over() && live.series.race != race));
        self.is_running &= self.live.as_ref().is_some_and(|live| !live.is_over());
        if self.live.is_none() {
            self.common.drop_own_seed();
        }
    }

    fn settings(&self) -> Settings {
        let is_of_link =
            |live: &&LiveRace| live.series.mode.is_chosen() && live.series.race == self.settings.race_to_run();
        Settings { grabs: self.live().filter(is_of_link).and_then(LiveRace::grabs), ..self.settings.clone() }
    }

    fn common(&self) -> &Common<Guess> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Guess> {
        &mut self.common
    }

    /// A race that was watched to its end is nobody's work.
    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        let work = self.live().filter(|live| live.has_grabs() && (live.is_played() || !live.is_over()));
        Loss::those([(Loss::Race, work.is_some_and(|live| !later.live().is_some_and(|later| later.continues(live))))])
    }

    fn edits(action: &Action) -> &'static [Loss] {
        if matches!(action, Action::Tick(_)) { Loss::ALL } else { &[] }
    }

    fn keep_newer(&mut self, _: &Self) {
        self.is_running = false;
    }
}

impl RaceModel {
    pub fn phase(&self) -> RacePhase {
        let Some(live) = &self.live else { return RacePhase::Ready };
        match (live.contest.ending(), live.chooser()) {
            (Some(ending), _) => RacePhase::Over(ending),
            (_, Some(player)) => RacePhase::Waiting(player),
            _ if self.is_running || live.series.mode.is_chosen() => RacePhase::Running,
            _ => RacePhase::Paused,
        }
    }

    pub fn live(&self) -> Option<&LiveRace> {
        self.live.as_ref()
    }

    /// The number that is being counted before the start.
    pub fn count(&self) -> Option<u32> {
        Some((self.countdown / BEAT - 1e-9).ceil() as u32).filter(|&count| count > 0 && self.is_running)
    }

    /// Where the reader's chopsticks go, if they grab by themselves.
    pub fn target(&self) -> Option<Target> {
        matches!(self.settings.mode, Mode::Play(_)).then_some(self.target)
    }

    pub fn can_run(&self) -> bool {
        match self.settings.mode {
            // Nobody need watch a race that never ends, unless saying so would give the answer away.
            Mode::Watch => !self.shows_answers() || self.settings.race().verdict() != Verdict::Endless,
            Mode::Best => self.settings.peas <= BestPlay::MAX_PEAS,
            Mode::Play(_) | Mode::Friend => true,
        }
    }

    pub fn offers_short_race(&self) -> bool {
        self.settings.mode.is_chosen() && self.settings.peas > SHORT_RACE && (self.live.is_none() || !self.can_run())
    }

    /// What a take and a steal are worth to the person who is to choose, and which is better.
    pub fn hint(&self) -> Option<([String; 2], Option<Target>)> {
        let live = self.live.as_ref().filter(|live| live.chooser().is_some())?;
        let worths = live.worths().filter(|_| self.settings.hints && self.shows_answers())?;
        Some((worths_in_words(worths, live.contest.now().centre), worths.better()))
    }

    /// To the race on the screen before its first grab, with no hints, and with the friend's own luck and language.
    pub fn link_for_friend(&self) -> String {
        let settings = self.live().map_or(&self.settings, |live| &live.settings).clone().blank();
        // A friend has nobody beside them to make the other side's choices.
        let mode = match settings.mode {
            Mode::Friend if settings.peas <= BestPlay::MAX_PEAS => Mode::Best,
            Mode::Friend => Mode::Play(Rival::Avenger),
            mode => mode,
        };
        link_to(
            &Settings { hints: false, mode, ..settings },
            Shared { answers: self.common.shared.answers, ..Shared::default() },
        )
    }

    pub fn guess(&self) -> Option<&Guess> {
        self.common.guess.as_ref()
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }

    fn set_live(&mut self, live: Option<LiveRace>) {
        let last =
            |live: &LiveRace| LastRace { settings: live.settings.clone(), seed: live.series.seed, round: live.round };
        self.last = live.as_ref().map(last);
        self.countdown = 0.0;
        self.live = live;
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        self.is_running &= !matches!(action, PageAction::Leave | PageAction::Open(..));
        let PageAction::Open(settings, shared, arrival) = action else {
            if self.common.follow(&action, &self.settings) {
                self.set_live(None);
            }
            return;
        };
        let grabs = settings.grabs.clone();
        let settings = settings.without_luck();
        let has_other_seed = self.common.follow(&PageAction::Open(settings.clone(), shared, arrival), &self.settings);
        if settings != self.settings || has_other_seed || grabs != self.settings().grabs {
            let replayed = |(grabs, seed)| LiveRace::replayed(&settings, Seed(seed), &grabs);
            self.set_live(grabs.zip(shared.seed).and_then(replayed));
            self.settings = settings;
        }
    }

    /// A given seed goes on through its series. Otherwise each race has its own, so that the link replays that race.
    fn begin(&mut self) {
        self.common.drop_own_seed();
        let series = RaceSeries::of(&self.settings, self.common.seed());
        let last = self.last.take().filter(|last| RaceSeries::of(&last.settings, last.seed) == series);
        let round = last.map_or(0, |last| last.round.wrapping_add(1));
        self.set_live(Some(LiveRace::new(&self.settings, series.seed, round)));
        if matches!(series.mode, Mode::Play(_)) {
            self.countdown = 3.0 * BEAT;
        }
    }

    /// Before a race, a tap on a bowl starts it, and is its reader's first grab, after any that luck gives the computer.
    fn choose(&mut self, target: Target) {
        let is_first = self.phase() == RacePhase::Ready && self.can_run();
        if is_first {
            self.begin();
        }
        let Some(live) = &mut self.live else { return };
        if is_first {
            live.think(f64::INFINITY);
        }
        live.choose(target);
    }

    /// The sliders go back too, if they have moved since the race ended.
    fn replay(&mut self, grabs: usize) {
        if let Some(live) = self.live.as_mut().filter(|live| live.is_over() && live.series.mode.is_chosen()) {
            live.rewind(grabs);
            self.settings.speeds = live.settings.speeds.clone();
            self.settings.peas = live.settings.peas;
        }
    }

    fn toggle(&mut self) {
        if matches!(self.phase(), RacePhase::Ready | RacePhase::Over(_)) && self.can_run() {
            self.begin();
        }
        self.is_running = !self.is_running;
    }

    fn step(&mut self) {
        if self.phase() == RacePhase::Ready && self.can_run() {
            self.begin();
        }
        self.is_running = false;
        self.countdown = 0.0;
        self.steer(Contest::step);
    }

    fn steer(&mut self, act: impl FnOnce(&mut Contest, Steering)) {
        if let Some(live) = &mut self.live {
            live.steer(self.target, act);
        }
    }
}
