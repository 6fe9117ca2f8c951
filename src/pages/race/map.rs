//! The square of shares (p, q): who wins at steady rates, or the odds with whole peas.

use super::odds_field::OddsField;
use crate::figures::regions::Regions;
use crate::jobs::{JobResult, OddsGrid};
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Ramp, Scale, ScaleKind, Series, Swatch, colour_bar,
    nudged,
};
use crate::polygon::area;
use crate::puzzles::race::{Odds, Race, Ratio, Verdict};
use crate::t;
use crate::text::{approx, percents, plain, rounded};

/// The map is read and picked in hundredths.
const STEPS: u32 = 100;

#[derive(Clone, PartialEq)]
pub struct Map {
    pub race: Race,
    /// `None` for the sharp verdict. While the next is worked out, it may be of other speeds or peas.
    pub odds: Option<OddsField>,
    /// The shares that were really played in a game.
    pub played: Option<Point>,
}

fn plot(size: Point) -> Plot {
    let share = |name| Scale::new(name, ScaleKind::Real, 0.0, 1.0);
    Plot::new(size, share(t!("race-axis-p")), share(t!("race-axis-q")))
}

impl Map {
    /// Where the current p and q are drawn.
    pub fn pin_at(&self, size: Point) -> Point {
        let (p, q) = self.shares();
        plot(size).at(p, q)
    }

    /// The shares in hundredths nearest to any point, on the map or off it.
    pub fn nearest(size: Point, (across, down): Point) -> [u32; 2] {
        let rect = plot(size).rect;
        [(across - rect.left) / rect.width, (rect.bottom() - down) / rect.height]
            .map(|share| (share.clamp(0.0, 1.0) * f64::from(STEPS)).round() as u32)
    }

    fn shares(&self) -> Point {
        let [.., p, q] = self.race.parameters();
        (p.to_f64(), q.to_f64())
    }

    /// The grid of odds, if it is of this very race.
    fn grid(&self) -> Option<&JobResult<OddsGrid>> {
        let grid = &self.odds.as_ref()?.grid;
        (OddsGrid::of(&self.race, grid.job.steps) == Some(grid.job)).then_some(grid)
    }

    /// The steps to a side of the table's grid.
    fn steps(&self) -> u32 {
        self.grid().map_or(STEPS, |grid| grid.job.steps)
    }

    fn race_at(&self, shares: [u32; 2], steps: u32) -> Race {
        let [p, q] = shares.map(|count| Ratio::new(count.into(), steps.into()).expect("a grid has steps"));
        self.race.with_shares(p, q).expect("the shares are at most 1")
    }

    fn grid_point(&self, index: usize) -> [u32; 2] {
        let side = self.steps() + 1;
        [index as u32 % side, index as u32 / side]
    }

    fn draw_regions(&self, drawing: &Drawing, plot: &Plot, series: &mut Series) {
        let theme = drawing.theme;
        let regions = Regions::at(self.race.speed_ratio().to_f64());
        if self.odds.is_none() {
            let [a_tint, b_tint] = regions.shade(series, theme);
            let entries = [
                (Swatch::Block(a_tint), "A".into()),
                (Swatch::Block(b_tint), t!("race-legend-b-striped")),
                (Swatch::Line(theme.ink, 2.0), t!("race-legend-tie")),
                (Swatch::Pin, t!("race-legend-now")),
            ];
            plot.legend(drawing, &entries);
        }
        regions.draw_tie_line(series);
        for (region, name) in regions.won.into_iter().zip(["A", "B"]) {
            if area(&region) > 0.02 {
                let share = 1.0 / region.len() as f64;
                let (p, q) = region.iter().fold((0.0, 0.0), |sum, at| (sum.0 + at.0 * share, sum.1 + at.1 * share));
                // Nudged off the middle, where the point (p, q) tends to be.
                let (p, q) = if name == "A" { (p + (1.0 - p) * 0.3, q * 0.9) } else { (p * 0.8, q + (1.0 - q) * 0.2) };
                drawing.tag(name, plot.at(p, q));
            }
        }
    }
}

/// A diamond, which at the map's edge reaches past the axes.
fn draw_played(drawing: &Drawing, plot: &Plot, (p, q): Point) {
    let (across, down) = plot.at(p, q);
    for (reach, colour) in [(10.0, drawing.theme.paper), (7.0, drawing.theme.ink)] {
        drawing.fill(
            &[(across - reach, down), (across, down - reach), (across + reach, down), (across, down + reach)],
            colour.into(),
        );
    }
    let words = t!("race-map-played");
    let aside = (drawing.label_width(&words) / 2.0 + 24.0) * if p > 0.7 { -1.0 } else { 1.0 };
    drawing.tag(&words, (across + aside, down.min(plot.rect.bottom() - 12.0)));
}

impl Figure for Map {
    fn file_name(&self) -> String {
        let [a, b, ..] = self.race.parameters().map(|value| plain(value.to_f64(), 4));
        match self.grid() {
            Some(_) => format!("race-odds-a{a}-b{b}-{}-peas", self.race.peas()),
            None => format!("race-verdicts-a{a}-b{b}"),
        }
    }

    fn summary(&self) -> String {
        let ratio = approx(self.race.speed_ratio().to_f64());
        let verdict = self.race.verdict().name();
        let border = t!("race-map-summary", ratio = ratio, verdict = verdict);
        let shading = match (&self.odds, self.grid()) {
            (None, _) => return border,
            (_, Some(_)) => t!("race-map-shading", peas = self.race.peas()),
            (_, None) => t!("race-map-shading-stale"),
        };
        t!("two-sentences", first = border, second = shading)
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = plot(drawing.size);
        let ratio = approx(self.race.speed_ratio().to_f64());
        let title = match self.odds {
            Some(_) => t!("race-map-odds-title", ratio = ratio, peas = self.race.peas()),
            None => t!("race-map-title", ratio = ratio),
        };
        let mut series = plot.draw(drawing, &title);
        if let Some(field) = &self.odds {
            drawing.image(plot.rect, field.raster.clone(), true);
            let ticks = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|level| (level, rounded(50.0 + 50.0 * level, 0)));
            colour_bar(drawing, plot.rect, &|level| Ramp::B_TO_A.at(level), &ticks);
        }
        self.draw_regions(drawing, &plot, &mut series);
        if let Some(shares) = self.played {
            draw_played(drawing, &plot, shares);
        }
        series.pin(self.shares());
        let top = plot.rect.top + 22.0;
        if self.odds.is_some() && self.grid().is_none() {
            drawing.tag(&t!("race-map-updating"), (plot.rect.left + plot.rect.width / 2.0, top));
        } else if self.race.verdict() == Verdict::Endless {
            drawing.tag(&t!("race-never-ends"), (plot.rect.right() - 56.0, top));
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["p", "q", "verdict", "odds_a", "odds_tie", "odds_b"][..if self.grid().is_some() { 6 } else { 3 }]
    }

    fn row_count(&self) -> usize {
        (self.steps() as usize + 1).pow(2)
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let race = self.race_at(self.grid_point(index), self.steps());
        let [.., p, q] = race.parameters().map(|share| share.to_f64().into());
        let odds = |grid: &JobResult<OddsGrid>| {
            grid[index].map_or([DataCell::Blank; 3], |odds| [odds.a, odds.tie, odds.b].map(DataCell::from))
        };
        [p, q, DataCell::Word(race.verdict().name())]
            .into_iter()
            .chain(self.grid().into_iter().flat_map(odds))
            .collect()
    }

    fn current_row(&self) -> usize {
        let [p, q] = <[f64; 2]>::from(self.shares()).map(|share| (share * f64::from(self.steps())).round() as usize);
        q * (self.steps() as usize + 1) + p
    }
}

impl Pointable for Map {
    /// p and q in hundredths.
    type Spot = [u32; 2];

    fn spot_of_row(&self, index: usize) -> [u32; 2] {
        self.grid_point(index).map(|step| (step * STEPS + self.steps() / 2) / self.steps())
    }

    fn current_spot(&self) -> Option<[u32; 2]> {
        Some(<[f64; 2]>::from(self.shares()).map(|share| (share * f64::from(STEPS)).round() as u32))
    }

    fn locate(&self, size: Point, shares: [u32; 2]) -> Option<Point> {
        let [p, q] = shares.map(|count| f64::from(count) / f64::from(STEPS));
        Some(plot(size).at(p, q))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u32; 2]> {
        plot(size).values(at).map(|_| Self::nearest(size, at))
    }

    /// Solved for the point itself, since the grid may be coarser.
    fn describe(&self, shares: [u32; 2]) -> String {
        let race = self.race_at(shares, STEPS);
        let [.., p, q] = race.parameters().map(Ratio::to_f64);
        match self.odds.as_ref().and_then(|_| race.odds()) {
            Some(Odds { a, tie, b }) => {
                let [a, tie, b] = percents([a, tie, b]);
                t!("race-map-spot-odds", p = p, q = q, a = a, tie = tie, b = b)
            }
            None => t!("race-map-spot", p = p, q = q, verdict = race.verdict().name()),
        }
    }

    fn step(&self, [p, q]: [u32; 2], step: ArrowStep) -> [u32; 2] {
        [nudged(p, step.right, 0, STEPS), nudged(q, step.up, 0, STEPS)]
    }
}
