//! What a count of simulated bags says about the chance.

use serde::{Deserialize, Serialize};

/// The 97.5th percentile of the normal distribution.
pub const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub milk: u64,
    pub trials: u64,
}

impl Tally {
    pub fn share(self) -> f64 {
        self.milk as f64 / self.trials as f64
    }

    /// The 95% Wilson score interval.
    pub fn wilson(self) -> (f64, f64) {
        let n = self.trials as f64;
        let share = self.share();
        let centre = share + Z * Z / (2.0 * n);
        let half = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let scale = 1.0 + Z * Z / n;
        // Rounding would leave a speck at an end that is exactly 0 or 1.
        let low = if self.milk == 0 { 0.0 } else { (centre - half) / scale };
        let high = if self.milk == self.trials { 1.0 } else { (centre + half) / scale };
        (low, high)
    }
}

/// A running tally, sampled at steps of about 3% so that 10⁹ trials keep a few hundred points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunningTally(Vec<Tally>);

impl RunningTally {
    pub fn add(&mut self, milk: u64, trials: u64) {
        let so_far = self.total();
        if let [.., kept, latest] = self.0[..]
            && latest.trials * 32 < kept.trials * 33
        {
            self.0.pop();
        }
        self.0.push(Tally { milk: so_far.milk + milk, trials: so_far.trials + trials });
    }

    pub fn total(&self) -> Tally {
        self.0.last().copied().unwrap_or_default()
    }

    pub fn points(&self) -> &[Tally] {
        &self.0
    }
}
