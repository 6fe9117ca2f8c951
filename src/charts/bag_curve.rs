//! The chance of ending on milk against the dark count, under both rules.

use super::legend::{Swatch, legend};
use super::plot::{Plot, thinned};
use super::scale::{Kind, Scale};
use super::{Cell, Figure, Point, Sheet};
use crate::jobs::Output;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::{grouped, percent};
use std::sync::Arc;

pub struct BagCurve {
    pub bag: Bag,
    pub rule: Rule,
    /// The reply to `Request::BagCurves`.
    pub curves: Arc<Output>,
}

impl BagCurve {
    fn curve(&self, rule: Rule) -> &[f64] {
        let (matching, restarting) = self.curves.numbers().split_at(self.row_count());
        if rule == Rule::Match { matching } else { restarting }
    }

    fn plot(&self, size: Point) -> Plot {
        let widen = |(low, high): (f64, f64), &chance: &f64| (low.min(chance), high.max(chance));
        let (low, high) = self.curves.numbers().iter().fold((1.0, 0.0), widen);
        let padding = ((high - low) * 0.1).max(0.004);
        Plot::new(
            size,
            Scale::new("Dark chocolates", Kind::Count, 0.0, self.row_count() as f64),
            Scale::new("Ends on milk (%)", Kind::Percent, (low - padding).max(0.0), high + padding),
        )
    }
}

impl Figure for BagCurve {
    fn file_name(&self) -> String {
        format!("bag-curve-{}-milk-1-to-{}-dark", self.bag.milk(), self.row_count())
    }

    fn summary(&self) -> String {
        let curve = self.curve(self.rule);
        format!(
            "With {} milk, under the {} rule, the chance of ending on milk is {} at 1 dark and {} at {} dark.",
            grouped(self.bag.milk()),
            self.rule,
            percent(curve[0], 2),
            percent(curve[curve.len() - 1], 2),
            grouped(curve.len() as u64)
        )
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme) = (self.plot(sheet.size), sheet.theme);
        plot.draw(sheet, &format!("{} milk, and more and more dark", grouped(self.bag.milk())));
        let other = if self.rule == Rule::Match { Rule::Restart } else { Rule::Match };
        // The curve bends at its start, so those points are all kept.
        let mut indices: Vec<usize> = (0..self.row_count().min(100)).collect();
        indices.extend(thinned(self.row_count(), 600).into_iter().filter(|&index| index >= 100));
        let line = |rule: Rule| -> Vec<Point> {
            indices.iter().map(|&index| plot.at(index as f64 + 1.0, self.curve(rule)[index])).collect()
        };
        sheet.dashed(&line(other), theme.muted.into(), 1.5);
        sheet.line(&line(self.rule), theme.accent.into(), 2.5);
        let is_on_chart = (1..=self.row_count()).contains(&(self.bag.dark() as usize));
        if is_on_chart {
            sheet.pin(self.locate(sheet.size, self.current()));
        }
        legend(
            sheet,
            &[
                (Swatch::Line(theme.accent, 2.5), &self.rule.to_string()),
                (Swatch::Dashed(theme.muted), &other.to_string()),
                (Swatch::Pin, if is_on_chart { "your bag" } else { "your bag is off the chart" }),
            ],
        );
    }

    fn columns(&self) -> &'static [&'static str] {
        &["milk", "dark", "chance_match", "chance_restart"]
    }

    fn row_count(&self) -> usize {
        self.curves.numbers().len() / 2
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let [matching, restarting] = [Rule::Match, Rule::Restart].map(|rule| self.curve(rule)[index]);
        [self.bag.milk().into(), index as f64 + 1.0, matching, restarting].map(Cell::from).into()
    }

    fn describe(&self, index: usize) -> String {
        super::bag_heatmap::describe_bag(self.bag.milk(), index as u32 + 1, self.curve(self.rule)[index])
    }

    fn current(&self) -> usize {
        (self.bag.dark() as usize).clamp(1, self.row_count()) - 1
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        self.plot(size).at(index as f64 + 1.0, self.curve(self.rule)[index])
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        self.plot(size).values(at).map(|(dark, _)| (dark.round() as usize).max(1) - 1)
    }
}
