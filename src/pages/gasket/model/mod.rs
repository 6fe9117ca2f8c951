//! All that the gasket's page knows, and all that can happen to it.

mod v1;

use super::settings::{MAX_N, Settings, View};
use crate::model::{Common, Loss, Model, PageAction, as_link};
use crate::plot::{Camera, Point};
use crate::puzzles::bar::game::Game;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    /// Comes after each link: the game on the bar's page, which is drawn through the cloud once it has a cut.
    Follow(Game),
    HideGame,
    ShowGame,
    /// Whether the axes and the legend are shown, and in the flat view the game.
    SetLabels(bool),
    SetN(u32),
    SetK(u32),
    /// Twice the size, seen as four copies of what was there.
    Double,
    SetView(View),
    /// By so many CSS pixels, on a chart of this size. It turns the cloud, and pans a flat view that is zoomed in.
    Drag {
        by: Point,
        size: Point,
    },
    /// `about` is measured from the middle of the view.
    Zoom {
        factor: f64,
        about: Point,
    },
    ResetView,
    /// So many seconds of the turn between the two views have passed.
    Tick(f64),
    Choose(Option<[u16; 3]>),
    /// `None` asks for the answer.
    Guess(Option<CloudGuess>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// What the cloud might be, once it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CloudGuess {
    Solid,
    Holes,
    Chequers,
    Scatter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub k: u32,
    pub shape: Option<CloudGuess>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GasketModel {
    common: Common<Guess>,
    #[serde(with = "as_link")]
    settings: Settings,
    /// The bar's game as last seen, so that hiding it lasts until it changes.
    followed: Option<Game>,
    /// The link just opened was a new one, so its family and its game come before the bar's.
    is_link_new: bool,
    camera: Camera,
    chosen: Option<[u16; 3]>,
    keeps_labels: bool,
    /// The size that the last doubling led to.
    doubled_to: Option<u32>,
}

impl Model for GasketModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = Guess;

    fn apply(&mut self, action: Action) {
        match action {
            Action::Page(action) => self.visit(action),
            Action::Follow(game) => self.follow(game),
            Action::HideGame => self.settings.path = None,
            Action::ShowGame => self.show_game(),
            Action::SetLabels(is_on) => self.keeps_labels = is_on,
            Action::SetN(n) => self.settings.n = n,
            Action::SetK(k) => self.set_k(k),
            Action::Double => {
                if self.can_double() {
                    self.settings.n *= 2;
                    self.doubled_to = Some(self.settings.n);
                }
            }
            Action::SetView(view) => self.settings.view = view,
            Action::Drag { by, size } => self.drag(by, size),
            Action::Zoom { factor, about } => self.camera.magnify(factor, about),
            Action::ResetView => self.camera.reset(),
            Action::Tick(seconds) => self.camera.approach(self.is_flat(), seconds),
            Action::Choose(point) => self.chosen = point,
            Action::Guess(shape) => {
                self.common.guess = Some(Guess { k: self.settings.k, shape });
                self.settings.view = View::Gasket;
            }
        }
        self.doubled_to.take_if(|n| (*n, 1) != (self.settings.n, self.settings.k));
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn common(&self) -> &Common<Guess> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<Guess> {
        &mut self.common
    }

    /// The bar's game is the bar's to keep, but nothing else holds a link's.
    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        let path = &self.settings.path;
        let is_kept = [&self.followed, &later.settings.path].contains(&path);
        Loss::those([(Loss::Game, path.is_some() && !is_kept)])
    }

    fn keep_newer(&mut self, newer: &Self) {
        self.followed.clone_from(&newer.followed);
    }

    fn uses_luck(&self) -> bool {
        false
    }
}

impl GasketModel {
    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn keeps_labels(&self) -> bool {
        self.keeps_labels
    }

    /// Only then is the larger cloud made of copies.
    pub fn can_double(&self) -> bool {
        let Settings { n, k, .. } = self.settings;
        k == 1 && n.is_power_of_two() && n < MAX_N && self.shows_answers()
    }

    pub fn shows_copies(&self) -> bool {
        self.doubled_to.is_some() && self.shows_answers()
    }

    /// It may have left the cloud since, with a change of n or k.
    pub fn chosen(&self) -> Option<[u16; 3]> {
        self.chosen
    }

    /// Whether the bar's page has a game that could be drawn.
    pub fn has_game(&self) -> bool {
        self.followed.is_some()
    }

    pub fn guess(&self) -> Option<Guess> {
        self.common.guess
    }

    pub fn shows_answers(&self) -> bool {
        self.common.shows_answers()
    }

    /// The flat view is the answer to the page's question, so it waits for the guess.
    pub fn is_flat(&self) -> bool {
        self.settings.view == View::Gasket && self.shows_answers()
    }

    pub fn is_turning(&self) -> bool {
        !self.camera.has_reached(self.is_flat())
    }

    fn visit(&mut self, action: PageAction<Settings>) {
        self.common.follow(&action, &self.settings);
        let PageAction::Open(settings, ..) = action else { return };
        self.is_link_new = settings != self.settings;
        if self.is_link_new {
            self.settings = settings;
            self.chosen = None;
            self.camera.reset();
        }
        self.camera.approach(self.is_flat(), f64::INFINITY);
    }

    fn follow(&mut self, game: Game) {
        let game = Some(game).filter(|game| !game.cuts().is_empty());
        let has_changed = std::mem::replace(&mut self.followed, game.clone()) != game;
        if std::mem::take(&mut self.is_link_new) {
            self.restore_game();
            self.keeps_labels = self.has_flat_game_of_link();
        } else if has_changed {
            self.show_game();
        }
    }

    /// A link that names a game and the flat view has asked to see that game.
    fn has_flat_game_of_link(&self) -> bool {
        self.is_flat() && self.settings.path.is_some() && !self.has_game()
    }

    fn show_game(&mut self) {
        self.settings.k = self.followed.as_ref().map_or(self.settings.k, |game| game.start().k());
        self.settings.path = self.followed.clone();
    }

    /// Where no other game is drawn, the bar's is, if it is of this family.
    fn restore_game(&mut self) {
        let of_this_family = |game: &Game| game.start().k() == self.settings.k;
        self.settings.path = self.settings.path.take().into_iter().chain(self.followed.clone()).find(of_this_family);
    }

    fn set_k(&mut self, k: u32) {
        if k != self.settings.k {
            self.settings.k = k;
            self.restore_game();
        }
    }

    fn drag(&mut self, by: Point, size: Point) {
        let was_flat = self.is_flat();
        if !self.camera.pull(was_flat, by, size) && was_flat {
            self.settings.view = View::Cloud;
        }
    }
}
