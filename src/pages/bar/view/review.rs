//! The move list, and the review of a finished game.

use super::setup::Thumbnail;
use super::{Bar, act_at};
use crate::components::{Button, Fold, Prose, Text};
use crate::game::session::Phase;
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel};
use crate::puzzles::bar::Outcome;
use crate::text::{Html, either};
use crate::{prose, t};
use leptos::prelude::*;
use leptos::svg::Svg;

pub fn verdict(bar: &BarModel) -> Html {
    let line = &bar.record().line;
    let who = bar.play().role(line.to_move());
    let Some(index) = line.game.decisive_mistake() else { return prose!("bar-never-winning", who = who) };
    let (before, cut) = (line.game.positions()[index], line.game.cuts()[index].to_string());
    let slip = prose!("bar-threw-away", who = who, number = index + 1, cut = cut);
    let better = prose!("bar-would-have-won", bar = before.to_string(), cuts = either(&before.winning_cuts()));
    slip.then(better)
}

#[component]
pub fn Verdict(store: Bar, board: NodeRef<Svg>) -> impl IntoView {
    let is_over = store.select(|bar| matches!(bar.phase(), Phase::Won(_)));
    let retry = move || act_at(board, store, Action::Retry);
    view! {
        <div class="aside">
            <Prose class="words" text=store.select(verdict) />
            <Show when=move || !is_over.get()>
                <Button primary=true label=t!("bar-retry") on_press=retry />
            </Show>
        </div>
    }
}

/// One line of the list: the moment when so many cuts had been made.
#[derive(Clone, Default, PartialEq)]
struct Entry {
    what: String,
    position: String,
    standing: String,
    is_mistake: bool,
    is_shown: bool,
}

fn entry(bar: &BarModel, count: usize) -> Option<Entry> {
    let (record, settings) = (bar.record(), bar.settings());
    let (line, role) = (&record.line, |side| bar.play().role(side));
    let position = *line.game.positions().get(count)?;
    let what = count.checked_sub(1).map_or(t!("bar-list-start"), |index| {
        t!("bar-list-cut", number = count, who = role(line.mover(index)), cut = line.game.cuts()[index].to_string())
    });
    let is_judged = bar.shows_answers() && (settings.hints || line.winner().is_some());
    let is_mistake = is_judged && count > 0 && line.game.threw_win_away(count - 1);
    let who = role(if position.outcome() == Outcome::N { line.mover(count) } else { line.mover(count).opposite() });
    let standing = match (is_judged, is_mistake) {
        (false, _) => String::new(),
        (_, true) => t!("bar-list-mistake"),
        _ if position.is_over() => t!("bar-status-won", who = who),
        _ => t!("bar-list-ahead", who = who),
    };
    Some(Entry { what, position: position.to_string(), standing, is_mistake, is_shown: record.shown == count })
}

#[component]
fn Move(store: Bar, count: usize) -> impl IntoView {
    let entry = store.select(move |bar| entry(bar, count).unwrap_or_default());
    view! {
        <button
            type="button"
            class:mistake=move || entry.read().is_mistake
            aria-pressed=move || entry.read().is_shown.to_string()
            on:click=move |_| store.dispatch(Action::Jump(count))
        >
            <Text text=move || entry.get().what />
            " "
            <Text text=move || entry.get().position />
            " "
            <Text text=move || entry.get().standing />
        </button>
    }
}

#[component]
pub fn MoveList(store: Bar, path_link: Signal<String>) -> impl IntoView {
    let moments = store.select(|bar| bar.record().line.game.positions().len());
    view! {
        <Fold id="bar-moves-fold" summary=t!("bar-moves") open=store.select(|bar| bar.record().is_reviewed)>
            <Thumbnail store />
            <div class="moves">
                <For each=move || 0..moments.get() key=|count| *count let(count)>
                    <Move store count />
                </For>
            </div>
            <a class="extra" href=path_link>{t!("bar-path-link")}</a>
        </Fold>
    }
}
