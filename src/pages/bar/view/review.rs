//! The move list, and the review of a finished game.

use super::Bar;
use super::blocks::{Blocks, terms};
use super::setup::Thumbnail;
use crate::components::{Fold, Prose, Switch, Text};
use crate::game::session::GameAction;
use crate::game::setup::HINTS;
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel};
use crate::puzzles::bar::{Outcome, Position};
use crate::text::{Html, either};
use crate::{prose, t};
use leptos::prelude::*;

/// Who threw the win away, if anyone did. While that cut is on the board, the board shows it.
pub fn verdict(bar: &BarModel) -> Html {
    let line = &bar.record().line;
    let who = bar.play().role(line.to_move());
    let Some(index) = line.game.decisive_mistake() else { return prose!("bar-never-winning", who = who) };
    let slip = prose!("bar-threw-away", who = who, cut = t!("bar-nth-cut", number = index / 2 + 1));
    if bar.coming_mistake().is_some() { slip.then(prose!("bar-mistake-marked")) } else { slip }
}

/// For a reader who cannot see the marks.
pub fn mistake_in_words(bar: &BarModel) -> Option<Html> {
    let before = bar.settings().setup.game.position();
    let cut = bar.coming_mistake()?.to_string();
    Some(prose!("bar-would-have-won", bar = before.to_string(), cut = cut, cuts = either(&before.winning_cuts())))
}

/// The bar before the mistake, what the mistake left, and what a winning cut would have. `None` if it has no blocks.
pub fn mistake_blocks(bar: &BarModel) -> Option<[Position; 3]> {
    let before = bar.settings().setup.game.position();
    let [left, better] = [bar.coming_mistake()?, *before.winning_cuts().first()?].map(|cut| before.play(cut).ok());
    terms(before).and(Some([before, left?, better?]))
}

#[component]
pub fn MistakeBlocks(store: Bar) -> impl IntoView {
    let bars = store.select_while(mistake_blocks);
    let widest = Signal::derive(move || bars.get()[0]);
    let left = Signal::derive(move || bars.get()[1]);
    let in_corner = || view! { <Prose class="note" text=prose!("bar-blocks-corner") /> };
    view! {
        <section class="card stack help" aria-label=t!("bar-list-mistake")>
            <Show when=move || terms(left.get()).is_some() fallback=in_corner>
                <div class="tables">
                    <Blocks class:wrong=true bar=left widest caption=t!("bar-blocks-after-red") />
                    <Blocks class:right=true bar=move || bars.get()[2] widest caption=t!("bar-blocks-after-green") />
                </div>
                <Prose class="note" text=prose!("bar-blocks-mistake") />
            </Show>
        </section>
    }
}

/// One line of the list: the moment when so many cuts had been made.
#[derive(Clone, Default, PartialEq)]
struct ListedMove {
    what: String,
    position: String,
    standing: String,
    is_mistake: bool,
    is_shown: bool,
}

fn entry(bar: &BarModel, count: usize) -> Option<ListedMove> {
    let record = bar.record();
    let settings = bar.settings();
    let line = &record.line;
    let role = |side| bar.play().role(side);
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
    Some(ListedMove { what, position: position.to_string(), standing, is_mistake, is_shown: record.shown == count })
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
pub fn MoveList(store: Bar, path_link: Signal<String>, on_toggle: Callback<bool>) -> impl IntoView {
    let hints = store.select(|bar| bar.settings().hints);
    let allows_hints = store.select(BarModel::shows_answers);
    let moments = store.select(|bar| bar.record().line.game.positions().len());
    view! {
        <Fold id="bar-moves-fold" summary=t!("bar-moves") on_toggle>
            <Show when=move || allows_hints.get()>
                <Switch
                    field=HINTS
                    label=t!("bar-all-hints")
                    value=hints
                    on_change=store.on(|hints| GameAction::SetHints(hints).into())
                />
            </Show>
            <Thumbnail store />
            <div class="moves">
                <For each=move || 0..moments.get() key=|count| *count let(count)>
                    <Move store count />
                </For>
            </div>
            <a class="extra" href=path_link>
                {t!("bar-path-link")}
            </a>
        </Fold>
    }
}
