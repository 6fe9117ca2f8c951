//! Pointers, the wheel and keys on a chart.

use super::Host;
use crate::browser::{listen, target_within};
use crate::ui::prelude::*;
use bittersweet::charts::Point;
use leptos::html::Div;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

pub enum Gesture {
    /// A click, a drag or Enter, with the row that is there.
    Choose {
        at: Point,
        row: Option<usize>,
        is_drag: bool,
    },
    /// In CSS pixels of drag.
    Turn(Point),
    Zoom {
        factor: f64,
        about: Option<Point>,
    },
}

/// A press becomes a drag after this many pixels.
const SLOP: f64 = 6.0;
const KEY_TURN: f64 = 12.0;

struct Press {
    id: i32,
    at: Point,
}

pub(super) struct Gestures {
    host: Host,
    frame: NodeRef<Div>,
    orbits: bool,
    emit: Rc<dyn Fn(Gesture, Point)>,
    presses: RefCell<Vec<Press>>,
    is_dragging: Cell<bool>,
}

type Handler = fn(&Gestures, &Event);

fn distance(from: Point, to: Point) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

impl Gestures {
    pub fn new(host: Host, frame: NodeRef<Div>, orbits: bool, emit: Rc<dyn Fn(Gesture, Point)>) -> Rc<Self> {
        Rc::new(Self { host, frame, orbits, emit, presses: RefCell::default(), is_dragging: Cell::new(false) })
    }

    /// The listeners hold only a weak reference, so they fall silent when the chart goes.
    pub fn attach(self: Rc<Self>, frame: &HtmlElement) {
        let handlers: [(&str, Handler); 8] = [
            ("pointerdown", |this, event| this.press(event.unchecked_ref())),
            ("pointermove", |this, event| this.slide(event.unchecked_ref())),
            ("pointerup", |this, event| this.release(event.unchecked_ref(), true)),
            ("pointercancel", |this, event| this.release(event.unchecked_ref(), false)),
            ("pointerleave", |this, event| this.leave(event.unchecked_ref())),
            ("focusout", |this, _| this.host.cursor.set(None)),
            ("keydown", |this, event| this.key(event.unchecked_ref())),
            ("wheel", |this, event| this.wheel(event.unchecked_ref())),
        ];
        for (name, handler) in handlers.into_iter().filter(|(name, _)| self.orbits || *name != "wheel") {
            let gestures = Rc::downgrade(&self);
            listen(frame, name, move |event| {
                let is_live =
                    |this: &Rc<Self>| !this.host.size.is_disposed() && target_within(&event, ".job").is_none();
                if let Some(gestures) = gestures.upgrade().filter(is_live) {
                    untrack(|| handler(&gestures, &event));
                }
            });
        }
    }

    fn emit(&self, gesture: Gesture) {
        (self.emit)(gesture, self.host.size.get());
    }

    fn point(&self, event: &MouseEvent) -> Point {
        let corner = self.frame.get().map(|frame| frame.get_bounding_client_rect());
        let (left, top) = corner.map_or((0.0, 0.0), |rect| (rect.left(), rect.top()));
        let (across, down) = crate::browser::client_point(event);
        (across - left, down - top)
    }

    fn read(&self, at: Point) -> Option<usize> {
        let row = self.host.figure.get().and_then(|figure| figure.pick(self.host.size.get(), at));
        if row != self.host.cursor.get() {
            self.host.cursor.set(row);
        }
        row
    }

    fn choose(&self, at: Point) {
        self.emit(Gesture::Choose { at, row: self.read(at), is_drag: self.is_dragging.get() });
    }

    fn press(&self, event: &PointerEvent) {
        if event.button() != 0 {
            return;
        }
        if let Some(target) = target_within(event, "*") {
            let _ = target.set_pointer_capture(event.pointer_id());
        }
        let mut presses = self.presses.borrow_mut();
        if event.is_primary() {
            presses.clear();
        }
        presses.push(Press { id: event.pointer_id(), at: self.point(event) });
        self.is_dragging.set(presses.len() > 1);
    }

    fn slide(&self, event: &PointerEvent) {
        let (at, mut presses) = (self.point(event), self.presses.borrow_mut());
        let Some(index) = presses.iter().position(|press| press.id == event.pointer_id()) else {
            self.read(at);
            return;
        };
        let from = presses[index].at;
        // A finger that sets off up or down is scrolling, unless it took hold of the grip or the cloud.
        let may_scroll = event.pointer_type() == "touch" && target_within(event, ".grip, .holds-touch").is_none();
        let sets_off = distance(from, at) > SLOP && !(may_scroll && (at.1 - from.1).abs() > (at.0 - from.0).abs());
        if !self.is_dragging.get() && !sets_off {
            return;
        }
        self.is_dragging.set(true);
        presses[index].at = at;
        match (&presses[..], self.orbits) {
            ([_], false) => self.choose(at),
            ([_], true) => {
                self.host.cursor.set(None);
                self.emit(Gesture::Turn((at.0 - from.0, at.1 - from.1)));
            }
            ([_, _], true) => {
                let other = presses[1 - index].at;
                let about = Some(((at.0 + other.0) / 2.0, (at.1 + other.1) / 2.0));
                self.emit(Gesture::Zoom {
                    factor: distance(at, other).max(1.0) / distance(from, other).max(1.0),
                    about,
                });
            }
            _ => {}
        }
    }

    fn release(&self, event: &PointerEvent, completed: bool) {
        let Some(index) = self.presses.borrow().iter().position(|press| press.id == event.pointer_id()) else { return };
        self.presses.borrow_mut().remove(index);
        if completed && !self.is_dragging.get() {
            self.choose(self.point(event));
        }
    }

    /// A finger leaves as it lifts, and its reading should stay.
    fn leave(&self, event: &PointerEvent) {
        if event.pointer_type() != "touch" {
            self.host.cursor.set(None);
        }
    }

    /// The wheel scrolls the page until the chart has been clicked. A trackpad's pinch comes as Ctrl and wheel.
    fn wheel(&self, event: &WheelEvent) {
        if event.ctrl_key() || target_within(event, ":focus-within.frame").is_some() {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
            self.emit(Gesture::Zoom {
                factor: libm::exp(-pixels.clamp(-60.0, 60.0) / 250.0),
                about: Some(self.point(event)),
            });
        }
    }

    fn key(&self, event: &KeyboardEvent) {
        let Some(figure) = self.host.figure.get().filter(|_| !crate::browser::is_shortcut(event)) else { return };
        let row = self.host.pointed().map_or(figure.current(), |(_, row)| row);
        let go_to = |row: usize| {
            self.host.cursor.set(Some(row));
            announce(&figure.describe(row));
        };
        let arrow = |right: isize, up: isize| {
            if self.orbits && !event.shift_key() {
                self.emit(Gesture::Turn((right as f64 * KEY_TURN, -up as f64 * KEY_TURN)));
            } else {
                let steps = if event.shift_key() && !self.orbits { 10 } else { 1 };
                go_to((0..steps).fold(row, |row, _| figure.step(row, right, up)));
            }
        };
        match event.key().as_str() {
            "ArrowLeft" => arrow(-1, 0),
            "ArrowRight" => arrow(1, 0),
            "ArrowUp" => arrow(0, 1),
            "ArrowDown" => arrow(0, -1),
            "Home" => go_to(0),
            "End" => go_to(figure.row_count() - 1),
            "Enter" | " " => self.emit(Gesture::Choose {
                at: figure.locate(self.host.size.get(), row),
                row: Some(row),
                is_drag: false,
            }),
            "+" | "=" if self.orbits => self.emit(Gesture::Zoom { factor: 1.25, about: None }),
            "-" if self.orbits => self.emit(Gesture::Zoom { factor: 0.8, about: None }),
            _ => return,
        }
        event.prevent_default();
    }
}
