//! A bar of the current shape, played in cubes.

use super::Lab;
use crate::browser::{focus, focus_title};
use crate::components::board::{BoardInput, Confirm, CubeBoard};
use crate::components::hooks::on_change;
use crate::components::play::{HistoryButton, Opponents, WhoStarts, pace_computer, status, winning_moves};
use crate::components::{Announcer, Button, Fact, Glyph, NumberField, Prose, Reading, Readout, Switch};
use crate::figures::cubes::Cubes;
use crate::game::session::{Attention, Event, GameAction, GameSession, Phase};
use crate::game::setup::HINTS;
use crate::link::game::{MOVES, Moves, START, moves_of, played};
use crate::pages::lab::model::{Action, LabModel};
use crate::pages::lab::settings::{PLAY, checked_start};
use crate::puzzles::bar::game::Playable;
use crate::puzzles::lab::Play;
use crate::puzzles::lab::arena::{Bar, Move};
use crate::text::{Html, bar_name};
use crate::{prose, t};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::svg::Svg;
use std::sync::Arc;

/// A part of the game.
fn select<T: Clone + PartialEq + Send + Sync + 'static>(store: Lab, part: fn(&GameSession<Bar>) -> T) -> Memo<T> {
    store.select_while(move |lab| lab.game().map(part))
}

fn last_move(game: &GameSession<Bar>) -> Option<Html> {
    let setup = game.history.setup();
    let (who, bar) = (game.role(setup.to_move().opposite()), bar_name(setup.game.position().counts()));
    Some(match setup.game.cuts().last()? {
        Move::Pass => prose!("lab-passed", who = who),
        cut => prose!("bar-said-cut", who = who, cut = cut.to_string(), bar = bar),
    })
}

fn caption(game: &GameSession<Bar>) -> Html {
    let bar = game.history.setup().game.position();
    match (game.phase(), game.aim().and_then(|aim| Some((aim, bar.after(aim)?)))) {
        (Phase::Won(winner), _) => {
            let ending = prose!("bar-status-won", who = game.role(winner));
            last_move(game).map_or(ending.clone(), |last| last.then(ending))
        }
        (Phase::Pointing(Move::Pass), _) => prose!("lab-computer-passes"),
        (Phase::Pointing(cut), _) => prose!("bar-computer-points", cut = cut.to_string()),
        (Phase::LookingBack, _) => prose!("bar-looking-back"),
        (Phase::Choosing(Attention::BitterTile), _) => prose!("lab-bitter-cube"),
        (_, Some((cut, left))) => prose!("bar-cut-leaves", cut = cut.to_string(), bar = bar_name(left.counts())),
        (Phase::Thinking, _) => last_move(game).unwrap_or_else(|| prose!("bar-computer-starts")),
        _ => last_move(game).unwrap_or_else(|| prose!("bar-pick-groove")),
    }
}

fn announce_events(store: Lab) {
    let (announcer, event) = (Announcer::expect(), select(store, GameSession::event));
    let account = |game: &GameSession<Bar>| match game.event() {
        Some((_, Event::Cut { .. })) => caption(game).to_text(),
        _ => t!("board-name", bar = bar_name(game.history.setup().game.position().counts())),
    };
    let tell = move |_| {
        if let Some(words) = store.with_untracked(|lab| lab.game().map(account)) {
            announcer.say(words)
        }
    };
    on_change(move || event.get(), tell);
}

#[component]
pub fn GameCard(store: Lab, board: NodeRef<Svg>, top: NodeRef<Div>) -> impl IntoView {
    let turn = move |turn: GameAction<Move>| store.does(Action::Game(turn));
    let (phase, setup) = (select(store, GameSession::phase), select(store, |game| game.history.setup()));
    let computers_turn = Memo::new(move |_| {
        matches!(phase.get(), Phase::Thinking | Phase::Pointing(_)).then(|| (phase.get(), setup.get()))
    });
    pace_computer(computers_turn, turn(GameAction::Proceed));
    announce_events(store);

    let bars = Memo::new(move |_| {
        let (game, shape) = (setup.get().game, Arc::new(setup.read().game.start().shape().clone()));
        game.positions().iter().map(|bar| Cubes { shape: shape.clone(), counts: bar.counts() }).collect()
    });
    let counts = Memo::new(move |_| setup.read().game.position().counts());
    let (aim, is_open) = (select(store, |game| game.aim()?.cut()), move || matches!(phase.get(), Phase::Choosing(_)));
    let is_asking = Memo::new(move |_| matches!(phase.get(), Phase::Choosing(Attention::Asking(_))));
    let winning = select(store, |game| game.history.setup().game.position().moves_to(Bar::is_lost));
    let (players, shows_answers) = (store.select(LabModel::players), store.select(LabModel::shows_answers));
    let has_hints = move || players.get().hints && shows_answers.get();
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
    let close = move || {
        if let Some(top) = top.get() {
            focus_title(&top);
        }
        store.dispatch(Action::SetStart(None));
    };
    let play = store.select(|lab| lab.experiment().play);
    let position = move || Reading::new(START.write(&counts.get()), bar_name(counts.get()));
    view! {
        <section class="split lab-game" aria-label=t!("lab-game")>
            <div class="card game">
                <div class="headline">
                    <Readout id=Some("lab-status") reading=select(store, status) />
                    <Readout id=Some("lab-position") reading=position />
                    <Button label="✕".to_owned() attr:aria-label=t!("lab-close-game") on_press=close />
                </div>
                <CubeBoard
                    node_ref=board
                    bars
                    is_open
                    aim
                    is_asking
                    winning=move || winning.get().into_iter().filter(|_| has_hints()).filter_map(Move::cut).collect()
                    snap
                    on_input=store.on(|input: BoardInput| Action::Game(input.turn()))
                />
                <div class="caption" class:asking=is_asking>
                    <Prose text=select(store, caption) />
                    <Show when=move || is_asking.get()>
                        <Confirm id="lab-confirm" counts cut=aim on_input=confirmed />
                    </Show>
                </div>
            </div>
            <div class="stack">
                <div class="row toolbar">
                    <Show when=move || play.get() == Play::Pass>
                        <Button
                            attr:data-cut=Move::Pass.to_string()
                            label=t!("lab-pass")
                            disabled=move || !(is_open() && setup.read().game.position().has_pass())
                            on_press=turn(GameAction::Cut(Move::Pass))
                        />
                    </Show>
                    <HistoryButton attr:id="lab-undo" label=t!("bar-undo") glyph=Glyph::UNDO is_possible=select(store, GameSession::can_undo) on_press=turn(GameAction::Undo) />
                    <HistoryButton attr:id="lab-redo" label=t!("bar-redo") glyph=Glyph::REDO is_possible=select(store, GameSession::can_redo) on_press=turn(GameAction::Redo) />
                    <Show when=move || shows_answers.get()>
                        <Switch field=HINTS label=t!("bar-hints") value=has_hints on_change=store.on(|hints| Action::Game(GameAction::SetHints(hints))) />
                    </Show>
                </div>
                <Show when=has_hints>
                    <Fact name=t!("bar-winning-cuts") id="lab-winning-cuts" reading=move || winning_moves(&winning.read(), super::move_name) />
                </Show>
                <Prose class="note" text=move || prose!("lab-game-rule").then(prose!("lab-play-note", play = PLAY.write(&play.get()))) />
                <Opponents value=select(store, |game| game.opponent) on_change=store.on(|it| Action::Game(GameAction::SetOpponent(it))) />
                <WhoStarts value=select(store, |game| game.history.setup().first) on_change=store.on(|it| Action::Game(GameAction::SetFirst(it))) />
                <NumberField
                    field=START
                    label=t!("bar-start")
                    value=move || setup.read().game.start().counts()
                    check=move |counts| store.with_untracked(|lab| checked_start(lab.experiment(), counts)).map(drop)
                    on_change=store.on(|counts| Action::SetStart(Some(counts)))
                />
                <NumberField
                    field=MOVES
                    label=t!("bar-cuts-so-far")
                    value=move || moves_of(&setup.read().game)
                    check=move |moves: Moves| played(setup.read().game.start(), &moves).1
                    on_change=store.on(Action::SetMoves)
                />
                <Button label=t!("bar-restart") on_press=turn(GameAction::Restart) />
            </div>
        </section>
    }
}
