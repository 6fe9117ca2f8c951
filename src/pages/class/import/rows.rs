//! What each row gives, and why one is left out.

use super::roles::Role;
use super::table::PastedCell;
use crate::link::typed::ParseError;
use crate::pages::class::results::{self, is_date};
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhyLeftOut {
    Title,
    Heading,
    OtherHeading,
    Total,
    Blank,
    Unnamed,
    Unusual,
    SameName,
    AddedAlready,
    NotACount,
    NotAResult,
    Date,
    MoreThanBags,
    BagsOutOfRange,
    DoesNotAddUp,
    NoRoom,
    SwitchedOut,
}

impl WhyLeftOut {
    pub fn message(self) -> String {
        match self {
            Self::Title => t!("import-title"),
            Self::Heading => t!("import-heading"),
            Self::OtherHeading => t!("import-other-heading"),
            Self::Total => t!("import-total"),
            Self::Blank => t!("import-blank"),
            Self::Unnamed => t!("import-unnamed"),
            Self::Unusual => t!("import-unusual"),
            Self::SameName => t!("import-same-name"),
            Self::AddedAlready => t!("import-added-already"),
            Self::NotACount => t!("import-not-a-count"),
            Self::NotAResult => t!("import-not-a-result"),
            Self::Date => t!("import-date"),
            Self::MoreThanBags => t!("import-more-than-bags"),
            Self::BagsOutOfRange => t!("import-bags-out-of-range", limit = results::MAX_BAGS),
            Self::DoesNotAddUp => t!("import-does-not-add-up"),
            Self::NoRoom => t!("import-no-room", limit = results::MAX_PUPILS),
            Self::SwitchedOut => t!("import-switched-out"),
        }
    }
}

impl From<ParseError> for WhyLeftOut {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Date => Self::Date,
            ParseError::MoreMilkThanBags => Self::MoreThanBags,
            ParseError::BagsOutOfRange(_) => Self::BagsOutOfRange,
            _ => Self::NotAResult,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastedRow {
    /// A row that gives none cannot be switched in.
    pub results: Vec<Tally>,
    pub left_out: Option<WhyLeftOut>,
}

impl PastedRow {
    pub fn is_in(&self) -> bool {
        self.left_out.is_none() && !self.results.is_empty()
    }
}

/// A blank count is 0. `bags_each` stands in for a second count.
pub fn results_of(cells: &[PastedCell], roles: &[Role], bags_each: Option<u64>) -> Result<Vec<Tally>, WhyLeftOut> {
    let with = |role| cells.iter().zip(roles).filter(move |(_, own)| **own == role).map(|(cell, _)| cell);
    if roles.contains(&Role::Result) {
        let filled = with(Role::Result).filter(|cell| !cell.is_blank());
        return filled.map(|cell| results::read(&cell.text).map_err(WhyLeftOut::from)).collect();
    }
    let read = |cell: &PastedCell| match cell.count {
        Some(count) => Ok(count),
        None if cell.is_blank() => Ok(0),
        None => Err(if is_date(&cell.text) { WhyLeftOut::Date } else { WhyLeftOut::NotACount }),
    };
    let count = |role| with(role).next().map(read).transpose();
    let (milk, bags) = match (count(Role::Milk)?, count(Role::Dark)?, count(Role::Bags)?) {
        (Some(milk), Some(dark), Some(bags)) if milk.checked_add(dark) != Some(bags) => {
            return Err(WhyLeftOut::DoesNotAddUp);
        }
        (Some(milk), Some(dark), _) => (milk, milk.saturating_add(dark)),
        (milk, dark, bags) => match (milk, dark, bags.or(bags_each)) {
            (Some(milk), _, Some(bags)) => (milk, bags),
            (_, Some(dark), Some(bags)) => (bags.checked_sub(dark).ok_or(WhyLeftOut::MoreThanBags)?, bags),
            _ => return Ok(Vec::new()),
        },
    };
    let pupils = count(Role::Pupils)?.unwrap_or(1);
    if pupils > results::MAX_PUPILS as u64 {
        return Err(WhyLeftOut::NoRoom);
    }
    Ok(vec![results::checked(milk, bags)?; pupils as usize])
}
