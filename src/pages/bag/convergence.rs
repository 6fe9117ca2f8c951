//! A simulation's estimate closing on the exact chance. Before a run, it shows where one is likely to go.

use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Series, Swatch, nudged,
};
use crate::puzzles::bag::estimate::{Tally, Z};
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use crate::text::percent;
use plotters::style::{Color, RGBAColor};

/// The axis before a run: the write-up's own number of bags.
const USUAL_GOAL: u64 = 100_000;

#[derive(Clone, PartialEq)]
pub struct Convergence {
    pub bag: Bag,
    pub rule: Rule,
    pub tallies: Vec<Tally>,
    pub goal: Option<u64>,
    pub exact: f64,
}

/// A share that comes of so many trials, to the places that they can tell apart.
pub fn estimate(share: f64, trials: u64) -> String {
    percent(share, (trials.saturating_sub(1).max(1).ilog10() as usize).saturating_sub(1).min(3))
}

impl Convergence {
    /// The axis shows the last few decades: on a scale that held the first trials, the band would end as a hair.
    fn shown(&self) -> &[Tally] {
        let latest = self.tallies.last().map_or(1, |tally| tally.trials);
        let power = 10u64.pow(latest.ilog10().saturating_sub(3));
        &self.tallies[self.tallies.iter().rposition(|tally| tally.trials <= power).unwrap_or(0)..]
    }

    fn plot(&self, size: Point) -> Plot {
        let first = self.shown().first().map_or(USUAL_GOAL / 1_000, |tally| tally.trials) as f64;
        let last = self.goal.filter(|_| !self.tallies.is_empty()).unwrap_or(USUAL_GOAL).max(10) as f64;
        let reach = if self.tallies.is_empty() { 1.1 } else { 0.9 } / first.sqrt();
        Plot::new(
            size,
            Scale::new(t!("bag-axis-trials"), ScaleKind::Decades, first, last),
            Scale::new(
                t!("bag-axis-ended"),
                ScaleKind::Percent,
                (self.exact - reach).max(0.0),
                (self.exact + reach).min(1.0),
            ),
        )
    }

    /// The index of the first tally of at least so many trials.
    fn index(&self, trials: u64) -> usize {
        self.tallies.partition_point(|tally| tally.trials < trials)
    }

    fn draw_expectation(&self, series: &mut Series, plot: &Plot, tint: RGBAColor) {
        let spread = Z * (self.exact * (1.0 - self.exact)).sqrt();
        let edge = |side: f64| {
            let trials = (0..=40).map(|step| plot.x.value(f64::from(step) / 40.0));
            trials.map(|trials| (trials, self.exact + side * spread / trials.sqrt())).collect()
        };
        series.band(edge(-1.0), edge(1.0), tint);
    }
}

impl Figure for Convergence {
    fn file_name(&self) -> String {
        let trials = self.tallies.last().map_or(0, |tally| tally.trials);
        format!("bag-simulation-{}-milk-{}-dark-{}-{trials}-trials", self.bag.milk(), self.bag.dark(), self.rule)
    }

    fn summary(&self) -> String {
        let exact = percent(self.exact, 3);
        match self.tallies.last() {
            None => t!("bag-convergence-expected", exact = exact),
            Some(&Tally { milk, trials }) => {
                let share = estimate(milk as f64 / trials as f64, trials);
                t!("bag-convergence-summary", trials = trials, share = share, exact = exact)
            }
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let milk = self.bag.milk();
        let dark = self.bag.dark();
        let rule = self.rule.to_string();
        let mut series = plot.draw(drawing, &t!("bag-convergence-title", milk = milk, dark = dark, rule = rule));
        let line =
            |value: fn(Tally) -> f64| self.shown().iter().map(|&tally| (tally.trials as f64, value(tally))).collect();
        let tint = theme.accent.mix(0.22);
        let level = vec![(plot.x.low, self.exact), (plot.x.high, self.exact)];
        let exact = (Swatch::Dashed(theme.ink), t!("bag-legend-exact"));
        let Some(latest) = self.tallies.last() else {
            self.draw_expectation(&mut series, &plot, tint);
            series.dashed(level, theme.ink, 1.5);
            return plot.legend(drawing, &[exact, (Swatch::Block(tint), t!("bag-legend-expected"))]);
        };
        series.band(line(|tally| tally.wilson().0), line(|tally| tally.wilson().1), tint);
        series.dashed(level, theme.ink, 1.5);
        series.line(line(Tally::share), theme.accent, 2.0);
        series.pin((latest.trials as f64, latest.share()));
        let estimate = (Swatch::Line(theme.accent, 2.0), t!("bag-legend-estimate"));
        plot.legend(drawing, &[estimate, (Swatch::Block(tint), t!("bag-legend-band")), exact]);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["trials", "milk_endings", "estimate", "wilson_low", "wilson_high"]
    }

    fn row_count(&self) -> usize {
        self.tallies.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let tally = self.tallies[index];
        let (low, high) = tally.wilson();
        [tally.trials as f64, tally.milk as f64, tally.share(), low, high].map(DataCell::from).into()
    }

    fn current_row(&self) -> usize {
        self.tallies.len().saturating_sub(1)
    }
}

impl Pointable for Convergence {
    /// A number of trials.
    type Spot = u64;

    fn spot_of_row(&self, index: usize) -> u64 {
        self.tallies[index].trials
    }

    fn locate(&self, size: Point, trials: u64) -> Option<Point> {
        let tally = self.tallies.get(self.index(trials))?;
        Some(self.plot(size).at(tally.trials as f64, tally.share()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<u64> {
        let (trials, _) = self.plot(size).values(at)?;
        self.tallies.get(self.index(trials.round() as u64)).or(self.tallies.last()).map(|tally| tally.trials)
    }

    fn describe(&self, trials: u64) -> String {
        let tally = self.tallies[self.index(trials)];
        let [share, low, high] =
            [tally.share(), tally.wilson().0, tally.wilson().1].map(|share| estimate(share, tally.trials));
        t!("bag-convergence-spot", trials = tally.trials, share = share, low = low, high = high)
    }

    fn step(&self, trials: u64, step: ArrowStep) -> u64 {
        self.spot_of_row(nudged(self.index(trials) as u32, step.along(), 0, self.current_row() as u32) as usize)
    }
}
