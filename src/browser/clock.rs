//! Timers and the frame loop.

use leptos::prelude::window;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub struct Timer {
    id: i32,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(milliseconds: f64, action: impl FnMut() + 'static) -> Self {
        let callback = Closure::wrap(Box::new(action) as Box<dyn FnMut()>);
        let function = callback.as_ref().unchecked_ref();
        let id = window().set_timeout_with_callback_and_timeout_and_arguments_0(function, milliseconds as i32);
        Self { id: id.unwrap_or(0), _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.id);
    }
}

/// A stall, or a spell in a hidden tab, moves an animation on by no more than this.
const LONGEST_STEP: f64 = 0.1;

pub struct Frames {
    id: Cell<i32>,
    callback: Closure<dyn FnMut()>,
}

impl Frames {
    /// Calls `step` on every frame with the seconds since the last.
    pub fn start(step: Rc<RefCell<dyn FnMut(f64)>>) -> Rc<Self> {
        let frames = Rc::new_cyclic(|frames: &Weak<Self>| {
            let (frames, mut last) = (frames.clone(), now());
            let callback = Closure::wrap(Box::new(move || {
                let Some(frames) = frames.upgrade() else { return };
                frames.request();
                let before = std::mem::replace(&mut last, now());
                step.borrow_mut()(((last - before) / 1000.0).min(LONGEST_STEP));
            }) as Box<dyn FnMut()>);
            Self { id: Cell::new(0), callback }
        });
        frames.request();
        frames
    }

    fn request(&self) {
        self.id.set(window().request_animation_frame(self.callback.as_ref().unchecked_ref()).unwrap_or(0));
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.id.get());
    }
}
