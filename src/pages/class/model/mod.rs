//! All that the class kit knows, and all that can happen to it.

mod work;

pub use work::Work;

use super::entry::Entry;
use super::import::{self, Import, Role, Row, Table};
use super::pool::Pool;
use super::results::{MAX_PUPILS, Readings, with_slashes};
use super::settings::{Settings, Sheet};
use super::words::without_names;
use super::worksheet::Level;
use crate::jobs::SimulatedClass;
use crate::link::bag::link_to_bag;
use crate::link::typed::ParseError;
use crate::model::{Arrival, Common, Model, PageAction};
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use crate::t;

/// The simulated class, while there is no real one to be like: its pupils, and each one's bags.
const USUAL_CLASS: (u64, u64) = (30, 10);
const MOST_SIMULATED_BAGS: u64 = 1_000;
const MOST_OTHER_POOLS: usize = 20;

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
    ToggleExact,
    ToggleSimulated,
    SetLevel(Level),
    Reseed,
}

impl From<PageAction<Settings>> for Action {
    fn from(action: PageAction<Settings>) -> Self {
        Self::Page(action)
    }
}

/// What the box last gave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Added {
    pub results: Vec<Tally>,
    pub rows_left_out: usize,
}

#[derive(Clone, Debug)]
pub struct ClassModel {
    common: Common<()>,
    /// Its results are those of `pool`.
    settings: Settings,
    pool: Pool,
    /// Those of other bags, oldest first.
    other_pools: Vec<(Bag, Rule, Pool)>,
    draft: String,
    is_draft_read: bool,
    /// What in the box gave no result.
    refused: Vec<(String, ParseError)>,
    import: Option<Import>,
    added: Added,
    /// `None` is the latest.
    selected: Option<usize>,
    shows_exact: bool,
}

impl Model for ClassModel {
    type Settings = Settings;
    type Action = Action;
    type Guess = ();
    type Work = Work;

    fn new(entropy: Seed) -> Self {
        Self {
            common: Common::new(entropy),
            settings: Settings::default(),
            draft: String::new(),
            is_draft_read: true,
            refused: Vec::new(),
            import: None,
            added: Added::default(),
            selected: None,
            pool: Pool::default(),
            other_pools: Vec::new(),
            shows_exact: false,
        }
    }

    fn apply(&mut self, action: Action) {
        let question = (self.settings.bag, self.settings.rule);
        match action {
            Action::Page(action) => self.visit(action),
            Action::SetBag(bag) => self.set_bag(bag, question.1),
            Action::SetRule(rule) => self.set_bag(question.0, rule),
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
            Action::Clear => self.change(Vec::clear),
            Action::Undo => self.undo(),
            Action::ToggleExact => self.shows_exact ^= true,
            Action::ToggleSimulated => {
                self.settings.simulated ^= true;
                self.common.drop_own_seed();
            }
            Action::SetLevel(level) => self.settings.level = level,
            Action::Reseed => _ = self.common.reseed(),
        }
        self.shows_exact &= question == (self.settings.bag, self.settings.rule);
        if self.settings.simulated || self.settings.sheet == Some(Sheet::Bar) {
            self.common.seed();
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

    fn work(&self) -> Work {
        self.saved_work()
    }

    fn restore(&mut self, work: Work) {
        self.restore_work(work);
    }

    fn inherit(&mut self, earlier: Self) {
        (self.settings.bag, self.settings.rule) = (earlier.settings.bag, earlier.settings.rule);
        (self.pool, self.other_pools) = (earlier.pool, earlier.other_pools);
    }

    fn storable(typed: &str) -> String {
        without_names(&with_slashes(typed))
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

    pub fn import_rows(&self) -> Vec<Row> {
        self.import().map(|import| import.rows(self.room())).unwrap_or_default()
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
        let PageAction::Open(mut settings, _, arrival) = action else { return };
        if (settings.bag, settings.rule) != (self.settings.bag, self.settings.rule) {
            self.change_pool(settings.bag, settings.rule);
        }
        let results = std::mem::take(&mut settings.results);
        let is_behind = arrival == Arrival::Return && self.pool.grew_from(&results);
        if !results.is_empty() && !is_behind && results != self.results() {
            self.pool.open(results);
            self.added = Added::default();
        }
        self.settings = settings;
    }

    /// A tab's only results go along, since the bag was most likely set wrongly. Once there are others, each bag has its own.
    fn set_bag(&mut self, bag: Bag, rule: Rule) {
        if self.other_pools.iter().all(|(.., pool)| pool.results().is_empty()) {
            self.other_pools.retain(|other| (other.0, other.1) != (bag, rule));
        } else if (bag, rule) != (self.settings.bag, self.settings.rule) {
            self.change_pool(bag, rule);
        }
        (self.settings.bag, self.settings.rule) = (bag, rule);
    }

    /// Puts the pool away, and takes out the other bag's.
    fn change_pool(&mut self, bag: Bag, rule: Rule) {
        let index = self.other_pools.iter().rposition(|other| (other.0, other.1) == (bag, rule));
        let wanted = index.map(|index| self.other_pools.remove(index).2).unwrap_or_default();
        let left = std::mem::replace(&mut self.pool, wanted);
        self.other_pools
            .extend((left != Pool::default()).then(|| (self.settings.bag, self.settings.rule, left.put_away())));
        self.other_pools.drain(..self.other_pools.len().saturating_sub(MOST_OTHER_POOLS));
        (self.selected, self.added) = Default::default();
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Tally>)) {
        if self.pool.edit(change) {
            self.added = Added::default();
        }
    }

    fn change_selected(&mut self, change: impl FnOnce(&mut Vec<Tally>, usize)) {
        if let Some(index) = self.selected() {
            self.change(|results| change(results, index));
        }
    }

    fn undo(&mut self) {
        self.pool.undo();
        self.added = Added::default();
    }

    fn edit_draft(&mut self, text: String, previews: bool) {
        (self.draft, self.is_draft_read) = (text, false);
        match previews.then(|| Entry::read(&self.draft, self.room())) {
            Some(Entry::Table(table)) => self.preview(table),
            _ => self.import = None,
        }
    }

    fn preview(&mut self, table: Table) {
        self.import = Some(match self.import.take() {
            Some(import) => import.edited(table),
            None => Import::new(table),
        });
        (self.refused, self.added) = Default::default();
    }

    /// What gave no result stays in the box, to be mended.
    fn read_draft(&mut self) {
        match Entry::read(&self.draft, self.room()) {
            Entry::Table(table) => self.preview(table),
            Entry::Results(Readings { results, refused }) => {
                self.draft = Vec::from_iter(refused.iter().map(|(text, _)| text.as_str())).join("\n");
                (self.refused, self.import) = (refused, None);
                // A second press of Add leaves the first one's receipt.
                if !results.is_empty() || !self.is_draft_read {
                    self.add(Added { results, rows_left_out: 0 });
                }
            }
        }
        self.is_draft_read = true;
    }

    fn confirm_import(&mut self) {
        let rows = self.import_rows();
        let results = import::taken(&rows);
        if !results.is_empty() {
            self.add(Added { results, rows_left_out: rows.iter().filter(|row| !row.is_in()).count() });
            (self.draft, self.is_draft_read, self.import) = (String::new(), true, None);
        }
    }

    fn add(&mut self, added: Added) {
        self.change(|results| results.extend(&added.results));
        self.selected = self.selected.filter(|_| added.results.is_empty());
        self.added = added;
    }
}
