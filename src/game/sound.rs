//! The sounds of a game, worked out sample by sample, so that there is no file to fetch.

use crate::puzzles::seed::mix;
use std::f64::consts::TAU;

/// Samples in a second.
pub const RATE: f64 = 24_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// With the piece's area, in square tile sides.
    Snap(f64),
    Bite,
    /// A chocolate falls back into its paper bag.
    Toss,
    Win,
    Bitter,
}

/// Something that is struck, and rings. Times are in seconds.
struct Knock {
    at: f64,
    pitch: f64,
    /// In this time it falls to about a third.
    rings_for: f64,
    /// It is scraped with noise for this long. With none, it gives a clean note.
    scraped_for: f64,
}

impl Knock {
    fn noisy(at: f64, pitch: f64, scraped_for: f64) -> Self {
        Self { at, pitch, rings_for: 0.9 / pitch, scraped_for }
    }

    fn note(at: f64, pitch: f64, rings_for: f64) -> Self {
        Self { at, pitch, rings_for, scraped_for: 0.0 }
    }

    /// A two-pole resonator.
    fn samples(&self) -> Vec<f64> {
        let decay = (-1.0 / (self.rings_for * RATE)).exp();
        let feedback = 2.0 * decay * (TAU * self.pitch / RATE).cos();
        let scraped = (self.scraped_for * RATE).max(1.0);
        let mut last = 0.0;
        let mut before = 0.0;
        let next = |index: u64| {
            let noise = (mix(index ^ self.pitch.to_bits()) >> 40) as f64 / f64::from(1 << 23) - 1.0;
            let push = noise * (1.0 - index as f64 / scraped).max(0.0).powi(2);
            (last, before) = (push + feedback * last - decay * decay * before, last);
            last
        };
        (0..(scraped + 7.0 * self.rings_for * RATE) as u64).map(next).collect()
    }
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

impl Sound {
    /// Each with its peak.
    fn knocks(self) -> Vec<(Knock, f64)> {
        match self {
            Self::Snap(area) => {
                let pitch = 2_800.0 / (1.0 + area).sqrt().sqrt();
                vec![
                    (Knock::noisy(0.0, 1.7 * pitch, 0.006), 0.08),
                    (Knock::noisy(0.014, pitch, 40.0 / pitch), 0.2),
                    (Knock::note(0.014, pitch / 4.0, 16.0 / pitch), 0.1),
                ]
            }
            // In time with the face's three chews.
            Self::Bite => [(0.0, 900.0, 0.08), (0.18, 700.0, 0.06), (0.36, 600.0, 0.04)]
                .map(|(at, pitch, peak)| (Knock::noisy(at, pitch, 0.09), peak))
                .into(),
            Self::Toss => vec![(Knock::noisy(0.0, 3_200.0, 0.12), 0.05), (Knock::note(0.03, 190.0, 0.04), 0.1)],
            Self::Win => [(0.0, 523.3), (0.1, 659.3), (0.2, 784.0), (0.32, 1_046.5)]
                .map(|(at, pitch)| (Knock::note(at, pitch, 0.16), 0.09))
                .into(),
            // Each note beats against a neighbour, which makes it sour.
            Self::Bitter => [(0.0, 370.0), (0.0, 381.0), (0.24, 262.0), (0.24, 271.0)]
                .map(|(at, pitch)| (Knock::note(at, pitch, 0.2), 0.06))
                .into(),
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let mut mixed = Vec::new();
        for (knock, wanted_peak) in self.knocks() {
            let samples = knock.samples();
            let start = (knock.at * RATE) as usize;
            let gain = wanted_peak / peak(&samples);
            mixed.resize(mixed.len().max(start + samples.len()), 0.0);
            mixed[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += (gain * sample) as f32);
        }
        mixed
    }
}
