//! What the class kit's link holds.

use super::entry::one_result;
use super::results::{self, MAX_BAGS, MAX_PUPILS, Readings, with_slashes, written};
use super::worksheet::Difficulty;
use crate::link::typed::ParseError;
use crate::link::{
    self, Accepts, Codec, Field, Link, OrBlank, Problem, Query, QueryParams, Route, SWITCH, Whole, Words,
};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use crate::t;

pub const RESULTS: Field<Readings> = Field::new("results", &ResultList);
const SIMULATED: Field<bool> = Field::new("simulated", &SWITCH);
const SHEET: Field<Sheet> = Field::new("sheet", &Words(&[("bar", Sheet::Bar), ("bag", Sheet::Bag)]));
pub const LEVEL: Field<Difficulty> = Field::new(
    "level",
    &Words(&[("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)]),
);

/// The boxes that correct a result, and that ask how many bags each pupil of a table ate. No link has them.
pub const RESULT: Field<Tally> = Field::new("result", &OneResult);
pub const BAGS_EACH: Field<Option<u64>> = Field::new("bags", &OrBlank(Whole(1, MAX_BAGS)));

struct OneResult;

impl Codec<Tally> for OneResult {
    fn read(&self, text: &str) -> Result<Tally, ParseError> {
        one_result(text)
    }

    fn write(&self, result: &Tally) -> String {
        written(*result)
    }

    fn accepts(&self) -> Accepts {
        Accepts::Results
    }
}

/// Reading cannot fail: what is bad is set aside.
struct ResultList;

impl Codec<Readings> for ResultList {
    fn read(&self, text: &str) -> Result<Readings, ParseError> {
        let text = with_slashes(text);
        let items = text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
        Ok(Readings::of(items.map(|item| (item, results::read(item))), MAX_PUPILS))
    }

    fn write(&self, readings: &Readings) -> String {
        Vec::from_iter(readings.results.iter().copied().map(written)).join(",")
    }

    fn accepts(&self) -> Accepts {
        Accepts::Results
    }
}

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
    pub level: Difficulty,
}

impl Settings {
    pub fn with_sheet(self, sheet: Option<Sheet>) -> Self {
        Self { sheet, ..self }
    }

    /// The kit for a bag. If that is another bag, the link has no results, and so opens whatever pool that bag has.
    pub fn for_bag(self, bag: Bag, rule: Rule) -> Self {
        let results = if (bag, rule) == (self.bag, self.rule) { self.results } else { Vec::new() };
        Self { bag, rule, results, sheet: None, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bag: Bag::CLASSIC,
            rule: Rule::Match,
            results: Vec::new(),
            simulated: false,
            sheet: None,
            level: Difficulty::Medium,
        }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route =
        Route { name: "class", own_keys: &["milk", "dark", "rule", "results", "simulated", "sheet", "level"] };

    fn read(query: &mut Query) -> Self {
        let (bag, rule) = link::bag::read(query);
        let Readings { results, refused } = query.get(RESULTS).unwrap_or_default();
        query.problems.extend((!refused.is_empty()).then_some(Problem::ResultsDropped(refused)));
        let simulated = query.get(SIMULATED).unwrap_or(false);
        let sheet = query.get(SHEET);
        Self { bag, rule, results, simulated, sheet, level: query.get(LEVEL).unwrap_or(Difficulty::Medium) }
    }

    fn write(&self, link: &mut Link) {
        link::bag::write(link, self.bag, self.rule);
        link.put_unless(
            RESULTS,
            &Readings { results: self.results.clone(), refused: Vec::new() },
            &Readings::default(),
        );
        link.put_unless(SIMULATED, &self.simulated, &false);
        if let Some(sheet) = self.sheet {
            link.put(SHEET, &sheet);
        }
        link.put_unless(LEVEL, &self.level, &Difficulty::Medium);
    }
}
