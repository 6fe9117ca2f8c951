//! Legends and colour bars. Plotters' own measure text through the DOM, which the security policy forbids.

use super::drawing::{DASH, SMALLEST};
use super::raster::pixel;
use super::{Drawing, Point, Raster, Rect};
use plotters::style::text_anchor::HPos;
use plotters::style::{RGBAColor, RGBColor};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Swatch {
    Line(RGBColor, f64),
    Dashed(RGBColor),
    Block(RGBAColor),
    Outline(RGBColor),
    Dot(RGBColor),
    Ring(RGBColor),
    Pin,
}

const ROW: f64 = 17.0;

/// Where each entry begins, across and below the first row, with labels at a share of their size.
fn places(widths: &[f64], room: f64, fit: f64) -> Vec<Point> {
    const START: f64 = 10.0;
    let place = |(left, down): &mut Point, width: &f64| {
        let width = 22.0 + width * fit;
        if *left > START && *left + width > room {
            *left = START;
            *down += ROW;
        }
        let place = (*left, *down);
        *left += width + 10.0 * fit;
        Some(place)
    };
    widths.iter().scan((START, 0.0), place).collect()
}

/// One or two rows, the first of them `top` pixels down.
pub fn legend(drawing: &Drawing, top: f64, entries: &[(Swatch, String)]) {
    let widths = Vec::from_iter(entries.iter().map(|(_, text)| drawing.label_width(text)));
    let fits = |fit: &f64| places(&widths, drawing.size.0, *fit).iter().all(|place| place.1 <= ROW);
    let fit = [1.0, 0.9, 0.8].into_iter().find(fits).unwrap_or(SMALLEST);
    for ((swatch, text), (left, down)) in entries.iter().zip(places(&widths, drawing.size.0, fit)) {
        let middle = top + down;
        let stroke = |from: f64, length: f64| [(left + from, middle), (left + from + length, middle)];
        match *swatch {
            Swatch::Line(colour, width) => drawing.line(&stroke(0.0, 16.0), colour.into(), width),
            Swatch::Dashed(colour) => {
                for from in [0.0, 2.0 * DASH] {
                    drawing.line(&stroke(from, DASH), colour.into(), 1.5);
                }
            }
            Swatch::Block(colour) => {
                drawing.fill(&Rect { left, top: middle - 6.0, width: 16.0, height: 12.0 }.corners(), colour);
            }
            Swatch::Outline(colour) => {
                drawing.outline(Rect { left: left + 4.0, top: middle - 5.0, width: 11.0, height: 10.0 }, colour, 1.8)
            }
            Swatch::Dot(colour) => drawing.dot((left + 10.0, middle), 4.5, colour),
            Swatch::Ring(colour) => {
                drawing.dot((left + 10.0, middle), 5.0, colour);
                drawing.dot((left + 10.0, middle), 3.3, drawing.theme.paper);
            }
            Swatch::Pin => drawing.pin((left + 8.0, middle)),
        }
        drawing.entry(text, (left + 21.0, middle), fit);
    }
}

/// `colour` takes a level from −1 to 1, and each tick has its level and label.
pub fn colour_bar(drawing: &Drawing, under: Rect, colour: &dyn Fn(f64) -> RGBColor, ticks: &[(f64, String)]) {
    const STEPS: usize = 256;
    let bar = Rect { top: 32.0, height: 10.0, ..under };
    let pixels = (0..STEPS).map(|step| pixel(colour(2.0 * step as f64 / (STEPS - 1) as f64 - 1.0))).collect();
    drawing.image(bar, Arc::new(Raster { width: STEPS, height: 1, pixels }), true);
    for (level, text) in ticks {
        let across = bar.left + bar.width * (level + 1.0) / 2.0;
        drawing.line(&[(across, bar.bottom()), (across, bar.bottom() + 3.0)], drawing.theme.muted.into(), 1.0);
        drawing.label(text, (across, bar.bottom() + 12.0), HPos::Center, drawing.theme.muted.into());
    }
}
