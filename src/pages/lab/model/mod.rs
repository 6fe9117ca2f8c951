//! All that the lab's page knows, and all that can happen to it. The table itself is the worker's.

mod work;

pub use work::Work;

use super::gallery::GALLERY;
use super::settings::{
    CLAIM, COLOUR, Colour, N, Players, SHAPE, Settings, WHERE, checked_colour, checked_shape, checked_start,
    checked_statement,
};
use crate::game::session::{Event, GameAction, GameSession};
use crate::game::setup::GameSetup;
use crate::jobs::lab::{Experiment, Plane};
use crate::link::game::{Moves, played};
use crate::link::{Cause, Refusal};
use crate::model::{Common, Loss, Model, PageAction, Snapshot};
use crate::plot::Camera;
use crate::puzzles::Seed;
use crate::puzzles::bar::Axis;
use crate::puzzles::bar::game::{Game, Playable};
use crate::puzzles::lab::arena::{Bar, Move};
use crate::puzzles::lab::{Play, Shape, Undefined};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A box that takes a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Shape,
    Claim,
    Where,
    Colour,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Shape, Self::Claim, Self::Where, Self::Colour];

    pub fn key(self) -> &'static str {
        [SHAPE.key, CLAIM.key, WHERE.key, COLOUR.key][self as usize]
    }
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "an action is applied at once, and never stored")]
pub enum Action {
    Page(PageAction<Settings>),
    Type(Slot, String),
    /// The worker has found a bar on which a formula that is in force has no value.
    Reject(Slot, Undefined),
    SetN(u32),
    SetPlay(Play),
    SetPlane(Plane),
    /// Turns the map to another axis, through the picked bar if there is one.
    SetAxis(Axis),
    /// The map follows.
    Pick([u32; 3]),
    Suggest,
    SetProve(bool),
    SetCloudView(CloudView),
    /// `None` ends the game.
    SetStart(Option<[u32; 3]>),
    SetMoves(Moves),
    Game(GameAction<Move>),
    /// Whether the claim holds. `None` asks for the answer.
    Guess(Option<bool>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// A text that is not in force. It stays in its box, and is tried again when another setting might have cured it.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub text: String,
    pub refusal: Refusal,
}

/// How the cloud of P-positions is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CloudView {
    pub camera: Camera,
    pub is_flat: bool,
}

pub struct LabModel {
    common: Common<Option<bool>>,
    /// Its game and players are those of `game`, while there is one.
    settings: Settings,
    heights: Arc<Shape>,
    drafts: [Option<Draft>; 4],
    /// The slot that was last typed in, and the text that it had in force before. The worker may yet refuse the new one.
    on_trial: Option<(Slot, String)>,
    picked: Option<[u32; 3]>,
    wants_suggestion: bool,
    cloud_view: CloudView,
    game: Option<GameSession<Bar>>,
}

fn heights_of(Experiment { shape, n, .. }: &Experiment) -> Arc<Shape> {
    Arc::new(Shape::new(shape, *n).expect("settings hold only shapes that fit"))
}

impl Model for LabModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Option<bool>;
    type Work = Work;

    fn new(entropy: Seed) -> Self {
        let settings = GALLERY[0].settings();
        let (common, heights, drafts) = (Common::new(entropy), heights_of(&settings.experiment), Default::default());
        Self {
            common,
            settings,
            heights,
            drafts,
            on_trial: None,
            picked: None,
            wants_suggestion: false,
            cloud_view: CloudView::default(),
            game: None,
        }
    }

    fn apply(&mut self, action: Action) {
        let may_end_game =
            !matches!(action, Action::Game(_) | Action::SetCloudView(_) | Action::Pick(_) | Action::SetPlane(_));
        let before = (may_end_game && self.has_played()).then(|| Snapshot::of(self));
        self.act(action);
        if self.has_played() {
            self.common.lost = None;
        } else if let Some(before) = before {
            self.common.lost = Some((Loss::Game, before));
        }
        if self.game.is_none() {
            self.common.drop_own_seed();
        }
    }

    fn settings(&self) -> Settings {
        Settings { game: self.setup().map(|setup| setup.game), players: self.players(), ..self.settings.clone() }
    }

    fn common(&self) -> &Common<Option<bool>> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Option<bool>> {
        &mut self.common
    }

    fn work(&self) -> Work {
        self.saved_work()
    }

    fn restore(&mut self, work: Work) {
        self.restore_work(work);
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

    pub fn heights(&self) -> &Arc<Shape> {
        &self.heights
    }

    /// The current shape at another size.
    pub fn heights_at(&self, n: u32) -> Result<Shape, Refusal> {
        self.heights.resized(&self.settings.experiment.shape, n).map_err(|error| N.refuse(Cause::NoSuchShape(error)))
    }

    /// The plain form of what is in force.
    pub fn text(&self, slot: Slot) -> String {
        match slot {
            Slot::Shape => SHAPE.write(&self.settings.experiment.shape),
            Slot::Claim => CLAIM.write(&self.settings.claim),
            Slot::Where => WHERE.write(&self.settings.only_where),
            Slot::Colour => COLOUR.write(&self.settings.colour),
        }
    }

    pub fn draft(&self, slot: Slot) -> Option<&Draft> {
        self.drafts[slot as usize].as_ref()
    }

    pub fn picked(&self) -> Option<[u32; 3]> {
        self.picked
    }

    pub fn wants_suggestion(&self) -> bool {
        self.wants_suggestion
    }

    pub fn cloud_view(&self) -> CloudView {
        self.cloud_view
    }

    pub fn game(&self) -> Option<&GameSession<Bar>> {
        self.game.as_ref()
    }

    pub fn setup(&self) -> Option<GameSetup<Bar>> {
        self.game.as_ref().map(|game| game.history.setup())
    }

    pub fn players(&self) -> Players {
        let of_game = |game: &GameSession<Bar>| Players {
            opponent: game.opponent,
            first: game.history.record().line.first,
            hints: game.hints,
        };
        self.game.as_ref().map_or(self.settings.players, of_game)
    }

    pub fn guess(&self) -> Option<Option<bool>> {
        self.common.guess
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }
}

impl LabModel {
    fn act(&mut self, action: Action) {
        let (before, test) = (self.settings.experiment.clone(), self.settings.test());
        match action {
            Action::Page(action) => return self.visit(action),
            Action::Type(slot, text) => {
                self.enter(slot, text);
                // A claim may be undefined only outside its `where`, and either may be so only for some shapes.
                let may_be_cured = |other| {
                    matches!((slot, other), (Slot::Where, Slot::Claim) | (Slot::Claim, Slot::Where) | (Slot::Shape, _))
                };
                let is_taken = self.draft(slot).is_none();
                self.retry(|other| is_taken && may_be_cured(other));
            }
            Action::Reject(slot, undefined) => self.reject(slot, undefined),
            Action::SetN(n) => {
                if let Ok(heights) = self.heights_at(n) {
                    (self.settings.experiment.n, self.heights, self.on_trial) = (n, Arc::new(heights), None);
                    self.retry(|slot| slot == Slot::Shape);
                }
            }
            Action::SetPlay(play) => self.set_play(play),
            Action::SetPlane(plane) => self.settings.plane = plane,
            Action::SetAxis(axis) => {
                self.settings.plane =
                    Plane { axis, at: self.picked.map_or(self.settings.plane.at, |bar| bar[axis as usize]) };
            }
            Action::Pick(bar) if self.heights.contains(bar) => {
                (self.picked, self.settings.plane.at) = (Some(bar), bar[self.settings.plane.axis as usize]);
            }
            Action::Pick(_) => {}
            Action::Suggest => self.wants_suggestion = true,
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
            Action::Guess(holds) => self.common.guess = Some(holds),
        }
        self.settings.prove &= self.settings.experiment == before && self.settings.test() == test;
        self.follow_table(&before);
    }

    fn has_played(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.history.has_own_cuts())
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
            self.heights = heights_of(&settings.experiment);
            (self.drafts, self.on_trial, self.picked, self.wants_suggestion) = Default::default();
        }
        (self.settings, self.game) = (settings, None);
        if let Some(game) = game {
            self.open_game(game);
        }
    }

    /// Puts a text in force, or else changes nothing.
    fn put(&mut self, slot: Slot, text: &str) -> Result<(), Refusal> {
        let (play, settings) = (self.settings.experiment.play, &mut self.settings);
        match slot {
            Slot::Shape => {
                let shape = SHAPE.read(text)?;
                self.heights = Arc::new(checked_shape(SHAPE, &shape, settings.experiment.n)?);
                settings.experiment.shape = shape;
            }
            Slot::Claim => settings.claim = checked_statement(CLAIM, CLAIM.read(text)?, play)?,
            Slot::Where => settings.only_where = checked_statement(WHERE, WHERE.read(text)?, play)?,
            Slot::Colour => settings.colour = checked_colour(COLOUR.read(text)?, play)?,
        }
        Ok(())
    }

    fn enter(&mut self, slot: Slot, text: String) {
        let earlier = self.text(slot);
        self.drafts[slot as usize] = self.put(slot, &text).err().map(|refusal| Draft { text, refusal });
        if self.text(slot) != earlier {
            self.on_trial = (slot != Slot::Shape).then_some((slot, earlier));
        }
    }

    fn retry(&mut self, is_wanted: impl Fn(Slot) -> bool) {
        for slot in Slot::ALL.into_iter().filter(|&slot| is_wanted(slot)) {
            if let Some(draft) = self.drafts[slot as usize].take() {
                self.enter(slot, draft.text);
            }
        }
    }

    /// Takes back the typing that brought the fault. If it came some other way, the formula itself is set aside.
    fn reject(&mut self, blamed: Slot, undefined: Undefined) {
        let is_related = |(typed, _): &mut (Slot, String)| (*typed == Slot::Colour) == (blamed == Slot::Colour);
        let (slot, earlier) = self.on_trial.take_if(is_related).unwrap_or((blamed, String::new()));
        let draft =
            Draft { text: self.text(slot), refusal: Refusal { key: blamed.key(), cause: Cause::Undefined(undefined) } };
        if slot != Slot::Shape && self.put(slot, &earlier).is_ok() {
            self.drafts[slot as usize].get_or_insert(draft);
        }
    }

    /// A formula with G is set aside under misère play, and comes back after it.
    fn set_play(&mut self, play: Play) {
        self.settings.experiment.play = play;
        self.settings.colour.take_if(|colour| *colour == Colour::Grundy && play == Play::Misere);
        for slot in [Slot::Claim, Slot::Where, Slot::Colour] {
            let text = self.text(slot);
            if let Err(refusal) = self.put(slot, &text) {
                let _ = self.put(slot, "");
                self.drafts[slot as usize].get_or_insert(Draft { text, refusal });
            }
        }
        self.on_trial = None;
        self.retry(|_| true);
    }

    /// Keeps the slice, the pick and the game true of the table.
    fn follow_table(&mut self, before: &Experiment) {
        let (plane, now) = (&mut self.settings.plane, &self.settings.experiment);
        plane.at = plane.at.min(self.heights.largest()[plane.axis as usize]);
        self.picked.take_if(|bar| !self.heights.contains(*bar));
        if (&now.shape, now.play) != (&before.shape, before.play) {
            let start = self.setup().and_then(|setup| checked_start(now, setup.game.start().counts()).ok());
            self.end_game();
            if let Some(start) = start {
                self.open_game(Game::new(start));
            }
        }
    }

    fn open_game(&mut self, game: Game<Bar>) {
        let Players { opponent, first, hints } = self.players();
        let setup = GameSetup { game, first, challenge: None };
        match &mut self.game {
            Some(current) if current.history.setup() == setup => {}
            Some(current) => current.travel(Event::Began, |history| history.set_up(setup)),
            None => self.game = Some(GameSession::new(setup, opponent, hints)),
        }
    }

    fn end_game(&mut self) {
        (self.settings.players, self.game) = (self.players(), None);
    }
}
