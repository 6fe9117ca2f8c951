//! A dot for each pupil, over the share of their bags that ended on milk.

use super::results::pooled;
use crate::plot::{ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Scale, ScaleKind, Swatch, nudged};
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use crate::text::percent;
use plotters::style::Color;

/// Shares that are nearer than this go on different levels.
const GAP: f64 = 0.0333;

#[derive(Clone, PartialEq)]
pub struct ClassDots {
    pub results: Vec<Tally>,
    pub simulated: Vec<Tally>,
    pub selected: Option<usize>,
    pub exact: Option<f64>,
}

/// Each result at its own share, on the lowest level that has room. A new one never moves an earlier one.
pub fn stacked(results: &[Tally]) -> Vec<Point> {
    results.iter().fold(Vec::new(), |mut dots: Vec<Point>, result| {
        let share = result.share();
        let mut is_taken = vec![false; dots.len()];
        for (_, level) in dots.iter().filter(|dot| (dot.0 - share).abs() < GAP) {
            is_taken[*level as usize - 1] = true;
        }
        dots.push((share, (is_taken.iter().take_while(|&&is_taken| is_taken).count() + 1) as f64));
        dots
    })
}

/// The pooled share's 95% interval, in words.
pub fn likely_range(pooled: Tally) -> String {
    let (low, high) = pooled.wilson();
    t!("class-range", low = percent(low, 1), high = percent(high, 1))
}

impl ClassDots {
    fn plot(&self, size: Point) -> Plot {
        let tallest = [&self.results, &self.simulated]
            .into_iter()
            .flat_map(|results| stacked(results))
            .fold(5.0, |most, dot| dot.1.max(most));
        let up = Scale::new(t!("class-dots-up"), ScaleKind::Count, 0.0, tallest + 1.0);
        Plot::new(size, Scale::new(t!("class-dots-across"), ScaleKind::Percent, -0.03, 1.03), up)
    }

    /// The pupils from the least share to the greatest.
    fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.results.len());
        order.sort_by(|&a, &b| self.results[a].share().total_cmp(&self.results[b].share()));
        order
    }

    fn all(&self) -> impl Iterator<Item = (usize, &Tally)> {
        self.results.iter().enumerate().chain(self.simulated.iter().enumerate())
    }

    fn dot(&self, row: usize) -> Option<Point> {
        stacked(&self.results).into_iter().chain(stacked(&self.simulated)).nth(row)
    }
}

impl Figure for ClassDots {
    fn file_name(&self) -> String {
        format!("class-{}-pupils", self.results.len())
    }

    fn summary(&self) -> String {
        let order = self.in_order();
        let share = |index: &usize| percent(self.results[*index].share(), 0);
        match order.first().zip(order.last()) {
            Some((least, most)) => {
                t!("class-dots-summary", count = order.len(), least = share(least), most = share(most))
            }
            None => t!("class-dots-empty"),
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let mut series = plot.draw(drawing, &t!("class-dots-title"));
        let upright = |share: f64| vec![(share, 0.0), (share, plot.y.high)];
        let mut entries = vec![(Swatch::Dot(theme.player_a), t!("class-dots-pupil"))];
        if !self.results.is_empty() {
            let pooled = pooled(&self.results);
            let shade = theme.accent.mix(0.16);
            let (low, high) = pooled.wilson();
            series.band(upright(low), upright(high), shade);
            series.dashed(upright(pooled.share()), theme.accent, 2.0);
            entries.extend([
                (Swatch::Dashed(theme.accent), t!("class-dots-pooled")),
                (Swatch::Block(shade), t!("class-dots-range")),
            ]);
        }
        if let Some(exact) = self.exact {
            series.line(upright(exact), theme.ink, 2.0);
            entries.push((Swatch::Line(theme.ink, 2.0), t!("class-dots-exact")));
        }
        let radius = (plot.rect.width * GAP * 0.6).min(plot.rect.height / plot.y.high / 2.0).clamp(3.5, 12.0);
        for at in stacked(&self.simulated) {
            series.dot(at, radius + 0.5, theme.player_b);
            series.dot(at, radius - 1.2, theme.paper);
        }
        entries
            .extend((!self.simulated.is_empty()).then(|| (Swatch::Ring(theme.player_b), t!("class-dots-simulated"))));
        let radius = if self.simulated.is_empty() { radius } else { (radius - 1.6).max(2.5) };
        for (index, at) in stacked(&self.results).into_iter().enumerate() {
            series.dot(at, radius, if self.selected == Some(index) { theme.ink } else { theme.paper });
            series.dot(at, radius - if self.selected == Some(index) { radius / 3.0 } else { 0.5 }, theme.player_a);
        }
        plot.legend(drawing, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["class", "pupil", "milk_endings", "bags"]
    }

    fn row_count(&self) -> usize {
        self.results.len() + self.simulated.len()
    }

    fn row(&self, row: usize) -> Vec<DataCell> {
        let class = DataCell::Word(if row < self.results.len() { "real" } else { "simulated" });
        let numbers =
            self.all().nth(row).into_iter().flat_map(|(index, result)| [index as u64 + 1, result.milk, result.trials]);
        [class].into_iter().chain(numbers.map(|number| DataCell::Number(number as f64))).collect()
    }

    fn current_row(&self) -> usize {
        self.selected.unwrap_or(0)
    }
}

impl Pointable for ClassDots {
    /// A pupil's place in the list, where the simulated ones follow the real ones.
    type Spot = usize;

    fn spot_of_row(&self, index: usize) -> usize {
        index
    }

    fn locate(&self, size: Point, pupil: usize) -> Option<Point> {
        self.dot(pupil).map(|(share, level)| self.plot(size).at(share, level))
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let plot = self.plot(size);
        plot.values(at)?;
        let dots = stacked(&self.results)
            .into_iter()
            .chain(stacked(&self.simulated))
            .map(|(share, level)| plot.at(share, level));
        let distances = dots.map(|dot| libm::hypot(dot.0 - at.0, dot.1 - at.1)).enumerate();
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pupil, _)| pupil)
    }

    fn describe(&self, pupil: usize) -> String {
        let Some((index, result)) = self.all().nth(pupil) else { return String::new() };
        let class = if pupil < self.results.len() { "real" } else { "simulated" };
        let said = t!("class-result", milk = result.milk, bags = result.trials);
        t!("class-dots-spot", class = class, number = index + 1, result = said, share = percent(result.share(), 0))
    }

    fn step(&self, pupil: usize, step: ArrowStep) -> usize {
        nudged(pupil as u32, step.along(), 0, self.row_count() as u32 - 1) as usize
    }
}
