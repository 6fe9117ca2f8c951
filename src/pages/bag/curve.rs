//! The chance of ending on milk against the dark count, under both rules.

use crate::figures::heatmap::describe_bag;
use crate::jobs::{Answer, BagCurves};
use crate::plot::{Cell, Drawing, Figure, Kind, Plot, Point, Pointable, Scale, Step, Swatch, nudged, thinned};
use crate::puzzles::bag::{Rule, odds};
use crate::t;
use crate::text::percent;

#[derive(Clone, PartialEq)]
pub struct Curve {
    pub curves: Answer<BagCurves>,
    /// Of the reader's bag.
    pub dark: u32,
    pub rule: Rule,
}

impl Curve {
    fn milk(&self) -> u32 {
        self.curves.job.milk
    }

    fn span(&self) -> u32 {
        self.curves.job.span
    }

    fn chance(&self, dark: u32) -> f64 {
        self.curves.under(self.rule)[dark as usize - 1]
    }

    /// Where the curve flattens. Under `restart` it is flat from the start.
    fn level(&self) -> Option<f64> {
        odds::level(self.milk()).filter(|_| self.rule == Rule::Match)
    }

    fn plot(&self, size: Point) -> Plot {
        // Each curve only falls, so its ends bound it.
        let ends = |rule| [self.curves.under(rule)[0], self.curves.under(rule)[self.span() as usize - 1]];
        let bounds = [ends(Rule::Match), ends(Rule::Restart)].into_iter().flatten().chain(self.level());
        let (low, high) = bounds.fold((1.0, 0.0), |(low, high): Point, chance| (low.min(chance), high.max(chance)));
        let padding = ((high - low) * 0.1).max(0.004);
        Plot::new(
            size,
            Scale::new(t!("bag-axis-dark"), Kind::Count, 0.0, self.span().into()),
            Scale::new(t!("bag-axis-chance"), Kind::Percent, (low - padding).max(0.0), high + padding),
        )
    }

    fn points(&self, rule: Rule) -> Vec<Point> {
        // The curve bends at its start, so those points are all kept.
        let later = thinned(self.row_count(), 600).into_iter().filter(|&index| index >= 100);
        let indices = (0..self.row_count().min(100)).chain(later);
        indices.map(|index| (index as f64 + 1.0, self.curves.under(rule)[index])).collect()
    }
}

impl Figure for Curve {
    fn file_name(&self) -> String {
        format!("bag-curve-{}-milk-1-to-{}-dark", self.milk(), self.span())
    }

    fn summary(&self) -> String {
        let (milk, span) = (self.milk(), self.span());
        let [first, last] = [1, span].map(|dark| percent(self.chance(dark), 2));
        match self.level().map(|level| percent(level, 1)) {
            Some(level) => t!("bag-curve-levels", milk = milk, span = span, first = first, last = last, level = level),
            None => t!("bag-curve-summary", milk = milk, span = span, first = first, last = last),
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let (plot, theme) = (self.plot(drawing.size), drawing.theme);
        let mut series = plot.draw(drawing, &t!("bag-curve-title", milk = self.milk()));
        let other = if self.rule == Rule::Match { Rule::Restart } else { Rule::Match };
        let name = |rule: Rule| t!("bag-rule-name", rule = rule.to_string());
        let mut entries =
            vec![(Swatch::Line(theme.accent, 2.5), name(self.rule)), (Swatch::Dashed(theme.muted), name(other))];
        series.dashed(self.points(other), theme.muted, 1.5);
        if let Some(level) = self.level() {
            series.line(vec![(0.0, level), (plot.x.high, level)], theme.player_b, 1.25);
            entries.push((Swatch::Line(theme.player_b, 1.25), t!("bag-curve-level", level = percent(level, 1))));
        }
        series.line(self.points(self.rule), theme.accent, 2.5);
        if (1..=self.span()).contains(&self.dark) {
            series.pin((self.dark.into(), self.chance(self.dark)));
            entries.push((Swatch::Pin, t!("bag-curve-yours")));
        } else {
            drawing.tag(&t!("bag-off-chart"), (plot.rect.left + plot.rect.width / 2.0, plot.rect.top + 18.0));
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["milk", "dark", "chance_match", "chance_restart"]
    }

    fn row_count(&self) -> usize {
        self.span() as usize
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let [matching, restarting] = [Rule::Match, Rule::Restart].map(|rule| self.curves.under(rule)[index]);
        [self.milk().into(), index as f64 + 1.0, matching, restarting].map(Cell::from).into()
    }

    fn current_row(&self) -> usize {
        self.dark.clamp(1, self.span()) as usize - 1
    }
}

impl Pointable for Curve {
    /// The dark count.
    type Spot = u32;

    fn spot_of_row(&self, index: usize) -> u32 {
        index as u32 + 1
    }

    fn locate(&self, size: Point, dark: u32) -> Option<Point> {
        (1..=self.span()).contains(&dark).then(|| self.plot(size).at(dark.into(), self.chance(dark)))
    }

    fn pick(&self, size: Point, at: Point) -> Option<u32> {
        self.plot(size).values(at).map(|(dark, _)| (dark.round() as u32).max(1))
    }

    fn describe(&self, dark: u32) -> String {
        describe_bag(self.milk(), dark, self.chance(dark))
    }

    fn step(&self, dark: u32, step: Step) -> u32 {
        nudged(dark, step.along(), 1, self.span())
    }
}
