//! Tells a click that returns to a page from one that follows a new link.

use super::{Router, routes};
use crate::browser::address::{self, EntryMark};
use crate::link::Query;
use crate::model::Visit;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement};

impl Router {
    /// A link to a page as it was last seen is a way back to it, and is marked so.
    pub(super) fn hear_click(self, event: &MouseEvent) {
        let anchor = event_target::<Element>(event).closest("a[href^='#']:not([target])").ok().flatten();
        let Some(anchor) = anchor.map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
        address::flush();
        if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
            return;
        }
        let link = anchor.get_attribute("href").unwrap_or_default();
        let route = Query::parse(&link, &routes(self.rows)).route;
        if window().location().href() == Ok(anchor.href()) {
            // Firefox would empty the entry's mark.
            event.prevent_default();
        } else if untrack(|| link == self.link_to(route) || link == self.link_back(route)) {
            event.prevent_default();
            let is_here = self.page_here(route).is_some();
            address::visit_marked(&link, if is_here { EntryMark::Visit(Visit::UNKNOWN) } else { EntryMark::StandIn });
        }
    }
}
