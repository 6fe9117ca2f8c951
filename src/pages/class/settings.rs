//! What the class kit's link holds.

use super::worksheet::Level;
use crate::link::results::{Entries, OneResult, ResultList};
use crate::link::{self, Field, Keys, Link, Problem, Query, Route, SWITCH, Words};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use crate::t;

pub const RESULTS: Field<Entries> = Field::new("results", &ResultList);
const SIMULATED: Field<bool> = Field::new("simulated", &SWITCH);
const SHEET: Field<Sheet> = Field::new("sheet", &Words(&[("bar", Sheet::Bar), ("bag", Sheet::Bag)]));
pub const LEVEL: Field<Level> =
    Field::new("level", &Words(&[("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard)]));

/// The box that corrects a result. No link has it.
pub const RESULT: Field<Tally> = Field::new("result", &OneResult);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Bar,
    Bag,
}

impl Sheet {
    pub fn title(self) -> String {
        match self {
            Self::Bar => t!("class-bar-sheet"),
            Self::Bag => t!("class-bag-sheet"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub bag: Bag,
    pub rule: Rule,
    pub results: Vec<Tally>,
    /// A simulated class stands beside the real one.
    pub simulated: bool,
    /// The worksheet that is shown in place of the kit.
    pub sheet: Option<Sheet>,
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bag: Bag::CLASSIC,
            rule: Rule::Match,
            results: Vec::new(),
            simulated: false,
            sheet: None,
            level: Level::Medium,
        }
    }
}

impl Keys for Settings {
    const ROUTE: Route = Route::Class;

    fn read(query: &mut Query) -> Self {
        let (bag, rule) = link::bag::read(query);
        let Entries { results, rejects, .. } = query.get(RESULTS).unwrap_or_default();
        query.problems.extend((!rejects.is_empty()).then_some(Problem::ResultsDropped(rejects)));
        let (simulated, sheet) = (query.get(SIMULATED).unwrap_or(false), query.get(SHEET));
        Self { bag, rule, results, simulated, sheet, level: query.get(LEVEL).unwrap_or(Level::Medium) }
    }

    fn write(&self, link: &mut Link) {
        link::bag::write(link, self.bag, self.rule);
        link.put_unless(RESULTS, &Entries { results: self.results.clone(), ..Entries::default() }, &Entries::default());
        link.put_unless(SIMULATED, &self.simulated, &false);
        self.sheet.into_iter().for_each(|sheet| link.put(SHEET, &sheet));
        link.put_unless(LEVEL, &self.level, &Level::Medium);
    }

    /// A worksheet's page has its key on it.
    fn blank(self) -> Self {
        Self { bag: self.bag, rule: self.rule, ..Self::default() }
    }
}
