//! A simulation's estimate closing on the exact chance.

use super::legend::{Swatch, legend};
use super::plot::Plot;
use super::scale::{Kind, Scale};
use super::{Cell, Figure, Point, Sheet};
use crate::puzzles::bag::estimate::Tally;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::{counted, grouped, percent};
use plotters::style::Color;

pub struct Convergence {
    pub bag: Bag,
    pub rule: Rule,
    /// Not empty.
    pub tallies: Vec<Tally>,
    pub goal: u64,
    pub exact: f64,
}

impl Convergence {
    /// The axis shows the last few decades: on a scale that held the first trials, the band would end as a hair.
    fn first_shown(&self) -> usize {
        let latest = self.tallies[self.current()].trials;
        let power = 10u64.pow(latest.ilog10().saturating_sub(3));
        self.tallies.iter().rposition(|tally| tally.trials <= power).unwrap_or(0)
    }

    fn plot(&self, size: Point) -> Plot {
        let first = self.tallies[self.first_shown()].trials as f64;
        let reach = 0.9 / first.sqrt();
        Plot::new(
            size,
            Scale::new("Bags eaten (logarithmic)", Kind::Decades, first, (self.goal as f64).max(10.0)),
            Scale::new(
                "Ended on milk (%)",
                Kind::Percent,
                (self.exact - reach).max(0.0),
                (self.exact + reach).min(1.0),
            ),
        )
    }
}

impl Figure for Convergence {
    fn file_name(&self) -> String {
        let trials = self.tallies[self.current()].trials;
        format!("bag-simulation-{}-milk-{}-dark-{}-{trials}-trials", self.bag.milk(), self.bag.dark(), self.rule)
    }

    fn summary(&self) -> String {
        format!("{}; the exact chance is {}.", self.describe(self.current()), percent(self.exact, 3))
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme) = (self.plot(sheet.size), sheet.theme);
        let [milk, dark] = [self.bag.milk(), self.bag.dark()].map(grouped);
        plot.draw(sheet, &format!("Simulating {milk} milk, {dark} dark, {} rule", self.rule));
        let shown = &self.tallies[self.first_shown()..];
        let line = |value: &dyn Fn(Tally) -> f64| -> Vec<Point> {
            shown.iter().map(|&tally| plot.at(tally.trials as f64, value(tally))).collect()
        };
        let mut band = line(&|tally| tally.wilson().0);
        band.extend(line(&|tally| tally.wilson().1).into_iter().rev());
        let tint = theme.accent.mix(0.22);
        sheet.fill(&band, tint);
        sheet.dashed(&[plot.x.low, plot.x.high].map(|trials| plot.at(trials, self.exact)), theme.ink.into(), 1.5);
        sheet.line(&line(&Tally::share), theme.accent.into(), 2.0);
        sheet.pin(self.locate(sheet.size, self.current()));
        legend(
            sheet,
            &[
                (Swatch::Line(theme.accent, 2.0), "estimate"),
                (Swatch::Block(tint), "95% Wilson band"),
                (Swatch::Dashed(theme.ink), "exact"),
            ],
        );
    }

    fn columns(&self) -> &'static [&'static str] {
        &["trials", "milk_endings", "estimate", "wilson_low", "wilson_high"]
    }

    fn row_count(&self) -> usize {
        self.tallies.len()
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let tally = self.tallies[index];
        [tally.trials as f64, tally.milk as f64, tally.share(), tally.wilson().0, tally.wilson().1]
            .map(Cell::from)
            .into()
    }

    fn describe(&self, index: usize) -> String {
        let tally = self.tallies[index];
        let [share, low, high] = [tally.share(), tally.wilson().0, tally.wilson().1].map(|chance| percent(chance, 3));
        format!("After {} the estimate is {share}, with a band from {low} to {high}", counted(tally.trials, "bag"))
    }

    fn current(&self) -> usize {
        self.tallies.len() - 1
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        self.plot(size).at(self.tallies[index].trials as f64, self.tallies[index].share())
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let (trials, _) = self.plot(size).values(at)?;
        Some(self.tallies.partition_point(|tally| (tally.trials as f64) < trials.round()).min(self.current()))
    }
}
