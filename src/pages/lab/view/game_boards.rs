//! The lab's game on its board, with its caption: a bar in cubes, or heaps of chocolates.

use super::Lab;
use super::game::{caption, select};
use super::heaps::HeapsBoard;
use crate::browser::focus;
use crate::components::board::{BoardInput, Confirm, CubeBoard};
use crate::components::{Keyed, Prose};
use crate::figures::cubes::Cubes;
use crate::game::session::{Attention, Event, GameSession, Phase};
use crate::pages::lab::model::Action;
use crate::puzzles::bar::game::Playable;
use crate::puzzles::lab::played::Move;
use leptos::prelude::*;
use leptos::svg::Svg;
use std::sync::Arc;

#[component]
pub fn CubesTable(store: Lab, winning: Memo<Option<Vec<Move>>>) -> impl IntoView {
    let board = NodeRef::<Svg>::new();
    let phase = select(store, GameSession::phase);
    let bars = store.select_while(|lab| {
        let game = lab.setup()?.game;
        let shape = Arc::new(game.start().shape()?.clone());
        Some(Vec::from_iter(game.positions().iter().map(|bar| Cubes { shape: shape.clone(), counts: bar.counts() })))
    });
    let counts = Memo::new(move |_| bars.read().last().map(|cubes| cubes.counts).unwrap_or_default());
    let aim = select(store, |game| game.aim()?.cut());
    let is_asking = Memo::new(move |_| matches!(phase.get(), Phase::Choosing(Attention::Asking(_))));
    let snap = select(store, |game| match game.event()? {
        (number, Event::Cut { cut, .. }) => Some((number, cut.cut()?)),
        _ => None,
    });
    let confirmed = move |input: BoardInput| {
        store.dispatch(Action::Game(input.turn()));
        if let Some(board) = board.get().filter(|_| !is_asking.get()) {
            focus(&board);
        }
    };
    view! {
        <CubeBoard
            node_ref=board
            bars
            is_open=move || matches!(phase.get(), Phase::Choosing(_))
            aim
            is_asking
            winning=move || winning.get().into_iter().flatten().filter_map(Move::cut).collect()
            snap
            on_input=store.on(|input: BoardInput| Action::Game(input.turn()))
        />
        <div class="caption" class:asking=is_asking>
            <Prose text=select(store, caption) />
            <Show when=move || is_asking.get()>
                <Confirm id="lab-confirm" counts cut=aim on_input=confirmed />
            </Show>
        </div>
    }
}

#[component]
pub fn HeapsTable(store: Lab) -> impl IntoView {
    let axes = store.select(|lab| lab.positions().axes());
    let most = select(store, |game| game.history.record().line.game.start().counts().iter().sum::<u32>());
    let now = select(store, |game| game.history.setup().game.position());
    let is_open = select(store, |game| matches!(game.phase(), Phase::Choosing(_)));
    let position = Memo::new(move |_| now.read().counts());
    let options =
        Memo::new(move |_| now.read().moves().into_iter().filter(|_| is_open.get()).filter_map(Move::target).collect());
    let aim = select(store, |game| game.aim()?.target());
    view! {
        <Keyed value=move || (axes.get(), most.get()) let((axes, most))>
            <HeapsBoard axes most position options aim on_turn=store.on(Action::Game) />
        </Keyed>
        <div class="caption">
            <Prose text=select(store, caption) />
        </div>
    }
}
