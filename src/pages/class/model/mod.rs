//! All that the class kit knows, and all that can happen to it.

mod entry_box;
mod pools;
mod v1;

use super::import::{Import, Role};
use super::plans::PlanPlace;
use super::pool::{Pool, Results};
use super::results::MAX_PUPILS;
use super::settings::{BAGS_EACH, Settings, Sheet};
use super::stored_pools::StoredPool;
use super::worksheet::Difficulty;
use crate::jobs::SimulatedClass;
use crate::link::bag::link_to_bag;
use crate::link::typed::ParseError;
use crate::link::{Shared, link_to};
use crate::model::{Arrival, Common, Loss, Model, PageAction, as_link};
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use serde::{Deserialize, Serialize};

/// The simulated class, while there is no real one to be like: its pupils, and each one's bags.
const USUAL_CLASS: (u64, u64) = (30, 10);
const MOST_SIMULATED_BAGS: u64 = 1_000;

#[derive(Clone, Debug)]
pub enum Action {
    Page(PageAction<Settings>),
    SetBag(Bag),
    SetRule(Rule),
    /// The box for new results has this text now.
    Type(String),
    /// The same after a paste, which previews a table at once.
    Paste(String),
    /// The reader asks for the box to be read.
    Add,
    /// The box was left, which reads only a text that has not been read yet.
    LeaveBox,
    /// These five are about the table that is previewed.
    SetRole(usize, Role),
    SetBagsEach(Option<u64>),
    SwitchRow(usize, bool),
    Import,
    CancelImport,
    Select(usize),
    /// These two are about the selected result.
    Correct(Tally),
    Remove,
    Clear,
    Undo,
    /// The results that a change of bag has left behind come to this bag.
    MoveHere,
    /// These two are about a pool that the device has kept.
    OpenStored(StoredPool),
    Erase(StoredPool),
    ToggleExact,
    ToggleSimulated,
    SetLevel(Difficulty),
    Reseed,
    /// `None` ends the plan.
    RunPlan(Option<PlanPlace>),
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// What the box last gave.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Added {
    pub results: Vec<Tally>,
    pub rows_left_out: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassModel {
    common: Common<()>,
    /// Its results are those of `pool`.
    #[serde(with = "as_link")]
    settings: Settings,
    pool: Pool,
    /// Those of other bags, oldest first.
    other_pools: Vec<Pool>,
    /// The last bag that had results when the teacher changed it.
    left_behind: Option<(Bag, Rule)>,
    /// Those of the device's pools that were erased in this tab.
    erased: Vec<StoredPool>,
    draft: String,
    is_draft_read: bool,
    has_refused: bool,
    /// What in the box gave no result. Left out: it may name a pupil, and comes of reading the box again.
    #[serde(skip)]
    refused: Vec<(String, ParseError)>,
    import: Option<Import>,
    added: Added,
    /// `None` is the latest.
    selected: Option<usize>,
    shows_exact: bool,
    /// That of the bar's worksheet as it was last seen, so that its key goes on fitting the printed sheets.
    sheet_seed: Option<Seed>,
    /// Of the lesson plan that is being run.
    plan: Option<PlanPlace>,
}

impl Default for ClassModel {
    fn default() -> Self {
        let settings = Settings::default();
        Self {
            common: Common::default(),
            pool: Pool::new(settings.bag, settings.rule),
            settings,
            other_pools: Vec::new(),
            left_behind: None,
            erased: Vec::new(),
            draft: String::new(),
            is_draft_read: true,
            has_refused: false,
            refused: Vec::new(),
            import: None,
            added: Added::default(),
            selected: None,
            shows_exact: false,
            sheet_seed: None,
            plan: None,
        }
    }
}

impl Model for ClassModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = ();

    fn apply(&mut self, action: Action) {
        match action {
            Action::Page(action) => self.visit(action),
            Action::SetBag(bag) => self.set_bag(bag, self.settings.rule),
            Action::SetRule(rule) => self.set_bag(self.settings.bag, rule),
            Action::Type(text) => self.edit_draft(text, self.import.is_some()),
            Action::Paste(text) => self.edit_draft(text, true),
            Action::LeaveBox if self.is_draft_read => {}
            Action::Add | Action::LeaveBox => self.read_draft(),
            Action::SetRole(column, role) => {
                if let Some(import) = &mut self.import {
                    import.set_role(column, role);
                }
            }
            Action::SetBagsEach(bags) => {
                if let Some(import) = &mut self.import {
                    import.set_bags_each(bags);
                }
            }
            Action::SwitchRow(row, is_in) => {
                if let Some(import) = &mut self.import {
                    import.switch(row, is_in);
                }
            }
            Action::Import => self.confirm_import(),
            Action::CancelImport => (self.import, self.is_draft_read) = (None, true),
            Action::Select(index) => self.selected = Some(index),
            Action::Correct(result) => self.change_selected(|results, index| results[index] = result),
            Action::Remove => self.change_selected(|results, index| _ = results.remove(index)),
            Action::Clear => {
                self.change(Vec::clear);
                self.shows_exact = false;
            }
            Action::Undo => {
                self.pool.undo();
                self.added = Added::default();
            }
            Action::MoveHere => self.move_here(),
            Action::OpenStored(stored) => {
                self.change_pool(stored.bag, stored.rule);
                self.open_results(stored.results);
            }
            Action::Erase(stored) => {
                self.erased.retain(|other| *other != stored);
                self.erased.push(stored);
            }
            Action::ToggleExact => self.shows_exact ^= true,
            Action::ToggleSimulated => {
                self.settings.simulated ^= true;
                self.common.drop_own_seed();
            }
            Action::SetLevel(level) => self.settings.level = level,
            Action::Reseed => _ = self.common.reseed(),
            Action::RunPlan(place) => self.plan = place,
        }
        if self.settings.sheet == Some(Sheet::Bar) {
            self.sheet_seed = Some(self.common.seed());
        } else if self.settings.simulated {
            self.common.seed();
        }
        self.has_refused = !self.refused.is_empty();
        if self.import.is_none() {
            self.common.typed.retain(|(name, _)| !name.starts_with(BAGS_EACH.key));
        }
    }

    fn settings(&self) -> Settings {
        Settings { results: self.results().to_vec(), ..self.settings.clone() }
    }

    fn common(&self) -> &Common<()> {
        &self.common
    }

    fn common_mut(&mut self) -> &mut Common<()> {
        &mut self.common
    }

    fn missing_from(&self, later: &Self) -> Vec<Loss> {
        Loss::those([
            (Loss::Results, self.has_results_missing_from(later)),
            (Loss::Worksheet, self.sheet_seed.is_some() && self.sheet_seed != later.sheet_seed),
        ])
    }

    /// Undo takes these back.
    fn edits(action: &Action) -> &'static [Loss] {
        if matches!(action, Action::Correct(_) | Action::Remove | Action::MoveHere) { &[Loss::Results] } else { &[] }
    }

    fn keep_newer(&mut self, newer: &Self) {
        self.keep_newer_pools(newer);
        self.sheet_seed = self.sheet_seed.or(newer.sheet_seed);
        self.draft.clone_from(&newer.draft);
        self.is_draft_read = newer.is_draft_read;
        self.has_refused = newer.has_refused;
        self.refused.clone_from(&newer.refused);
        self.import.clone_from(&newer.import);
        self.added = Added::default();
        self.plan = newer.plan;
    }

    fn prepare_for_storage(&mut self) {
        self.mask_names();
    }

    fn rebuild(&mut self) {
        self.read_draft_again();
    }

    fn uses_luck(&self) -> bool {
        self.settings.sheet.map_or(self.settings.simulated, |sheet| sheet == Sheet::Bar)
    }

    /// The kit is the teacher's own page. What pupils need is its bag.
    fn class_link(&self) -> String {
        link_to_bag(self.settings.bag, self.settings.rule, self.shared().handed_out().for_class())
    }

    fn hand_outs(&self) -> Vec<(String, String)> {
        vec![(String::new(), self.class_link())]
    }
}

impl ClassModel {
    pub fn title(&self) -> String {
        self.settings.sheet.map_or_else(|| t!("class-title"), Sheet::title)
    }

    pub fn results(&self) -> &[Tally] {
        self.pool.results()
    }

    pub fn draft(&self) -> &str {
        &self.draft
    }

    pub fn refused(&self) -> &[(String, ParseError)] {
        &self.refused
    }

    pub fn added(&self) -> &Added {
        &self.added
    }

    pub fn import(&self) -> Option<&Import> {
        self.import.as_ref()
    }

    /// To a worksheet, or back to the kit, with the results as they are.
    pub fn link_with_sheet(&self, sheet: Option<Sheet>) -> String {
        link_to(&self.settings().with_sheet(sheet), Shared { seed: self.seed_for(sheet), ..self.shared() })
    }

    pub fn seed_for(&self, sheet: Option<Sheet>) -> Option<u64> {
        let last_sheet = self.sheet_seed.filter(|_| sheet == Some(Sheet::Bar) && self.common.given_seed().is_none());
        last_sheet.map(|seed| seed.0).or(self.shared().seed)
    }

    pub fn plan(&self) -> Option<PlanPlace> {
        self.plan
    }

    fn room(&self) -> usize {
        MAX_PUPILS - self.results().len()
    }

    pub fn selected(&self) -> Option<usize> {
        let last = self.results().len().checked_sub(1)?;
        Some(self.selected.map_or(last, |index| index.min(last)))
    }

    pub fn can_undo(&self) -> bool {
        self.pool.can_undo()
    }

    pub fn shows_exact(&self) -> bool {
        self.shows_exact
    }

    /// A class like the real one: as many pupils, each with its median number of bags.
    pub fn simulation(&self) -> Option<SimulatedClass> {
        let Settings { bag, rule, simulated, .. } = self.settings;
        let mut bags = Vec::from_iter(self.results().iter().map(|result| result.trials.min(MOST_SIMULATED_BAGS)));
        bags.sort_unstable();
        let (pupils, bags) = bags.get(bags.len() / 2).map_or(USUAL_CLASS, |&median| (bags.len() as u64, median));
        simulated.then_some(SimulatedClass { bag, rule, seed: Seed(self.common.shared.seed?), pupils, bags })
    }

    /// A link without results leaves its bag's pool alone, and so does going Back to an earlier state of that pool.
    fn visit(&mut self, action: PageAction<Settings>) {
        self.common.follow(&action, &self.settings);
        let PageAction::Open(mut settings, shared, arrival) = action else { return };
        self.left_behind.take_if(|_| !self.pool.is_for(settings.bag, settings.rule));
        self.change_pool(settings.bag, settings.rule);
        let results = std::mem::take(&mut settings.results);
        let is_behind = arrival == Arrival::Return && self.pool.grew_from(&results);
        if !results.is_empty() && !is_behind {
            self.open_results(Results(results));
        }
        self.shows_exact &= shared.answers || arrival == Arrival::Return;
        if settings.sheet == Some(Sheet::Bar) && shared.seed.is_none() {
            self.common.shared.seed = self.sheet_seed.map(|seed| seed.0);
        }
        self.settings = settings;
    }
}
