//! The two players over the board, with whose turn it is between them. The opponent is chosen at its face.

use super::Bar;
use crate::browser::{calendar, focus};
use crate::components::hooks::{Milestone, Milestones};
use crate::components::play::{Opponents, opponent_name, status};
use crate::components::{Character, Keyed, Mood, Portrait, Readout, Text};
use crate::game::history::Credit;
use crate::game::session::{Event, GameAction, Phase};
use crate::game::setup::{Opponent, Side};
use crate::model::Model;
use crate::pages::bar::model::BarModel;
use crate::t;
use leptos::ev::MouseEvent;
use leptos::html::{Details, Div, Summary};
use leptos::prelude::*;

fn score(bar: &BarModel) -> String {
    let [you, other] = bar.score();
    match (bar.caveat(), bar.daily().map(calendar::date_in_words), bar.settings().opponent) {
        // A challenge counts for no score.
        _ if bar.record().line.challenge.is_some() => String::new(),
        (Some(Credit::Received), ..) => t!("bar-score-received"),
        (_, Some(date), _) if bar.is_first_try() => t!("daily-first-try", date = date),
        (_, Some(date), _) => t!("daily-practice", date = date),
        (Some(Credit::Retried), ..) => t!("bar-score-retried"),
        (Some(_), ..) => t!("bar-score-mixed"),
        (None, _, Opponent::Computer(_)) => t!("bar-score-computer", you = you, other = other),
        (None, _, Opponent::Person) => t!("bar-score-people", you = you, other = other),
    }
}

/// It never tells who is winning.
fn mood(bar: &BarModel, side: Side) -> Mood {
    match bar.phase() {
        Phase::Won(winner) if winner == side => Mood::Happy,
        Phase::Won(_) => Mood::Wincing,
        Phase::Thinking | Phase::Pointing(_) if side == Side::Other => Mood::Thinking,
        _ => Mood::Calm,
    }
}

#[component]
fn Seat(
    store: Bar,
    side: Side,
    node_ref: NodeRef<Div>,
    #[prop(into, optional)] is_crowned: Signal<bool>,
) -> impl IntoView {
    let character = store.select(move |bar| Character::of(bar.settings().opponent, side));
    let (mood, is_to_move) =
        (store.select(move |bar| mood(bar, side)), store.select(move |bar| bar.settings().setup.to_move() == side));
    let bite = Memo::new(move |last: Option<&Option<u32>>| match store.with(BarModel::event) {
        Some((number, Event::Cut { mover, .. })) if mover == side && last.is_some() => Some(number),
        _ => last.copied().flatten(),
    });
    view! {
        <div class="seat" class:to-move=is_to_move node_ref=node_ref>
            <Keyed value=move || bite.get() let(bite)>
                <Portrait class:chewing=bite.is_some() character mood is_crowned />
            </Keyed>
        </div>
    }
}

#[component]
pub fn Players(store: Bar, seats: [NodeRef<Div>; 2]) -> impl IntoView {
    let (opponent, milestones) = (store.select(|bar| bar.settings().opponent), Milestones::expect());
    let has_crown = Memo::new(move |_| milestones.has(Milestone::BeatPerfect));
    let is_daily = store.select(|bar| bar.daily().is_some());
    let (fold, face) = (NodeRef::<Details>::new(), NodeRef::<Summary>::new());
    // An arrow key clicks a radio too, on its way to another.
    let close = move |event: MouseEvent| {
        if let Some((fold, face)) = fold.get().zip(face.get()).filter(|_| event.detail() > 0) {
            focus(&face);
            fold.set_open(false);
        }
    };
    view! {
        <div class="player-row">
            <div class="player" title=move || has_crown.get().then(|| t!("bar-badge"))>
                <Seat store side=Side::You node_ref=seats[0] is_crowned=has_crown />
                <Show when=move || has_crown.get()>
                    <span id="bar-badge" class="spoken">{t!("bar-badge")}</span>
                </Show>
            </div>
            <div class="standing">
                <Readout id=Some("bar-status") reading=store.select(|bar| status(bar.play())) />
                <p class="score">
                    <Text text=store.select(score) />
                </p>
            </div>
            <details id="bar-opponent-fold" inert=is_daily node_ref=fold>
                <summary class="player" node_ref=face>
                    <Seat store side=Side::Other node_ref=seats[1] />
                    <span class="spoken">{t!("bar-opponent")} " "</span>
                    <Text attr:class="level" text=move || opponent_name(opponent.get()) />
                </summary>
                <div class="opponents unlabelled" on:click=close>
                    <Opponents value=opponent on_change=store.on(|opponent| GameAction::SetOpponent(opponent).into()) />
                </div>
            </details>
        </div>
    }
}
