//! What a tab stores of the page, besides its link.

use super::{BagModel, Run};
use crate::jobs::BagByHand;
use crate::pages::bag::settings::Ranges;
use crate::pages::bag::tallies::Tallies;
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::History;
use crate::toys::sitting::Sitting;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Work {
    hand_seed: Seed,
    tallies: Tallies,
    /// With the draws made so far.
    sitting: Option<(BagByHand, usize)>,
    held: Option<Ranges>,
    /// A simulation that has begun, and the seconds that it has taken.
    progress: Option<(History, f64)>,
    has_simulated: bool,
}

impl BagModel {
    pub(super) fn saved_work(&self) -> Work {
        let Self { hand_seed, held, has_simulated, .. } = *self;
        let sitting = self.sitting.as_ref().map(|sitting| (sitting.job, sitting.draws()));
        let seconds = if let Run::Running { seconds, .. } = self.run { seconds } else { 0.0 };
        let progress = self.run.history().map(|history| (history.clone(), seconds));
        Work { hand_seed, tallies: self.tallies.clone(), sitting, held, progress, has_simulated }
    }

    pub(super) fn restore_work(&mut self, Work { hand_seed, tallies, sitting, held, progress, has_simulated }: Work) {
        (self.hand_seed, self.tallies, self.held, self.has_simulated) = (hand_seed, tallies, held, has_simulated);
        if let Some((job, draws)) = sitting {
            self.sitting.insert(Sitting::new(job)).draw(draws);
        }
        match progress {
            Some((history, _)) if Some(history.total().trials) == self.settings.trials => {
                self.run = Run::Finished(history)
            }
            Some((history, seconds)) => self.run = Run::Running { history, seconds },
            None => {}
        }
    }
}
