//! The cloud's box and named axes, which fade into two axes in the flat view.

use super::camera::{Extent, Projection};
use super::scale::{Kind, Scale};
use super::{Point, Rect, Sheet};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

pub(super) struct Axes<'a> {
    pub sheet: &'a Sheet,
    pub view: Rect,
    pub projection: Projection,
    pub extent: Extent,
    /// 0 for the cloud, 1 for the flat view.
    pub flat: f64,
}

type Edge = [Point; 2];

fn middle([from, to]: Edge) -> Point {
    ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0)
}

impl Axes<'_> {
    fn lengths(&self) -> [f64; 3] {
        [self.extent.side, self.extent.height, self.extent.side]
    }

    /// The four edges of the box along one axis.
    fn edges(&self, axis: usize) -> [Edge; 4] {
        let lengths = self.lengths();
        [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[first, second]| {
            [0.0, 1.0].map(|along| {
                let mut shares = [along, first, second];
                shares.rotate_right(axis);
                self.projection.place(std::array::from_fn(|index| shares[index] * lengths[index]))
            })
        })
    }

    pub fn draw_box(&self) {
        for edge in (0..3).flat_map(|axis| self.edges(axis)).filter(|_| self.flat < 1.0) {
            self.sheet.line(&edge, self.sheet.theme.muted.mix(0.22 * (1.0 - self.flat)), 1.0);
        }
    }

    pub fn draw_named(&self) {
        let centre = self.projection.place(self.lengths().map(|length| length / 2.0));
        let (fading, arriving) = ((1.0 - 2.0 * self.flat).max(0.0), (2.0 * self.flat - 1.0).max(0.0));
        if fading > 0.0 {
            for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
                // The outermost edge keeps the labels clear of the points: leftmost for y, lowest for the others.
                let outward = |edge: &Edge| if axis == 1 { -middle(*edge).0 } else { middle(*edge).1 };
                let edges = self.edges(axis);
                let edge = edges.into_iter().max_by(|a, b| outward(a).total_cmp(&outward(b))).unwrap_or(edges[0]);
                self.draw_axis(edge, Scale::new(name, Kind::Count, 0.0, self.lengths()[axis]), centre, fading);
            }
        }
        if arriving > 0.0 {
            let Extent { side, height, spread } = self.extent;
            let at = |gap: f64, y: f64| self.projection.place([(side - gap) / 2.0, y, (side + gap) / 2.0]);
            let room = 6.0 + self.projection.scale.min(12.0);
            let (left, foot) = (at(-spread, 0.0).0 - room, at(0.0, height).1 + room);
            // When zoomed in, the axes stay in sight at the edges of the view.
            let (left, foot) = (left.max(self.view.left + 50.0), foot.min(self.view.bottom() - 38.0));
            let across = [-spread, spread].map(|gap| (at(gap, height).0, foot));
            let down = [0.0, height].map(|y| (left, at(0.0, y).1));
            let inside = (left + 1.0, foot - 1.0);
            self.draw_axis(across, Scale::new("z − x", Kind::Count, -spread, spread), inside, arriving);
            self.draw_axis(down, Scale::new("y", Kind::Count, 0.0, height), inside, arriving);
        }
    }

    /// Labels go on the side of the edge away from `inside`.
    fn draw_axis(&self, [from, to]: Edge, scale: Scale, inside: Point, opacity: f64) {
        let (sheet, view) = (self.sheet, self.view);
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let length = (run * run + rise * rise).sqrt();
        let normal = if length > 1.0 { (rise / length, -run / length) } else { (0.0, 1.0) };
        let side = ((from.0 - inside.0) * normal.0 + (from.1 - inside.1) * normal.1).signum();
        let beside = |share: f64, gap: f64| {
            let wider = 1.0 + 0.3 * normal.0.abs();
            (from.0 + run * share + normal.0 * side * gap * wider, from.1 + rise * share + normal.1 * side * gap)
        };
        let faint = sheet.theme.muted.mix(opacity);
        sheet.line(&[from, to], faint, 1.0);
        let ticks = if length > 40.0 { scale.ticks((length / 44.0) as usize) } else { Vec::new() };
        for tick in ticks {
            let share = scale.share(tick);
            sheet.line(&[beside(share, 0.0), beside(share, 4.0)], faint, 1.0);
            sheet.label(&scale.label(tick), beside(share, 14.0), HPos::Center, faint);
        }
        let (across, down) = beside(0.5, 30.0);
        let in_sight =
            (across.min(view.right() - 12.0).max(view.left + 10.0), down.min(view.bottom() - 9.0).max(view.top + 9.0));
        sheet.bold_label(scale.name, in_sight, sheet.theme.ink.mix(opacity));
    }
}
