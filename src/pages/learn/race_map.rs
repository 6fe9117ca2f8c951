//! Finished races on the square of shares, with or without the line on which they would tie at steady rates.

use super::run::Run;
use crate::figures::regions::Regions;
use crate::plot::{ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged};
use crate::puzzles::race::Verdict;
use crate::t;
use crate::text::percent;

/// Whose races they are.
#[derive(Clone, Copy, PartialEq)]
pub enum Racers {
    Yours,
    Examples,
    Crowd { peas: u32 },
}

#[derive(Clone, PartialEq)]
pub struct RaceMap {
    pub subject: Racers,
    /// The computer's speed, in tenths of the reader's.
    pub speed: u32,
    pub runs: Vec<Run>,
    pub shows_line: bool,
}

fn plot(size: Point) -> Plot {
    let share = |name| Scale::new(name, ScaleKind::Percent, 0.0, 1.0);
    Plot::new(size, share(t!("learn-map-across")), share(t!("learn-map-up")))
}

impl RaceMap {
    fn title(&self) -> String {
        let ratio = f64::from(self.speed) / 10.0;
        match self.subject {
            Racers::Yours => t!("learn-map-yours", ratio = ratio),
            Racers::Examples => t!("learn-map-examples", ratio = ratio),
            Racers::Crowd { peas } => t!("learn-map-crowd", peas = peas),
        }
    }

    fn count(&self, winner: Verdict) -> usize {
        self.runs.iter().filter(|run| run.winner() == winner).count()
    }

    fn draw_run(&self, drawing: &Drawing, run: &Run, at: Point) {
        let theme = drawing.theme;
        let radius = if self.runs.len() > 30 { 3.8 } else { 7.0 };
        if self.shows_line && run.is_upset() {
            drawing.dot(at, radius + 4.0, theme.ink);
            drawing.dot(at, radius + 2.5, theme.paper);
        }
        match run.winner() {
            Verdict::A => drawing.dot(at, radius, theme.player_a),
            Verdict::B => {
                let corners = [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)];
                drawing.fill(
                    &corners.map(|(right, down)| (at.0 + right * radius, at.1 + down * radius)),
                    theme.player_b.into(),
                );
            }
            _ => drawing.dot(at, radius * 0.7, theme.muted),
        }
    }
}

impl Figure for RaceMap {
    fn file_name(&self) -> String {
        format!("race-{}-results", self.runs.len())
    }

    fn summary(&self) -> String {
        let [won, lost, tied] = [Verdict::A, Verdict::B, Verdict::Tie].map(|winner| self.count(winner));
        t!("learn-map-summary", title = self.title(), won = won, lost = lost, tied = tied)
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &self.title());
        let mut entries = vec![
            (Swatch::Dot(theme.player_a), t!("learn-map-won")),
            (Swatch::Block(theme.player_b.into()), t!("learn-map-lost")),
        ];
        entries.extend((self.count(Verdict::Tie) > 0).then(|| (Swatch::Dot(theme.muted), t!("learn-map-tied"))));
        if self.shows_line {
            let regions = Regions::at(f64::from(self.speed) / 10.0);
            regions.shade(&mut series, theme);
            regions.draw_tie_line(&mut series);
            entries.extend(regions.tie_line.map(|_| (Swatch::Line(theme.ink, 2.0), t!("learn-map-line"))));
            entries.extend(self.runs.iter().any(Run::is_upset).then(|| (Swatch::Pin, t!("learn-map-upset"))));
        }
        for run in &self.runs {
            let (p, q) = run.shares();
            self.draw_run(drawing, run, plot.at(p, q));
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["your_steals", "your_grabs", "its_steals", "its_grabs", "your_peas", "its_peas"]
    }

    fn row_count(&self) -> usize {
        self.runs.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let Run { records: [yours, its], bowls, .. } = self.runs[index];
        [yours.0, yours.1, its.0, its.1, bowls[0], bowls[1]].map(|count| DataCell::Number(count.into())).into()
    }

    fn current_row(&self) -> usize {
        0
    }
}

impl Pointable for RaceMap {
    /// The speed of a map, and a race's number on it.
    type Spot = (u32, usize);

    fn spot_of_row(&self, index: usize) -> Self::Spot {
        (self.speed, index)
    }

    fn locate(&self, size: Point, (speed, index): Self::Spot) -> Option<Point> {
        let (p, q) = self.runs.get(index).filter(|_| speed == self.speed)?.shares();
        Some(plot(size).at(p, q))
    }

    fn pick(&self, size: Point, at: Point) -> Option<Self::Spot> {
        let (p, q) = plot(size).values(at)?;
        let distance = |index: &usize| (self.runs[*index].shares().0 - p).hypot(self.runs[*index].shares().1 - q);
        (0..self.runs.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|index| self.spot_of_row(index))
    }

    fn describe(&self, (_, index): Self::Spot) -> String {
        let run = &self.runs[index];
        let (p, q) = self.runs[index].shares();
        t!("learn-map-spot", p = percent(p, 0), q = percent(q, 0), yours = run.bowls[0], its = run.bowls[1])
    }

    fn step(&self, (_, index): Self::Spot, step: ArrowStep) -> Self::Spot {
        self.spot_of_row(nudged(index as u32, step.along(), 0, self.runs.len() as u32 - 1) as usize)
    }
}
