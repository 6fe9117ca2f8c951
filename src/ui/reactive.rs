//! Leptos primitives behind boxed closures: one copy of each in the download, not one for every use.

use crate::browser::clock::Frames;
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub trait Reader<T>: Fn() -> T + Send + Sync + 'static {}
impl<T, F: Fn() -> T + Send + Sync + 'static> Reader<T> for F {}

pub type Shared<T> = Arc<dyn Fn() -> T + Send + Sync>;

fn cache<T: Send + Sync + 'static>(read: Shared<T>, changed: fn(Option<&T>, Option<&T>) -> bool) -> Memo<T> {
    Memo::new_with_compare(move |_| read(), changed)
}

/// Wakes its readers only when its value differs.
pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Reader<T>) -> Memo<T> {
    cache(Arc::new(read), |old, new| old != new)
}

/// For values too large to compare.
pub fn derived<T: Send + Sync + 'static>(read: impl Reader<T>) -> Memo<T> {
    cache(Arc::new(read), |_, _| true)
}

pub fn effect(action: impl FnMut() + 'static) {
    fn boxed(mut action: Box<dyn FnMut()>) {
        Effect::new(move |_| action());
    }
    boxed(Box::new(action));
}

/// Holds something, such as a timer, until the view that made this goes or it is replaced.
#[derive(Clone, Copy)]
pub struct Keeper(StoredValue<Option<Box<dyn std::any::Any>>, LocalStorage>);

impl Keeper {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn keep(self, thing: impl std::any::Any) {
        self.0.set_value(Some(Box::new(thing)));
    }

    pub fn release(self) {
        self.0.set_value(None);
    }
}

/// Steps on every frame while `running` holds, and asks for no frames otherwise.
pub fn animate(running: impl Reader<bool>, step: impl FnMut(f64) + 'static) {
    let (running, frames) = (memo(running), Keeper::new());
    let step: Rc<RefCell<dyn FnMut(f64)>> = Rc::new(RefCell::new(step));
    effect(move || if running.get() { frames.keep(Frames::start(step.clone())) } else { frames.release() });
}
