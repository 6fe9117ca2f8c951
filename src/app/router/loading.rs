//! Fetches the pages' code: at once for the page that is wanted, and when the reader is idle for the rest.

use super::{Code, Router};
use crate::browser::{parts, sleep};
use crate::components::hooks::{Presses, on_change};
use crate::link::Route;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// In milliseconds: after this long without a press, the page is idle.
const IDLE: i32 = 1000;

impl Router {
    /// Fetches a page's code, and opens the page if the reader is waiting for it.
    pub async fn load(self, route: Route) {
        let Code::Lazy(download) = self.row(route).code else { return };
        let code = download().await;
        if let Ok(make) = code
            && self.page_here(route).is_none()
        {
            self.add(route, make);
        }
        if let Some(entry) = self.waiting.get_untracked().filter(|_| self.route.get_untracked() == route) {
            match code {
                Ok(_) => self.open(entry),
                Err(error) => {
                    parts::report_first_page();
                    self.load_error.set(Some(error));
                }
            }
        }
    }

    /// So that every tab is instant. It gives way to the page that the reader is waiting for, and to their presses.
    pub(super) fn load_all_when_idle(self) {
        let is_held = Presses::expect().is_held;
        let was_busy = StoredValue::new(true);
        let is_busy = move || is_held.get() || (self.waiting.read().is_some() && self.load_error.read().is_none());
        on_change(is_busy, move |_| was_busy.set_value(true));
        spawn_local(async move {
            for row in self.rows {
                while was_busy.get_value() || untrack(is_busy) {
                    was_busy.set_value(false);
                    sleep(IDLE).await;
                }
                self.load(row.route).await;
            }
            parts::report_all_fetched();
        });
    }

    /// For the page that the reader is waiting for.
    pub fn try_loading(self) {
        self.load_error.set(None);
        spawn_local(self.load(self.route.get_untracked()));
    }
}
