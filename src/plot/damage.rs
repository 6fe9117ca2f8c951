//! Which part of a sheet must be painted again. Many drags move only the mark at the current setting.

use super::{Mark, Rect, UNITS_PER_PIXEL};
use plotters_backend::BackendCoord;

fn is_same(old: &Mark, new: &Mark) -> bool {
    match (old, new) {
        (Mark::Path(a, pen), Mark::Path(b, other)) | (Mark::Polygon(a, pen), Mark::Polygon(b, other)) => {
            a == b && pen == other
        }
        (Mark::Circle(a, radius, pen), Mark::Circle(b, reach, other)) => (a, radius, pen) == (b, reach, other),
        (Mark::Text(a, at, font), Mark::Text(b, place, other)) => {
            (a, at, font.color.rgb, font.color.alpha) == (b, place, other.color.rgb, other.color.alpha)
        }
        (Mark::Image { rect, raster, .. }, Mark::Image { rect: place, raster: other, .. }) => {
            rect == place && raster == other
        }
        _ => false,
    }
}

/// A box in CSS pixels that surely holds the mark.
fn bounds(mark: &Mark) -> Rect {
    let around = |points: &[BackendCoord], reach: f64| {
        let spot = |&(across, down): &BackendCoord| {
            let [left, top] = [across, down].map(|at| (f64::from(at) - reach) / UNITS_PER_PIXEL - 1.0);
            let side = 2.0 * (reach / UNITS_PER_PIXEL + 1.0);
            Rect { left, top, width: side, height: side }
        };
        points.iter().map(spot).reduce(Rect::union).unwrap_or_default()
    };
    match mark {
        Mark::Path(points, pen) | Mark::Polygon(points, pen) => around(points, pen.stroke_width.into()),
        Mark::Circle(at, radius, _) => around(&[*at], (*radius).into()),
        // Wide enough for any alignment and turn, since no letter is wider than its font is tall.
        Mark::Text(text, at, font) => around(&[*at], (text.chars().count() + 1) as f64 * font.font.get_size()),
        Mark::Image { rect, .. } => *rect,
    }
}

/// The area in which two drawings differ, if that is a small one. It is empty if they are the same.
pub fn damage(old: &[Mark], new: &[Mark]) -> Option<Rect> {
    const LARGEST_AREA: f64 = 40_000.0;
    if old.len() != new.len() {
        return None;
    }
    let mut area = None::<Rect>;
    for (old, new) in old.iter().zip(new).filter(|(old, new)| !is_same(old, new)) {
        let changed = bounds(old).union(bounds(new));
        let grown = area.map_or(changed, |area| area.union(changed));
        if grown.width * grown.height > LARGEST_AREA {
            return None;
        }
        area = Some(grown);
    }
    Some(area.unwrap_or_default())
}

pub fn touches(mark: &Mark, area: Rect) -> bool {
    let rect = bounds(mark);
    rect.left <= area.right() && area.left <= rect.right() && rect.top <= area.bottom() && area.top <= rect.bottom()
}
