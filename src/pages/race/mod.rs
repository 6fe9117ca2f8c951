//! The race: one to watch or play, the verdict at steady rates, and the odds with whole peas.

pub mod bowls;
pub mod caption;
pub mod grabs;
mod link;
pub mod live;
pub mod map;
pub mod model;
pub mod odds_field;
pub mod scores;
pub mod settings;
pub mod strategy;
#[cfg(feature = "app")]
pub mod view;
pub mod worth;
