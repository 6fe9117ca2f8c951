//! Keeps the address in step with the open page.

use super::Router;
use crate::browser::address;
use crate::components::hooks::{Presses, effect};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

impl Router {
    /// The address is left as it was typed until something changes, so that a mistake in it can be mended.
    pub(super) fn keep_address(self) {
        let is_held = Presses::expect().is_held;
        let link = Memo::new(move |_| self.link());
        let mut is_owed = false;
        effect(move || {
            self.opened.track();
            let link = link.get();
            let is_held = is_held.get();
            let has_changed = *self.written.read_value() != link;
            if has_changed || (is_owed && !is_held) {
                is_owed = is_held;
                self.written.set_value(link.clone());
                address::write(link, is_held);
            }
        });
        let _ = use_event_listener(window(), ev::pagehide, |_| address::flush());
    }
}
