//! The square of shares (p, q): who wins at steady rates, or the odds with whole peas.

use super::figure::nudged;
use super::legend::{Swatch, colour_bar, legend};
use super::plot::Plot;
use super::raster::pixel;
use super::scale::{Kind, Scale};
use super::theme::{Ramp, blend};
use super::{Cell, Figure, Point, Raster, Sheet};
use crate::jobs::Output;
use crate::puzzles::race::{Odds, Race, Ratio, Verdict};
use crate::text::{approx, counted, percent, rounded};
use plotters::style::text_anchor::HPos;
use std::sync::Arc;

/// The sharp map is read in hundredths.
const VERDICT_STEPS: usize = 100;

/// A grid of odds, and its picture.
pub struct OddsField {
    grid: Arc<Output>,
    raster: Arc<Raster>,
}

/// A's lead, on a scale that is nearly linear across the border, so that a coarse grid interpolates well.
fn lead(odds: Odds) -> f64 {
    let log_odds = libm::log((odds.a + odds.tie / 2.0 + 1e-150) / (odds.b + odds.tie / 2.0 + 1e-150));
    ((1.0 + log_odds.abs()).sqrt() - 1.0).copysign(log_odds)
}

impl OddsField {
    /// Takes the reply to `Request::RaceGrid`.
    pub fn new(grid: Arc<Output>) -> Self {
        const SIDE: usize = 240;
        const SHADES: usize = 512;
        const DECISIVE: f64 = 2.0;
        let (cells, steps) = (grid.grid(), grid.grid().len().isqrt() - 1);
        let mut leads: Vec<f64> = cells.iter().map(|odds| odds.map_or(0.0, lead)).collect();
        // The endless corner has no odds, so it borrows its neighbours' colour.
        let corner = leads.len() - 1;
        leads[corner] = (leads[corner - 1] + leads[corner - steps - 1]) / 2.0;
        let shades: Vec<u32> = (0..SHADES)
            .map(|shade| (2.0 * (shade as f64 + 0.5) / SHADES as f64 - 1.0) * DECISIVE)
            .map(|lead| libm::exp(((1.0 + lead.abs()).powi(2) - 1.0).copysign(lead)))
            .map(|odds| pixel(Ramp::B_TO_A.at((odds - 1.0) / (odds + 1.0)), 255))
            .collect();
        let split = |index: usize| {
            let place = (index as f64 + 0.5) / SIDE as f64 * steps as f64;
            (place as usize, place.fract())
        };
        let mut raster = Raster::filled(SIDE, SIDE, Ramp::B_TO_A.at(0.0));
        for (index, pixel) in raster.pixels.iter_mut().enumerate() {
            let ((p, right), (q, up)) = (split(index % SIDE), split(SIDE - 1 - index / SIDE));
            let along = |q: usize| leads[q * (steps + 1) + p] * (1.0 - right) + leads[q * (steps + 1) + p + 1] * right;
            let lead = along(q) * (1.0 - up) + along(q + 1) * up;
            *pixel = shades[(((lead / DECISIVE + 1.0) / 2.0 * SHADES as f64) as usize).min(SHADES - 1)];
        }
        Self { grid, raster: Arc::new(raster) }
    }
}

pub struct RaceMap {
    pub race: Race,
    /// `None` for the sharp verdict.
    pub odds: Option<Arc<OddsField>>,
    /// The shares that were really played in a game.
    pub played: Option<(f64, f64)>,
}

fn plot(size: Point) -> Plot {
    Plot::new(
        size,
        Scale::new("p, the share of A’s grabs that steal", Kind::Real, 0.0, 1.0),
        Scale::new("q, the same for B", Kind::Real, 0.0, 1.0),
    )
}

fn verdict_words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::A => "A wins",
        Verdict::B => "B wins",
        Verdict::Tie => "a tie",
        Verdict::Endless => "never ends",
    }
}

/// The part of the unit square where `side` is not negative, for a linear `side`.
fn region(side: &dyn Fn(Point) -> f64) -> Vec<Point> {
    crate::polygon::clip(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)], side)
}

impl RaceMap {
    /// Where the point (p, q) is drawn.
    pub fn place(size: Point, p: f64, q: f64) -> Point {
        plot(size).at(p, q)
    }

    /// The shares in hundredths nearest to any point, on the map or off it.
    pub fn hundredths_at(size: Point, (across, down): Point) -> [u32; 2] {
        let rect = plot(size).rect;
        [(across - rect.left) / rect.width, (rect.bottom() - down) / rect.height]
            .map(|share| (share.clamp(0.0, 1.0) * 100.0).round() as u32)
    }

    fn steps(&self) -> usize {
        self.odds.as_ref().map_or(VERDICT_STEPS, |field| field.grid.grid().len().isqrt() - 1)
    }

    fn index(&self, p: f64, q: f64) -> usize {
        let [p, q] = [p, q].map(|share| (share * self.steps() as f64).round() as usize);
        q * (self.steps() + 1) + p
    }

    fn shares(&self, index: usize) -> [Ratio; 2] {
        let side = self.steps() + 1;
        [index % side, index / side].map(|step| Ratio::new(step as u64, self.steps() as u64).unwrap_or(0.into()))
    }

    fn verdict(&self, index: usize) -> Verdict {
        let [p, q] = self.shares(index);
        self.race.with_shares(p, q).map_or(Verdict::Endless, |race| race.verdict())
    }

    fn draw_regions(&self, sheet: &Sheet, plot: &Plot) {
        let (theme, ratio) = (sheet.theme, self.race.speed_ratio().to_f64());
        let a_ahead = |(p, q): Point| p + 1.0 - (1.0 + q) * ratio;
        let placed = |points: &[Point]| -> Vec<Point> { points.iter().map(|&(p, q)| plot.at(p, q)).collect() };
        let (a_region, b_region) = (region(&a_ahead), region(&|point| -a_ahead(point)));
        let [a_tint, b_tint] = [theme.player_a, theme.player_b].map(|colour| blend(theme.paper, colour, 0.3));
        if self.odds.is_none() {
            sheet.fill(&placed(&a_region), a_tint.into());
            sheet.fill(&placed(&b_region), b_tint.into());
            for stripe in 1..24 {
                let off_stripe = |(p, q): Point| p + q - f64::from(stripe) / 12.0;
                if let Some((from, to)) = crate::polygon::chord(&b_region, &off_stripe) {
                    sheet.line(&placed(&[from, to]), blend(theme.paper, theme.player_b, 0.6).into(), 1.0);
                }
            }
            let entries = [(Swatch::Block(a_tint.into()), "A"), (Swatch::Block(b_tint.into()), "B (striped)")];
            legend(sheet, &[entries[0], entries[1], (Swatch::Line(theme.ink, 2.0), "tie"), (Swatch::Pin, "now")]);
        }
        if let Some((from, to)) = crate::polygon::chord(&region(&|_| 1.0), &a_ahead) {
            sheet.line(&placed(&[from, to]), theme.paper.into(), 4.0);
            sheet.line(&placed(&[from, to]), theme.ink.into(), 2.0);
        }
        for (region, name) in [(a_region, "A"), (b_region, "B")] {
            if crate::polygon::area(&region) > 0.02 {
                let share = 1.0 / region.len() as f64;
                let (p, q) = region.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 * share, sum.1 + at.1 * share));
                // Nudged off the middle, where the point (p, q) tends to be.
                let (p, q) = if name == "A" { (p + (1.0 - p) * 0.3, q * 0.9) } else { (p * 0.8, q + (1.0 - q) * 0.2) };
                sheet.tag(name, plot.at(p, q));
            }
        }
    }
}

impl Figure for RaceMap {
    fn file_name(&self) -> String {
        let [a, b, ..] = self.race.parameters().map(|value| approx(value.to_f64()));
        match self.odds {
            Some(_) => format!("race-odds-a{a}-b{b}-{}-peas", self.race.peas()),
            None => format!("race-verdicts-a{a}-b{b}"),
        }
    }

    fn summary(&self) -> String {
        let ratio = approx(self.race.speed_ratio().to_f64());
        let shading = match self.odds {
            Some(_) => format!(", and the shading gives the odds with {}", counted(self.race.peas(), "whole pea")),
            None => String::new(),
        };
        let here = verdict_words(self.race.verdict());
        format!("At steady rates A wins where p > {ratio} × (1 + q) − 1{shading}; at the marked point: {here}.")
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme) = (plot(sheet.size), sheet.theme);
        let ratio = approx(self.race.speed_ratio().to_f64());
        if let Some(field) = &self.odds {
            plot.draw(
                sheet,
                &format!("A’s odds (%), a tie as half: b/a = {ratio}, {}", counted(self.race.peas(), "pea")),
            );
            sheet.image(plot.rect, field.raster.clone(), true);
            let ticks = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|level| (level, rounded(50.0 + 50.0 * level, 0)));
            colour_bar(sheet, plot.rect, &|level| Ramp::B_TO_A.at(level), &ticks);
        } else {
            plot.draw(sheet, &format!("Who wins at steady rates: b/a = {ratio}"));
        }
        self.draw_regions(sheet, &plot);
        if let Some((p, q)) = self.played {
            let (across, down) = plot.at(p, q);
            for (reach, colour) in [(10.0, theme.paper), (7.0, theme.ink)] {
                let diamond = [(-reach, 0.0), (0.0, -reach), (reach, 0.0), (0.0, reach)];
                sheet.fill(&diamond.map(|(right, below)| (across + right, down + below)), colour.into());
            }
            sheet.tag("played", (across + if p > 0.7 { -42.0 } else { 42.0 }, down.min(plot.rect.bottom() - 12.0)));
        }
        let [.., p, q] = self.race.parameters().map(Ratio::to_f64);
        sheet.pin(plot.at(p, q));
        if self.race.verdict() == Verdict::Endless {
            sheet.label("never ends", (plot.rect.right() - 12.0, plot.rect.top + 16.0), HPos::Right, theme.ink.into());
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["p", "q", "verdict", "odds_a", "odds_tie", "odds_b"][..if self.odds.is_some() { 6 } else { 3 }]
    }

    fn row_count(&self) -> usize {
        (self.steps() + 1).pow(2)
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let mut row: Vec<Cell> = self.shares(index).map(|share| share.to_f64().into()).into();
        row.push(Cell::Word(self.verdict(index).name()));
        if let Some(field) = &self.odds {
            row.extend(
                field.grid.grid()[index].map_or([Cell::Blank; 3], |odds| [odds.a, odds.tie, odds.b].map(Cell::from)),
            );
        }
        row
    }

    fn describe(&self, index: usize) -> String {
        let [p, q] = self.shares(index).map(|share| approx(share.to_f64()));
        let result = match self.odds.as_ref().and_then(|field| field.grid.grid()[index]) {
            Some(odds) => format!("A {}, tie {}, B {}", percent(odds.a, 1), percent(odds.tie, 1), percent(odds.b, 1)),
            None => verdict_words(self.verdict(index)).into(),
        };
        format!("p = {p}, q = {q}: {result}")
    }

    fn current(&self) -> usize {
        let [.., p, q] = self.race.parameters().map(Ratio::to_f64);
        self.index(p, q)
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        let [p, q] = self.shares(index);
        Self::place(size, p.to_f64(), q.to_f64())
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        plot(size).values(at).map(|(p, q)| self.index(p, q))
    }

    fn step(&self, from: usize, right: isize, up: isize) -> usize {
        let side = self.steps() + 1;
        nudged(from / side, up, side) * side + nudged(from % side, right, side)
    }
}
