//! What a press is turning out to be: a tap, a slide, or a finger that wants to scroll the page.

use crate::plot::Point;
use web_sys::{Event, MouseEvent, PointerEvent};

/// In CSS pixels. A finger wobbles more than a mouse.
const MOUSE_SLOP: f64 = 6.0;
const FINGER_SLOP: f64 = 10.0;

/// Where a pointer is in the window, with the fractions of a pixel that web-sys's getters drop.
pub fn client_point(event: &MouseEvent) -> Point {
    let read = |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64());
    (read("clientX").unwrap_or(0.0), read("clientY").unwrap_or(0.0))
}

pub fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

/// The second click of a double click, or a later one.
pub fn is_repeat(event: &MouseEvent) -> bool {
    event.detail() > 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Tap,
    Slide,
    Scroll,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    id: i32,
    pub from: Point,
    pub is_touch: bool,
    pub intent: Intent,
    may_scroll: bool,
}

impl Press {
    /// With `holds_touch`, a finger slides in any direction and never scrolls.
    pub fn new(event: &PointerEvent, holds_touch: bool) -> Self {
        let id = event.pointer_id();
        let from = client_point(event);
        let is_touch = is_touch(event);
        Self { id, from, is_touch, intent: Intent::Tap, may_scroll: is_touch && !holds_touch }
    }

    pub fn owns(&self, event: &PointerEvent) -> bool {
        self.id == event.pointer_id()
    }

    /// The way that it first sets off decides what it is.
    pub fn follow(&mut self, event: &PointerEvent) -> Intent {
        let (across, down) = client_point(event);
        let across = (across - self.from.0).abs();
        let down = (down - self.from.1).abs();
        if self.intent == Intent::Tap && across.max(down) > if self.is_touch { FINGER_SLOP } else { MOUSE_SLOP } {
            self.intent = if self.may_scroll && down >= across * 0.8 { Intent::Scroll } else { Intent::Slide };
        }
        self.intent
    }

    /// Call on `touchmove`. Chromium lets a slide that nobody has claimed coast on unseen, and takes the next tap as
    /// the finger that stops it, with no click.
    pub fn claim_slide(&self, touch_move: &Event) {
        if self.intent == Intent::Slide && touch_move.cancelable() {
            touch_move.prevent_default();
        }
    }
}
