//! Redrawing that spares a drag: what is off the screen catches up once the changes pause.

use super::reactive::{Keeper, effect};
use crate::browser::clock::{Timer, now};
use crate::browser::observers::Observer;
use leptos::html::Div;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

/// Changes closer together than this are a drag or an animation.
const PAUSE: f64 = 150.0;

/// Calls `redraw` when something that `watch` reads has changed. A lone change is always drawn at once.
pub fn redraw_unhurried(node: NodeRef<Div>, watch: Box<dyn Fn()>, redraw: Box<dyn Fn()>) {
    let (observer, timer) = (Keeper::new(), Keeper::new());
    let (is_in_sight, is_behind) = (Rc::new(Cell::new(true)), Rc::new(Cell::new(false)));
    let behind = is_behind.clone();
    let catch_up = Rc::new(move || {
        if behind.replace(false) {
            untrack(&redraw);
        }
    });
    let mut last_change = None;
    effect(move || {
        watch();
        let Some(element) = node.get() else { return };
        if last_change.is_none() {
            let (is_in_sight, catch_up) = (is_in_sight.clone(), catch_up.clone());
            observer.keep(Observer::of_sight(&element, move |is_seen| {
                is_in_sight.set(is_seen);
                catch_up();
            }));
        }
        is_behind.set(true);
        let is_hurried = last_change.replace(now()).is_some_and(|last| now() - last < PAUSE);
        if is_hurried && !is_in_sight.get() {
            let catch_up = catch_up.clone();
            timer.keep(Timer::after(PAUSE, move || catch_up()));
        } else {
            catch_up();
        }
    });
}
