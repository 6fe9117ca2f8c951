//! One slice of the table, as a map of coloured cells.

use super::positions::Positions;
use super::settings::{PLAY, SLICE};
use crate::jobs::lab::{ClaimStatus, Experiment, Layout, NO_BAR, Slice};
use crate::plot::{
    ArrowStep, DataCell, Drawing, Figure, Plot, Point, Pointable, Ramp, Raster, Rect, Scale, ScaleKind, Swatch, Theme,
    blend, colour_bar, legend, nudged, pixel,
};
use crate::puzzles::lab::{Formula, Play, Ruleset};
use crate::t;
use crate::text::{approx, bar_name, listed, rounded};
use plotters::style::RGBColor;
use std::sync::Arc;

const FAILING: RGBColor = RGBColor(214, 32, 32);
const LOSING: RGBColor = RGBColor(24, 104, 168);
const WHITE: RGBColor = RGBColor(255, 255, 255);
/// In CSS pixels: of a number that can be read, and of a cell that can be outlined.
const SMALLEST_TYPE: f64 = 8.0;
const SMALLEST_OUTLINED: f64 = 5.0;
const SHADES: usize = 256;

#[derive(Clone, PartialEq)]
pub enum Colouring {
    /// With the greatest on the slice.
    Grundy(u32),
    Outcome,
    Claim,
    /// With its least and greatest values there.
    Formula(Formula, [f64; 2]),
}

#[derive(Clone)]
pub struct SliceMap {
    pub experiment: Experiment,
    pub layout: Layout,
    pub slice: Arc<Slice>,
    pub colouring: Colouring,
    pub picked: Option<[u32; 3]>,
}

impl PartialEq for SliceMap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slice, &other.slice) && (&self.colouring, self.picked) == (&other.colouring, other.picked)
    }
}

/// The game, for a title.
pub fn short_rules(ruleset: &Ruleset) -> String {
    const LONGEST: usize = 36;
    match ruleset {
        Ruleset::Bar(shape) => format!("y ≤ {shape}"),
        Ruleset::Heaps(game) => {
            let moves = game.to_string();
            moves.chars().take(LONGEST).chain(moves.chars().nth(LONGEST).map(|_| '…')).collect()
        }
    }
}

/// For the names of files.
pub fn file_stem(Experiment { ruleset, n, play }: &Experiment) -> String {
    format!("{}-n{n}-{}", spelt(&ruleset.to_string()), PLAY.write(play))
}

/// The same, for what holds at any size.
pub fn ruleset_stem(ruleset: &Ruleset, play: Play) -> String {
    format!("{}-{}", spelt(&ruleset.to_string()), PLAY.write(&play))
}

/// A formula in words that a file's name can hold.
pub fn spelt(formula: &str) -> String {
    let signs = [
        ("'", "next"),
        ("**", "pow"),
        ("/", "over"),
        ("+", "plus"),
        ("-", "minus"),
        ("!=", "ne"),
        ("<=", "le"),
        (">=", "ge"),
        ("=", "eq"),
        ("<", "lt"),
        (">", "gt"),
    ];
    let spelt =
        signs.into_iter().fold(formula.to_owned(), |text, (sign, word)| text.replace(sign, &format!(" {word} ")));
    let words: Vec<&str> =
        spelt.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).take(12).collect();
    words.join("-")
}

impl Colouring {
    /// The numbers at the two ends of the colour bar. A formula's are even about 0, unless it keeps one sign.
    fn ends(&self) -> Option<[f64; 2]> {
        match *self {
            Self::Grundy(most) => Some([0.0, most.max(1).into()]),
            Self::Formula(_, [least, most]) if least < 0.0 && most > 0.0 => Some([least.min(-most), most.max(-least)]),
            Self::Formula(_, [least, most]) => {
                Some([least, if most > least { most } else { least + least.abs().max(1.0) }])
            }
            _ => None,
        }
    }

    /// `level` runs from −1 to 1 between the ends.
    fn shade(&self, level: f64) -> RGBColor {
        match self.ends() {
            Some([least, most]) if least == -most => Ramp::BLUE_TO_BROWN.at(level),
            Some([least, _]) if least < 0.0 => Ramp::BLUE_TO_BROWN.at(level / 2.0 - 0.5),
            _ => Ramp::DARK_TO_MILK.at(-level),
        }
    }
}

impl SliceMap {
    pub fn index(&self, [column, row]: [u32; 2]) -> Option<usize> {
        let [columns, rows] = self.slice.size;
        let index = (row * self.slice.size[0] + column) as usize;
        (column < columns && row < rows && self.slice.values[index] != NO_BAR).then_some(index)
    }

    fn picked_index(&self) -> Option<usize> {
        self.index(self.layout.cell(self.picked?)?)
    }

    fn cell(&self, index: usize) -> [u32; 2] {
        [index as u32 % self.slice.size[0], index as u32 / self.slice.size[0]]
    }

    fn indices(&self) -> impl Iterator<Item = usize> {
        self.slice.bars.iter().map(|&index| index as usize)
    }

    pub fn is_losing(&self, index: usize) -> bool {
        self.slice.values[index] == 0
    }

    fn grundy(&self, index: usize) -> Option<f64> {
        (self.experiment.play != Play::Misere).then(|| self.slice.values[index].into())
    }

    /// The number that is written in a cell.
    pub fn number(&self, index: usize) -> Option<f64> {
        self.slice.colours.get(index).copied().or(self.grundy(index))
    }

    fn plot(&self, size: Point) -> Plot {
        let names = self.layout.names();
        let scale =
            |side: usize| Scale::new(&names[side], ScaleKind::Count, -0.5, f64::from(self.slice.size[side]) - 0.5);
        Plot::new(size, scale(0), scale(1)).with_subtitle(String::new())
    }

    fn painter(&self, theme: Theme) -> impl Fn(usize) -> RGBColor {
        let shades: Vec<_> =
            (0..SHADES).map(|step| self.colouring.shade(2.0 * step as f64 / (SHADES - 1) as f64 - 1.0)).collect();
        let ends = self.colouring.ends();
        let [holds, winning, untested] = plain_colours(theme);
        move |index| match (ends, &self.colouring) {
            (Some([least, most]), _) => {
                let share = (self.number(index).unwrap_or(least) - least) / (most - least);
                shades[((share * (SHADES - 1) as f64 + 0.5) as usize).min(SHADES - 1)]
            }
            (_, Colouring::Claim) => [untested, holds, FAILING][self.slice.mark(index) as usize],
            _ if self.is_losing(index) => LOSING,
            _ => winning,
        }
    }

    fn draw_key(&self, drawing: &Drawing, plot: &Plot, outlines: bool) {
        let [holds, winning, untested] = plain_colours(drawing.theme).map(|colour| Swatch::Block(colour.into()));
        let mut entries = vec![(Swatch::Dot(LOSING), t!("lab-map-losing"))];
        match (&self.colouring, self.colouring.ends()) {
            (_, Some([least, most])) => {
                let ticks = [(-1.0, least), (1.0, most)].into_iter().chain((least == -most).then_some((0.0, 0.0)));
                let ticks: Vec<_> = ticks.map(|(level, value)| (level, approx(value))).collect();
                colour_bar(drawing, plot.rect, &|level| self.colouring.shade(level), &ticks);
            }
            (Colouring::Claim, _) => {
                let fails = Swatch::Block(FAILING.into());
                entries.extend([
                    (holds, t!("lab-map-holds")),
                    (fails, t!("lab-map-fails")),
                    (untested, t!("lab-map-untested")),
                ]);
            }
            _ => entries.push((winning, t!("lab-map-winning"))),
        }
        entries.extend(outlines.then(|| (Swatch::Outline(FAILING), t!("lab-map-claim-fails"))));
        legend(drawing, if self.colouring.ends().is_some() { 73.0 } else { 46.0 }, &entries);
    }

    fn title(&self) -> String {
        let what = match &self.colouring {
            Colouring::Grundy(_) => t!("lab-map-grundy"),
            Colouring::Outcome => t!("lab-map-outcome"),
            Colouring::Claim => t!("lab-map-claim"),
            Colouring::Formula(formula, _) => formula.to_string(),
        };
        let what = self.cut_at().map_or(what.clone(), |plane| t!("lab-map-at", what = what, plane = plane));
        t!("lab-map-title", what = what, game = short_rules(&self.experiment.ruleset))
    }

    /// `x = 3`, if the map is only one slice of the table.
    pub fn cut_at(&self) -> Option<String> {
        let Layout::Plane(plane) = self.layout else { return None };
        Positions::is_solid(&self.experiment.ruleset).then(|| format!("{} = {}", plane.axis.letter(), plane.at))
    }
}

/// Where a claim holds, for an N-position, and where a claim is not tested.
fn plain_colours(theme: Theme) -> [RGBColor; 3] {
    [blend(theme.paper, RGBColor(40, 150, 80), 0.4), blend(theme.paper, theme.player_a, 0.3), theme.grid]
}

fn is_dark(RGBColor(red, green, blue): RGBColor) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1_350
}

impl Figure for SliceMap {
    fn file_name(&self) -> String {
        let part = match self.layout {
            Layout::Plane(plane) => SLICE.write(&plane),
            Layout::Strip { width, .. } => format!("wrap{width}"),
        };
        format!("lab-map-{}-{part}", file_stem(&self.experiment))
    }

    fn summary(&self) -> String {
        let losing = self.indices().filter(|&index| self.is_losing(index)).count();
        let failing = self.indices().filter(|&index| self.slice.mark(index) == ClaimStatus::Fails).count();
        let counts = t!("lab-map-summary", count = self.row_count(), losing = losing);
        let counts =
            self.cut_at().map_or(counts.clone(), |plane| t!("lab-map-summary-slice", plane = plane, counts = counts));
        let whole =
            if failing > 0 { t!("lab-map-summary-failing", counts = counts, failing = failing) } else { counts };
        match self.picked.filter(|_| self.picked_index().is_some()) {
            Some(bar) => t!("lab-map-summary-picked", picked = self.describe(bar), whole = whole),
            None => whole,
        }
    }

    fn draw(&self, drawing: &Drawing) {
        let plot = self.plot(drawing.size);
        let theme = drawing.theme;
        let [columns, rows] = self.slice.size.map(|side| side as usize);
        plot.draw(drawing, &self.title());
        let colour_of = self.painter(theme);
        let mut raster = Raster::filled(columns, rows, theme.paper);
        self.indices().for_each(|index| {
            raster.pixels[(rows - 1 - index / columns) * columns + index % columns] = pixel(colour_of(index))
        });
        drawing.image(plot.rect, Arc::new(raster), false);

        let width = plot.rect.width / columns as f64;
        let height = plot.rect.height / rows as f64;
        let middle = |index| plot.at(self.cell(index)[0].into(), self.cell(index)[1].into());
        let outline = |index, inset: f64, colour: RGBColor, thickness| {
            let (across, down) = middle(index);
            let rect = Rect {
                left: across - width / 2.0 + inset,
                top: down - height / 2.0 + inset,
                width: width - 2.0 * inset,
                height: height - 2.0 * inset,
            };
            drawing.outline(rect, colour, thickness);
        };
        let has_room = width.min(height) >= SMALLEST_TYPE;
        let labels: Vec<_> = self
            .indices()
            .take_while(|_| has_room)
            .filter_map(|index| Some((index, rounded(self.number(index)?, 2))))
            .collect();
        let widest = labels
            .iter()
            .max_by_key(|(_, text)| text.len())
            .map_or(f64::INFINITY, |(_, text)| drawing.label_width(text) / 12.0);
        let size = ((width - 3.0) / widest).min(height * 0.72).min(15.0);

        for index in self.indices().filter(|&index| self.is_losing(index)) {
            let radius = (width.min(height) * 0.46).min(size.max(7.0)).max(1.6);
            let (across, down) = middle(index);
            // A number of several digits stretches the dot into a pill.
            let text =
                self.number(index).filter(|_| has_room && size >= SMALLEST_TYPE).map(|number| rounded(number, 2));
            let reach = text.map_or(0.0, |text| drawing.label_width(&text) * size / 24.0 - radius * 0.7).max(0.0);
            for (radius, colour) in [(radius + (radius / 3.0).min(1.0), WHITE), (radius, LOSING)] {
                drawing.pill((across, down), reach, radius, colour);
            }
        }
        for (index, text) in labels.iter().filter(|_| size >= SMALLEST_TYPE) {
            let ink = if self.is_losing(*index) || is_dark(colour_of(*index)) { WHITE } else { RGBColor(30, 16, 8) };
            drawing.number(text, middle(*index), size, ink);
        }
        let is_outlined =
            |&index: &usize| self.slice.mark(index) == ClaimStatus::Fails && self.colouring != Colouring::Claim;
        let failing: Vec<_> =
            self.indices().take_while(|_| width.min(height) >= SMALLEST_OUTLINED).filter(is_outlined).collect();
        failing.iter().for_each(|&index| outline(index, 0.9, FAILING, 1.8));
        if let Some(index) = self.picked_index() {
            let inset = (width.min(height) / 2.0 - 5.0).min(-2.0);
            outline(index, inset - 1.0, theme.paper, 2.5);
            outline(index, inset + 1.0, theme.ink, 2.0);
        }
        self.draw_key(drawing, &plot, !failing.is_empty());
    }

    fn columns(&self) -> &'static [&'static str] {
        &["x", "y", "z", "grundy", "outcome", "claim", "colour"]
    }

    fn row_count(&self) -> usize {
        self.slice.bars.len()
    }

    fn row(&self, row: usize) -> Vec<DataCell> {
        let index = self.slice.bars[row] as usize;
        let [x, y, z] = self.spot_of_row(row).map(|count| DataCell::Number(count.into()));
        let [grundy, colour] = [self.grundy(index), self.slice.colours.get(index).copied()]
            .map(|it| it.map_or(DataCell::Blank, DataCell::Number));
        let claim =
            [DataCell::Blank, DataCell::Word("holds"), DataCell::Word("fails")][self.slice.mark(index) as usize];
        vec![x, y, z, grundy, DataCell::Word(if self.is_losing(index) { "P" } else { "N" }), claim, colour]
    }

    fn current_row(&self) -> usize {
        self.picked_index().and_then(|index| self.slice.bars.binary_search(&(index as u32)).ok()).unwrap_or(0)
    }
}

impl Pointable for SliceMap {
    /// A bar.
    type Spot = [u32; 3];

    fn spot_of_row(&self, row: usize) -> [u32; 3] {
        self.layout.position(self.cell(self.slice.bars[row] as usize))
    }

    fn locate(&self, size: Point, bar: [u32; 3]) -> Option<Point> {
        let [column, row] = self.layout.cell(bar).filter(|&cell| self.index(cell).is_some())?;
        Some(self.plot(size).at(column.into(), row.into()))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u32; 3]> {
        let values: [f64; 2] = self.plot(size).values(at)?.into();
        let cell = [0, 1].map(|side| (values[side].round() as u32).min(self.slice.size[side] - 1));
        self.index(cell).map(|_| self.layout.position(cell))
    }

    fn describe(&self, bar: [u32; 3]) -> String {
        let Some(index) = self.layout.cell(bar).and_then(|cell| self.index(cell)) else { return String::new() };
        let outcome = if self.is_losing(index) { "P" } else { "N" };
        let parts = [
            self.grundy(index).map(|grundy| format!("G = {grundy}")),
            self.slice.colours.get(index).map(|&value| t!("lab-map-spot-colour", value = rounded(value, 4))),
            (self.slice.mark(index) == ClaimStatus::Fails).then(|| t!("lab-map-claim-fails")),
        ];
        let first = t!("lab-map-spot", bar = bar_name(bar), outcome = outcome);
        listed(&Vec::from_iter([first].into_iter().chain(parts.into_iter().flatten())))
    }

    fn step(&self, from: [u32; 3], step: ArrowStep) -> [u32; 3] {
        let moved =
            |[column, row]: [u32; 2]| [nudged(column, step.right, 0, u32::MAX), nudged(row, step.up, 0, u32::MAX)];
        self.layout
            .cell(from)
            .map(moved)
            .filter(|&cell| self.index(cell).is_some())
            .map_or(from, |cell| self.layout.position(cell))
    }
}
