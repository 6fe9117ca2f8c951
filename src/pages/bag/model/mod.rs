//! All that the bag's page knows, and all that can happen to it.

mod v1;

pub use v1::TALLIES_V1_KEY;

use super::settings::{Ranges, Settings, Zoom};
use super::tallies::{Tallies, TallySubject};
use crate::figures::heatmap::ColourScale;
use crate::game::manual_draws::ManualDraws;
use crate::jobs::{BagByHand, WorkerFailure};
use crate::model::{Common, Loss, Model, PageAction, Unsaved, as_link};
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::RunningTally;
use crate::puzzles::bag::meal::{Kind, Meal};
use crate::puzzles::bag::{Bag, Rule};
use serde::{Deserialize, Serialize};

/// A link's simulation waits for Start if it would eat more chocolates than this.
const LONGEST_UNASKED: u64 = 10_000_000_000;

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    /// The record of tallies that this tab stored under an earlier release.
    RestoreV1(String),
    SetBag(Bag),
    /// On a chart, whose ranges then hold still under the pointer.
    PickBag(Bag),
    SetRule(Rule),
    SetSpan(Option<u32>),
    SetSize(Option<u32>),
    SetScale(ColourScale),
    SetZoom(Zoom),
    /// So many draws by hand. An empty bag is refilled first.
    Draw(usize),
    TogglePlaying,
    /// So many seconds have passed while the bag plays itself.
    Tick(f64),
    ClearTally,
    SetTrials(Option<u64>),
    /// A simulation that waits, or has failed.
    Start,
    Stop,
    NewLuck,
    SimulationUpdate(SimulationRequest, SimulationPhase),
    SimulationFailed(WorkerFailure),
    /// As a share of 1. `None` asks for the answer.
    Guess(Option<f64>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// All that a simulation's result depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SimulationRequest {
    pub bag: Bag,
    pub rule: Rule,
    pub seed: Seed,
    pub trials: u64,
}

/// The simulation's phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SimulationPhase {
    #[default]
    Idle,
    /// A long run that came in the link, and waits for Start.
    Held,
    Running {
        history: RunningTally,
        seconds: f64,
    },
    Finished(RunningTally),
}

impl SimulationPhase {
    fn begun() -> Self {
        Self::Running { history: RunningTally::default(), seconds: 0.0 }
    }

    pub fn history(&self) -> Option<&RunningTally> {
        match self {
            Self::Running { history, .. } | Self::Finished(history) => Some(history),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub bag: Bag,
    pub rule: Rule,
    pub chance: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BagModel {
    common: Common<Guess>,
    #[serde(with = "as_link")]
    settings: Settings,
    /// The ranges at the last pick on a chart, until the bag is changed in another way.
    held: Option<Ranges>,
    tallies: Tallies,
    /// Left out: a cache of the current tally's last bag.
    #[serde(skip)]
    by_hand: Option<ManualDraws>,
    /// While the bag plays itself, the part of a draw that is due.
    playing: Option<f64>,
    run: SimulationPhase,
    /// Why the simulation is at a stand. Left out: a reload tries again.
    #[serde(skip)]
    failure: Unsaved<Option<WorkerFailure>>,
    has_simulated: bool,
}

impl Model for BagModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Guess;

    fn apply(&mut self, action: Action) {
        let Settings { bag, rule, trials, .. } = self.settings;
        match action {
            Action::Page(action) => self.visit(action),
            Action::RestoreV1(stored) => self.take_tallies_v1(&stored),
            Action::SetBag(bag) => self.choose(bag, rule, None),
            Action::PickBag(bag) => self.choose(bag, rule, Some(self.ranges())),
            Action::SetRule(rule) => self.choose(bag, rule, self.held),
            Action::SetSpan(span) => (self.settings.span, self.held) = (span, None),
            Action::SetSize(size) => (self.settings.size, self.held) = (size, None),
            Action::SetScale(scale) => self.settings.scale = scale,
            Action::SetZoom(zoom) => self.settings.zoom = zoom,
            Action::Draw(count) => {
                self.playing = None;
                self.draw(count);
            }
            Action::TogglePlaying if self.playing.is_some() => self.playing = None,
            Action::TogglePlaying => {
                self.draw(0);
                self.playing = Some(0.7);
            }
            Action::Tick(seconds) => self.play_on(seconds),
            Action::ClearTally => {
                self.tallies.clear(self.series());
                self.playing = None;
                // The seed came for the simulation, and nobody asked for the same bags twice.
                if trials.is_some() {
                    self.free_luck();
                }
            }
            Action::SetTrials(wanted) if wanted != trials || self.would_differ_again() => {
                self.common.drop_own_seed();
                self.simulate(wanted);
            }
            Action::SetTrials(_) | Action::Start => {
                self.failure.0 = None;
                if self.run == SimulationPhase::Held {
                    self.simulate(trials);
                }
            }
            Action::Stop => self.stop(),
            Action::NewLuck if trials.is_some() => {
                self.free_luck();
                self.common.reseed();
                self.simulate(trials);
            }
            Action::SimulationUpdate(request, run) if self.request() == Some(request) => self.run = run,
            Action::SimulationFailed(failure) => self.failure.0 = Some(failure),
            Action::NewLuck | Action::SimulationUpdate(..) => {}
            Action::Guess(chance) => self.common.guess = Some(Guess { bag, rule, chance }),
        }
        if matches!(self.run, SimulationPhase::Running { .. }) && self.shows_answers() {
            self.common.seed();
        } else if self.run == SimulationPhase::Idle {
            self.common.drop_own_seed();
        }
        self.has_simulated |= self.run != SimulationPhase::Idle;
        self.rebuild();
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn common(&self) -> &Common<Guess> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Guess> {
        &mut self.common
    }

    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        let subject = |model: &Self| (model.settings.bag, model.settings.rule, model.common.shared.seed);
        let simulated = |model: &Self| model.run.history().map_or(0, |history| history.total().trials);
        let kept = if subject(self) == subject(later) { simulated(later) } else { 0 };
        Loss::those([
            (Loss::Tally, self.tallies.has_any_missing_from(&later.tallies)),
            (Loss::Simulation, simulated(self) > kept),
        ])
    }

    fn edits(action: &Action) -> &'static [Loss] {
        if matches!(action, Action::Draw(_) | Action::Tick(_)) { Loss::ALL } else { &[] }
    }

    fn keep_newer(&mut self, newer: &Self) {
        self.tallies.merge(&newer.tallies);
        self.playing = None;
        self.failure.0 = None;
        let subject = |model: &Self| (model.settings.bag, model.settings.rule, model.common.given_seed());
        if subject(self) == subject(newer) && !self.missing_from(newer).contains(&Loss::Simulation) {
            self.common.shared.seed = newer.common.shared.seed;
            self.settings = newer.settings;
            self.run = newer.run.clone();
        }
        self.rebuild();
    }

    fn rebuild(&mut self) {
        let Some((job, draws)) = self.tallies.last_bag(self.series()) else { return self.by_hand = None };
        let same = self.by_hand.take().filter(|by_hand| by_hand.job == job && by_hand.draws() <= draws);
        let by_hand = self.by_hand.insert(same.unwrap_or_else(|| ManualDraws::new(job)));
        by_hand.draw(draws - by_hand.draws());
    }
}

/// What the page reads.
impl BagModel {
    pub fn ranges(&self) -> Ranges {
        let automatic = self.held.unwrap_or(Ranges::holding(self.settings.bag));
        Ranges {
            span: self.settings.span.unwrap_or(automatic.span),
            size: self.settings.size.unwrap_or(automatic.size),
        }
    }

    /// A bag of one kind is nowhere near a half.
    pub fn can_zoom_in(&self) -> bool {
        self.settings.bag.milk() > 0 && self.settings.bag.dark() > 0
    }

    pub fn zoom(&self) -> Zoom {
        if self.can_zoom_in() { self.settings.zoom } else { Zoom::All }
    }

    /// `None` before the first draw from the current bag.
    pub fn by_hand(&self) -> Option<&ManualDraws> {
        self.by_hand.as_ref()
    }

    pub fn meal(&self) -> Meal {
        self.by_hand().map_or(Meal::new(self.settings.bag, self.settings.rule), ManualDraws::meal)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// How often the current bag has ended on milk, and on dark.
    pub fn endings(&self) -> [u32; 2] {
        self.tallies.endings(self.series())
    }

    /// The same for the simulation so far.
    pub fn simulated_endings(&self) -> [u64; 2] {
        self.run.history().map(RunningTally::total).map_or([0; 2], |total| [total.milk, total.trials - total.milk])
    }

    pub fn run(&self) -> &SimulationPhase {
        &self.run
    }

    pub fn failure(&self) -> Option<WorkerFailure> {
        self.failure.0
    }

    /// What the workers should be doing now.
    pub fn request(&self) -> Option<SimulationRequest> {
        let Settings { bag, rule, trials, .. } = self.settings;
        let is_due =
            matches!(self.run, SimulationPhase::Running { .. }) && self.shows_answers() && self.failure().is_none();
        Some(SimulationRequest { bag, rule, seed: Seed(self.common.shared.seed?), trials: trials? }).filter(|_| is_due)
    }

    /// Once true it stays so, and an embed keeps the simulation that it has shown.
    pub fn has_simulated(&self) -> bool {
        self.has_simulated
    }

    pub fn guess(&self) -> Option<Guess> {
        self.common.guess
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }
}

impl BagModel {
    fn series(&self) -> TallySubject {
        TallySubject { bag: self.settings.bag, rule: self.settings.rule, given_seed: self.common.given_seed() }
    }

    fn would_differ_again(&self) -> bool {
        matches!(self.run, SimulationPhase::Finished(_)) && self.common.given_seed().is_none()
    }

    /// A simulation keeps its seed, which the tab takes for its own.
    fn free_luck(&mut self) {
        if let Some(seed) = self.common.given_seed() {
            self.tallies.free(seed);
            self.common.adopt(seed);
        }
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        if matches!(action, PageAction::SetSeed(None) | PageAction::FreeLuck) {
            self.free_luck();
        }
        let has_other_seed = self.common.follow(&action, &self.settings);
        let subject = |settings: Settings| (settings.bag, settings.rule, settings.trials);
        self.playing = None;
        match action {
            PageAction::Open(settings, ..) => {
                let before = std::mem::replace(&mut self.settings, settings);
                self.held.take_if(|_| before != settings);
                if has_other_seed || subject(before) != subject(settings) {
                    self.simulate(settings.trials);
                    if settings.trials.is_some_and(|trials| trials * u64::from(settings.bag.total()) > LONGEST_UNASKED)
                    {
                        self.run = SimulationPhase::Held;
                    }
                }
            }
            PageAction::SetSeed(_) => self.simulate(None),
            _ => {}
        }
    }

    /// A simulation belongs to its bag and rule, and ends with them.
    fn choose(&mut self, bag: Bag, rule: Rule, held: Option<Ranges>) {
        if (bag, rule) != (self.settings.bag, self.settings.rule) {
            let holds_bag = |held: &Ranges| held.span >= Ranges::holding(bag).span;
            let roomy = |held: Ranges| Ranges { size: held.size.max(Ranges::holding(bag).size), ..held };
            self.held = held.filter(holds_bag).map(roomy);
            self.settings.bag = bag;
            self.settings.rule = rule;
            self.playing = None;
            self.simulate(None);
        }
    }

    fn draw(&mut self, count: usize) {
        let Settings { bag, rule, .. } = self.settings;
        let unfinished = self.by_hand.take().filter(|by_hand| !by_hand.is_over());
        let mut by_hand = unfinished.unwrap_or_else(|| {
            // Each bag gets its luck as it is begun, so that none is saved before it is used.
            let seed = self.common.given_seed().unwrap_or_else(|| self.common.fresh_seed());
            ManualDraws::new(BagByHand { bag, rule, seed, round: self.endings().iter().sum() })
        });
        let before = by_hand.draws();
        by_hand.draw(count);
        let last = by_hand.meal().last_eaten();
        let ending = [Kind::Milk, Kind::Dark].map(|kind| u32::from(last == Some(kind)));
        self.tallies.add(self.series(), (by_hand.job, by_hand.draws()), by_hand.draws() - before, ending);
        self.playing.take_if(|_| last.is_some());
        self.by_hand = Some(by_hand);
    }

    fn play_on(&mut self, seconds: f64) {
        // Fast enough to finish any bag in about twenty seconds.
        let pace = (f64::from(self.settings.bag.total()) / 10.0).max(1.6);
        if let Some(due) = self.playing.map(|due| due + seconds * pace) {
            self.playing = Some(due.fract());
            self.draw(due as usize);
        }
    }

    fn simulate(&mut self, trials: Option<u64>) {
        self.settings.trials = trials;
        self.run = trials.map_or(SimulationPhase::Idle, |_| SimulationPhase::begun());
        self.failure.0 = None;
    }

    /// What is finished so far is a whole run of that many trials, so the link becomes that run's.
    fn stop(&mut self) {
        let SimulationPhase::Running { history, .. } = self.run.clone() else { return };
        self.settings.trials = Some(history.total().trials).filter(|&trials| trials > 0);
        self.run = self.settings.trials.map_or(SimulationPhase::Idle, |_| SimulationPhase::Finished(history));
        self.failure.0 = None;
    }
}
