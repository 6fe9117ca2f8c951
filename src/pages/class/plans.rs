//! Two lesson plans, made of ready links.

use crate::link::LANG;
use crate::text::{Html, Language};
use crate::{prose, t};

/// Who opens a part's link.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Pupils,
    Teacher,
}

pub struct Part {
    pub minutes: u32,
    pub words: fn() -> Html,
    pub link: &'static str,
    pub screen: Screen,
}

impl Part {
    pub fn link_in(&self, language: Option<Language>) -> String {
        language.map_or(self.link.into(), |language| format!("{}&{}={}", self.link, LANG.key, language.code))
    }
}

pub struct Plan {
    pub title: fn() -> String,
    pub parts: &'static [Part],
}

const fn part(minutes: u32, screen: Screen, link: &'static str, words: fn() -> Html) -> Part {
    Part { minutes, words, link, screen }
}

pub const PLANS: [Plan; 2] = [
    Plan {
        title: || t!("plan-bar"),
        parts: &[
            part(5, Screen::Teacher, "#/bar?start=3,2,4&opponent=perfect&first=other&present=on", || {
                prose!("plan-bar-play")
            }),
            part(10, Screen::Pupils, "#/learn?lesson=bar&step=1&until=9", || prose!("plan-bar-copy")),
            part(15, Screen::Pupils, "#/learn?lesson=bar&step=10&until=15", || prose!("plan-bar-binary")),
            part(10, Screen::Teacher, "#/class?sheet=bar", || prose!("plan-bar-sheet")),
            part(5, Screen::Pupils, "#/learn?lesson=bar&step=17", || prose!("plan-bar-finale")),
        ],
    },
    Plan {
        title: || t!("plan-bag"),
        parts: &[
            part(5, Screen::Teacher, "#/bag?answers=off&present=on", || prose!("plan-bag-show")),
            part(10, Screen::Pupils, "#/learn?lesson=bag&step=1&until=3", || prose!("plan-bag-eat")),
            part(10, Screen::Teacher, "#/class?present=on", || prose!("plan-bag-pool")),
            part(15, Screen::Pupils, "#/learn?lesson=bag&step=4&until=9", || prose!("plan-bag-tree")),
            part(5, Screen::Teacher, "#/bag?trials=1000000", || prose!("plan-bag-million")),
        ],
    },
];
