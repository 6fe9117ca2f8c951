//! The spread of final scores with whole peas.

use super::caption;
use crate::plot::{ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged};
use crate::puzzles::race::{Odds, Race};
use crate::t;
use crate::text::{approx, percent, percents};
use plotters::style::text_anchor::HPos;
use std::cmp::Ordering;
use std::ops::RangeInclusive;

#[derive(Clone, PartialEq)]
pub struct Scores {
    pub race: Race,
    /// Of each final count in A's bowl. Empty for a race that never ends.
    pub chances: Vec<f64>,
}

impl Scores {
    fn peas(&self) -> usize {
        self.race.peas() as usize
    }

    fn steady_score(&self) -> f64 {
        self.race.final_bowls().map_or(0.0, |bowls| bowls[0])
    }

    fn greatest_chance(&self) -> f64 {
        self.chances.get(self.current_row()).copied().unwrap_or(1.0)
    }

    /// All scores of a short race; of a long one, those worth a pixel, the tie and the steady score.
    fn shown(&self) -> RangeInclusive<usize> {
        let peas = self.peas();
        let least = if peas > 60 { self.greatest_chance() / 2000.0 } else { 0.0 };
        let visible = |chance: &f64| *chance >= least;
        let steady = self.steady_score().round() as usize;
        let first = self.chances.iter().position(visible).unwrap_or(0).min(peas * 48 / 100).min(steady);
        first..=self.chances.iter().rposition(visible).unwrap_or(peas).max(peas * 52 / 100).max(steady)
    }

    fn plot(&self, size: Point) -> Plot {
        let (first, last) = self.shown().into_inner();
        let across = Scale::new(t!("race-axis-score"), ScaleKind::Count, first as f64 - 0.5, last as f64 + 0.5);
        let up = Scale::new(t!("race-axis-chance"), ScaleKind::Percent, 0.0, (self.greatest_chance() * 1.18).min(1.0));
        Plot::new(size, across, up).with_subtitle(caption::parameters(&self.race))
    }
}

impl Figure for Scores {
    fn file_name(&self) -> String {
        format!("race-final-scores-{}", caption::file_suffix(&self.race))
    }

    fn summary(&self) -> String {
        if self.chances.is_empty() {
            return t!("race-scores-none");
        }
        let Odds { a, tie, b } = Odds::from_scores(&self.chances);
        let [wins, ..] = percents([a, tie, b]);
        let steady = approx(self.steady_score());
        t!("race-scores-summary", likeliest = self.current_row(), peas = self.peas(), steady = steady, wins = wins)
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &t!("race-scores-title"));
        if self.chances.is_empty() {
            return drawing.tag(&t!("race-never-ends"), plot.at(self.peas() as f64 / 2.0, 0.5));
        }
        // Thin bars overlap a little, or hairlines of paper would show between them.
        let width = if self.shown().count() as f64 * 5.0 < plot.rect.width { 0.84 } else { 1.3 };
        let results =
            [(Ordering::Less, theme.player_b), (Ordering::Greater, theme.player_a), (Ordering::Equal, theme.ink)];
        for (result, colour) in results {
            let scores = self.shown().filter(|score| (2 * score).cmp(&self.peas()) == result);
            series.bars(scores.map(|score| (score as f64, self.chances[score])).collect(), width, colour);
        }
        // It stops short of the labels, which it would otherwise cross in a one-sided race.
        let reach = plot.y.value(1.0 - 18.0 / plot.rect.height);
        series.dashed(vec![(self.steady_score(), 0.0), (self.steady_score(), reach)], theme.ink, 1.5);
        let top = plot.rect.top + 9.0;
        drawing.label(&t!("race-scores-b-side"), (plot.rect.left + 6.0, top), HPos::Left, theme.ink.into());
        drawing.label(&t!("race-scores-a-side"), (plot.rect.right() - 4.0, top), HPos::Right, theme.ink.into());
        let [b, a, tie] = results.map(|(_, colour)| Swatch::Block(colour.into()));
        let steady = (Swatch::Dashed(theme.ink), t!("race-legend-steady"));
        plot.legend(drawing, &[(b, "B".into()), (tie, t!("race-legend-tie")), (a, "A".into()), steady]);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["bowl_a", "bowl_b", "chance"]
    }

    fn row_count(&self) -> usize {
        self.chances.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        [index as f64, (self.peas() - index) as f64, self.chances[index]].map(DataCell::from).into()
    }

    /// The likeliest score.
    fn current_row(&self) -> usize {
        (0..self.chances.len()).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }
}

impl Pointable for Scores {
    /// The peas in A's bowl.
    type Spot = usize;

    fn spot_of_row(&self, index: usize) -> usize {
        index
    }

    fn locate(&self, size: Point, score: usize) -> Option<Point> {
        self.chances.get(score).map(|&chance| self.plot(size).at(score as f64, chance))
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let (score, _) = self.plot(size).values(at)?;
        Some((score.round() as usize).min(self.chances.len().checked_sub(1)?))
    }

    fn describe(&self, score: usize) -> String {
        t!("race-scores-spot", a = score, b = self.peas() - score, chance = percent(self.chances[score], 2))
    }

    fn step(&self, score: usize, step: ArrowStep) -> usize {
        nudged(score as u32, step.along(), 0, self.race.peas()) as usize
    }
}
