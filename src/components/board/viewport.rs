//! How the bar is fitted into the board.

use super::geometry::Geometry;
use crate::plot::Point;
use web_sys::SvgElement;

const WIDTH: f64 = 1200.0;
/// A bar up to this many tiles wide is comfortable, so the view holds still from there on.
const COMFORTABLE: u32 = 15;
/// A tiny bar is not blown up beyond this.
const GREATEST_SCALE: f64 = 1.7;
/// In tiles: the width of the board's unseen ruler, which begins at the bitter tile's left corner.
pub const RULER: f64 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Viewport {
    height: f64,
    scale: f64,
    shift: Point,
}

impl Viewport {
    /// It holds still for a whole game, and closes in only on what is left of a large bar.
    pub fn of(bars: &[Geometry]) -> Self {
        let whole = bars[0].bounds(true);
        let now = &bars[bars.len() - 1];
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
}

/// A point of the window in tiles, and the CSS pixels in a tile. It is measured, since the view may be on the move.
pub fn locate(board: &SvgElement, (across, down): Point) -> Option<(Point, f64)> {
    let ruler = board.query_selector(".ruler").ok()??.get_bounding_client_rect();
    let tile = ruler.width() / RULER;
    Some((((across - ruler.left()) / tile, (ruler.top() - down) / tile), tile))
}
