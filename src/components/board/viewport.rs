//! How the bar is fitted into the board.

use super::chocolate::TILE;
use super::geometry::Geometry;
use crate::plot::{Point, Rect};

const WIDTH: f64 = 1200.0;
/// A bar up to this many tiles wide is comfortable, so the view holds still from there on.
const COMFORTABLE: u32 = 15;
/// A tiny bar is not blown up beyond this.
const GREATEST_SCALE: f64 = 1.7;

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    height: f64,
    scale: f64,
    shift: Point,
}

impl Viewport {
    /// The board keeps its shape for a whole game, and closes in as a large bar shrinks.
    pub fn of(bars: &[Geometry]) -> Self {
        let (whole, now) = (bars[0].bounds(true), &bars[bars.len() - 1]);
        let height = (WIDTH * whole.height / whole.width).clamp(700.0, 1020.0).round();
        let roomy = COMFORTABLE.max(now.size() * 5 / 4);
        let rect = bars.iter().find(|bar| bar.size() <= roomy).unwrap_or(now).bounds(true);
        let scale = (WIDTH / rect.width).min(height / rect.height).min(GREATEST_SCALE);
        let centred = |room: f64, start: f64, length: f64| (room - length * scale) / 2.0 - start * scale;
        Self { height, scale, shift: (centred(WIDTH, rect.left, rect.width), centred(height, rect.top, rect.height)) }
    }

    pub fn view_box(self) -> String {
        format!("0 0 {WIDTH} {}", self.height)
    }

    pub fn transform(self) -> String {
        format!("translate({:.2}px, {:.2}px) scale({:.5})", self.shift.0, self.shift.1, self.scale)
    }

    /// Too dense for the handles' names to be read.
    pub fn is_dense(self) -> bool {
        self.scale < 0.4
    }

    /// A point of the window in tiles, and the CSS pixels in a tile, when the board fills `board`.
    pub fn locate(self, board: Rect, (across, down): Point) -> (Point, f64) {
        let zoom = (board.width / WIDTH).min(board.height / self.height);
        let left = board.left + (board.width - WIDTH * zoom) / 2.0 + self.shift.0 * zoom;
        let base = board.top + (board.height - self.height * zoom) / 2.0 + self.shift.1 * zoom;
        let tile = TILE * self.scale * zoom;
        (((across - left) / tile, (base - down) / tile), tile)
    }
}
