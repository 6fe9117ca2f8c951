//! The chance of ending on milk for every bag up to a size.

use super::contours::{Contour, contours};
use crate::jobs::{BagSquare, JobResult};
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Ramp, Raster, Scale, ScaleKind, Series, colour_bar,
    nudged, pixel, thinned,
};
use crate::puzzles::bag::{Bag, Rule};
use crate::t;
use crate::text::{percent, rounded};
use plotters::style::{Color, RGBColor};
use std::sync::Arc;

/// No mixed bag is farther from 50% than this.
const WIDEST_GAP: f64 = 0.1;

/// On the stretched scale colours come in bands, whose edges read as contours.
const BANDS: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourScale {
    Stretched,
    Linear,
}

/// Maps a chance's gap from 50% to a level from −1 to 1.
#[derive(Clone, Copy, PartialEq)]
enum Contrast {
    /// Linear below `knee`, and logarithmic above.
    Stretched { knee: f64 },
    /// Evenly from 40% to 60%.
    Linear,
}

impl Contrast {
    fn level(self, gap: f64) -> f64 {
        match self {
            Self::Stretched { knee } => {
                (libm::log(1.0 + gap.abs() / knee) / libm::log(1.0 + WIDEST_GAP / knee)).copysign(gap)
            }
            Self::Linear => gap / WIDEST_GAP,
        }
    }

    fn colour(self, level: f64) -> RGBColor {
        let is_banded = matches!(self, Self::Stretched { .. });
        Ramp::DARK_TO_MILK.at(if is_banded { (level * BANDS).round() / BANDS } else { level })
    }

    /// Each one's level and label, for a colour bar of this width.
    fn ticks(self, width: f64) -> Vec<(f64, String)> {
        let gaps: &[f64] = match self {
            Self::Stretched { .. } => &[0.1, 0.01, 0.001, 0.0001],
            Self::Linear => &[0.1, 0.05],
        };
        let mut ticks = vec![(0.0, rounded(50.0, 0))];
        let mut last_level = f64::INFINITY;
        let room = 2.0 * 42.0 / width;
        for &gap in gaps {
            let level = self.level(gap);
            if (room..=1.0 + 1e-9).contains(&level) && last_level - level > room {
                ticks.extend([-1.0, 1.0].map(|side| (side * level, rounded(50.0 + side * gap * 100.0, 2))));
                last_level = level;
            }
        }
        ticks
    }
}

/// The cells and their pixels, which outlive many changes of the bag.
#[derive(Clone)]
pub struct HeatCells {
    chances: JobResult<BagSquare>,
    contrast: Contrast,
    raster: Arc<Raster>,
    contours: Arc<[Contour]>,
}

impl PartialEq for HeatCells {
    fn eq(&self, other: &Self) -> bool {
        (&self.chances, self.contrast) == (&other.chances, other.contrast)
    }
}

impl HeatCells {
    pub fn new(chances: JobResult<BagSquare>, scale: ColourScale) -> Self {
        // A float's leading bits are nearly its logarithm, so they index a table of colours.
        const DROPPED_BITS: u32 = 17;
        let size = chances.job.size as usize;
        // Gaps shrink as bags grow, so larger maps look closer.
        let knee = 0.012 / size as f64;
        let contrast = if scale == ColourScale::Linear { Contrast::Linear } else { Contrast::Stretched { knee } };
        let slot = |gap: f64| ((gap.abs() + knee) as f32).to_bits() >> DROPPED_BITS;
        let first_slot = slot(0.0);
        let colours: Vec<[u32; 2]> = (first_slot..=slot(WIDEST_GAP))
            .map(|slot| (f64::from(f32::from_bits(slot << DROPPED_BITS)) - knee).max(0.0))
            .map(|gap| [-gap, gap].map(|gap| pixel(contrast.colour(contrast.level(gap)))))
            .collect();
        let mut raster = Raster::filled(size, size, contrast.colour(0.0));
        // A row of the table is a column of the picture. Its mirror image is a row, which fills in memory order.
        for (line, mirrored) in raster.pixels.chunks_mut(size).rev().zip(chances.chunks(size)) {
            for (pixel, &chance) in line.iter_mut().zip(mirrored) {
                *pixel = colours[(slot(chance - 0.5) - first_slot) as usize][usize::from(chance < 0.5)];
            }
        }
        let has_contours = (scale, chances.job.rule) == (ColourScale::Linear, Rule::Match);
        let contours = if has_contours { contours(&chances, size) } else { Vec::new() };
        Self { chances, contrast, raster: Arc::new(raster), contours: contours.into() }
    }
}

#[derive(Clone, PartialEq)]
pub struct Heatmap {
    pub bag: Bag,
    pub cells: HeatCells,
    /// The milk and dark counts of a bag that is being eaten by hand.
    pub path: Vec<[u32; 2]>,
}

pub fn describe_bag(milk: u32, dark: u32, chance: f64) -> String {
    t!("bag-spot", milk = milk, dark = dark, chance = percent(chance, 3))
}

fn point(counts: [u32; 2]) -> Point {
    counts.map(f64::from).into()
}

impl Heatmap {
    fn size(&self) -> u32 {
        self.cells.chances.job.size
    }

    fn rule(&self) -> Rule {
        self.cells.chances.job.rule
    }

    /// Of the nearest bag on the map.
    fn index(&self, counts: [u32; 2]) -> usize {
        let [milk, dark] = counts.map(|count| count.clamp(1, self.size()) - 1);
        (milk * self.size() + dark) as usize
    }

    fn chance(&self, counts: [u32; 2]) -> f64 {
        self.cells.chances[self.index(counts)]
    }

    fn has(&self, counts: [u32; 2]) -> bool {
        counts.iter().all(|count| (1..=self.size()).contains(count))
    }

    fn plot(&self, size: Point) -> Plot {
        let scale = |name| Scale::new(name, ScaleKind::Count, 0.5, f64::from(self.size()) + 0.5);
        Plot::new(size, scale(t!("bag-axis-milk")), scale(t!("bag-axis-dark")))
    }

    /// Pale over the dark half of the map, and dark over the pale half.
    fn draw_contours(&self, drawing: &Drawing, plot: &Plot, series: &mut Series) {
        for Contour { gap, points, .. } in self.cells.contours.iter() {
            series.line(points.clone(), Ramp::DARK_TO_MILK.at(if *gap < 0.0 { 1.0 } else { -1.0 }), 1.0);
        }
        for Contour { gap, label_at, .. } in self.cells.contours.iter() {
            let decimals =
                (0..3).find(|&decimals| gap.abs() * 10f64.powi(decimals + 2) >= 0.99 || *gap == 0.0).unwrap_or(3);
            let words = percent(0.5 + gap, decimals as usize);
            let (across, down) = plot.at(label_at.0, label_at.1);
            drawing.slip(
                &words,
                (across - drawing.slip_width(&words) / 2.0, down),
                drawing.theme.ink,
                drawing.theme.paper.mix(0.85),
            );
        }
    }
}

impl Figure for Heatmap {
    fn file_name(&self) -> String {
        format!("bag-heatmap-{}-up-to-{}", self.rule(), self.size())
    }

    fn summary(&self) -> String {
        let size = self.size();
        let [lowest, highest] = [[1, size], [size, 1]].map(|counts| percent(self.chance(counts), 2));
        match (self.rule(), self.cells.contrast) {
            (Rule::Restart, _) => t!("bag-heatmap-flat", size = size, chance = lowest),
            (_, Contrast::Linear) => t!("bag-heatmap-linear", size = size, lowest = lowest, highest = highest),
            _ => t!("bag-heatmap-stretched", size = size, lowest = lowest, highest = highest),
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let contrast = self.cells.contrast;
        let mut series = plot.draw(drawing, &t!("bag-heatmap-title", rule = self.rule().to_string()));
        drawing.image(plot.rect, self.cells.raster.clone(), false);
        // The darkest cells would melt into dark paper.
        drawing.outline(plot.rect, theme.muted, 1.0);
        colour_bar(drawing, plot.rect, &|level| contrast.colour(level), &contrast.ticks(plot.rect.width));
        self.draw_contours(drawing, &plot, &mut series);

        let fits = |counts: &[u32; 2]| counts.iter().all(|&count| count <= self.size());
        let path = &self.path[self.path.iter().position(fits).unwrap_or(self.path.len())..];
        let trail: Vec<Point> = thinned(path.len(), 500).into_iter().map(|index| point(path[index])).collect();
        if let [_, .., head] = trail[..] {
            series.cased_line(trail, 2.0);
            series.dot(head, 5.5, theme.paper);
            series.dot(head, 4.0, theme.ink);
        }
        if self.rule() == Rule::Restart {
            // In the half that the bag's mark is not in.
            let height = if plot.y.share(self.bag.dark().into()) < 0.5 { 0.7 } else { 0.3 };
            let words = t!("bag-heatmap-everywhere", chance = percent(self.chance([1, 1]), 2));
            drawing.tag(&words, plot.at(plot.x.value(0.5), plot.y.value(height)));
        }
        let counts = [self.bag.milk(), self.bag.dark()];
        if self.has(counts) {
            series.pin(point(counts));
        } else {
            drawing.tag(&t!("bag-off-map"), (plot.rect.left + plot.rect.width / 2.0, plot.rect.top + 18.0));
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["milk", "dark", "chance"]
    }

    fn row_count(&self) -> usize {
        self.cells.chances.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        let (milk, dark) = point(self.spot_of_row(index));
        [milk, dark, self.cells.chances[index]].map(DataCell::Number).into()
    }

    fn current_row(&self) -> usize {
        self.index([self.bag.milk(), self.bag.dark()])
    }
}

impl Pointable for Heatmap {
    /// The milk and dark counts.
    type Spot = [u32; 2];

    fn spot_of_row(&self, index: usize) -> [u32; 2] {
        [index as u32 / self.size() + 1, index as u32 % self.size() + 1]
    }

    fn locate(&self, size: Point, counts: [u32; 2]) -> Option<Point> {
        self.has(counts).then(|| self.plot(size).at(counts[0].into(), counts[1].into()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u32; 2]> {
        let values: [f64; 2] = self.plot(size).values(at)?.into();
        Some(values.map(|value| (value.round() as u32).clamp(1, self.size())))
    }

    fn describe(&self, [milk, dark]: [u32; 2]) -> String {
        describe_bag(milk, dark, self.chance([milk, dark]))
    }

    fn step(&self, [milk, dark]: [u32; 2], step: ArrowStep) -> [u32; 2] {
        [nudged(milk, step.right, 1, self.size()), nudged(dark, step.up, 1, self.size())]
    }
}
