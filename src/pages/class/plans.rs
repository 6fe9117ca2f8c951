//! Two lesson plans, made of ready links.

use super::model::ClassModel;
use super::settings::Sheet;
use crate::link::{LANG, Shared, link_to};
use crate::model::Model;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::Html;
use crate::{prose, t};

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
    pub words: fn() -> Html,
    pub screen: Screen,
}

impl Part {
    pub fn link(&self, class: &ClassModel) -> String {
        let shared = class.shared();
        match self.screen {
            Screen::Pupils(link) | Screen::Teacher(link) => {
                shared.language.map_or(link.into(), |language| format!("{link}&{}={}", LANG.key, language.code))
            }
            Screen::Worksheet => class.link_with_sheet(Some(Sheet::Bar)),
            Screen::Pool => {
                link_to(&class.settings().for_bag(Bag::CLASSIC, Rule::Match), Shared { projector: true, ..shared })
            }
        }
    }
}

pub struct Plan {
    pub title: fn() -> String,
    pub parts: &'static [Part],
}

const fn part(minutes: u32, screen: Screen, words: fn() -> Html) -> Part {
    Part { minutes, words, screen }
}

pub const PLANS: [Plan; 2] = [
    Plan {
        title: || t!("plan-bar"),
        parts: &[
            part(5, Screen::Teacher("#/bar?start=3,2,4&opponent=perfect&first=other&present=on"), || {
                prose!("plan-bar-play")
            }),
            part(10, Screen::Pupils("#/learn?lesson=bar&step=1&until=9"), || prose!("plan-bar-copy")),
            part(15, Screen::Pupils("#/learn?lesson=bar&step=10&until=15"), || prose!("plan-bar-binary")),
            part(10, Screen::Worksheet, || prose!("plan-bar-sheet")),
            part(5, Screen::Pupils("#/learn?lesson=bar&step=17"), || prose!("plan-bar-finale")),
        ],
    },
    Plan {
        title: || t!("plan-bag"),
        parts: &[
            part(5, Screen::Teacher("#/bag?answers=off&present=on"), || prose!("plan-bag-show")),
            part(10, Screen::Pupils("#/learn?lesson=bag&step=1&until=3"), || prose!("plan-bag-eat")),
            part(10, Screen::Pool, || prose!("plan-bag-pool")),
            part(15, Screen::Pupils("#/learn?lesson=bag&step=4&until=9"), || prose!("plan-bag-tree")),
            part(5, Screen::Teacher("#/bag?trials=1000000"), || prose!("plan-bag-million")),
        ],
    },
];
