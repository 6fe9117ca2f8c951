//! What stands around any game at the board.

use super::hooks::effect;
use super::{Character, Choice, Glyph, Icon, Portrait, Reading};
use crate::game::session::GameSession;
use crate::game::setup::{FIRST, OPPONENT, Opponent, Side};
use crate::puzzles::bar::computer::Level;
use crate::puzzles::bar::game::Playable;
use crate::t;
use crate::text::listed;
use leptos::prelude::*;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// The computer waits so many milliseconds for the last piece to fall, and as long again with its groove shown.
const COMPUTER_PAUSE: f64 = 450.0;

/// `turn` is there while the computer is to move. Each change in it starts the pause afresh.
pub fn pace_computer<T: PartialEq + Send + Sync + 'static>(turn: Memo<Option<T>>, on_proceed: Callback<()>) {
    let UseTimeoutFnReturn { start, stop, .. } = use_timeout_fn(move |()| on_proceed.run(()), COMPUTER_PAUSE);
    effect(move || if turn.read().is_some() { start(()) } else { stop() });
}

/// Whose turn it is, or who has won.
pub fn status<P: Playable>(game: &GameSession<P>) -> Reading {
    let setup = game.history.setup();
    let side = setup.winner().unwrap_or(setup.to_move());
    let key = if side == Side::You { "you" } else { "other" };
    match setup.winner() {
        Some(_) => Reading::new(format!("{key}-won"), t!("bar-status-won", who = game.role(side))),
        None => Reading::new(key, t!("bar-status-turn", who = game.opponent.role(side))),
    }
}

pub fn winning_moves<M: ToString>(moves: &[M], name: fn(&M) -> String) -> Reading {
    let [plain, names] = [M::to_string, name].map(|write| Vec::from_iter(moves.iter().map(write)));
    Reading::new(plain.join(" "), if names.is_empty() { t!("no-value") } else { listed(&names) })
}

/// A button for Undo or Redo, whose quick presses each count.
#[component]
pub fn HistoryButton(label: String, glyph: Glyph, is_possible: Memo<bool>, on_press: Callback<()>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="iconic"
            title=label.clone()
            aria-label=label
            aria-disabled=move || (!is_possible.get()).then_some("true")
            on:click=move |_| {
                if is_possible.get() {
                    on_press.run(())
                }
            }
        >
            <Icon glyph />
        </button>
    }
}

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(Level::Easy) => t!("bar-easy"),
        Opponent::Computer(Level::Fair) => t!("bar-fair"),
        Opponent::Computer(Level::Perfect) => t!("bar-perfect"),
        Opponent::Person => t!("bar-person"),
    }
}

#[component]
pub fn Opponents(value: Memo<Opponent>, on_change: Callback<Opponent>) -> impl IntoView {
    let opponents =
        [Level::Easy, Level::Fair, Level::Perfect].map(Opponent::Computer).into_iter().chain([Opponent::Person]);
    let options = opponents.map(|opponent| (opponent, opponent_name(opponent))).collect();
    let picture = |opponent| view! { <Portrait character=Character::of(opponent, Side::Other) /> }.into_any();
    view! { <Choice field=OPPONENT legend=t!("bar-opponent") options value on_change picture /> }
}

#[component]
pub fn WhoStarts(value: Memo<Side>, on_change: Callback<Side>) -> impl IntoView {
    let options = vec![(Side::You, t!("bar-first-you")), (Side::Other, t!("bar-first-other"))];
    view! { <Choice field=FIRST legend=t!("bar-first") options value on_change /> }
}
