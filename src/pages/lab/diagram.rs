//! Where the states and arrows of a small automaton go in its picture. The state that rejects everything is left out.

use crate::puzzles::prover::Automaton;
use std::f64::consts::{PI, TAU};

/// The most states that are drawn.
const MOST_STATES: usize = 7;
pub const STATE_RADIUS: f64 = 15.0;
const LOOP_LENGTH: f64 = 50.0;
/// The room that one letter takes.
pub const LETTER: [f64; 2] = [24.0, 11.0];

type Coordinates = [f64; 2];

pub struct Arrow {
    pub from: u32,
    pub to: u32,
    /// Its letters, three bits each, to be written one under another.
    pub letters: Vec<String>,
    pub label_at: Coordinates,
    /// For SVG.
    pub path: String,
}

pub struct Diagram {
    pub states: Vec<(u32, Coordinates)>,
    pub arrows: Vec<Arrow>,
    /// Its left, top, width and height.
    pub frame: [f64; 4],
}

fn towards([x, y]: Coordinates, angle: f64, distance: f64) -> Coordinates {
    [x + distance * libm::cos(angle), y + distance * libm::sin(angle)]
}

/// The four points of a Bézier curve, which bends so that an arrow back misses it.
fn curve(from: Coordinates, to: Coordinates) -> [Coordinates; 4] {
    let (leaving, arriving, pull) = if from == to {
        let outwards = libm::atan2(from[1], from[0]);
        (outwards - 0.55, outwards + 0.55, LOOP_LENGTH)
    } else {
        let ahead = libm::atan2(to[1] - from[1], to[0] - from[0]);
        let length = libm::hypot(to[0] - from[0], to[1] - from[1]);
        (ahead - 0.33, ahead + PI + 0.33, length / 3.0)
    };
    [(from, leaving, STATE_RADIUS), (from, leaving, pull), (to, arriving, pull), (to, arriving, STATE_RADIUS + 2.0)]
        .map(|(state, angle, distance)| towards(state, angle, distance))
}

fn along(curve: [Coordinates; 4], share: f64) -> Coordinates {
    let rest = 1.0 - share;
    let weights = [rest * rest * rest, 3.0 * rest * rest * share, 3.0 * rest * share * share, share * share * share];
    [0, 1].map(|axis| curve.iter().zip(weights).map(|(point, weight)| point[axis] * weight).sum())
}

impl Diagram {
    /// `None` if it is too large to draw.
    pub fn of(automaton: &Automaton) -> Option<Self> {
        let live = Vec::from_iter((0..automaton.states() as u32).filter(|&state| !automaton.is_dead(state)));
        if !(1..=MOST_STATES).contains(&live.len()) {
            return None;
        }
        let radius = 45.0 + 13.0 * live.len() as f64;
        let place = |index: usize| towards([0.0; 2], PI + TAU * index as f64 / live.len() as f64, radius);
        let states = Vec::from_iter(live.iter().enumerate().map(|(index, &state)| (state, place(index))));
        let mut arrows: Vec<Arrow> = Vec::new();
        for (&(from, start), &(to, end)) in states.iter().flat_map(|from| states.iter().map(move |to| (from, to))) {
            let letters = (0..8).filter(|&letter| automaton.next[from as usize][letter] == to);
            let letters = Vec::from_iter(letters.map(|letter| format!("{letter:03b}")));
            let points @ [a, b, c, d] = curve(start, end);
            let label_at = match from == to {
                true => {
                    let clearance = [LETTER[0] + 4.0, LETTER[1] * letters.len() as f64 + 6.0].map(|side| side / 2.0);
                    [0, 1].map(|axis| along(points, 0.5)[axis] + start[axis] / radius * clearance[axis])
                }
                false => free_place(points, letters.len(), &arrows),
            };
            let path = format!("M{} C{} {} {}", written(a), written(b), written(c), written(d));
            arrows.extend((!letters.is_empty()).then_some(Arrow { from, to, letters, label_at, path }));
        }
        let labels = arrows.iter().map(|arrow| (arrow.label_at, [LETTER[0], LETTER[1] * arrow.letters.len() as f64]));
        let boxes = states.iter().map(|&(_, at)| (at, [2.0 * LOOP_LENGTH - 20.0; 2])).chain(labels);
        let edge = |axis: usize, sign: f64| {
            boxes.clone().map(|(at, size)| sign * at[axis] + size[axis] / 2.0).fold(f64::MIN, f64::max)
        };
        let frame = [-edge(0, -1.0), -edge(1, -1.0), edge(0, -1.0) + edge(0, 1.0), edge(1, -1.0) + edge(1, 1.0)];
        Some(Self { states, arrows, frame })
    }
}

/// On the curve and off the other labels, if there is such a place. Long arrows all cross in the middle, so that comes late.
fn free_place(curve: [Coordinates; 4], lines: usize, others: &[Arrow]) -> Coordinates {
    let is_free = |at: &Coordinates| {
        others.iter().all(|other| {
            let height = LETTER[1] * (lines + other.letters.len()) as f64 / 2.0;
            (at[0] - other.label_at[0]).abs() > LETTER[0] || (at[1] - other.label_at[1]).abs() > height + 2.0
        })
    };
    let places = [0.33, 0.22, 0.45, 0.57, 0.68, 0.14, 0.78].map(|share| along(curve, share));
    places.into_iter().find(is_free).unwrap_or(places[0])
}

fn written([x, y]: Coordinates) -> String {
    format!("{x:.1},{y:.1}")
}
