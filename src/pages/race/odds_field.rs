//! A grid of odds as a smooth picture.

use crate::jobs::{JobResult, OddsGrid};
use crate::plot::{Ramp, Raster, pixel};
use crate::puzzles::race::Odds;
use std::sync::Arc;

#[derive(Clone)]
pub struct OddsField {
    pub grid: JobResult<OddsGrid>,
    pub raster: Arc<Raster>,
}

impl PartialEq for OddsField {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

/// A's lead, on a scale that is nearly linear across the border, so that a coarse grid interpolates well.
fn lead(odds: Odds) -> f64 {
    let log_odds = libm::log((odds.a + odds.tie / 2.0 + 1e-150) / (odds.b + odds.tie / 2.0 + 1e-150));
    ((1.0 + log_odds.abs()).sqrt() - 1.0).copysign(log_odds)
}

impl OddsField {
    pub fn new(grid: JobResult<OddsGrid>) -> Self {
        const SIDE: usize = 240;
        const SHADES: usize = 512;
        const DECISIVE: f64 = 2.0;
        let steps = grid.job.steps as usize;
        let mut leads: Vec<f64> = grid.iter().map(|odds| odds.map_or(0.0, lead)).collect();
        // The endless corner has no odds, so it borrows its neighbours' colour.
        let corner = leads.len() - 1;
        leads[corner] = (leads[corner - 1] + leads[corner - steps - 1]) / 2.0;
        let shades: Vec<u32> = (0..SHADES)
            .map(|shade| (2.0 * (shade as f64 + 0.5) / SHADES as f64 - 1.0) * DECISIVE)
            .map(|lead| libm::exp(((1.0 + lead.abs()).powi(2) - 1.0).copysign(lead)))
            .map(|odds| pixel(Ramp::B_TO_A.at((odds - 1.0) / (odds + 1.0))))
            .collect();
        let split = |index: usize| {
            let place = (index as f64 + 0.5) / SIDE as f64 * steps as f64;
            (place as usize, place.fract())
        };
        let mut raster = Raster::filled(SIDE, SIDE, Ramp::B_TO_A.at(0.0));
        for (index, pixel) in raster.pixels.iter_mut().enumerate() {
            let (p, right) = split(index % SIDE);
            let (q, up) = split(SIDE - 1 - index / SIDE);
            let along = |q: usize| leads[q * (steps + 1) + p] * (1.0 - right) + leads[q * (steps + 1) + p + 1] * right;
            let lead = along(q) * (1.0 - up) + along(q + 1) * up;
            *pixel = shades[(((lead / DECISIVE + 1.0) / 2.0 * SHADES as f64) as usize).min(SHADES - 1)];
        }
        Self { grid, raster: Arc::new(raster) }
    }
}
