//! The spread of final scores with whole peas.

use super::legend::{Swatch, legend};
use super::plot::Plot;
use super::scale::{Kind, Scale};
use super::{Cell, Figure, Point, Sheet};
use crate::jobs::Output;
use crate::puzzles::race::{Odds, Race};
use crate::text::{approx, counted, grouped, percent};
use plotters::style::text_anchor::HPos;
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub struct RaceScores {
    pub race: Race,
    /// The reply to `Request::RaceScores`, for a race that ends.
    pub scores: Arc<Output>,
}

pub(super) fn file_suffix(race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| crate::text::rounded(value.to_f64(), 4));
    format!("a{a}-b{b}-p{p}-q{q}-{}-peas", race.peas())
}

/// A title that says which race it is, so that a saved chart stands alone.
pub(super) fn titled(name: &str, race: &Race) -> String {
    let [a, b, p, q] = race.parameters().map(|value| approx(value.to_f64()));
    format!("{name}: a = {a}, b = {b}, p = {p}, q = {q}")
}

impl RaceScores {
    fn chances(&self) -> &[f64] {
        self.scores.numbers()
    }

    fn steady_score(&self) -> f64 {
        self.race.final_bowls().map_or(0.0, |bowls| bowls[0])
    }

    /// All scores of a short race; of a long one, those worth a pixel, the tie and the steady score.
    fn shown(&self) -> RangeInclusive<usize> {
        let (chances, peas) = (self.chances(), self.row_count() - 1);
        let least = if peas > 60 { chances[self.current()] / 2000.0 } else { 0.0 };
        let visible = |chance: &f64| *chance >= least;
        let steady = self.steady_score().round() as usize;
        let first = chances.iter().position(visible).unwrap_or(0).min(peas * 48 / 100).min(steady);
        first..=chances.iter().rposition(visible).unwrap_or(peas).max(peas * 52 / 100).max(steady)
    }

    fn plot(&self, size: Point) -> Plot {
        let shown = self.shown();
        Plot::new(
            size,
            Scale::new(
                "Peas in A’s bowl at the end",
                Kind::Count,
                *shown.start() as f64 - 0.5,
                *shown.end() as f64 + 0.5,
            ),
            Scale::new("Chance (%)", Kind::Percent, 0.0, (self.chances()[self.current()] * 1.18).min(1.0)),
        )
    }
}

impl Figure for RaceScores {
    fn file_name(&self) -> String {
        format!("race-final-scores-{}", file_suffix(&self.race))
    }

    fn summary(&self) -> String {
        format!(
            "A most often ends with {} of {}, against {} at steady rates, and wins {} of the time.",
            grouped(self.current() as u32),
            counted(self.race.peas(), "pea"),
            approx(self.steady_score()),
            percent(Odds::from_scores(self.chances()).a, 1)
        )
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme, peas) = (self.plot(sheet.size), sheet.theme, self.row_count() - 1);
        plot.draw(sheet, &titled("Final scores", &self.race));
        let half_width = if self.shown().count() as f64 * 5.0 < plot.rect.width { 0.42 } else { 0.5 };
        for (result, colour) in
            [(Ordering::Less, theme.player_b), (Ordering::Equal, theme.ink), (Ordering::Greater, theme.player_a)]
        {
            let mut outline = Vec::new();
            for score in self.shown().filter(|score| (2 * score).cmp(&peas) == result) {
                let (left, right, chance) =
                    (score as f64 - half_width, score as f64 + half_width, self.chances()[score]);
                outline
                    .extend([(left, 0.0), (left, chance), (right, chance), (right, 0.0)].map(|(x, y)| plot.at(x, y)));
            }
            sheet.fill(&outline, colour.into());
        }
        let (foot, top) = (plot.at(self.steady_score(), plot.y.low), plot.rect.top + 9.0);
        // It stops short of the labels, which it would otherwise cross in a one-sided race.
        sheet.dashed(&[foot, (foot.0, top + 9.0)], theme.ink.into(), 1.5);
        sheet.label("← B wins", (plot.rect.left + 6.0, top), HPos::Left, theme.ink.into());
        sheet.label("A wins →", (plot.rect.right() - 4.0, top), HPos::Right, theme.ink.into());
        let [b, tie, a] = [theme.player_b, theme.ink, theme.player_a].map(|colour| Swatch::Block(colour.into()));
        legend(sheet, &[(b, "B"), (tie, "tie"), (a, "A"), (Swatch::Dashed(theme.ink), "at steady rates")]);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["bowl_a", "bowl_b", "chance"]
    }

    fn row_count(&self) -> usize {
        self.chances().len()
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        [index as f64, (self.row_count() - 1 - index) as f64, self.chances()[index]].map(Cell::from).into()
    }

    fn describe(&self, index: usize) -> String {
        format!("A {index}, B {}: {}", self.row_count() - 1 - index, percent(self.chances()[index], 2))
    }

    /// The likeliest score.
    fn current(&self) -> usize {
        let chances = self.chances();
        (0..chances.len()).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0)
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        self.plot(size).at(index as f64, self.chances()[index])
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        self.plot(size).values(at).map(|(score, _)| (score.round() as usize).min(self.row_count() - 1))
    }
}
