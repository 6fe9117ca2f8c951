//! What the bag's link holds.

use crate::figures::heatmap::ColourScale;
use crate::link::typed::{self, ParseError};
use crate::link::{self, Accepts, Codec, Count, Field, Link, OrBlank, Query, QueryParams, Route, Whole, Words};
use crate::puzzles::bag::{Bag, Rule};
use crate::text::plain;
use serde::{Deserialize, Serialize};

const MAX_SIZE: u32 = 1_000;

pub const SPAN: Field<Option<u32>> = Field::new("span", &OrBlank(Count(2, Bag::MAX_OF_A_KIND)));
pub const SIZE: Field<Option<u32>> = Field::new("size", &OrBlank(Count(2, MAX_SIZE)));
pub const SCALE: Field<ColourScale> =
    Field::new("scale", &Words(&[("stretched", ColourScale::Stretched), ("linear", ColourScale::Linear)]));
pub const ZOOM: Field<Zoom> = Field::new("zoom", &Words(&[("near", Zoom::Near), ("all", Zoom::All)]));
pub const TRIALS: Field<Option<u64>> = Field::new("trials", &OrBlank(Whole(1, 1_000_000_000)));

/// The box for a guess, as a share of 1. No link has it.
pub const GUESS: Field<f64> = Field::new("guess", &Chance);

struct Chance;

impl Codec<f64> for Chance {
    /// A bare number is a share of 1 below 1, and a percentage above it.
    fn read(&self, text: &str) -> Result<f64, ParseError> {
        let value = typed::rate(text)?.to_f64();
        let chance = match typed::normalised(text).contains(['/', '%']) {
            true => value,
            false if value < 1.0 => value,
            false if value == 1.0 => return Err(ParseError::AmbiguousShare),
            false => value / 100.0,
        };
        Some(chance).filter(|&chance| chance <= 1.0).ok_or(ParseError::OutOfRange)
    }

    fn write(&self, chance: &f64) -> String {
        plain(chance * 100.0, 6) + "%"
    }

    fn accepts(&self) -> Accepts {
        Accepts::Percentage
    }
}

/// The curve's axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// 40% to 60%, which holds every mixed bag.
    Near,
    All,
}

/// How far the two charts reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranges {
    /// The curve's last dark count.
    pub span: u32,
    /// The heatmap's side.
    pub size: u32,
}

impl Ranges {
    /// They grow in steps, so that the charts do not jitter under a drag.
    pub fn holding(bag: Bag) -> Self {
        Self {
            span: bag.dark().next_multiple_of(100).max(100),
            size: bag.milk().max(bag.dark()).next_multiple_of(10).clamp(20, MAX_SIZE),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub bag: Bag,
    pub rule: Rule,
    /// `None` follows the bag.
    pub span: Option<u32>,
    pub size: Option<u32>,
    pub scale: ColourScale,
    pub zoom: Zoom,
    pub trials: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bag: Bag::CLASSIC,
            rule: Rule::Match,
            span: None,
            size: None,
            scale: ColourScale::Linear,
            zoom: Zoom::Near,
            trials: None,
        }
    }
}

impl QueryParams for Settings {
    const ROUTE: Route =
        Route { name: "bag", own_keys: &["milk", "dark", "rule", "span", "size", "scale", "zoom", "trials"] };

    fn read(query: &mut Query) -> Self {
        let usual = Self::default();
        let (bag, rule) = link::bag::read(query);
        Self {
            bag,
            rule,
            span: query.get(SPAN).flatten(),
            size: query.get(SIZE).flatten(),
            scale: query.get(SCALE).unwrap_or(usual.scale),
            zoom: query.get(ZOOM).unwrap_or(usual.zoom),
            trials: query.get(TRIALS).flatten(),
        }
    }

    fn write(&self, link: &mut Link) {
        let usual = Self::default();
        link::bag::write(link, self.bag, self.rule);
        link.put_unless(SPAN, &self.span, &None);
        link.put_unless(SIZE, &self.size, &None);
        link.put_unless(SCALE, &self.scale, &usual.scale);
        link.put_unless(ZOOM, &self.zoom, &usual.zoom);
        link.put_unless(TRIALS, &self.trials, &None);
    }

    fn blank(self) -> Self {
        Self { trials: None, ..self }
    }
}
