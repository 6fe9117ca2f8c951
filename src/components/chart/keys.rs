//! What the keyboard means on a chart.

use crate::browser::is_shortcut;
use crate::plot::{ArrowStep, Point};
use leptos::ev::KeyboardEvent;

/// An arrow key turns a camera as a drag of this many pixels would.
const TURN: f64 = 12.0;

#[derive(Clone, Copy)]
pub enum Key {
    Read { step: ArrowStep, times: u32 },
    First,
    Last,
    Pick,
    Turn(Point),
    Zoom(f64),
}

impl Key {
    pub fn of(event: &KeyboardEvent, has_camera: bool) -> Option<Self> {
        let arrow = |right: i32, up: i32| match (has_camera, event.shift_key()) {
            (true, false) => Self::Turn((f64::from(right) * TURN, -f64::from(up) * TURN)),
            (false, true) => Self::Read { step: ArrowStep { right, up }, times: 10 },
            _ => Self::Read { step: ArrowStep { right, up }, times: 1 },
        };
        Some(match event.key().as_str() {
            _ if is_shortcut(event) => return None,
            "ArrowLeft" => arrow(-1, 0),
            "ArrowRight" => arrow(1, 0),
            "ArrowUp" => arrow(0, 1),
            "ArrowDown" => arrow(0, -1),
            "Home" => Self::First,
            "End" => Self::Last,
            "Enter" | " " => Self::Pick,
            "+" | "=" if has_camera => Self::Zoom(1.25),
            "-" if has_camera => Self::Zoom(0.8),
            _ => return None,
        })
    }
}
