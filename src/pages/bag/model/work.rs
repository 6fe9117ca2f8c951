//! What a tab stores of the page, besides its link.

use super::{BagModel, Run};
use crate::game::manual_draws::ManualDraws;
use crate::jobs::BagByHand;
use crate::pages::bag::settings::Ranges;
use crate::pages::bag::tallies::Tallies;
use crate::puzzles::Seed;
use crate::puzzles::bag::estimate::History;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Work {
    hand_seed: Seed,
    tallies: Tallies,
    /// With the draws made so far.
    by_hand: Option<(BagByHand, usize)>,
    held: Option<Ranges>,
    /// A simulation that has begun, and the seconds that it has taken.
    progress: Option<(History, f64)>,
    has_simulated: bool,
}

impl BagModel {
    pub(super) fn saved_work(&self) -> Work {
        let Self { hand_seed, held, has_simulated, .. } = *self;
        let by_hand = self.by_hand.as_ref().map(|by_hand| (by_hand.job, by_hand.draws()));
        let seconds = if let Run::Running { seconds, .. } = self.run { seconds } else { 0.0 };
        let progress = self.run.history().map(|history| (history.clone(), seconds));
        Work { hand_seed, tallies: self.tallies.clone(), by_hand, held, progress, has_simulated }
    }

    pub(super) fn restore_work(&mut self, Work { hand_seed, tallies, by_hand, held, progress, has_simulated }: Work) {
        (self.hand_seed, self.tallies, self.held, self.has_simulated) = (hand_seed, tallies, held, has_simulated);
        if let Some((job, draws)) = by_hand {
            self.by_hand.insert(ManualDraws::new(job)).draw(draws);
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
