//! Opening a position as a game, from anywhere on the page.

use super::Lab;
use crate::browser::address::{self, EntryMark};
use crate::browser::{focus, reveal};
use crate::components::hooks::effect;
use crate::link::link_to;
use crate::model::{Model, Visit};
use crate::pages::lab::model::LabModel;
use crate::pages::lab::settings::{Settings, checked_start};
use crate::puzzles::bar::game::{Game, Playable};
use leptos::html::Section;
use leptos::prelude::*;

/// The game is a step in the browser's history, so that Back closes it. Its board gets the focus once it is there.
pub fn use_open_game(store: Lab, card: NodeRef<Section>) -> Callback<[u32; 3]> {
    let asked_for = RwSignal::new(None);
    let start = store.select(|lab| lab.setup().map(|setup| setup.game.position().counts()));
    effect(move || {
        let has_begun = asked_for.get().is_some_and(|bar| start.get() == Some(bar));
        if let Some(card) = card.get().filter(|card| has_begun && card.is_connected()) {
            asked_for.set(None);
            // After the effects that draw the board.
            queue_microtask(move || {
                let find = |selector| card.query_selector(selector).ok().flatten();
                find(".board, .heaps input").inspect(focus);
                find(".board, .game").inspect(reveal);
            });
        }
    });
    Callback::new(move |bar| {
        let with_game = |lab: &LabModel| {
            let game = Some(Game::new(checked_start(lab.experiment(), bar).ok()?));
            Some(link_to(&Settings { game, ..lab.settings() }, lab.shared()))
        };
        if let Some(link) = store.with(with_game) {
            address::visit_marked(&link, EntryMark::Visit(Visit::UNKNOWN));
        }
        asked_for.set(Some(bar));
    })
}
