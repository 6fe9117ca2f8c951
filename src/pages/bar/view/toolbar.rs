//! The buttons under the board.

use super::{Bar, act_at};
use crate::components::play::HistoryButton;
use crate::components::{Button, Glyph};
use crate::game::session::{GameAction, Phase};
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel, Hint};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

/// What the one button for help says now.
fn help_label(bar: &BarModel) -> String {
    match bar.hint() {
        _ if bar.settings().hints => t!("bar-hide-hint"),
        None => t!("bar-hint"),
        Some(Hint::Direction(_)) => t!("bar-show-cut"),
        Some(_) => t!("bar-hide-hint"),
    }
}

#[component]
pub fn Toolbar(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let can_retry =
        store.select(|bar| bar.record().is_reviewed && bar.shows_answers() && !matches!(bar.phase(), Phase::Won(_)));
    let offers_hints = store.select(BarModel::offers_hints);
    let has_all_hints = store.select(|bar| bar.settings().hints);
    let help = store.on(move |()| if has_all_hints.get() { GameAction::SetHints(false).into() } else { Action::Hint });
    let hint = move || {
        view! {
            <Show when=move || offers_hints.get()>
                <Button attr:id="bar-hint" label=store.select(help_label) on_press=help />
            </Show>
        }
    };
    view! {
        <div class="row toolbar" class:reviewing=can_retry>
            <HistoryButton
                attr:id="bar-undo"
                label=t!("bar-undo")
                glyph=Glyph::UNDO
                is_possible=store.select(BarModel::can_undo)
                on_press=store.does(GameAction::Undo.into())
            />
            <HistoryButton
                attr:id="bar-redo"
                label=t!("bar-redo")
                glyph=Glyph::REDO
                is_possible=store.select(BarModel::can_redo)
                on_press=store.does(GameAction::Redo.into())
            />
            <Show when=move || can_retry.get() fallback=hint>
                <Button primary=true label=t!("bar-retry") on_press=move || act_at(board, store, Action::Retry) />
            </Show>
            <Button attr:id="bar-new-game" label=t!("bar-new-game") on_press=store.does(Action::NewGame) />
        </div>
    }
}
