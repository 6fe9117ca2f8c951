use crate::t;
use serde::{Deserialize, Serialize};

/// A kind of work that an action or a link may end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Race,
    Tally,
    Simulation,
    Game,
    Guess,
    Formulas,
    Step,
    Results,
    Worksheet,
}

impl Loss {
    pub const ALL: &[Self] = &[
        Self::Race,
        Self::Tally,
        Self::Simulation,
        Self::Game,
        Self::Guess,
        Self::Formulas,
        Self::Step,
        Self::Results,
        Self::Worksheet,
    ];

    /// Those whose condition holds.
    pub fn those<const N: usize>(conditions: [(Self, bool); N]) -> Vec<Self> {
        conditions.into_iter().filter_map(|(loss, holds)| holds.then_some(loss)).collect()
    }

    pub fn offer(self) -> String {
        let names = ["race", "tally", "simulation", "game", "guess", "formulas", "step", "results", "worksheet"];
        t!("bring-back-what", what = names[self as usize])
    }
}
