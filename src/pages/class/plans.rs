//! Two lesson plans, made of ready links, and where a teacher has come to in one.

use super::model::ClassModel;
use super::settings::Sheet;
use crate::link::{Shared, bare_link, link_to};
use crate::model::Model;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::Html;
use crate::{prose, t};
use serde::{Deserialize, Serialize};

/// What a part opens, and on whose screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Pupils(&'static str),
    Teacher(&'static str),
    Worksheet,
    /// For the bag that pupils eat in the lesson.
    Pool,
}

pub struct Part {
    pub minutes: u32,
    pub name: fn() -> String,
    pub words: fn() -> Html,
    pub screen: Screen,
}

/// A link that has keys of its own, with the keys of every route after them.
fn with_shared(link: &str, shared: Shared) -> String {
    match bare_link("", shared).split_once('?') {
        Some((_, keys)) => format!("{link}&{keys}"),
        None => link.into(),
    }
}

/// What stays of a link while its page is in use: the page, and which lesson or worksheet that shows.
pub fn page_of(link: &str) -> String {
    let stays = |item: &&str| ["#/", "lesson=", "until=", "sheet="].iter().any(|start| item.starts_with(start));
    Vec::from_iter(link.split(['?', '&']).filter(stays)).join("&")
}

impl Part {
    /// For the teacher's screen, whose keys are `now`. What is for the whole class to watch is always projected.
    pub fn link(&self, class: &ClassModel, now: Shared) -> String {
        let shared = Shared { language: now.language, projector: now.projector, ..Shared::default() };
        let projected = Shared { projector: true, ..shared };
        match self.screen {
            Screen::Pupils(link) => with_shared(link, shared),
            Screen::Teacher(link) => with_shared(link, projected),
            Screen::Worksheet => {
                let sheet = class.settings().with_sheet(Some(Sheet::Bar));
                link_to(&sheet, Shared { seed: class.seed_for(Some(Sheet::Bar)), answers: !now.projector, ..shared })
            }
            Screen::Pool => link_to(
                &class.settings().for_bag(Bag::CLASSIC, Rule::Match),
                Shared { seed: class.shared().seed, ..projected },
            ),
        }
    }

    /// For a pupil's phone. It never leads to a worksheet's key, or to the class's results.
    pub fn pupils_link(&self, now: Shared) -> String {
        let shared = Shared { language: now.language, ..Shared::default() };
        match self.screen {
            Screen::Pupils(link) | Screen::Teacher(link) => with_shared(link, shared),
            Screen::Worksheet => bare_link("bar", shared),
            Screen::Pool => with_shared(TEN_BAGS, shared),
        }
    }

    fn page(&self) -> String {
        page_of(match self.screen {
            Screen::Pupils(link) | Screen::Teacher(link) => link,
            Screen::Worksheet => "#/class?sheet=bar",
            Screen::Pool => "#/class",
        })
    }
}

pub struct Plan {
    pub title: fn() -> String,
    pub parts: &'static [Part],
}

/// A part of one of the `PLANS`, both counted from 0. It is in no link, so no pupil can come by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlanPlace {
    pub plan: usize,
    pub part: usize,
}

impl PlanPlace {
    pub fn part(self) -> Option<&'static Part> {
        PLANS.get(self.plan)?.parts.get(self.part)
    }

    /// So many parts on, if the plan has such a part.
    pub fn moved(self, by: isize) -> Option<Self> {
        Some(Self { part: self.part.checked_add_signed(by)?, ..self }).filter(|place| place.part().is_some())
    }

    pub fn is_on(self, page: &str) -> bool {
        self.part().is_some_and(|part| part.page() == page)
    }

    /// The nearest part that is on this page. On any other page, the plan waits where it is.
    pub fn following(self, page: &str) -> Self {
        let count = PLANS.get(self.plan).map_or(0, |plan| plan.parts.len());
        let parts = (0..count).map(|part| Self { part, ..self }).filter(|place| place.is_on(page));
        parts.min_by_key(|place| place.part.abs_diff(self.part)).unwrap_or(self)
    }
}

const TEN_BAGS: &str = "#/learn?lesson=bag&step=3&until=3";

const fn part(minutes: u32, screen: Screen, name: fn() -> String, words: fn() -> Html) -> Part {
    Part { minutes, name, words, screen }
}

pub const PLANS: [Plan; 2] = [
    Plan {
        title: || t!("plan-bar"),
        parts: &[
            part(
                5,
                Screen::Teacher("#/bar?start=3,2,4&opponent=perfect&first=other"),
                || t!("plan-bar-play-name"),
                || prose!("plan-bar-play"),
            ),
            part(
                10,
                Screen::Pupils("#/learn?lesson=bar&step=1&until=9"),
                || t!("plan-bar-copy-name"),
                || prose!("plan-bar-copy"),
            ),
            part(
                15,
                Screen::Pupils("#/learn?lesson=bar&step=10&until=15"),
                || t!("plan-bar-binary-name"),
                || prose!("plan-bar-binary"),
            ),
            part(10, Screen::Worksheet, || t!("plan-bar-sheet-name"), || prose!("plan-bar-sheet")),
            part(
                5,
                Screen::Pupils("#/learn?lesson=bar&step=17"),
                || t!("plan-bar-finale-name"),
                || prose!("plan-bar-finale"),
            ),
        ],
    },
    Plan {
        title: || t!("plan-bag"),
        parts: &[
            part(5, Screen::Teacher("#/bag?answers=off"), || t!("plan-bag-show-name"), || prose!("plan-bag-show")),
            part(
                10,
                Screen::Pupils("#/learn?lesson=bag&step=1&until=3"),
                || t!("plan-bag-eat-name"),
                || prose!("plan-bag-eat"),
            ),
            part(10, Screen::Pool, || t!("plan-bag-pool-name"), || prose!("plan-bag-pool")),
            part(
                15,
                Screen::Pupils("#/learn?lesson=bag&step=4&until=9"),
                || t!("plan-bag-tree-name"),
                || prose!("plan-bag-tree"),
            ),
            part(
                5,
                Screen::Teacher("#/bag?trials=1000000"),
                || t!("plan-bag-million-name"),
                || prose!("plan-bag-million"),
            ),
        ],
    },
];
