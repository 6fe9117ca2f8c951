//! Leptos's effects, with their closures boxed. The download then holds one copy of their code, and not one for each use.

use leptos::prelude::*;

/// Runs soon, and again whenever a signal that it read has changed.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// Runs `handle` whenever a signal that `source` read has changed, but not at first. What `handle` reads is not tracked.
pub fn on_change<T>(source: impl Fn() -> T + 'static, mut handle: impl FnMut(T) + 'static) {
    let mut is_first = true;
    effect(move || {
        let value = source();
        if !std::mem::take(&mut is_first) {
            untrack(|| handle(value));
        }
    });
}
