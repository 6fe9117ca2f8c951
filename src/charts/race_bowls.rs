//! The three bowls over time: one race's steps, over the rate model's straight lines.

use super::legend::{Swatch, legend};
use super::plot::{Plot, thinned};
use super::scale::{Kind, Scale};
use super::{Cell, Figure, Point, Sheet};
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::{Moment, longest_show};
use crate::text::approx;
use plotters::style::text_anchor::HPos;

pub struct RaceBowls {
    pub race: Race,
    /// Not empty.
    pub moments: Vec<Moment>,
}

fn levels(moment: &Moment) -> [f64; 3] {
    [moment.centre, moment.bowls[0], moment.bowls[1]].map(f64::from)
}

impl RaceBowls {
    fn plot(&self, size: Point) -> Plot {
        let [a, b, ..] = self.race.parameters().map(|value| value.to_f64());
        let show = longest_show(self.race.peas()) as f64 / (a + b);
        let expected = self.race.seconds().map_or(show, |seconds| (seconds * 1.2).min(show));
        let end = expected.max(self.moments[self.current()].seconds * 1.06);
        Plot::new(
            size,
            Scale::new("Seconds", Kind::Real, 0.0, end),
            Scale::new("Peas", Kind::Count, 0.0, self.race.peas().into()),
        )
    }
}

impl Figure for RaceBowls {
    fn file_name(&self) -> String {
        format!("race-bowls-over-time-{}", super::race_scores::file_suffix(&self.race))
    }

    fn summary(&self) -> String {
        self.describe(self.current()) + "."
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme, peas) = (self.plot(sheet.size), sheet.theme, f64::from(self.race.peas()));
        plot.draw(sheet, &super::race_scores::titled("The bowls", &self.race));
        let (seconds, [a, b]) = self.race.seconds().zip(self.race.final_bowls()).unwrap_or((f64::INFINITY, [0.0; 2]));
        let until = seconds.min(plot.x.high);
        let shown = thinned(self.moments.len(), 400);
        let now = &self.moments[self.current()];
        let styles = [(theme.muted, 1.5, ""), (theme.player_a, 3.0, "A"), (theme.player_b, 2.0, "B")];
        for (bowl, (colour, width, name)) in styles.into_iter().enumerate() {
            let (first, last) = [(peas, 0.0), (0.0, a), (0.0, b)][bowl];
            let steady = [plot.at(0.0, first), plot.at(until, first + (last - first) * until / seconds)];
            sheet.dashed(&steady, colour.into(), 1.25);
            let (mut steps, mut held) = (Vec::new(), first);
            for moment in shown.iter().map(|&index| &self.moments[index]) {
                steps.push(plot.at(moment.seconds, held));
                held = levels(moment)[bowl];
                steps.push(plot.at(moment.seconds, held));
            }
            sheet.line(&steps, colour.into(), width);
            let (across, down) = plot.at(now.seconds, held);
            sheet.dot((across, down), 3.5, colour);
            let is_ahead = (bowl == 1) == (now.bowls[0] >= now.bowls[1]);
            if now.grab.is_some() {
                sheet.label(
                    name,
                    (across + 6.0, down + if is_ahead { -6.0 } else { 6.0 }),
                    HPos::Left,
                    theme.ink.into(),
                );
            }
        }
        let [centre, a, b] = styles.map(|(colour, width, _)| Swatch::Line(colour, width));
        legend(sheet, &[(a, "A"), (b, "B"), (centre, "centre"), (Swatch::Dashed(theme.ink), "at steady rates")]);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["seconds", "centre", "bowl_a", "bowl_b"]
    }

    fn row_count(&self) -> usize {
        self.moments.len()
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let [centre, a, b] = levels(&self.moments[index]);
        [self.moments[index].seconds, centre, a, b].map(Cell::from).into()
    }

    fn describe(&self, index: usize) -> String {
        let Moment { seconds, centre, bowls: [a, b], .. } = self.moments[index];
        format!("After {} seconds A has {a}, B has {b} and the centre has {centre}", approx(seconds))
    }

    fn current(&self) -> usize {
        self.moments.len() - 1
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        self.plot(size).at(self.moments[index].seconds, self.moments[index].bowls[0].into())
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let (seconds, _) = self.plot(size).values(at)?;
        Some(self.moments.partition_point(|moment| moment.seconds <= seconds).max(1) - 1)
    }
}
