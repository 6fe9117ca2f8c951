//! The slower player's score under best play, against the number of peas.

use super::caption::{self, open_chance};
use crate::jobs::{BestScores, JobResult};
use crate::plot::{ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged};
use crate::puzzles::race::Player;
use crate::t;
use crate::text::plain;

#[derive(Clone, PartialEq)]
pub struct WorthCurve {
    pub scores: JobResult<BestScores>,
    /// Of the reader's race.
    pub peas: u32,
}

impl WorthCurve {
    /// A, if the speeds are equal.
    pub fn slower(&self) -> Player {
        let [a, b] = self.scores.job.speeds;
        if b < a { Player::B } else { Player::A }
    }

    pub fn span(&self) -> u32 {
        self.scores.job.span
    }

    /// The slower player's.
    pub fn score(&self, peas: u32) -> f64 {
        self.slower().share_of(self.scores[peas as usize - 1])
    }

    fn plot(&self, size: Point) -> Plot {
        let across = Scale::new(t!("race-axis-peas"), ScaleKind::Count, 0.0, self.span().into());
        let up = Scale::new(t!("race-axis-worth", who = self.slower().letter()), ScaleKind::Percent, 0.0, 0.55);
        Plot::new(size, across, up).with_subtitle(caption::speeds(self.scores.job.speeds))
    }
}

impl Figure for WorthCurve {
    fn file_name(&self) -> String {
        let [a, b] = self.scores.job.speeds.map(|speed| plain(speed, 4));
        format!("race-best-play-a{a}-b{b}-1-to-{}-peas", self.span())
    }

    fn summary(&self) -> String {
        let [first, last] = [1, self.span()].map(|peas| open_chance(self.score(peas)));
        t!("race-worth-summary", who = self.slower().letter(), first = first, last = last, span = self.span())
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &t!("race-worth"));
        let colour = [theme.player_a, theme.player_b][self.slower() as usize];
        series.dashed(vec![(0.0, 0.5), (plot.x.high, 0.5)], theme.muted, 1.5);
        series.line((1..=self.span()).map(|peas| (peas.into(), self.score(peas))).collect(), colour, 2.5);
        let mut entries = vec![
            (Swatch::Line(colour, 2.5), self.slower().letter().into()),
            (Swatch::Dashed(theme.muted), t!("race-legend-even")),
        ];
        if self.peas <= self.span() {
            series.pin((self.peas.into(), self.score(self.peas)));
            entries.push((Swatch::Pin, t!("race-legend-now")));
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["peas", "score_a", "score_b"]
    }

    fn row_count(&self) -> usize {
        self.scores.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        [index as f64 + 1.0, self.scores[index], 1.0 - self.scores[index]].map(DataCell::from).into()
    }

    fn current_row(&self) -> usize {
        self.peas.min(self.span()) as usize - 1
    }
}

impl Pointable for WorthCurve {
    /// The number of peas.
    type Spot = u32;

    fn spot_of_row(&self, index: usize) -> u32 {
        index as u32 + 1
    }

    fn locate(&self, size: Point, peas: u32) -> Option<Point> {
        (1..=self.span()).contains(&peas).then(|| self.plot(size).at(peas.into(), self.score(peas)))
    }

    fn pick(&self, size: Point, at: Point) -> Option<u32> {
        self.plot(size).values(at).map(|(peas, _)| (peas.round() as u32).max(1))
    }

    fn describe(&self, peas: u32) -> String {
        t!("race-worth-spot", peas = peas, who = self.slower().letter(), score = open_chance(self.score(peas)))
    }

    fn step(&self, peas: u32, step: ArrowStep) -> u32 {
        nudged(peas, step.along(), 1, self.span())
    }
}
