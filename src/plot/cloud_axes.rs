//! The cloud's box and named axes, which fade into two axes in the flat view.

use super::drawing::LABEL_SIZE;
use super::scale::{Scale, ScaleKind};
use super::{Drawing, Extent, Perspective, Point, Rect};
use plotters::style::Color;
use plotters::style::text_anchor::HPos;

pub struct CloudAxes<'a> {
    pub drawing: &'a Drawing,
    pub seen: Perspective,
}

type Edge = [Point; 2];

fn middle([from, to]: Edge) -> Point {
    ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0)
}

/// The middle and the width of each label so far.
#[derive(Default)]
struct Labels(Vec<(Point, f64)>);

impl Labels {
    /// Takes the room for a label, unless another has it.
    fn claim(&mut self, at: Point, width: f64) -> bool {
        let is_clear = |(other, other_width): &(Point, f64)| {
            (at.0 - other.0).abs() > (width + other_width) / 2.0 + 2.0 || (at.1 - other.1).abs() > LABEL_SIZE
        };
        let is_free = self.0.iter().all(is_clear);
        if is_free {
            self.0.push((at, width));
        }
        is_free
    }
}

impl CloudAxes<'_> {
    fn lengths(&self) -> [f64; 3] {
        [self.seen.extent.side, self.seen.extent.height, self.seen.extent.side]
    }

    /// The four edges of the box along one axis.
    fn edges(&self, axis: usize) -> [Edge; 4] {
        let lengths = self.lengths();
        [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|[first, second]| {
            [0.0, 1.0].map(|along| {
                let mut shares = [along, first, second];
                shares.rotate_right(axis);
                self.seen.projection.place(std::array::from_fn(|index| shares[index] * lengths[index]))
            })
        })
    }

    pub fn draw_box(&self) {
        for edge in (0..3).flat_map(|axis| self.edges(axis)).filter(|_| self.seen.flat < 1.0) {
            self.drawing.line(&edge, self.drawing.theme.muted.mix(0.22 * (1.0 - self.seen.flat)), 1.0);
        }
    }

    pub fn draw_named(&self) {
        let centre = self.seen.projection.place(self.lengths().map(|length| length / 2.0));
        let fading = (1.0 - 2.0 * self.seen.flat).max(0.0);
        let arriving = (2.0 * self.seen.flat - 1.0).max(0.0);
        let labels = &mut Labels::default();
        if fading > 0.0 {
            for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
                // The outermost edge keeps the labels clear of the points: leftmost for y, lowest for the others.
                let outward = |edge: &Edge| if axis == 1 { -middle(*edge).0 } else { middle(*edge).1 };
                let edges = self.edges(axis);
                let edge = edges.into_iter().max_by(|a, b| outward(a).total_cmp(&outward(b))).unwrap_or(edges[0]);
                self.draw_axis(
                    edge,
                    Scale::new(name, ScaleKind::Count, 0.0, self.lengths()[axis]),
                    centre,
                    fading,
                    labels,
                );
            }
        }
        if arriving > 0.0 {
            let Extent { side, height, spread } = self.seen.extent;
            let at = |gap: f64, y: f64| self.seen.projection.place([(side - gap) / 2.0, y, (side + gap) / 2.0]);
            let room = 6.0 + self.seen.projection.scale.min(12.0);
            let left = at(-spread, 0.0).0 - room;
            let foot = at(0.0, height).1 + room;
            // When zoomed in, the axes stay in sight at the edges of the view, on margins cleared of points.
            let view = self.seen.view;
            let left = left.max(view.left + 50.0);
            let foot = foot.min(view.bottom() - 38.0);
            for margin in [Rect { width: left - view.left, ..view }, Rect { top: foot, ..view }] {
                self.drawing.fill(&margin.corners(), self.drawing.theme.paper.mix(arriving));
            }
            let across = [-spread, spread].map(|gap| (at(gap, height).0, foot));
            let down = [0.0, height].map(|y| (left, at(0.0, y).1));
            let inside = (left + 1.0, foot - 1.0);
            self.draw_axis(across, Scale::new("z − x", ScaleKind::Count, -spread, spread), inside, arriving, labels);
            self.draw_axis(down, Scale::new("y", ScaleKind::Count, 0.0, height), inside, arriving, labels);
        }
    }

    /// Labels go on the side of the edge away from `inside`.
    fn draw_axis(&self, [from, to]: Edge, scale: Scale, inside: Point, opacity: f64, labels: &mut Labels) {
        let drawing = self.drawing;
        let view = self.seen.view;
        let run = to.0 - from.0;
        let rise = to.1 - from.1;
        let length = (run * run + rise * rise).sqrt();
        let normal = if length > 1.0 { (rise / length, -run / length) } else { (0.0, 1.0) };
        let side = ((from.0 - inside.0) * normal.0 + (from.1 - inside.1) * normal.1).signum();
        // `width` keeps a long label clear of an upright axis.
        let beside = |share: f64, gap: f64, width: f64| {
            let across = normal.0 * side * (gap + width / 2.0);
            (from.0 + run * share + across, from.1 + rise * share + normal.1 * side * gap * 1.5)
        };
        let faint = drawing.theme.muted.mix(opacity);
        drawing.line(&[from, to], faint, 1.0);
        let (across, down) = beside(0.5, 20.0, 2.0 * drawing.label_width(&scale.label(scale.high)));
        // An upright axis's name stays above the other axis's margin.
        let lowest = view.bottom() - if normal.0.abs() > 0.9 { 60.0 } else { 9.0 };
        let in_sight = (across.min(view.right() - 12.0).max(view.left + 10.0), down.min(lowest).max(view.top + 9.0));
        drawing.bold_label(&scale.name, in_sight, drawing.theme.ink.mix(opacity));
        labels.claim(in_sight, drawing.label_width(&scale.name));
        for tick in if length > 40.0 { scale.ticks(((length / 44.0) as usize).max(3)) } else { Vec::new() } {
            let share = scale.share(tick);
            let text = scale.label(tick);
            let width = drawing.label_width(&text);
            let at = beside(share, 9.0, width);
            drawing.line(&[beside(share, 0.0, 0.0), beside(share, 3.0, 0.0)], faint, 1.0);
            if labels.claim(at, width) {
                drawing.label(&text, at, HPos::Center, faint);
            }
        }
    }
}
