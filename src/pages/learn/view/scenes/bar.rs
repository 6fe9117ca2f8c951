//! The board, with the players above it and the counts below.

use super::tray::BlockTray;
use super::variant;
use crate::browser::focus;
use crate::components::board::{Board, BoardInput, Confirm, Counts, Crowning, LastBite, Naming, Slant, Snap};
use crate::components::hooks::{Milestone, Milestones, effect, on_change};
use crate::components::{Character, Confetti, Portrait};
use crate::pages::learn::scene::{Access, Aid, BarScene, Mover};
use crate::pages::learn::tasks::Input;
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::{Axis, Cut, Position};
use crate::t;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::svg::Svg;

const NAMING: Naming = Naming::Words;

fn character(player: Mover) -> Character {
    if player == Mover::You { Character::You } else { Character::Computer(Level::Perfect) }
}

#[component]
pub fn BarStage(scene: Memo<BarScene>, on_input: Callback<Input>) -> impl IntoView {
    let game = Memo::new(move |_| scene.read().game.clone());
    let board = NodeRef::<Svg>::new();
    let bar = Memo::new(move |_| game.read().position());
    let access = Memo::new(move |_| scene.read().access);
    // What the pointer or the keys are on, with the bar that it was on, and whether it waits for a yes.
    let attention = RwSignal::new(None::<(Position, Cut, bool)>);
    let aimed = Memo::new(move |_| attention.get().filter(|aim| aim.0 == bar.get() && access.get() == Access::Cut));
    let aim = Memo::new(move |_| aimed.get().map(|aim| aim.1).or(scene.read().marked));
    let is_asking = Memo::new(move |_| aimed.get().is_some_and(|aim| aim.2));
    let on_board = move |input| match input {
        BoardInput::Aim(cut) => attention.set(cut.map(|cut| (bar.get_untracked(), cut, false))),
        BoardInput::Ask(cut) => attention.set(Some((bar.get_untracked(), cut, true))),
        BoardInput::BitterTile => attention.set(None),
        BoardInput::Cut(cut) => {
            attention.set(None);
            on_input.run(Input::Cut(cut));
        }
    };
    let confirmed = move |input| {
        on_board(input);
        if let Some(board) = board.get().filter(|_| !is_asking.get()) {
            focus(&board);
        }
    };

    let snap = move || {
        let game = game.read();
        let number = game.cuts().len().checked_sub(1)?;
        Some(Snap { number: number as u32, bar: game.positions()[number], cut: game.cuts()[number] })
    };
    let to_move = Memo::new(move |_| scene.read().to_move);
    let loser = Memo::new(move |_| to_move.get().filter(|_| bar.get().is_over()));
    let ending = move |loser: Mover| {
        let is_won = loser == Mover::Computer;
        let is_feat = scene.read_untracked().is_feat;
        let confetti = (is_won && access.get_untracked() != Access::Look)
            .then(|| view! { <Confetti count=if is_feat { 60 } else { 16 } /> });
        let picture = match is_won && is_feat {
            true => Either::Left(view! { <Crowning /> }),
            false => Either::Right(view! { <LastBite loser=character(loser) /> }),
        };
        view! { <div class="ending">{confetti} {picture}</div> }
    };
    let pointed = RwSignal::new(None);
    let is_picture = access.get_untracked() == Access::Look;
    on_change(move || bar.get(), move |_| pointed.set(None));
    let aid = Signal::derive(move || scene.read().aid.clone());
    let milestones = Milestones::expect();
    effect(move || {
        if matches!(aid.get(), Aid::CountButtons([true, true, true])) {
            milestones.reach(Milestone::Notation);
        }
        if matches!(aid.get(), Aid::Tray(tray) if tray.glows) {
            milestones.reach(Milestone::Blocks);
        }
    });
    let below = match aid.get_untracked() {
        Aid::Nothing => ().into_any(),
        Aid::Counts => {
            view! { <Counts bar aim=Memo::new(|_| None) naming=NAMING on_point=move |axis| pointed.set(axis) /> }
                .into_any()
        }
        Aid::CountButtons(it) => {
            view! { <CountButtons bar pressed=variant!(aid, Aid::CountButtons, it) on_input /> }.into_any()
        }
        Aid::Tray(it) => view! { <BlockTray tray=variant!(aid, Aid::Tray, it) on_input on_point=move |axis| pointed.set(Some(axis)) /> }.into_any(),
    };
    view! {
        <div
            class="table"
            class:over=move || loser.get().is_some()
            role=is_picture.then_some("img")
            aria-label=move || is_picture.then(|| NAMING.board(bar.get().counts()))
        >
            <Board
                attr:inert=is_picture
                node_ref=board
                game
                is_open=move || access.get() == Access::Cut
                aim
                is_asking
                greyed=move || scene.read().greyed.clone()
                ticked=move || scene.read().ticked.clone()
                lit=move || pointed.get().or(scene.read().lit)
                naming=NAMING
                has_rings=move || *aid.read() != Aid::Nothing
                snap=Signal::derive(snap)
                on_input=on_board
            />
            {to_move
                .get_untracked()
                .map(|_| {
                    view! {
                        <Players to_move=Signal::derive(move || to_move.get().filter(|_| loser.get().is_none())) />
                    }
                })}
            {move || loser.get().map(ending)}
            <Show when=move || is_asking.get()>
                <Confirm
                    id="learn-confirm"
                    counts=move || bar.get().counts()
                    cut=aim
                    naming=NAMING
                    on_input=confirmed
                />
            </Show>
        </div>
        {below}
    }
}

/// Two faces, of which the one whose turn it is stands out.
#[component]
fn Players(to_move: Signal<Option<Mover>>) -> impl IntoView {
    let player = move |player: Mover| {
        view! { <Portrait class:to-move=move || to_move.get() == Some(player) character=character(player) /> }
    };
    view! {
        <div class="players" aria-hidden="true" hidden=move || to_move.get().is_none()>
            {[Mover::You, Mover::Computer].map(player)}
        </div>
    }
}

#[component]
fn CountButtons(bar: Memo<Position>, pressed: Memo<[bool; 3]>, on_input: Callback<Input>) -> impl IntoView {
    let button = move |axis: Axis| {
        let index = axis as usize;
        let letter = axis.letter().to_string();
        let name = format!("{letter} = {}", bar.get_untracked().counts()[index]);
        view! {
            <button
                type="button"
                data-axis=letter.clone()
                class:seen=move || pressed.get()[index]
                on:click=move |_| on_input.run(Input::Tap(index))
            >
                <small>
                    <Slant axis />
                    {t!("learn-direction", axis = &letter)}
                </small>
                " "
                <b translate="no">{name}</b>
            </button>
        }
    };
    view! { <div class="count-buttons">{Axis::ALL.map(button)}</div> }
}
