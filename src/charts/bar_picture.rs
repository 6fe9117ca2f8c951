//! The bar as SVG markup, for the board and for export. A tile's side is 100 units, and up is negative.

use super::{Point, Rect};
use crate::puzzles::bar::{Cut, Position, shape};
use crate::text::rounded;

pub const TILE: f64 = 100.0;

fn pair((across, up): Point) -> String {
    format!("{:.1} {:.1}", across * TILE, -up * TILE)
}

fn outline_path(polygon: &[Point]) -> String {
    format!("M{}Z", polygon.iter().copied().map(pair).collect::<Vec<_>>().join("L"))
}

fn groove_path(bar: Position, cut: Cut, polygon: &[Point]) -> String {
    shape::groove_in(bar.k(), cut, polygon)
        .map(|(from, to)| format!("M{}L{}", pair(from), pair(to)))
        .unwrap_or_default()
}

/// Any part of a bar. Light falls from above, so each groove has a lit lip below it and a shadow above.
fn chocolate(bar: Position, polygon: &[Point]) -> String {
    let edge = outline_path(polygon);
    let grooves: String = bar.cuts().map(|cut| groove_path(bar, cut, polygon)).collect();
    format!(
        r##"<g fill="none" stroke-linejoin="round"><path d="{edge}" fill="#30170b" stroke="#30170b" stroke-width="12" transform="translate(0 11)"/><path d="{edge}" fill="#7b4526"/><path d="{grooves}" stroke="#a3683f" stroke-width="9" transform="translate(0 6)"/><path d="{grooves}" stroke="#603218" stroke-width="9" transform="translate(0 -5)"/><path d="{grooves}" stroke="#341909" stroke-width="4.5"/><path d="{edge}" stroke="#532b14" stroke-width="12"/><path d="{edge}" stroke="#b0764a" stroke-width="2" transform="translate(0 -4)"/></g>"##
    )
}

pub fn bar(bar: Position) -> String {
    let bitter = outline_path(&shape::BITTER_TILE);
    chocolate(bar, &shape::outline(bar))
        + &format!(
            r##"<g stroke-linejoin="round" stroke-linecap="round"><path d="{bitter}" fill="#cf2a27" stroke="#4a0d0b" stroke-width="5"/><path class="bitter-mark" d="M38-41l24 24m0-24l-24 24" stroke="#fff" stroke-width="8"/></g>"##
        )
}

/// The piece that a cut breaks off, in chocolate.
pub fn piece(bar: Position, cut: Cut) -> String {
    chocolate(bar, &shape::piece(bar, cut))
}

/// The outline of that piece and its groove, for the style sheet to colour.
pub fn marked_piece(bar: Position, cut: Cut) -> String {
    let groove = groove_path(bar, cut, &shape::outline(bar));
    format!(r#"<path class="piece" d="{}"/><path class="groove" d="{groove}"/>"#, outline_path(&shape::piece(bar, cut)))
}

pub fn footprint(bar: Position) -> String {
    format!(r#"<path d="{}"/>"#, outline_path(&shape::outline(bar)))
}

/// One button for each groove. Those in `winning` get a dashed line and a square handle.
pub fn handles(bar: Position, winning: &[Cut]) -> String {
    let lines: String = winning.iter().map(|&cut| groove_path(bar, cut, &shape::outline(bar))).collect();
    let mut markup = format!(r#"<path class="winning-grooves" d="{lines}"/>"#);
    for (cut, next) in bar.options() {
        let (class, note, body) = if winning.contains(&cut) {
            (" winning", ", a winning cut", r#"<rect x="-42" y="-42" width="84" height="84" rx="10"/>"#)
        } else {
            ("", "", r#"<circle r="43"/>"#)
        };
        markup += &format!(
            r#"<g class="handle{class}" data-cut="{cut}" role="button" tabindex="-1" aria-label="{cut}, leaves {next}{note}" transform="translate({})">{body}<text y="14">{cut}</text></g>"#,
            pair(shape::handle(bar, cut))
        );
    }
    markup
}

/// The room that a bar and its handles take.
pub fn bounds(bar: Position) -> Rect {
    let [(left, _), (right, _), (_, top), _] = shape::outline(bar);
    let (side, above, below) = (0.2, 0.4, 1.25);
    let (width, height) = (right - left + 2.0 * side + 0.7, top + above + below);
    Rect { left: (left - side) * TILE, top: -(top + above) * TILE, width: width * TILE, height: height * TILE }
}

/// A file of the bar alone, with its grooves named.
pub fn document(position: Position) -> String {
    let Rect { left, top, width, height } = bounds(position);
    let [left, top, width, height] = [left, top, width, height].map(|side| rounded(side, 0).replace('−', "-"));
    let name =
        |cut| format!(r#"<text y="14" transform="translate({})">{cut}</text>"#, pair(shape::handle(position, cut)));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}"><title>The bar {position}, k = {}</title>{}<g font-family="sans-serif" font-size="40" text-anchor="middle" fill="#2e1c12">{}</g></svg>"##,
        position.k(),
        bar(position),
        position.cuts().map(name).collect::<String>()
    )
}
