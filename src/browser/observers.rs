//! Watching an element's size, and whether it is on the screen.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit, ResizeObserver};

enum Kind {
    Size(ResizeObserver),
    Sight(IntersectionObserver),
}

pub struct Observer {
    kind: Kind,
    _callback: Closure<dyn Fn(Array)>,
}

impl Observer {
    fn new(handler: Box<dyn Fn(Array)>, start: &dyn Fn(&Function) -> Option<Kind>) -> Option<Self> {
        let callback = Closure::wrap(handler);
        Some(Self { kind: start(callback.as_ref().unchecked_ref())?, _callback: callback })
    }

    pub fn of_size(element: &Element, on_resize: impl Fn() + 'static) -> Option<Self> {
        Self::new(Box::new(move |_| on_resize()), &|callback| {
            ResizeObserver::new(callback).ok().inspect(|observer| observer.observe(element)).map(Kind::Size)
        })
    }

    /// A sliver at the top or foot of the window does not count.
    pub fn of_sight(element: &Element, on_change: impl Fn(bool) + 'static) -> Option<Self> {
        let handler = move |entries: Array| {
            on_change(entries.pop().unchecked_ref::<IntersectionObserverEntry>().is_intersecting())
        };
        let options = IntersectionObserverInit::new();
        options.set_root_margin("-40px 0px");
        Self::new(Box::new(handler), &|callback| {
            IntersectionObserver::new_with_options(callback, &options)
                .ok()
                .inspect(|observer| observer.observe(element))
                .map(Kind::Sight)
        })
    }
}

impl Drop for Observer {
    fn drop(&mut self) {
        match &self.kind {
            Kind::Size(observer) => observer.disconnect(),
            Kind::Sight(observer) => observer.disconnect(),
        }
    }
}
