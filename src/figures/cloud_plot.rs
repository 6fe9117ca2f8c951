//! The bar's losing positions in three dimensions, and seen flat as a gasket.

use crate::jobs::LosingBars;
use crate::plot::{
    ArrowStep, Camera, Cloud, CloudAxes, Copies, DataCell, Drawing, Figure, Perspective, Point, Pointable, Rect,
    Swatch, legend, nudged,
};
use crate::puzzles::bar::{Outcome, Position};
use crate::t;
use crate::text::bar_name;
use std::sync::Arc;

const HEADER: f64 = 50.0;
/// What a bare gasket takes back of the room for the legend and the axes, on each side.
const LABEL_ROOM: Rect = Rect { left: 46.0, top: 20.0, width: 64.0, height: 56.0 };

/// What the points are the losing bars of.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Family(LosingBars),
    Named { title: String, summary: String, file_name: String },
}

#[derive(Clone, PartialEq)]
pub struct CloudPlot {
    pub cloud: Arc<Cloud>,
    pub camera: Camera,
    /// The positions of a game.
    pub path: Vec<Position>,
    pub chosen: Option<[u16; 3]>,
    pub subject: Subject,
    /// Without them there are no axes and no legend, the cloud has their room, and the game fades as it flattens.
    pub keeps_labels: bool,
    pub copies: Option<Copies>,
}

impl CloudPlot {
    /// With no game through it, and no dot chosen.
    pub fn new(cloud: Arc<Cloud>, camera: Camera, subject: Subject) -> Self {
        Self { cloud, camera, path: Vec::new(), chosen: None, subject, keeps_labels: true, copies: None }
    }

    fn title(&self) -> String {
        match (&self.subject, self.copies) {
            (Subject::Named { title, .. }, _) => title.clone(),
            (_, Some(_)) if self.camera.flatness > 0.5 => t!("gasket-title-copies-flat"),
            (_, Some(_)) => t!("gasket-title-copies"),
            (Subject::Family(LosingBars { k: 1, n }), _) => t!("gasket-plot-title", n = *n),
            (Subject::Family(job), _) => t!("gasket-title-of-family", n = job.n, k = job.k),
        }
    }

    fn perspective(&self, (width, height): Point) -> Perspective {
        let mut extent = self.cloud.extent;
        for [x, y, z] in self.path.iter().map(|bar| bar.counts().map(f64::from)) {
            extent.side = extent.side.max(x).max(z);
            extent.height = extent.height.max(y);
            extent.spread = extent.spread.max((z - x).abs());
        }
        let bareness = if self.keeps_labels { 0.0 } else { 0.5 + self.camera.progress() / 2.0 };
        let [left, top, wider, taller] =
            [LABEL_ROOM.left, LABEL_ROOM.top, LABEL_ROOM.width, LABEL_ROOM.height].map(|room| room * bareness);
        let room = Rect { left: -left, top: HEADER - top, width: width + wider, height: height - HEADER + taller };
        let view = Rect { left: 0.0, top: HEADER - top, width, height: (height - HEADER + top).max(1.0) };
        Perspective {
            view,
            projection: self.camera.projection(extent, room),
            extent,
            flat: self.camera.progress(),
            copies: self.copies,
        }
    }

    /// What a zoom is about, from the middle of the view: a point of the sheet, or else the chosen bar or {0,0,0}.
    pub fn zoom_centre(&self, size: Point, about: Option<Point>) -> Point {
        let Perspective { view, projection, .. } = self.perspective(size);
        let (across, down) = about.unwrap_or_else(|| projection.place(self.chosen.unwrap_or([0; 3]).map(f64::from)));
        (across - view.width / 2.0, down - view.top - view.height / 2.0)
    }

    fn draw_path(&self, drawing: &Drawing, seen: &Perspective) {
        let theme = drawing.theme;
        let stops: Vec<Point> =
            self.path.iter().map(|bar| seen.projection.place(bar.counts().map(f64::from))).collect();
        drawing.line(&stops, theme.paper.into(), 5.0);
        drawing.line(&stops, theme.player_b.into(), 2.5);
        for (&stop, bar) in stops.iter().zip(&self.path) {
            drawing.dot(stop, 6.0, theme.player_b);
            if bar.outcome() == Outcome::N {
                drawing.dot(stop, 3.5, theme.paper);
            }
        }
        drawing.tag(&t!("gasket-path-start", bar = self.path[0].to_string()), (stops[0].0, stops[0].1 + 22.0));
    }
}

impl Figure for CloudPlot {
    fn file_name(&self) -> String {
        match &self.subject {
            Subject::Family(LosingBars { k, n }) => format!("gasket-p-positions-k{k}-n{n}"),
            Subject::Named { file_name, .. } => file_name.clone(),
        }
    }

    fn summary(&self) -> String {
        let (count, job) = match &self.subject {
            Subject::Family(job) => (self.row_count(), job),
            Subject::Named { summary, .. } => return summary.clone(),
        };
        let cloud = match self.camera.flatness {
            ..0.5 => t!("gasket-summary-cloud", count = count, n = job.n, k = job.k),
            _ => t!("gasket-summary-flat", count = count, n = job.n, k = job.k),
        };
        let copies = self.copies.map(|copies| t!("gasket-summary-copies", half = u32::from(copies.half)));
        let cloud = copies.map_or(cloud.clone(), |copies| t!("two-sentences", first = cloud, second = copies));
        let Some(start) = self.path.first() else { return cloud };
        let game = t!("gasket-summary-game", cuts = self.path.len() - 1, bar = start.to_string());
        t!("two-sentences", first = cloud, second = game)
    }

    fn draw(&self, drawing: &Drawing) {
        let seen = self.perspective(drawing.size);
        let theme = drawing.theme;
        self.cloud.draw(drawing, &seen);
        let axes = CloudAxes { drawing, seen };
        axes.draw_box();
        if self.keeps_labels {
            axes.draw_named();
        }
        let mut entries = match seen.flat {
            _ if self.copies.is_some() => Vec::new(),
            ..0.5 => vec![(Swatch::Dot(theme.near), t!("gasket-near")), (Swatch::Dot(theme.far), t!("gasket-far"))],
            _ => vec![(Swatch::Dot(theme.near), t!("gasket-dots"))],
        };
        if (self.keeps_labels || seen.flat < 0.5) && !self.path.is_empty() {
            self.draw_path(drawing, &seen);
            entries.push((Swatch::Line(theme.player_b, 2.5), t!("gasket-game")));
        }
        if let Some(at) = self.chosen.and_then(|point| self.locate(drawing.size, point)) {
            drawing.pin(at);
        }
        drawing.blank(0.0, seen.view.top);
        drawing.title(&self.title());
        if self.keeps_labels {
            legend(drawing, 39.0, &entries);
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["x", "y", "z"]
    }

    fn row_count(&self) -> usize {
        self.cloud.points.len()
    }

    fn row(&self, index: usize) -> Vec<DataCell> {
        self.cloud.points[index].map(|count| DataCell::Number(count.into())).into()
    }

    fn current_row(&self) -> usize {
        self.chosen.and_then(|point| self.cloud.index_of(point)).unwrap_or(0)
    }
}

impl Pointable for CloudPlot {
    type Spot = [u16; 3];

    fn spot_of_row(&self, index: usize) -> [u16; 3] {
        self.cloud.points[index]
    }

    fn locate(&self, size: Point, point: [u16; 3]) -> Option<Point> {
        self.cloud.index_of(point).map(|_| self.perspective(size).projection.place(point.map(f64::from)))
    }

    fn pick(&self, size: Point, at: Point) -> Option<[u16; 3]> {
        self.cloud.pick(&self.perspective(size), at)
    }

    fn describe(&self, point: [u16; 3]) -> String {
        t!("gasket-spot", bar = bar_name(point.map(u32::from)))
    }

    /// Left and right go along z, and up and down along x.
    fn step(&self, from: [u16; 3], step: ArrowStep) -> [u16; 3] {
        let points = &self.cloud.points;
        if step.up == 0 {
            let index = self.cloud.index_of(from).unwrap_or(0) as u32;
            return points[nudged(index, step.right, 0, points.len() as u32 - 1) as usize];
        }
        let goal = (from[0].saturating_add_signed(step.up as i16), from[2]);
        let after = points.partition_point(|point| (point[0], point[2]) <= goal);
        let before = points[after.saturating_sub(1)];
        points.get(after).copied().filter(|next| next[0] == goal.0 && before[0] != goal.0).unwrap_or(before)
    }
}
