//! The two players over the board, with whose turn it is between them.

use super::Bar;
use super::picker::OpponentPicker;
use crate::components::hooks::{Milestone, Milestones};
use crate::components::play::{opponent_name, status};
use crate::components::{Character, Keyed, Mood, Portrait, Reading, Readout};
use crate::game::session::{Attention, Event, Phase};
use crate::game::setup::Side;
use crate::pages::bar::daily;
use crate::pages::bar::model::BarModel;
use crate::t;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;

fn turn(bar: &BarModel) -> Reading {
    let whose = if bar.on_board().history.setup().to_move() == Side::You { "you" } else { "other" };
    let is_lost = bar.daily().progress().is_some_and(|progress| progress.tries_left() == 0);
    match bar.phase_on_board() {
        Phase::TakingBack => Reading::new("other", t!("daily-status-refuted")),
        Phase::Choosing(Attention::Asking(_)) => Reading::new(whose, t!("bar-status-asking")),
        Phase::Choosing(_) if is_lost => Reading::new(whose, t!("daily-status-practice")),
        _ => status(bar.on_board()),
    }
}

/// It never tells who is winning before the page does.
fn mood(bar: &BarModel, side: Side) -> Mood {
    match bar.phase_on_board() {
        Phase::TakingBack if side == Side::Other => Mood::Happy,
        Phase::TakingBack => Mood::Shocked,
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
    let character = store.select(move |bar| Character::of(bar.on_board().opponent, side));
    let mood = store.select(move |bar| mood(bar, side));
    let is_to_move = store.select(move |bar| bar.on_board().history.setup().to_move() == side);
    let bite = Memo::new(move |last: Option<&Option<u32>>| match store.with(|bar| bar.on_board().event()) {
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
pub fn Players(store: Bar, seats: [NodeRef<Div>; 2], standing: ViewFn) -> impl IntoView {
    let milestones = Milestones::expect();
    let has_crown = Memo::new(move |_| milestones.has(Milestone::BeatPerfect));
    let seat = move || view! { <Seat store side=Side::Other node_ref=seats[1] /> };
    let opponent = match store.with_untracked(|bar| bar.daily().bar()) {
        Some(_) => Either::Left(
            view! { <div class="player">{seat()} <span class="level">{opponent_name(daily::OPPONENT)}</span></div> },
        ),
        None => Either::Right(view! { <OpponentPicker store>{seat()}</OpponentPicker> }),
    };
    view! {
        <div class="player-row">
            <div class="player" title=move || has_crown.get().then(|| t!("bar-badge"))>
                <Seat store side=Side::You node_ref=seats[0] is_crowned=has_crown />
                <Show when=move || has_crown.get()>
                    <span id="bar-badge" class="spoken">
                        {t!("bar-badge")}
                    </span>
                </Show>
            </div>
            <div class="standing">
                <Readout id=Some("bar-status") reading=store.select(turn) />
                <p class="score">{standing.run()}</p>
            </div>
            {opponent}
        </div>
    }
}
