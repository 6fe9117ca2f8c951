//! The three bowls over time: one race's steps, over the rate model's straight lines.

use super::caption;
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged, thinned,
};
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::{Moment, longest_show};
use crate::t;
use crate::text::approx;
use plotters::style::text_anchor::HPos;

#[derive(Clone, PartialEq)]
pub struct Bowls {
    /// For a race that is played, with the shares that the grabs have come to.
    pub race: Race,
    pub is_played: bool,
    /// Not empty.
    pub moments: Vec<Moment>,
}

fn levels(moment: &Moment) -> [f64; 3] {
    [moment.centre, moment.bowls[0], moment.bowls[1]].map(f64::from)
}

impl Bowls {
    fn latest(&self) -> &Moment {
        &self.moments[self.current_row()]
    }

    /// Nobody knows the shares of a played race before its first grab.
    fn has_shares(&self) -> bool {
        !self.is_played || self.moments.len() > 1
    }

    fn plot(&self, size: Point) -> Plot {
        let [a, b, ..] = self.race.parameters().map(|value| value.to_f64());
        let peas = f64::from(self.race.peas());
        let show = longest_show(self.race.peas()) as f64 / (a + b);
        // The shares of a played race change with each grab, and the axis must not jump with them.
        let seconds = if self.is_played { Some(1.5 * peas / (a + b)) } else { self.race.seconds() };
        let end = seconds.map_or(show, |seconds| (seconds * 1.2).min(show)).max(self.latest().seconds * 1.06);
        let subtitle = match (self.has_shares(), self.is_played) {
            (false, _) => t!("race-bowls-unplayed"),
            (true, true) => t!("race-bowls-played", parameters = caption::parameters(&self.race)),
            (true, false) => caption::parameters(&self.race),
        };
        let across = Scale::new(t!("race-axis-seconds"), ScaleKind::Real, 0.0, end);
        Plot::new(size, across, Scale::new(t!("race-axis-peas"), ScaleKind::Count, 0.0, peas)).with_subtitle(subtitle)
    }

    fn staircase(&self, bowl: usize) -> Vec<Point> {
        let mut steps = Vec::new();
        let mut held = levels(&self.moments[0])[bowl];
        for moment in thinned(self.moments.len(), 400).into_iter().map(|index| &self.moments[index]) {
            steps.push((moment.seconds, held));
            held = levels(moment)[bowl];
            steps.push((moment.seconds, held));
        }
        steps
    }
}

impl Figure for Bowls {
    fn file_name(&self) -> String {
        format!("race-bowls-over-time-{}", caption::file_suffix(&self.race))
    }

    fn summary(&self) -> String {
        self.describe(self.current_row())
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let peas = f64::from(self.race.peas());
        let mut series = plot.draw(drawing, &t!("race-bowls-title"));
        let (seconds, [a, b]) = self.race.seconds().zip(self.race.final_bowls()).unwrap_or((f64::INFINITY, [0.0; 2]));
        let until = seconds.min(plot.x.high);
        let now = self.latest();
        let styles = [(theme.muted, 1.5, ""), (theme.player_a, 3.0, "A"), (theme.player_b, 2.0, "B")];
        for (bowl, (colour, width, name)) in styles.into_iter().enumerate() {
            let (first, last) = [(peas, 0.0), (0.0, a), (0.0, b)][bowl];
            if self.has_shares() {
                series.dashed(vec![(0.0, first), (until, first + (last - first) * until / seconds)], colour, 1.25);
            }
            series.line(self.staircase(bowl), colour, width);
            series.dot((now.seconds, levels(now)[bowl]), 3.5, colour);
            if now.grab.is_some() {
                let (across, down) = plot.at(now.seconds, levels(now)[bowl]);
                let is_ahead = (bowl == 1) == (now.bowls[0] >= now.bowls[1]);
                drawing.label(
                    name,
                    (across + 6.0, down + if is_ahead { -6.0 } else { 6.0 }),
                    HPos::Left,
                    theme.ink.into(),
                );
            }
        }
        let [centre, a, b] = styles.map(|(colour, width, _)| Swatch::Line(colour, width));
        let steady = (Swatch::Dashed(theme.ink), t!("race-legend-steady"));
        plot.legend(drawing, &[(a, "A".into()), (b, "B".into()), (centre, t!("race-legend-centre")), steady]);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["seconds", "centre", "bowl_a", "bowl_b"]
    }

    fn row_count(&self) -> usize {
        self.moments.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let [centre, a, b] = levels(&self.moments[index]);
        [self.moments[index].seconds, centre, a, b].map(DataCell::from).into()
    }

    fn current_row(&self) -> usize {
        self.moments.len() - 1
    }
}

impl Pointable for Bowls {
    /// How many grabs have been made.
    type Spot = usize;

    fn spot_of_row(&self, index: usize) -> usize {
        index
    }

    fn locate(&self, size: Point, grabs: usize) -> Option<Point> {
        self.moments.get(grabs).map(|moment| self.plot(size).at(moment.seconds, moment.bowls[0].into()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let (seconds, _) = self.plot(size).values(at)?;
        Some(self.moments.partition_point(|moment| moment.seconds <= seconds).max(1) - 1)
    }

    fn describe(&self, grabs: usize) -> String {
        let Moment { seconds, centre, bowls: [a, b], .. } = self.moments[grabs];
        t!("race-bowls-spot", seconds = approx(seconds), a = a, b = b, centre = centre)
    }

    fn step(&self, grabs: usize, step: ArrowStep) -> usize {
        nudged(grabs as u32, step.along(), 0, self.current_row() as u32) as usize
    }
}
