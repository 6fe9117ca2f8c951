//! All that the lab's page knows, and all that can happen to it. The table itself is the worker's.

mod formulas;
mod v1;

pub use formulas::{Draft, Slot};

use super::gallery::{GALLERY, first_of};
use super::moves::played;
use super::positions::Positions;
use super::settings::{GameKind, MOST_WRAP, N, Players, Settings, USUAL_PLANE, USUAL_WRAP, checked_start, size_field};
use crate::game::session::{Event, GameAction, GameSession};
use crate::game::setup::GameSetup;
use crate::jobs::lab::{Experiment, Layout, Plane};
use crate::link::Refusal;
use crate::link::formula::LabCause;
use crate::link::game::Moves;
use crate::model::{Common, Loss, MAX_TYPED_BYTES, Model, PageAction, as_link};
use crate::plot::Camera;
use crate::puzzles::bar::Axis;
use crate::puzzles::bar::game::{Game, Outlook, Playable};
use crate::puzzles::lab::played::{LabPosition, Move};
use crate::puzzles::lab::{Play, Ruleset, Undefined};
use formulas::SetAside;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "an action is applied at once, and never stored")]
pub enum Action {
    Page(PageAction<Settings>),
    SetKind(GameKind),
    Type(Slot, String),
    /// The worker has found a bar on which a formula that is in force has no value.
    Reject(Slot, Undefined),
    SetN(u32),
    SetPlay(Play),
    SetPlane(Plane),
    SetWrap(u32),
    /// Turns the map to another axis, through the picked bar if there is one.
    SetAxis(Axis),
    /// The map follows.
    Pick([u32; 3]),
    Suggest,
    /// The suggested claim takes the place of the reader's, for all bars.
    Adopt(String),
    SetProve(bool),
    /// The proof's box has this text now.
    TryBar(String),
    SetCloudView(CloudView),
    /// `None` ends the game.
    SetStart(Option<[u32; 3]>),
    SetMoves(Moves),
    Game(GameAction<Move>),
    /// The computer chooses its move, from how the position on the board stands.
    Reply(Outlook<Move>),
    /// Whether the claim holds. `None` asks for the answer.
    Guess(Option<bool>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// `None` if the reader only asked for the answer.
    holds: Option<bool>,
}

/// How the cloud of P-positions is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CloudView {
    pub camera: Camera,
    pub is_flat: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LabModel {
    common: Common<Guess>,
    /// Its game and players are those of `game`, while there is one.
    #[serde(with = "as_link")]
    settings: Settings,
    /// What the other kind of game had, when the reader last switched.
    other_kind: Option<Shelved>,
    /// Left out: a cache, which follows from the experiment.
    #[serde(skip)]
    positions: Positions,
    drafts: [Option<SetAside>; Slot::ALL.len()],
    /// The slot that was last typed in, and the text that it had in force before. The worker may yet refuse the new one.
    on_trial: Option<(Slot, String)>,
    picked: Option<[u32; 3]>,
    wants_suggestion: bool,
    /// The shape, the rule or the claim has changed since the guess was made.
    has_left_guess: bool,
    /// What the proof's box holds, once the reader has typed in it.
    tried_bar: Option<String>,
    cloud_view: CloudView,
    game: Option<GameSession<LabPosition>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Shelved(#[serde(with = "as_link")] Settings);

fn positions_of(experiment: &Experiment) -> Positions {
    Positions::of(experiment).expect("settings hold only shapes that fit")
}

impl Default for LabModel {
    fn default() -> Self {
        let settings = GALLERY[0].settings();
        Self {
            common: Common::default(),
            other_kind: None,
            positions: positions_of(&settings.experiment),
            settings,
            drafts: Default::default(),
            on_trial: None,
            picked: None,
            wants_suggestion: false,
            has_left_guess: false,
            tried_bar: None,
            cloud_view: CloudView::default(),
            game: None,
        }
    }
}

impl Model for LabModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Guess;

    fn apply(&mut self, action: Action) {
        let question = self.settings.question();
        let is_guess = matches!(action, Action::Guess(_));
        self.act(action);
        self.has_left_guess = !is_guess && (self.has_left_guess || self.settings.question() != question);
        if self.game.is_none() {
            self.common.drop_own_seed();
        }
    }

    fn settings(&self) -> Settings {
        Settings { game: self.setup().map(|setup| setup.game), players: self.players(), ..self.settings.clone() }
    }

    fn common(&self) -> &Common<Guess> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Guess> {
        &mut self.common
    }

    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        let later_games = later.game().map(|game| &game.history);
        Loss::those([
            (Loss::Game, self.game().is_some_and(|game| game.history.has_cuts_missing_from(later_games))),
            (Loss::Formulas, self.has_formulas_missing_from(later)),
        ])
    }

    fn edits(action: &Action) -> &'static [Loss] {
        match action {
            Action::SetCloudView(_) | Action::Game(GameAction::Aim(_)) => Loss::ALL,
            Action::Type(..) => &[Loss::Formulas],
            _ => &[],
        }
    }

    fn keep_newer(&mut self, newer: &Self) {
        self.tried_bar.clone_from(&newer.tried_bar);
    }

    fn prepare_for_storage(&mut self) {
        self.tried_bar.take_if(|text| text.len() > MAX_TYPED_BYTES);
        for draft in &mut self.drafts {
            draft.take_if(|draft| draft.text.len() > MAX_TYPED_BYTES);
        }
        self.read_drafts_again();
    }

    fn rebuild(&mut self) {
        self.positions = positions_of(&self.settings.experiment);
        self.read_drafts_again();
    }

    fn uses_luck(&self) -> bool {
        self.game.is_some()
    }
}

/// What the page reads.
impl LabModel {
    /// For all but the game and its players, which `settings` has to copy in.
    pub fn link_settings(&self) -> &Settings {
        &self.settings
    }

    pub fn experiment(&self) -> &Experiment {
        &self.settings.experiment
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of(&self.experiment().ruleset)
    }

    pub fn positions(&self) -> &Positions {
        &self.positions
    }

    /// Those of the same game at another size.
    pub fn positions_at(&self, n: u32) -> Result<Positions, Refusal> {
        match (&self.positions, &self.experiment().ruleset) {
            (Positions::Bars(heights), Ruleset::Bar(shape)) => heights
                .resized(shape, n)
                .map(|heights| Positions::Bars(heights.into()))
                .map_err(|error| N.refuse(LabCause::NoSuchShape(error).into())),
            (_, ruleset) => {
                let n = size_field(ruleset).0.read(&n.to_string())?;
                Ok(positions_of(&Experiment { n, ..self.experiment().clone() }))
            }
        }
    }

    pub fn layout(&self) -> Layout {
        self.positions.layout(self.settings.plane, self.settings.wrap)
    }

    pub fn picked(&self) -> Option<[u32; 3]> {
        self.picked
    }

    pub fn wants_suggestion(&self) -> bool {
        self.wants_suggestion
    }

    pub fn tried_bar(&self) -> Option<&str> {
        self.tried_bar.as_deref()
    }

    pub fn cloud_view(&self) -> CloudView {
        self.cloud_view
    }

    pub fn game(&self) -> Option<&GameSession<LabPosition>> {
        self.game.as_ref()
    }

    pub fn setup(&self) -> Option<GameSetup<LabPosition>> {
        self.game.as_ref().map(|game| game.history.setup())
    }

    pub fn players(&self) -> Players {
        let of_game = |game: &GameSession<LabPosition>| Players {
            opponent: game.opponent,
            first: game.history.record().line.first,
            hints: game.hints,
        };
        self.game.as_ref().map_or(self.settings.players, of_game)
    }

    pub fn guess(&self) -> Option<Option<bool>> {
        self.common.guess.map(|guess| guess.holds)
    }

    pub fn is_guess_about_claim(&self) -> bool {
        !self.has_left_guess
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }
}

impl LabModel {
    fn act(&mut self, action: Action) {
        let before = self.settings.experiment.clone();
        let test = self.settings.test();
        match action {
            Action::Page(action) => return self.visit(action),
            Action::SetKind(kind) => self.set_kind(kind),
            Action::Type(slot, _) if !self.has_box(slot) => {}
            Action::Type(slot, text) => {
                self.enter(slot, text);
                // A claim may be undefined only outside its `where`, and either may be so only for some shapes.
                let may_be_cured = |other| {
                    matches!(
                        (slot, other),
                        (Slot::Where, Slot::Claim) | (Slot::Claim, Slot::Where) | (Slot::Shape | Slot::Game, _)
                    )
                };
                let is_taken = self.draft(slot).is_none();
                self.retry(|other| is_taken && may_be_cured(other));
            }
            Action::Reject(slot, undefined) => self.reject(slot, undefined),
            Action::SetN(n) => {
                if let Ok(positions) = self.positions_at(n) {
                    self.settings.experiment.n = n;
                    self.positions = positions;
                    self.on_trial = None;
                    self.retry(|slot| slot == Slot::Shape);
                }
            }
            Action::SetPlay(Play::Pass) if self.kind() == GameKind::Heaps => {}
            Action::SetPlay(play) => self.set_play(play),
            Action::SetPlane(plane) => self.settings.plane = plane,
            Action::SetWrap(width) => self.settings.wrap = width.clamp(1, MOST_WRAP),
            Action::SetAxis(axis) => {
                self.settings.plane =
                    Plane { axis, at: self.picked.map_or(self.settings.plane.at, |bar| bar[axis as usize]) };
            }
            Action::Pick(bar) if self.positions.contains(bar) => {
                self.picked = Some(bar);
                self.settings.plane.at = bar[self.settings.plane.axis as usize];
            }
            Action::Pick(_) => {}
            Action::Suggest => self.wants_suggestion = self.kind() == GameKind::Bar,
            Action::Adopt(claim) => {
                self.enter(Slot::Where, String::new());
                self.enter(Slot::Claim, claim);
            }
            Action::TryBar(text) => self.tried_bar = Some(text),
            Action::SetProve(prove) => self.settings.prove = prove,
            Action::SetCloudView(view) => self.cloud_view = view,
            Action::SetStart(None) => self.end_game(),
            Action::SetStart(Some(bar)) => {
                if let Ok(bar) = checked_start(&before, bar) {
                    self.open_game(Game::new(bar));
                }
            }
            Action::SetMoves(moves) => {
                if let Some((game, Ok(()))) = self.setup().map(|setup| played(setup.game.start(), &moves)) {
                    self.open_game(game);
                }
            }
            Action::Game(turn) => {
                if let Some(game) = &mut self.game {
                    _ = game.apply(turn, || self.common.seed());
                }
            }
            Action::Reply(outlook) => {
                if let Some(game) = &mut self.game {
                    game.think(&outlook, || self.common.seed());
                }
            }
            Action::Guess(holds) => self.common.guess = Some(Guess { holds }),
        }
        self.settings.prove &= self.settings.experiment == before && self.settings.test() == test;
        self.follow_table(&before);
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        let action = match action {
            PageAction::Open(settings, shared, arrival) if settings.is_bare => {
                PageAction::Open(GALLERY[0].settings(), shared, arrival)
            }
            action => action,
        };
        let current = self.settings();
        // Opening or closing a game or a proof asks no new question.
        let question = match &action {
            PageAction::Open(settings, ..) => Settings {
                game: settings.game.clone(),
                players: settings.players,
                prove: settings.prove,
                ..current.clone()
            },
            _ => current.clone(),
        };
        self.common.follow(&action, &question);
        if let Some(game) = &mut self.game {
            game.look_away();
        }
        let PageAction::Open(mut settings, ..) = action else { return };
        if settings == current {
            return;
        }
        let game = settings.game.take();
        if settings != (Settings { game: None, ..question }) {
            self.positions = positions_of(&settings.experiment);
            (self.drafts, self.on_trial, self.picked, self.wants_suggestion) = Default::default();
        }
        // The same game may have been played here, and have cuts that Redo would bring back.
        let is_same_game = game == current.game && settings.players == current.players;
        self.game.take_if(|_| !is_same_game);
        self.replace_settings(settings);
        if let Some(game) = game {
            self.open_game(game);
        }
    }

    fn replace_settings(&mut self, next: Settings) {
        let last = std::mem::replace(&mut self.settings, next);
        if GameKind::of(&last.experiment.ruleset) != self.kind() {
            self.other_kind = Some(Shelved(last));
        }
    }

    /// Each kind is as it was last left, or else as its first example.
    fn set_kind(&mut self, kind: GameKind) {
        if kind == self.kind() {
            return;
        }
        self.end_game();
        let next = self.other_kind.take().map_or_else(|| first_of(kind).settings(), |shelved| shelved.0);
        let next = Settings { players: self.settings.players, ..next };
        self.positions = positions_of(&next.experiment);
        self.replace_settings(next);
        (self.drafts, self.on_trial, self.picked, self.wants_suggestion) = Default::default();
    }

    /// Keeps the slice, the pick and the game true of the table.
    fn follow_table(&mut self, before: &Experiment) {
        let plane = &mut self.settings.plane;
        let now = &self.settings.experiment;
        plane.at = plane.at.min(self.positions.largest()[plane.axis as usize]);
        self.picked.take_if(|bar| !self.positions.contains(*bar));
        let dimensions = self.positions.axes().len();
        if dimensions != 3 {
            *plane = USUAL_PLANE;
        }
        if dimensions != 1 {
            self.settings.wrap = USUAL_WRAP;
        }
        if (&now.ruleset, now.play) != (&before.ruleset, before.play) {
            let start = self.setup().and_then(|setup| checked_start(now, setup.game.start().counts()).ok());
            self.end_game();
            if let Some(start) = start {
                self.open_game(Game::new(start));
            }
        }
    }

    fn open_game(&mut self, game: Game<LabPosition>) {
        let Players { opponent, first, hints } = self.players();
        let setup = GameSetup { game, first, challenge: None };
        match &mut self.game {
            Some(current) if current.history.setup() == setup => {}
            Some(current) => current.travel(Event::Began, |history| history.set_up(setup)),
            None => self.game = Some(GameSession::new(setup, opponent, hints)),
        }
    }

    fn end_game(&mut self) {
        self.settings.players = self.players();
        self.game = None;
    }
}
