//! The chance of ending on milk against the dark count, on an axis that stands still.

use crate::figures::heatmap::describe_bag;
use crate::jobs::{BagCurves, JobResult};
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Series, blend, nudged, thinned,
};
use crate::puzzles::bag::{Rule, odds};
use crate::t;
use crate::text::percent;
use plotters::style::text_anchor::HPos;
use plotters::style::{Color, RGBColor};

/// The milk counts of the faint lines, which a drag carries the reader's own past.
pub const GUIDES: [u32; 4] = [1, 2, 5, 20];
/// Every mixed bag is this near to a half.
const NEAR: f64 = 0.1;
/// In CSS pixels.
const LABEL_HEIGHT: f64 = 14.0;

#[derive(Clone, PartialEq)]
pub struct Curve {
    pub curves: JobResult<BagCurves>,
    /// Of the reader's bag.
    pub dark: u32,
    pub rule: Rule,
    /// Those of other milk counts over the same span. Where their labels would clash, the earlier has one.
    pub guides: Vec<JobResult<BagCurves>>,
    /// From 0, for an axis of 40% to 60%, to 1, for 0% to 100%.
    pub zoomed_out: f64,
}

impl Curve {
    /// Near, and with no guides.
    pub fn new(curves: JobResult<BagCurves>, dark: u32, rule: Rule) -> Self {
        Self { curves, dark, rule, guides: Vec::new(), zoomed_out: 0.0 }
    }

    fn milk(&self) -> u32 {
        self.curves.job.milk
    }

    fn span(&self) -> u32 {
        self.curves.job.span
    }

    fn chance(&self, dark: u32) -> f64 {
        self.curves.under(self.rule)[dark as usize - 1]
    }

    /// Of a bag on any of the lines.
    fn chance_of(&self, [milk, dark]: [u32; 2]) -> Option<f64> {
        let line = [&self.curves].into_iter().chain(&self.guides).find(|line| line.job.milk == milk)?;
        line.under(self.rule).get(dark.checked_sub(1)? as usize).copied()
    }

    /// The chance if nothing were put back, which is most people's guess.
    fn plain_chance(&self, dark: u32) -> f64 {
        f64::from(self.milk()) / f64::from(self.milk() + dark)
    }

    fn plot(&self, size: Point) -> Plot {
        let eased = self.zoomed_out * self.zoomed_out * (3.0 - 2.0 * self.zoomed_out);
        let reach = NEAR + (0.5 - NEAR) * eased;
        let dark = Scale::new(t!("bag-axis-dark"), ScaleKind::Count, 0.0, self.span().into());
        Plot::new(size, dark, Scale::new(t!("bag-axis-chance"), ScaleKind::Percent, 0.5 - reach, 0.5 + reach))
            .with_end_labels()
    }

    /// Those that the axis holds.
    fn points(&self, plot: &Plot, chance: &dyn Fn(u32) -> f64) -> Vec<Point> {
        // A curve bends at its start, so those points are all kept.
        let later = thinned(self.row_count(), 200).into_iter().filter(|&index| index >= 100);
        let counts = (0..self.row_count().min(100)).chain(later).map(|index| index as u32 + 1);
        counts
            .map(|dark| (dark.into(), chance(dark)))
            .filter(|(_, chance)| (plot.y.low..=plot.y.high).contains(chance))
            .collect()
    }

    fn title(&self) -> String {
        match (self.milk(), self.zoomed_out > 0.5, self.rule) {
            (0, ..) => t!("bag-curve-title-no-milk"),
            (_, true, _) => t!("bag-curve-title-far"),
            (.., Rule::Match) => t!("bag-curve-title"),
            (.., Rule::Restart) => t!("bag-curve-title-restart"),
        }
    }

    /// Each is labelled at its end, unless another label is there.
    fn draw_lines(&self, drawing: &Drawing, plot: &Plot, series: &mut Series) {
        let theme = drawing.theme;
        let mut labelled: Vec<f64> = Vec::new();
        let mut label = |line: &JobResult<BagCurves>, colour: RGBColor| {
            let (across, down) = plot.at(plot.x.high, line.under(self.rule)[self.row_count() - 1]);
            if labelled.iter().all(|other| (other - down).abs() >= LABEL_HEIGHT) {
                labelled.push(down);
                drawing.label(
                    &t!("bag-curve-line", milk = line.job.milk),
                    (across + 5.0, down),
                    HPos::Left,
                    colour.into(),
                );
            }
        };
        for guide in &self.guides {
            let points = self.points(plot, &|dark| guide.under(self.rule)[dark as usize - 1]);
            series.line(points, blend(theme.muted, theme.paper, 0.55), 1.25);
        }
        label(&self.curves, theme.accent);
        self.guides.iter().for_each(|guide| label(guide, theme.muted));
        series.line(self.points(plot, &|dark| self.chance(dark)), theme.accent, 3.0);
    }

    /// The reader's bag on the line, and once the axis has room for it, on the plain bag's line too.
    fn draw_bag(&self, drawing: &Drawing, plot: &Plot, series: &mut Series) {
        let theme = drawing.theme;
        let dark = f64::from(self.dark);
        let chance = self.chance(self.dark);
        let plain = self.plain_chance(self.dark);
        let label = |words: String, chance: f64, is_above: bool, colour: RGBColor| {
            let (across, down) = plot.at(dark, chance);
            let left = (across + 6.0).min(plot.rect.right() - drawing.slip_width(&words)).max(plot.rect.left + 2.0);
            let down = (down + if is_above { -17.0 } else { 17.0 }).min(plot.rect.bottom() - 9.0);
            drawing.slip(&words, (left, down), colour, theme.paper.mix(0.85));
        };
        let is_far = self.zoomed_out == 1.0 && self.milk() > 0;
        // The labels go between the two marks, or outside them where they are close.
        let is_above = |own: f64, other: f64| (own < other) != ((own - other).abs() < 0.22);
        // An even bag has both marks in one place.
        let lower = plain - 1e-9;
        if is_far {
            series.line(vec![(dark, chance), (dark, plain)], theme.ink, 1.0);
            series.dot((dark, plain), 4.0, theme.player_b);
            label(t!("bag-curve-plain", chance = percent(plain, 0)), plain, is_above(lower, chance), theme.player_b);
        }
        label(
            t!("bag-curve-yours", chance = percent(chance, 2)),
            chance,
            !is_far || is_above(chance, lower),
            theme.ink,
        );
        series.pin((dark, chance));
    }
}

impl Figure for Curve {
    fn file_name(&self) -> String {
        format!("bag-curve-{}-milk-1-to-{}-dark", self.milk(), self.span())
    }

    fn summary(&self) -> String {
        let milk = self.milk();
        let span = self.span();
        let [first, last] = [1, span].map(|dark| percent(self.chance(dark), 2));
        // Under `restart` it is flat from the start.
        let own = match odds::level(milk).filter(|_| self.rule == Rule::Match).map(|level| percent(level, 1)) {
            Some(level) => t!("bag-curve-levels", milk = milk, span = span, first = first, last = last, level = level),
            None => t!("bag-curve-summary", milk = milk, span = span, first = first, last = last),
        };
        if self.zoomed_out < 1.0 || milk == 0 {
            return own;
        }
        let [first, last] = [1, span].map(|dark| percent(self.plain_chance(dark), 2));
        t!("two-sentences", first = own, second = t!("bag-curve-plain-summary", first = first, last = last))
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &self.title());
        series.line(vec![(0.0, 0.5), (plot.x.high, 0.5)], theme.muted, 1.0);
        if self.zoomed_out > 0.0 && self.milk() > 0 {
            series.line(self.points(&plot, &|dark| self.plain_chance(dark)), theme.player_b, 2.0);
        }
        self.draw_lines(drawing, &plot, &mut series);
        if (1..=self.span()).contains(&self.dark) {
            self.draw_bag(drawing, &plot, &mut series);
        } else {
            drawing.tag(&t!("bag-off-chart"), (plot.rect.left + plot.rect.width / 2.0, plot.rect.top + 18.0));
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["milk", "dark", "chance_match", "chance_restart"]
    }

    fn row_count(&self) -> usize {
        self.span() as usize
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let [matching, restarting] = [Rule::Match, Rule::Restart].map(|rule| self.curves.under(rule)[index]);
        [self.milk().into(), index as f64 + 1.0, matching, restarting].map(DataCell::from).into()
    }

    fn current_row(&self) -> usize {
        self.dark.clamp(1, self.span()) as usize - 1
    }
}

impl Pointable for Curve {
    /// The milk and dark counts, as on the heatmap.
    type Spot = [u32; 2];

    fn spot_of_row(&self, index: usize) -> [u32; 2] {
        [self.milk(), index as u32 + 1]
    }

    fn locate(&self, size: Point, bag: [u32; 2]) -> Option<Point> {
        Some(self.plot(size).at(bag[1].into(), self.chance_of(bag)?))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u32; 2]> {
        self.plot(size).values(at).map(|(dark, _)| [self.milk(), (dark.round() as u32).max(1)])
    }

    fn describe(&self, bag: [u32; 2]) -> String {
        self.chance_of(bag).map(|chance| describe_bag(bag[0], bag[1], chance)).unwrap_or_default()
    }

    fn step(&self, [_, dark]: [u32; 2], step: ArrowStep) -> [u32; 2] {
        [self.milk(), nudged(dark, step.along(), 1, self.span())]
    }
}
