//! Which part of a sheet must be painted again. Most drags leave the axes as they are.

use super::{Mark, Rect, UNITS_PER_PIXEL};
use plotters::style::{FontTransform, TextStyle};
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

fn text_bounds(text: &str, (across, down): BackendCoord, style: &TextStyle) -> Rect {
    let size = style.font.get_size() / UNITS_PER_PIXEL;
    // No letter is wider than its font is tall, and a digit is narrower.
    let length = size * text.chars().map(|letter| if letter.is_ascii_digit() { 0.7 } else { 1.0 }).sum::<f64>() + 2.0;
    let [across, down] = [across, down].map(|at| f64::from(at) / UNITS_PER_PIXEL);
    if !matches!(style.font.get_transform(), FontTransform::None) {
        return Rect { left: across - 1.3 * size, top: down - length, width: 2.6 * size, height: 2.0 * length };
    }
    let left = across - length * [0.0, 1.0, 0.5][style.pos.h_pos as usize];
    let top = down - size * [0.2, 0.7, 1.2][style.pos.v_pos as usize];
    Rect { left: left - 1.0, top, width: length + 2.0, height: 1.4 * size }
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
        Mark::Text(text, at, font) => text_bounds(text, *at, font),
        Mark::Image { rect, .. } => *rect,
    }
}

/// The area in which two drawings differ, which is empty if they are the same. `None` if all is better painted afresh.
pub fn damage(old: &[Mark], new: &[Mark]) -> Option<Rect> {
    let same_start = old.iter().zip(new).take_while(|(old, new)| is_same(old, new)).count();
    // The first mark is the paper.
    if same_start == 0 {
        return None;
    }
    let old = &old[same_start..];
    let new = &new[same_start..];
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| is_same(old, new)).count();
    let changed: Vec<&Mark> = match old.len() == new.len() {
        true => old.iter().zip(new).filter(|(old, new)| !is_same(old, new)).flat_map(<[_; 2]>::from).collect(),
        false => old[..old.len() - same_end].iter().chain(&new[..new.len() - same_end]).collect(),
    };
    // A picture is put on the canvas fastest where nothing clips it.
    let has_picture = changed.iter().any(|mark| matches!(mark, Mark::Image { .. }));
    (!has_picture).then(|| changed.into_iter().map(bounds).reduce(Rect::union).unwrap_or_default())
}

pub fn touches(mark: &Mark, area: Rect) -> bool {
    let rect = bounds(mark);
    rect.left <= area.right() && area.left <= rect.right() && rect.top <= area.bottom() && area.top <= rect.bottom()
}
