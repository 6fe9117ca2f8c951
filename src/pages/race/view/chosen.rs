//! What a race of chosen grabs has around its bowls.

use super::Races;
use super::best::too_many_peas;
use crate::components::hooks::JobState;
use crate::components::{Button, Picks, Reading, Readout, Text};
use crate::jobs::Strategy;
use crate::model::Model;
use crate::pages::race::caption::open_chance;
use crate::pages::race::model::{Action, RaceModel, RacePhase};
use crate::pages::race::settings::{Mode, SHORT_RACE};
use crate::puzzles::race::contest::{Ending, STANDOFF_GRABS};
use crate::puzzles::race::{BestPlay, Player};
use crate::t;
use crate::text::percent;
use leptos::prelude::*;

#[component]
pub fn BowlButtons(store: Races) -> impl IntoView {
    let side = store.select(|model| model.live().and_then(|live| live.chooser()).unwrap_or(Player::A));
    let hint = store.select(RaceModel::hint);
    // Between friends, the second click of a double click must not make the other's choice.
    let repeats = store.select(|model| {
        let Some(live) = model.live() else { return false };
        let last = live.contest.now().grab.map(|grab| Player::BOTH[grab.player]);
        last.is_some() && (live.series.mode == Mode::Best || last == live.chooser())
    });
    let is_open = |model: &RaceModel| match model.phase() {
        RacePhase::Ready => model.can_run(),
        phase => matches!(phase, RacePhase::Waiting(_)),
    };
    view! {
        <Picks
            side
            hint
            repeats
            disabled=store.select(move |model| !is_open(model))
            is_under_way=store.select(|model| matches!(model.phase(), RacePhase::Running | RacePhase::Waiting(_)))
            on_pick=store.on(Action::Aim)
        />
    }
}

/// A's expected score, in words too. `at_start` is that of a race that has yet to begin.
pub fn chance(model: &RaceModel, at_start: Option<f64>) -> Option<(f64, String)> {
    let score = model.live().map_or(at_start, |live| live.score()).filter(|_| model.shows_answers())?;
    let is_final = matches!(model.phase(), RacePhase::Over(Ending::Finished(_)));
    Some((score, if is_final { percent(score, 0) } else { open_chance(score) }))
}

#[component]
pub fn ChanceMeter(store: Races, best: JobState<Strategy>) -> impl IntoView {
    let chance = store.select(move |model| chance(model, best.answer.get().map(|play| play.score())));
    let name = store.select(|model| t!("race-chance", who = model.settings().mode.role(Player::A)));
    let reading = move || chance.get().map_or(Reading::none("?".into()), |(score, text)| Reading::new(score, text));
    let filled = move || format!("{:.3} 1", chance.read().as_ref().map_or(0.5, |chance| chance.0));
    view! {
        <p class="meter" class:unknown=move || chance.read().is_none()>
            <Text text=name />
            " "
            <Readout id=Some("race-chance") reading />
            <span class="gauge">
                <span style:scale=filled></span>
            </span>
        </p>
    }
}

#[component]
fn Offer(#[prop(into)] text: Signal<String>, label: String, on_press: Callback<()>) -> impl IntoView {
    view! {
        <div class="offer">
            <p>
                <Text text />
            </p>
            <Button label on_press />
        </div>
    }
}

/// `act` also brings the reader back to the bowls, since the button that they pressed goes.
#[component]
pub fn Offers(store: Races, act: Callback<Action>) -> impl IntoView {
    let is_long = store.select(RaceModel::offers_short_race);
    let is_stuck = store.select(|model| model.live().is_some_and(|live| live.offers_standoff()));
    let reason = store.select(|model| match model.settings().peas {
        peas if peas > BestPlay::MAX_PEAS => too_many_peas(),
        _ => t!("race-offer-short", peas = SHORT_RACE),
    });
    let does = move |action: Action| Callback::new(move |()| act.run(action.clone()));
    view! {
        <Show when=move || is_long.get()>
            <Offer text=reason label=t!("race-short", peas = SHORT_RACE) on_press=does(Action::StartShortRace) />
        </Show>
        <Show when=move || is_stuck.get()>
            <Offer
                text=t!("race-offer-standoff", grabs = STANDOFF_GRABS)
                label=t!("race-call-standoff")
                on_press=does(Action::CallStandoff)
            />
        </Show>
    }
}
