//! The card with the board in it.

use super::challenges::Brief;
use super::ending::Ending;
use super::players::Players;
use super::toolbar::Toolbar;
use super::{Bar, act_at, narration};
use crate::components::Prose;
use crate::components::board::{Board, BoardInput, Confirm, Counts, Naming, Snap};
use crate::game::session::{Attention, Event, Phase};
use crate::model::Model;
use crate::pages::bar::model::{Action, BarModel, Hint};
use leptos::prelude::*;
use leptos::svg::Svg;

fn action(input: BoardInput) -> Action {
    Action::Game(input.turn())
}

#[component]
pub fn GameCard(
    store: Bar,
    board: NodeRef<Svg>,
    /// The reader has met x, y and z.
    has_letters: Memo<bool>,
    lesson_link: Signal<String>,
) -> impl IntoView {
    let (phase, game) = (store.select(BarModel::phase), store.select(|bar| bar.settings().setup.game));
    let (position, aim) = (Memo::new(move |_| game.read().position()), store.select(BarModel::marked_cut));
    let is_asking = Memo::new(move |_| matches!(phase.get(), Phase::Choosing(Attention::Asking(_))));
    // A piece that fell before this page was opened does not fall again.
    let seen = store.with_untracked(BarModel::event);
    let snap = store.select(move |bar| match bar.event().filter(|&event| Some(event) != seen)? {
        (number, Event::Cut { bar, cut, .. }) => Some(Snap { number, bar, cut }),
        _ => None,
    });
    let confirmed = move |input| match input {
        BoardInput::Ask(_) => store.dispatch(action(input)),
        _ => act_at(board, store, action(input)),
    };
    let winner = Memo::new(move |_| if let Phase::Won(winner) = phase.get() { Some(winner) } else { None });
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let is_mistaken = store.select(|bar| bar.coming_mistake().is_some_and(|cut| bar.marked_cut() == Some(cut)));
    let seats = [NodeRef::new(), NodeRef::new()];
    let eater =
        Signal::derive(move || Some(seats[store.with(|bar| bar.settings().setup.to_move().opposite()) as usize]));
    let pointed = RwSignal::new(None);
    let hinted = store.select(|bar| if let Some(Hint::Direction(axis)) = bar.hint() { Some(axis) } else { None });
    let naming = move || if has_letters.get_untracked() { Naming::Notation } else { Naming::Words };
    view! {
        <div class="card game" class:posed=is_challenge class:mistaken=is_mistaken class:unlettered=move || !has_letters.get()>
            <Players store seats />
            <div class="table" class:over=move || winner.get().is_some()>
                <Counts attr:id="bar-position" bar=position aim on_point=move |axis| pointed.set(axis) />
                <Board
                    node_ref=board
                    game
                    is_open=move || matches!(phase.get(), Phase::Choosing(_))
                    aim
                    is_asking
                    winning=store.select(BarModel::shown_winning_cuts)
                    offered=store.select(BarModel::offered_cut)
                    lit=move || pointed.get().or(hinted.get())
                    hides_letters=move || !has_letters.get()
                    snap
                    eater
                    grows=true
                    on_input=store.on(action)
                />
                {move || winner.get().map(|winner| view! { <Ending store winner board lesson_link /> })}
            </div>
            <div class="caption" class:asking=is_asking>
                <Prose text=store.select(move |bar| narration::caption(bar, has_letters.get())) />
                <Show when=move || is_asking.get()>
                    <Confirm id="bar-confirm" counts=move || position.get().counts() cut=aim naming=naming() on_input=confirmed />
                </Show>
            </div>
            <Show when=move || is_challenge.get()>
                <Brief store board />
            </Show>
            <Toolbar store board />
        </div>
    }
}
