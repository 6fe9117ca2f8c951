//! The speeds, the shares and the peas.

use super::Races;
use crate::components::{Fold, NumberField, Stops, Text};
use crate::link::Exact;
use crate::model::Model;
use crate::pages::race::model::Action;
use crate::pages::race::settings::{PEAS, SHARES, SPEEDS};
use crate::puzzles::race::{Player, Race};
use crate::t;
use leptos::prelude::*;

/// The index of the stop nearest to a value.
pub fn nearest_stop(stops: &[u32], value: f64) -> f64 {
    let gap = |index: &usize| (f64::from(stops[*index]) - value).abs();
    (0..stops.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0) as f64
}

/// 0.01 to 100 in hundredths, in steps that grow with the value.
fn speeds() -> Vec<u32> {
    let stretches = [(1, 10, 1), (10, 100, 5), (100, 300, 10), (300, 1_000, 50), (1_000, 10_001, 500)];
    stretches.into_iter().flat_map(|(from, to, step)| (from..to).step_by(step)).collect()
}

#[component]
pub fn Shares(store: Races) -> impl IntoView {
    let share = move |player: Player, label| {
        let stops = Stops {
            range: [0.0, 1.0, 0.01],
            position: |share: &Exact| share.value().to_f64(),
            value: |stop| Exact::hundredths((stop * 100.0).round() as u32),
        };
        let value = store.select(move |model| model.settings().shares[player as usize].clone());
        view! {
            <NumberField
                field=SHARES[player as usize]
                label
                stops
                value
                on_change=store.on(move |share| Action::SetShare(player, share))
            />
        }
    };
    view! {
        {share(Player::A, t!("race-p"))}
        {share(Player::B, t!("race-q"))}
    }
}

#[component]
pub fn Sliders(store: Races, is_chosen: Memo<bool>) -> impl IntoView {
    let speed = move |player: Player, label| {
        let stops = Stops {
            range: [0.0, speeds().len() as f64 - 1.0, 1.0],
            position: |speed: &Exact| nearest_stop(&speeds(), speed.value().to_f64() * 100.0),
            value: |stop| Exact::hundredths(speeds()[stop as usize]),
        };
        let value = store.select(move |model| model.settings().speeds[player as usize].clone());
        view! {
            <NumberField
                field=SPEEDS[player as usize]
                label
                stops
                value
                on_change=store.on(move |speed| Action::SetSpeed(player, speed))
            />
        }
    };
    view! {
        <Fold class:sliders=true id="race-numbers-fold" summary=t!("race-numbers")>
            <div class="fields">
                {speed(Player::A, t!("race-a"))} {speed(Player::B, t!("race-b"))} <Show when=move || !is_chosen.get()>
                    <Shares store />
                </Show>
                <NumberField
                    field=PEAS
                    label=t!("race-peas")
                    stops=Stops::counts(1, Race::MAX_PEAS)
                    value=store.select(|model| model.settings().peas)
                    on_change=store.on(Action::SetPeas)
                />
            </div>
            <p class="note">
                <Text text=move || {
                    if is_chosen.get() { t!("race-fields-note-chosen") } else { t!("race-fields-note") }
                } />
            </p>
        </Fold>
    }
}
