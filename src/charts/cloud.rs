//! The bar's P-positions in three dimensions, and seen flat as a gasket.

use super::camera::{Extent, Projection};
use super::cloud_axes::Axes;
use super::legend::{Swatch, legend};
use super::raster::Sprite;
use super::theme::blend;
use super::{Camera, Cell, Figure, Point, Raster, Rect, Sheet};
use crate::jobs::Output;
use crate::puzzles::bar::{Outcome, Position};
use crate::text::{counted, grouped};
use std::ops::Range;
use std::sync::Arc;

const HEADER: f64 = 50.0;
const SHADES: usize = 24;

/// The points, with what every frame needs to know of them.
pub struct Cloud {
    k: u32,
    n: u32,
    output: Arc<Output>,
    /// The points of each x.
    slices: Vec<Range<usize>>,
    tallest: u16,
    spread: u16,
}

impl Cloud {
    /// Takes the reply to `Request::Cloud`.
    pub fn new(k: u32, n: u32, output: Arc<Output>) -> Self {
        let (mut slices, mut tallest, mut spread) = (vec![0..0; n as usize + 1], 1, 1);
        for (index, &[x, y, z]) in output.points().iter().enumerate() {
            let slice = &mut slices[usize::from(x)];
            *slice = index - slice.len()..index + 1;
            (tallest, spread) = (y.max(tallest), z.abs_diff(x).max(spread));
        }
        Self { k, n, output, slices, tallest, spread }
    }

    pub fn points(&self) -> &[[u16; 3]] {
        self.output.points()
    }

    /// The `weights` give a point's column, row and sprite. A point whose corner is beyond `room` is skipped.
    fn stamp(&self, raster: &mut Raster, sprites: &[Sprite], weights: [[f64; 4]; 3], room: [u32; 2]) {
        // Fixed point, since turning a float into an index costs more than all the rest.
        const PLACES: u32 = 32;
        let [across, down, shade] = weights.map(|row| row.map(|weight| (weight * (1u64 << PLACES) as f64) as i64));
        // One point stands over each (x, z), so walking that grid from its far corner paints near over far.
        for step in 0..self.slices.len() {
            let x = if shade[0] < 0 { self.slices.len() - 1 - step } else { step };
            let slice = &self.points()[self.slices[x].clone()];
            let [first_column, first_row, first_shade] = [across, down, shade].map(|row| row[0] * x as i64 + row[3]);
            let (mut index, stride) = if shade[2] < 0 { (slice.len().wrapping_sub(1), -1) } else { (0, 1) };
            while let Some(&[_, y, z]) = slice.get(index) {
                let (y, z) = (i64::from(y), i64::from(z));
                let column = ((first_column + across[2] * z) >> PLACES) as u32;
                let row = ((first_row + down[1] * y + down[2] * z) >> PLACES) as u32;
                if column < room[0] && row < room[1] {
                    let sprite = ((first_shade + shade[1] * y + shade[2] * z) >> PLACES) as usize;
                    raster.stamp(&sprites[sprite.min(SHADES - 1)], row as usize * raster.width + column as usize);
                }
                index = index.wrapping_add_signed(stride);
            }
        }
    }
}

pub struct CloudPlot {
    pub cloud: Arc<Cloud>,
    pub camera: Camera,
    /// The positions of a game.
    pub path: Vec<Position>,
    pub chosen: Option<usize>,
}

fn view((width, height): Point) -> Rect {
    Rect { left: 0.0, top: HEADER, width, height: (height - HEADER).max(1.0) }
}

#[inline(always)]
fn real([x, y, z]: [u16; 3]) -> [f64; 3] {
    [x.into(), y.into(), z.into()]
}

impl CloudPlot {
    fn extent(&self) -> Extent {
        let cloud = &self.cloud;
        let mut extent = Extent { side: cloud.n.into(), height: cloud.tallest.into(), spread: cloud.spread.into() };
        for [x, y, z] in self.path.iter().map(|bar| bar.counts().map(f64::from)) {
            extent.side = extent.side.max(x).max(z);
            extent.height = extent.height.max(y);
            extent.spread = extent.spread.max((z - x).abs());
        }
        extent
    }

    fn projection(&self, size: Point) -> Projection {
        self.camera.projection(self.extent(), view(size))
    }

    /// The camera after a zoom about a point of the sheet, or else about the chosen position or {0,0,0}.
    pub fn magnified(&self, size: Point, factor: f64, about: Option<Point>) -> Camera {
        let ((across, down), view) = (about.unwrap_or_else(|| self.locate(size, self.current())), view(size));
        let mut camera = self.camera;
        camera.magnify(factor, (across - view.width / 2.0, down - view.top - view.height / 2.0));
        camera
    }

    fn draw_points(&self, sheet: &Sheet, projection: Projection) {
        let (flat, ratio, extent) = (self.camera.progress(), sheet.ratio, self.extent());
        let radius = ((projection.scale * (0.42 + 0.2 * flat)).min(7.0 + 3.0 * flat) * ratio).max(0.55);
        let reach = Sprite::reach(radius) as f64;

        // The buffer covers only what the points can touch, with a rim so that no sprite needs clipping.
        let lengths = [extent.side, extent.height, extent.side];
        let span = |row: [f64; 4], from: f64, to: f64| {
            let end = |side: f64| row[3] + (0..3).map(|i| (row[i] * side).max(0.0) * side * lengths[i]).sum::<f64>();
            let first = ((end(-1.0) * ratio).max(from * ratio - reach) - reach - 1.0).floor();
            let last = ((end(1.0) * ratio).min(to * ratio + reach) + reach + 1.0).ceil();
            (
                [row[0] * ratio, row[1] * ratio, row[2] * ratio, row[3] * ratio - first - reach],
                first,
                (last - first).max(1.0),
            )
        };
        let (across, left, width) = span(projection.across, 0.0, sheet.size.0);
        let (down, top, height) = span(projection.down, HEADER, sheet.size.1);
        let mut raster = Raster::filled(width as usize, height as usize, sheet.theme.paper);

        let sprites: Vec<Sprite> = (0..SHADES)
            .map(|shade| {
                let nearness = (1.5 * shade as f64 / (SHADES - 1) as f64 - 0.25).clamp(0.0, 1.0);
                let nearness = nearness + (0.85 - nearness) * flat;
                let colour = blend(sheet.theme.far, sheet.theme.near, nearness);
                Sprite::ball(radius * (0.82 + 0.18 * nearness), colour, Sprite::reach(radius), raster.width)
            })
            .collect();
        let nearness = projection.nearness.map(|weight| weight * SHADES as f64);
        let room = [width, height].map(|side| (side - 2.0 * reach).max(0.0) as u32);
        self.cloud.stamp(&mut raster, &sprites, [across, down, nearness], room);
        let rect = Rect { left: left / ratio, top: top / ratio, width: width / ratio, height: height / ratio };
        sheet.image(rect, Arc::new(raster), false);
    }

    fn draw_path(&self, sheet: &Sheet, projection: Projection) {
        let theme = sheet.theme;
        let stops: Vec<Point> = self.path.iter().map(|bar| projection.place(bar.counts().map(f64::from))).collect();
        sheet.line(&stops, theme.paper.into(), 5.0);
        sheet.line(&stops, theme.player_b.into(), 2.5);
        for (&stop, bar) in stops.iter().zip(&self.path) {
            sheet.dot(stop, 6.0, theme.player_b);
            if bar.outcome() == Outcome::N {
                sheet.dot(stop, 3.5, theme.paper);
            }
        }
        sheet.tag(&format!("start {}", self.path[0]), (stops[0].0, stops[0].1 + 22.0));
    }
}

impl Figure for CloudPlot {
    fn file_name(&self) -> String {
        format!("gasket-p-positions-k{}-n{}", self.cloud.k, self.cloud.n)
    }

    fn summary(&self) -> String {
        let view = if self.camera.flatness > 0.5 { "seen flat, with z − x across" } else { "in three dimensions" };
        let game = match self.path.len() {
            0 => String::new(),
            stops => format!(", and a game of {} from {}", counted(stops as u64 - 1, "cut"), self.path[0]),
        };
        let count = counted(self.row_count() as u64, "losing bar");
        format!(
            "The {count} with x and z up to {} for k = {}, {view}, y pointing down{game}.",
            grouped(self.cloud.n),
            self.cloud.k
        )
    }

    fn draw(&self, sheet: &Sheet) {
        let (projection, theme, flat) = (self.projection(sheet.size), sheet.theme, self.camera.progress());
        let axes = Axes { sheet, view: view(sheet.size), projection, extent: self.extent(), flat };
        self.draw_points(sheet, projection);
        axes.draw_box();
        axes.draw_named();
        let mut entries = match flat {
            ..0.5 => vec![(Swatch::Dot(theme.near), "near"), (Swatch::Dot(theme.far), "far")],
            _ => vec![(Swatch::Dot(theme.near), "losing bars")],
        };
        if !self.path.is_empty() {
            self.draw_path(sheet, projection);
            entries.push((Swatch::Line(theme.player_b, 2.5), "the game"));
        }
        if let Some(index) = self.chosen {
            sheet.pin(self.locate(sheet.size, index));
        }
        sheet.blank(0.0, HEADER);
        sheet.title(&format!("P-positions for k = {}, n = {}", self.cloud.k, grouped(self.cloud.n)));
        legend(sheet, &entries);
    }

    fn columns(&self) -> &'static [&'static str] {
        &["x", "y", "z"]
    }

    fn row_count(&self) -> usize {
        self.cloud.points().len()
    }

    fn row(&self, index: usize) -> Vec<Cell> {
        real(self.cloud.points()[index]).map(Cell::from).into()
    }

    fn describe(&self, index: usize) -> String {
        let [x, y, z] = self.cloud.points()[index];
        format!("{{{x},{y},{z}}} loses for the player to move")
    }

    fn current(&self) -> usize {
        self.chosen.unwrap_or(0)
    }

    fn locate(&self, size: Point, index: usize) -> Point {
        self.projection(size).place(real(self.cloud.points()[index]))
    }

    /// Of points that coincide, the first is the smallest bar, and so the likeliest to be playable.
    fn pick(&self, size: Point, at: Point) -> Option<usize> {
        let projection = self.projection(size);
        let (mut nearest, mut least) = (None, 18.0 * 18.0);
        for (index, &point) in self.cloud.points().iter().enumerate() {
            let (across, down) = projection.place(real(point));
            let distance = (across - at.0) * (across - at.0) + (down - at.1) * (down - at.1);
            if distance < least - 1e-6 {
                (nearest, least) = (Some(index), distance);
            }
        }
        nearest
    }

    /// Left and right go along z, and up and down along x.
    fn step(&self, from: usize, right: isize, up: isize) -> usize {
        let points = self.cloud.points();
        if up == 0 {
            return super::figure::nudged(from, right, points.len());
        }
        let [x, _, z] = points[from];
        let goal = (x.saturating_add_signed(up as i16), z);
        let after = points.partition_point(|point| (point[0], point[2]) <= goal);
        if points.get(after).is_some_and(|next| next[0] == goal.0) && points[after - 1][0] != goal.0 {
            after
        } else {
            after - 1
        }
    }
}
