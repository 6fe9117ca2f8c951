//! The chance of ending on milk for every bag up to a size.

use super::figure::nudged;
use super::legend::colour_bar;
use super::plot::{Plot, thinned};
use super::raster::pixel;
use super::scale::{Kind, Scale};
use super::theme::Ramp;
use super::{Cell, Figure, Point, Raster, Sheet};
use crate::jobs::Output;
use crate::puzzles::bag::{Bag, Rule};
use crate::text::{grouped, percent, rounded};
use plotters::style::RGBColor;
use std::sync::Arc;

/// No mixed bag is farther from 50% than this.
const WIDEST_GAP: f64 = 0.1;

/// Colours come in bands, whose edges read as contours.
const BANDS: f64 = 14.0;

/// Maps a chance's gap from 50% to a level from −1 to 1: linear below `knee`, logarithmic above.
#[derive(Clone, Copy)]
struct Contrast {
    knee: f64,
}

impl Contrast {
    /// Gaps shrink as bags grow, so larger maps look closer.
    fn for_size(size: usize) -> Self {
        Self { knee: 0.012 / size as f64 }
    }

    fn level(self, gap: f64) -> f64 {
        (libm::log(1.0 + gap.abs() / self.knee) / libm::log(1.0 + WIDEST_GAP / self.knee)).copysign(gap)
    }
}

fn colour(level: f64) -> RGBColor {
    Ramp::DARK_TO_MILK.at((level * BANDS).round() / BANDS)
}

/// The cells and their pixels, which outlive many changes of the bag.
pub struct HeatCells {
    chances: Arc<Output>,
    raster: Arc<Raster>,
}

impl HeatCells {
    /// Takes the reply to `Request::BagSquare`.
    pub fn new(chances: Arc<Output>) -> Self {
        // A float's leading bits are nearly its logarithm, so they index a table of colours.
        const DROPPED_BITS: u32 = 18;
        let cells = chances.numbers();
        let size = cells.len().isqrt();
        let contrast = Contrast::for_size(size);
        let slot = |gap: f64| ((gap.abs() + contrast.knee) as f32).to_bits() >> DROPPED_BITS;
        let first_slot = slot(0.0);
        let colours: Vec<[u32; 2]> = (first_slot..=slot(0.5))
            .map(|slot| (f64::from(f32::from_bits(slot << DROPPED_BITS)) - contrast.knee).max(0.0))
            .map(|gap| [-gap, gap].map(|gap| pixel(colour(contrast.level(gap)), 255)))
            .collect();
        let mut raster = Raster::filled(size, size, colour(0.0));
        // A row of the table is a column of the picture. Its mirror image is a row, which fills in memory order.
        for (line, mirrored) in raster.pixels.chunks_mut(size).rev().zip(cells.chunks(size)) {
            for (pixel, &chance) in line.iter_mut().zip(mirrored) {
                *pixel = colours[(slot(chance - 0.5) - first_slot) as usize][usize::from(chance < 0.5)];
            }
        }
        Self { chances, raster: Arc::new(raster) }
    }
}

pub struct BagHeatmap {
    pub bag: Bag,
    pub rule: Rule,
    pub cells: Arc<HeatCells>,
    /// The milk and dark counts of a bag that is being eaten by hand.
    pub path: Vec<[u32; 2]>,
}

pub(super) fn describe_bag(milk: u32, dark: u32, chance: f64) -> String {
    format!("{} milk, {} dark: {} to end on milk", grouped(milk), grouped(dark), percent(chance, 3))
}

impl BagHeatmap {
    fn size(&self) -> usize {
        self.cells.raster.width
    }

    /// The milk and dark counts of a row.
    pub fn counts(size: usize, index: usize) -> [u32; 2] {
        [index / size + 1, index % size + 1].map(|count| count as u32)
    }

    fn index(&self, milk: usize, dark: usize) -> usize {
        (milk.clamp(1, self.size()) - 1) * self.size() + dark.clamp(1, self.size()) - 1
    }

    fn chance(&self, index: usize) -> f64 {
        self.cells.chances.numbers()[index]
    }

    fn plot(&self, size: Point) -> Plot {
        let scale = |name| Scale::new(name, Kind::Count, 0.5, self.size() as f64 + 0.5);
        Plot::new(size, scale("Milk chocolates"), scale("Dark chocolates"))
    }

    fn colour_ticks(&self, bar_width: f64) -> Vec<(f64, String)> {
        let contrast = Contrast::for_size(self.size());
        let (mut ticks, mut last_level) = (vec![(0.0, "50".to_owned())], f64::INFINITY);
        let room = 2.0 * 42.0 / bar_width;
        for gap in [0.1, 0.01, 0.001, 0.0001] {
            let level = contrast.level(gap);
            if level > room && last_level - level > room {
                ticks.extend([-1.0, 1.0].map(|side| (side * level, rounded(50.0 + side * gap * 100.0, 2))));
                last_level = level;
            }
        }
        ticks
    }
}

impl Figure for BagHeatmap {
    fn file_name(&self) -> String {
        format!("bag-heatmap-{}-up-to-{}", self.rule, self.size())
    }

    fn summary(&self) -> String {
        let size = grouped(self.size() as u64);
        let [lowest, highest] =
            [self.index(1, self.size()), self.index(self.size(), 1)].map(|i| percent(self.chance(i), 2));
        if lowest == highest {
            format!(
                "Under the {} rule, every bag of 1 to {size} of each kind has a {lowest} chance of ending on milk.",
                self.rule
            )
        } else {
            format!(
                "Among bags of 1 to {size} of each kind the commoner kind is a little likelier to come last: the chance of milk runs from {lowest} to {highest}, on a colour scale stretched near 50%."
            )
        }
    }

    fn draw(&self, sheet: &Sheet) {
        let (plot, theme) = (self.plot(sheet.size), sheet.theme);
        plot.draw(sheet, &format!("Ends on milk (%), {} rule", self.rule));
        sheet.image(plot.rect, self.cells.raster.clone(), false);
        colour_bar(sheet, plot.rect, &colour, &self.colour_ticks(plot.rect.width));

        let at = |[milk, dark]: [u32; 2]| plot.at(milk.into(), dark.into());
        let fits = |counts: &[u32; 2]| counts.iter().all(|&count| count as usize <= self.size());
        let path = &self.path[self.path.iter().position(fits).unwrap_or(self.path.len())..];
        let trail: Vec<Point> = thinned(path.len(), 500).into_iter().map(|index| at(path[index])).collect();
        if let [_, .., head] = trail[..] {
            for (colour, width) in [(theme.paper, 5.0), (theme.ink, 2.0)] {
                sheet.line(&trail, colour.into(), width);
                sheet.dot(head, width / 2.0 + 3.0, colour);
            }
        }
        if self.rule == Rule::Restart {
            // In the half that the bag's mark is not in.
            let height = if plot.y.share(self.bag.dark().into()) < 0.5 { 0.7 } else { 0.3 };
            sheet.tag("50% everywhere", plot.at(plot.x.value(0.5), plot.y.value(height)));
        }
        let counts = [self.bag.milk(), self.bag.dark()];
        if self.bag.is_mixed() && fits(&counts) {
            sheet.pin(at(counts));
        } else {
            sheet.tag("Your bag is off the map", (plot.rect.left + plot.rect.width / 2.0, plot.rect.top + 18.0));
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["milk", "dark", "chance"]
    }

    fn row_count(&self) -> usize {
        self.size() * self.size()
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        let [milk, dark] = Self::counts(self.size(), index);
        [milk.into(), dark.into(), self.chance(index)].map(Cell::Number).into()
    }

    fn describe(&self, index: usize) -> String {
        let [milk, dark] = Self::counts(self.size(), index);
        describe_bag(milk, dark, self.chance(index))
    }

    fn current(&self) -> usize {
        self.index(self.bag.milk() as usize, self.bag.dark() as usize)
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        let [milk, dark] = Self::counts(self.size(), index);
        self.plot(size).at(milk.into(), dark.into())
    }

    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        self.plot(size).values(at).map(|(milk, dark)| self.index(milk.round() as usize, dark.round() as usize))
    }

    fn step(&self, from: usize, right: isize, up: isize) -> usize {
        let size = self.size();
        nudged(from / size, right, size) * size + nudged(from % size, up, size)
    }
}
