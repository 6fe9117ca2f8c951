//! What version 1 of the page's record has besides its link, and the record of tallies that came before it.

use super::{BagModel, SimulationPhase};
use crate::jobs::BagByHand;
use crate::link::bag::RULE;
use crate::model::{FromV1, Model};
use crate::pages::bag::settings::Ranges;
use crate::pages::bag::tallies::{Sitting, Tallies, TallySubject};
use crate::puzzles::Seed;
use crate::puzzles::bag::Bag;
use crate::puzzles::bag::estimate::RunningTally;
use serde::Deserialize;

/// It holds a seed and each bag's endings, as in `v1:42;2,8,match,3,5`.
pub const TALLIES_V1_KEY: &str = "bittersweet.tallies";

#[derive(Deserialize)]
pub struct WorkV1 {
    /// Luck that was not used yet.
    _hand_seed: Seed,
    tallies: Vec<(TallySubject, [u32; 2])>,
    /// With the draws made so far.
    by_hand: Option<(BagByHand, usize)>,
    held: Option<Ranges>,
    /// A simulation that has begun, and the seconds that it has taken.
    progress: Option<(RunningTally, f64)>,
    has_simulated: bool,
}

/// Nothing tells its bags from others of its series, and each of them took at least a draw for each chocolate.
fn sitting((series, endings): (TallySubject, [u32; 2])) -> Sitting {
    let draws = u64::from(endings[0] + endings[1]) * u64::from(series.bag.total());
    Sitting { endings, draws, ..Sitting::new(series, series.given_seed.unwrap_or(Seed(0))) }
}

impl FromV1 for BagModel {
    type Work = WorkV1;

    fn take_work(&mut self, work: WorkV1) -> Option<()> {
        self.tallies = Tallies(work.tallies.into_iter().map(sitting).collect());
        if let Some((job, draws)) = work.by_hand {
            let given_seed = self.common.given_seed().filter(|&seed| seed == job.seed);
            self.tallies.add(TallySubject { bag: job.bag, rule: job.rule, given_seed }, (job, draws), draws, [0; 2]);
        }
        self.held = work.held;
        self.has_simulated = work.has_simulated;
        if let Some((history, seconds)) = work.progress {
            let is_finished = Some(history.total().trials) == self.settings.trials;
            self.run = if is_finished {
                SimulationPhase::Finished(history)
            } else {
                SimulationPhase::Running { history, seconds }
            };
        }
        Some(())
    }
}

impl BagModel {
    /// Keeps whatever can be read of a damaged record.
    pub(super) fn take_tallies_v1(&mut self, stored: &str) {
        let entry = |text: &str| {
            let [milk, dark, rule, on_milk, on_dark] = text.split(',').collect::<Vec<_>>()[..] else { return None };
            let count = |text: &str| text.parse().ok().filter(|&count: &u32| count < 1 << 30);
            let bag = Bag::new(count(milk)?, count(dark)?).ok()?;
            let series = TallySubject { bag, rule: RULE.read(rule).ok()?, given_seed: None };
            Some(sitting((series, [count(on_milk)?, count(on_dark)?])))
        };
        let mut parts = stored.strip_prefix("v1:").unwrap_or_default().split(';');
        if let Some(seed) = parts.next().and_then(|seed| seed.parse().ok()) {
            self.common_mut().adopt(Seed(seed));
        }
        self.tallies.merge(&Tallies(parts.filter_map(entry).collect()));
    }
}
