//! One bag being eaten by hand. The seed decides the whole meal, which is then shown a draw at a time.

use crate::jobs::BagByHand;
use crate::prose;
use crate::puzzles::bag::meal::{Draw, Meal};
use crate::text::Html;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct ManualDraws {
    pub job: BagByHand,
    moments: Arc<[Meal]>,
    draws: usize,
}

impl PartialEq for ManualDraws {
    fn eq(&self, other: &Self) -> bool {
        (self.job, self.draws) == (other.job, other.draws)
    }
}

impl ManualDraws {
    pub fn new(job: BagByHand) -> Self {
        Self { job, moments: job.moments().into(), draws: 0 }
    }

    pub fn draws(&self) -> usize {
        self.draws
    }

    /// From the full bag to now.
    pub fn so_far(&self) -> &[Meal] {
        &self.moments[..=self.draws]
    }

    pub fn meal(&self) -> Meal {
        self.moments[self.draws]
    }

    pub fn is_over(&self) -> bool {
        self.meal().last_eaten().is_some()
    }

    pub fn draw(&mut self, count: usize) {
        self.draws = self.draws.saturating_add(count).min(self.moments.len() - 1);
    }
}

/// The last draw, in words.
pub fn commentary(meal: Meal) -> Html {
    let milk = meal.milk;
    let dark = meal.dark;
    match (meal.last_eaten(), meal.last_draw) {
        (Some(kind), _) => prose!("bag-said-empty", kind = kind.name()),
        (None, None) => prose!("bag-said-full"),
        (None, Some(Draw { kind, eaten: true })) => {
            prose!("bag-said-eaten", kind = kind.name(), milk = milk, dark = dark)
        }
        (None, Some(Draw { kind, .. })) => prose!("bag-said-back", kind = kind.name(), rule = meal.rule.to_string()),
    }
}
