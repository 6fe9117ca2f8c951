//! Luck's spread: a dot for each hundred bags, stacked over how many of them ended on milk.

use crate::plot::{ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged};
use crate::t;
use crate::text::rounded;

pub const BAGS_A_DOT: u32 = 100;

#[derive(Clone, PartialEq)]
pub struct DotPlot {
    /// Each hundred's milk endings, those still to come too: they fix the axes.
    pub counts: Vec<u32>,
    /// How many of them are drawn.
    pub shown: usize,
    pub guess: Option<u32>,
    /// The exact chance, out of 100.
    pub exact: Option<f64>,
}

fn stack(counts: &[u32], count: u32) -> u32 {
    counts.iter().filter(|&&other| other == count).count() as u32
}

impl DotPlot {
    fn drawn(&self) -> &[u32] {
        &self.counts[..self.shown]
    }

    /// The fewest and the most milk endings so far.
    pub fn range(&self) -> Option<(u32, u32)> {
        self.drawn().iter().copied().min().zip(self.drawn().iter().copied().max())
    }

    pub fn mean(&self) -> f64 {
        f64::from(self.drawn().iter().sum::<u32>()) / self.shown as f64
    }

    fn plot(&self, size: Point) -> Plot {
        let tallest = self.counts.iter().map(|&count| stack(&self.counts, count)).fold(10, u32::max);
        let marked = || self.counts.iter().copied().chain(self.guess);
        let low = marked().fold(30, u32::min).saturating_sub(4);
        let high = (marked().fold(66, u32::max) + 4).min(100);
        // Until there is a spread to see, a narrow axis would only give it away.
        let (low, high) = if self.shown > 1 { (low, high) } else { (0, BAGS_A_DOT) };
        let across = Scale::new(t!("learn-dots-across"), ScaleKind::Count, low.into(), high.into());
        Plot::new(size, across, Scale::new(t!("learn-dots-up"), ScaleKind::Count, 0.0, f64::from(tallest + 1)))
    }
}

impl Figure for DotPlot {
    fn file_name(&self) -> String {
        format!("bag-{}-hundreds", self.shown)
    }

    fn summary(&self) -> String {
        match self.range() {
            Some((least, most)) => t!("learn-dots-summary", count = self.shown, least = least, most = most),
            None => t!("learn-dots-empty"),
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &t!("learn-dots-title", count = self.shown as u32 * BAGS_A_DOT));
        let upright = |count: f64| vec![(count, 0.0), (count, plot.y.high)];
        let mut entries = vec![(Swatch::Dot(theme.player_a), t!("learn-dots-dot"))];
        let radius =
            (plot.rect.width / (plot.x.high - plot.x.low) * 0.6).min(plot.rect.height / plot.y.high / 2.0).max(3.0);
        for (index, &count) in self.drawn().iter().enumerate() {
            let at = (count.into(), stack(&self.counts[..=index], count).into());
            series.dot(at, radius + 0.8, theme.paper);
            series.dot(at, radius, theme.player_a);
        }
        if let Some(guess) = self.guess {
            series.dashed(upright(guess.into()), theme.player_b, 2.0);
            entries.push((Swatch::Dashed(theme.player_b), t!("learn-dots-guess", count = guess)));
        }
        if let Some(exact) = self.exact {
            series.line(upright(exact), theme.ink, 2.0);
            entries.push((Swatch::Line(theme.ink, 2.0), t!("learn-dots-exact", count = rounded(exact, 2))));
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["hundred", "milk_endings"]
    }

    fn row_count(&self) -> usize {
        self.shown
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        vec![DataCell::Number(index as f64 + 1.0), DataCell::Number(self.counts[index].into())]
    }

    fn current_row(&self) -> usize {
        0
    }
}

impl Pointable for DotPlot {
    /// A stack, by its number of milk endings.
    type Spot = u32;

    fn spot_of_row(&self, index: usize) -> u32 {
        self.counts[index]
    }

    fn locate(&self, size: Point, count: u32) -> Option<Point> {
        let (least, most) = self.range()?;
        (least..=most).contains(&count).then(|| self.plot(size).at(count.into(), stack(self.drawn(), count).into()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<u32> {
        let ((count, _), (least, most)) = self.plot(size).values(at).zip(self.range())?;
        Some((count.round() as u32).clamp(least, most))
    }

    fn describe(&self, count: u32) -> String {
        t!("learn-dots-spot", endings = count, count = stack(self.drawn(), count))
    }

    fn step(&self, count: u32, step: ArrowStep) -> u32 {
        self.range().map_or(count, |(least, most)| nudged(count, step.along(), least, most))
    }
}
