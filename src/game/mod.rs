//! Play that more than one page offers: a game of the bar with its history, and a bag eaten by hand.

pub mod history;
pub mod manual_draws;
pub mod session;
pub mod setup;
pub mod sound;
