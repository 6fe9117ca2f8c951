//! Points in three dimensions, one over each (x, z) at most, drawn as lit balls.

use super::raster::Sprite;
use super::{Drawing, Extent, Point, Projection, Raster, Rect, blend};
use plotters::style::RGBColor;
use std::ops::Range;
use std::sync::Arc;

const SHADES: usize = 24;
/// A press on the paper picks a ball within this many CSS pixels.
const REACH: f64 = 18.0;

/// The points, with what every frame needs to know of them.
pub struct Cloud {
    /// Ordered by x and then z.
    pub points: Vec<[u16; 3]>,
    /// The points of each x.
    slices: Vec<Range<usize>>,
    pub extent: Extent,
}

/// Comparing a million points would cost a frame, and a cloud is made only when its points are new.
impl PartialEq for Cloud {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// How a cloud is seen in one frame.
#[derive(Clone, Copy)]
pub struct Perspective {
    pub view: Rect,
    pub projection: Projection,
    pub extent: Extent,
    /// 0 for the cloud, 1 for the flat view.
    pub flat: f64,
    pub copies: Option<Copies>,
}

/// A cloud as four copies of one of half its size, each in a colour of its own.
#[derive(Clone, Copy, PartialEq)]
pub struct Copies {
    /// A point is in a moved copy if its x or its z is above this.
    pub half: u16,
    /// From 0, where all lie on the first, to 1, where each is in its place.
    pub spread: f64,
}

/// Told apart by any colour vision. In the order of `Copies::index`.
const COPY_COLOURS: [RGBColor; 4] =
    [RGBColor(230, 159, 0), RGBColor(0, 114, 178), RGBColor(0, 158, 115), RGBColor(204, 88, 150)];

impl Copies {
    /// Of the copy that is moved along x, along z, along both or along neither.
    fn index(along: [bool; 2]) -> usize {
        2 * usize::from(along[0]) + usize::from(along[1])
    }

    /// How far that copy still is from its place, in x, y and z.
    fn lag(self, [along_x, along_z]: [bool; 2]) -> [f64; 3] {
        [along_x, along_x != along_z, along_z]
            .map(|is_moved| f64::from(self.half * u16::from(is_moved)) * (self.spread - 1.0))
    }
}

impl Perspective {
    /// Of the nearest balls, in CSS pixels.
    fn radius(&self) -> f64 {
        (self.projection.scale * (0.42 + 0.2 * self.flat)).min(7.0 + 3.0 * self.flat)
    }

    /// How bright a ball is at a depth from 0 to 1, and its share of the full radius.
    fn lighting(&self, depth: f64) -> (f64, f64) {
        let nearness = (1.5 * depth - 0.25).clamp(0.0, 1.0);
        let nearness = nearness + (0.85 - nearness) * self.flat;
        (nearness, 0.82 + 0.18 * nearness)
    }
}

impl Cloud {
    /// x and z are at most `side`.
    pub fn new(points: Vec<[u16; 3]>, side: u32) -> Self {
        let mut slices = vec![0..0; side as usize + 1];
        let mut tallest = 1;
        let mut spread = 1;
        for (index, &[x, y, z]) in points.iter().enumerate() {
            let slice = &mut slices[usize::from(x)];
            *slice = index - slice.len()..index + 1;
            tallest = y.max(tallest);
            spread = z.abs_diff(x).max(spread);
        }
        let extent = Extent { side: side.into(), height: tallest.into(), spread: spread.into() };
        Self { points, slices, extent }
    }

    pub fn index_of(&self, point: [u16; 3]) -> Option<usize> {
        self.points.binary_search_by_key(&(point[0], point[2], point[1]), |&[x, y, z]| (x, z, y)).ok()
    }

    /// The points, in order, that are drawn within `REACH` of an upright line. Along a slice they keep going one way.
    fn near(&self, projection: Projection, line: f64) -> impl Iterator<Item = &[u16; 3]> {
        let way = projection.across[2].signum();
        let past = move |point: &[u16; 3]| (projection.place(point.map(f64::from)).0 - line) * way;
        self.slices.iter().flat_map(move |slice| {
            let slice = &self.points[slice.clone()];
            let rest = &slice[slice.partition_point(|point| past(point) < -REACH)..];
            &rest[..rest.partition_point(|point| past(point) <= REACH)]
        })
    }

    /// The ball that is seen at a place, or else the nearest one close by.
    pub fn pick(&self, seen: &Perspective, at: Point) -> Option<[u16; 3]> {
        let projection = seen.projection;
        let radius = seen.radius();
        let [toward_x, _, toward_z, _] = projection.nearness;
        let painted_at = |[x, _, z]: [u16; 3]| (f64::from(x).copysign(toward_x), f64::from(z).copysign(toward_z));
        let mut front = None;
        let mut nearest = None;
        let mut least = REACH * REACH;
        for &point in self.near(projection, at.0) {
            let place = point.map(f64::from);
            let (across, down) = projection.place(place);
            let distance = (across - at.0) * (across - at.0) + (down - at.1) * (down - at.1);
            // Of points that coincide in the flat view, the first is the smallest bar, and the likeliest to be playable.
            if distance < least - 1e-6 {
                nearest = Some(point);
                least = distance;
            }
            let covers = || distance.sqrt() <= radius * seen.lighting(projection.depth(place)).1;
            if seen.flat < 1.0 && distance <= radius * radius && covers() {
                front = front.filter(|&front| painted_at(front) > painted_at(point)).or(Some(point));
            }
        }
        front.or(nearest)
    }

    pub fn draw(&self, drawing: &Drawing, seen: &Perspective) {
        let Perspective { view, projection, extent, .. } = *seen;
        let ratio = drawing.ratio;
        let radius = (seen.radius() * ratio).max(0.55);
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
        let (across, left, width) = span(projection.across, view.left, view.right());
        let (down, top, height) = span(projection.down, view.top, view.bottom());
        let mut raster = Raster::filled(width as usize, height as usize, drawing.theme.paper);

        let sprites_between = |far: RGBColor, near: RGBColor| {
            let sprite = |shade: usize| {
                let (nearness, size) = seen.lighting(shade as f64 / (SHADES - 1) as f64);
                Sprite::ball(radius * size, blend(far, near, nearness), Sprite::reach(radius), raster.width)
            };
            Vec::from_iter((0..SHADES).map(sprite))
        };
        let theme = drawing.theme;
        let mut sprites = vec![sprites_between(theme.far, theme.near)];
        if seen.copies.is_some() {
            sprites.extend(COPY_COLOURS.map(|colour| sprites_between(blend(colour, theme.paper, 0.45), colour)));
        }
        let nearness = projection.nearness.map(|weight| weight * SHADES as f64);
        let room = [width, height].map(|side| (side - 2.0 * reach).max(0.0) as u32);
        self.stamp(&mut raster, &sprites, [across, down, nearness], room, seen.copies);
        let rect = Rect { left: left / ratio, top: top / ratio, width: width / ratio, height: height / ratio };
        drawing.image(rect, Arc::new(raster), false);
    }

    /// `sprites` has the plain shades, and then each copy's. The `weights` give a point's column, row and shade.
    fn stamp(
        &self,
        raster: &mut Raster,
        sprites: &[Vec<Sprite>],
        weights: [[f64; 4]; 3],
        room: [u32; 2],
        copies: Option<Copies>,
    ) {
        let [toward_x, _, toward_z, _] = weights[2];
        // One point stands over each (x, z), so walking that grid from its far corner paints near over far.
        for step in 0..self.slices.len() {
            let x = if toward_x < 0.0 { self.slices.len() - 1 - step } else { step };
            let slice = &self.points[self.slices[x].clone()];
            // {0,0,0} is in no copy.
            let Some(copies) = copies.filter(|_| x > 0) else {
                stamp_slice(raster, slice, &sprites[0], weights, room);
                continue;
            };
            let halves = slice.split_at(slice.partition_point(|point| point[2] <= copies.half));
            for along_z in [toward_z < 0.0, toward_z >= 0.0] {
                let along = [x > copies.half.into(), along_z];
                let lag = copies.lag(along);
                let moved = weights.map(|[x, y, z, rest]| [x, y, z, rest + x * lag[0] + y * lag[1] + z * lag[2]]);
                stamp_slice(
                    raster,
                    if along_z { halves.1 } else { halves.0 },
                    &sprites[1 + Copies::index(along)],
                    moved,
                    room,
                );
            }
        }
    }
}

/// Points of one x, from the far end. One whose corner is beyond `room` is skipped.
fn stamp_slice(raster: &mut Raster, slice: &[[u16; 3]], sprites: &[Sprite], weights: [[f64; 4]; 3], room: [u32; 2]) {
    // Fixed point, since turning a float into an index costs more than all the rest.
    const PLACES: u32 = 32;
    let Some(&[x, ..]) = slice.first() else { return };
    let [across, down, shade] = weights.map(|row| row.map(|weight| (weight * (1u64 << PLACES) as f64) as i64));
    let [first_column, first_row, first_shade] = [across, down, shade].map(|row| row[0] * i64::from(x) + row[3]);
    let (mut index, stride) = if shade[2] < 0 { (slice.len() - 1, -1) } else { (0, 1) };
    while let Some(&[_, y, z]) = slice.get(index) {
        let y = i64::from(y);
        let z = i64::from(z);
        let column = ((first_column + across[2] * z) >> PLACES) as u32;
        let row = ((first_row + down[1] * y + down[2] * z) >> PLACES) as u32;
        if column < room[0] && row < room[1] {
            let sprite = ((first_shade + shade[1] * y + shade[2] * z) >> PLACES) as usize;
            raster.stamp(&sprites[sprite.min(SHADES - 1)], row as usize * raster.width + column as usize);
        }
        index = index.wrapping_add_signed(stride);
    }
}
