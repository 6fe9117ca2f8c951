//! Where the states and arrows of a small automaton go in its picture. The state that rejects everything is left out.

use crate::puzzles::prover::Automaton;
use std::f64::consts::{PI, TAU};

/// The most states that are drawn.
const MOST_STATES: usize = 7;
pub const STATE_RADIUS: f64 = 15.0;
const LOOP_LENGTH: f64 = 52.0;

type Point = [f64; 2];

pub struct Arrow {
    pub from: u32,
    pub to: u32,
    /// Its letters, three bits each.
    pub label: String,
    pub label_at: Point,
    /// For SVG.
    pub path: String,
}

pub struct Diagram {
    pub states: Vec<(u32, Point)>,
    pub arrows: Vec<Arrow>,
    /// Half its width and height. Its centre is at 0, 0.
    pub reach: Point,
}

fn towards([x, y]: Point, angle: f64, distance: f64) -> Point {
    [x + distance * libm::cos(angle), y + distance * libm::sin(angle)]
}

/// The four points of a Bézier curve, which bends so that an arrow back misses it.
fn curve(from: Point, to: Point) -> [Point; 4] {
    let (leaving, arriving, pull) = if from == to {
        let outwards = libm::atan2(from[1], from[0]);
        (outwards - 0.55, outwards + 0.55, LOOP_LENGTH)
    } else {
        let (ahead, length) =
            (libm::atan2(to[1] - from[1], to[0] - from[0]), libm::hypot(to[0] - from[0], to[1] - from[1]));
        (ahead - 0.33, ahead + PI + 0.33, length / 3.0)
    };
    [(from, leaving, STATE_RADIUS), (from, leaving, pull), (to, arriving, pull), (to, arriving, STATE_RADIUS + 2.0)]
        .map(|(state, angle, distance)| towards(state, angle, distance))
}

fn along(curve: [Point; 4], share: f64) -> Point {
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
        let arrow = |&(from, start): &(u32, Point), &(to, end): &(u32, Point)| {
            let letters = (0..8).filter(|&letter| automaton.next[from as usize][letter] == to);
            let label = letters.map(|letter| format!("{letter:03b}")).reduce(|most, last| most + " " + &last)?;
            let points @ [a, b, c, d] = curve(start, end);
            let path = format!("M{} C{} {} {}", written(a), written(b), written(c), written(d));
            // Near its start, since long arrows all cross in the middle.
            let share = if from == to || live.len() <= 3 { 0.5 } else { 0.36 };
            Some(Arrow { from, to, label, label_at: along(points, share), path })
        };
        let arrows = states.iter().flat_map(|from| states.iter().filter_map(move |to| arrow(from, to))).collect();
        let reach =
            [0, 1].map(|axis| states.iter().map(|(_, at)| at[axis].abs()).fold(0.0, f64::max) + [66.0, 50.0][axis]);
        Some(Self { states, arrows, reach })
    }
}

fn written([x, y]: Point) -> String {
    format!("{x:.1},{y:.1}")
}
