//! The simulation's controls and results.

use super::Bags;
use super::runner::Runner;
use crate::browser::reveal;
use crate::components::hooks::{effect, on_change};
use crate::components::{Announcer, Button, Chart, NumberField, Reading, Readout, Text, WorkerFailure};
use crate::model::Model;
use crate::pages::bag::convergence::{Convergence, estimate};
use crate::pages::bag::model::{Action, BagModel, SimulationPhase};
use crate::pages::bag::settings::TRIALS;
use crate::puzzles::bag::estimate::{RunningTally, Tally};
use crate::t;
use crate::text::{percent, rough_duration};
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

fn total(run: &SimulationPhase) -> Option<Tally> {
    run.history().map(RunningTally::total).filter(|total| total.trials > 0)
}

fn reading(run: &SimulationPhase) -> Reading {
    match (run, total(run)) {
        (SimulationPhase::Finished(_), Some(total @ Tally { milk, trials })) => {
            let share = estimate(total.share(), trials);
            Reading::new(format!("{milk}/{trials}"), t!("bag-simulated", milk = milk, trials = trials, share = share))
        }
        (_, Some(total @ Tally { milk, trials })) => Reading::none(t!(
            "bag-simulated-so-far",
            milk = milk,
            trials = trials,
            share = estimate(total.share(), trials)
        )),
        (SimulationPhase::Running { .. }, None) => Reading::none(t!("bag-starting")),
        (SimulationPhase::Held, None) => Reading::none(t!("bag-held")),
        _ => Reading::none(t!("bag-no-run")),
    }
}

fn comment(run: &SimulationPhase, goal: u64, exact: f64) -> Option<String> {
    let total = total(run)?;
    if let SimulationPhase::Running { seconds, .. } = run {
        return Some(t!("bag-time-left", time = rough_duration(seconds * (goal as f64 / total.trials as f64 - 1.0))));
    }
    let (low, high) = total.wilson();
    let is_inside = (low - 1e-12..=high + 1e-12).contains(&exact);
    let [low, high] = [low, high].map(|end| estimate(end, total.trials));
    let exact = percent(exact, 3);
    Some(match is_inside {
        true => t!("bag-band-holds", low = low, high = high, exact = exact),
        false => t!("bag-band-misses", low = low, high = high, exact = exact),
    })
}

/// Keeps the workers at whatever the model has ordered.
fn run_requests(store: Bags) {
    let request = store.select(BagModel::request);
    let runner = StoredValue::new_local(None::<Rc<Runner>>);
    effect(move || {
        runner.set_value(None);
        let so_far = store.with_untracked(|model| model.run().clone());
        runner.set_value(request.get().map(|request| {
            Runner::start(request, so_far, move |news| {
                store.dispatch(news.map_or_else(Action::SimulationFailed, |run| Action::SimulationUpdate(request, run)))
            })
        }));
    });
}

#[component]
pub fn Simulate(store: Bags, chance: Memo<Option<f64>>) -> impl IntoView {
    run_requests(store);
    let settings = store.select(BagModel::settings);
    let run = store.select(|model| model.run().clone());
    let is_running = Memo::new(move |_| matches!(*run.read(), SimulationPhase::Running { .. }));
    let is_finished = Memo::new(move |_| matches!(*run.read(), SimulationPhase::Finished(_)));
    let is_held = move || *run.read() == SimulationPhase::Held;
    let announcer = Announcer::expect();
    let tell = move |_| {
        if is_finished.get_untracked() {
            announcer.say(reading(&run.read_untracked()).text().into());
        }
    };
    on_change(move || is_finished.get(), tell);
    let preset = move |trials: u64| {
        view! { <Button label=t!("bag-preset", count = trials) on_press=store.does(Action::SetTrials(Some(trials))) /> }
    };
    let share_done =
        move || Some(total(&run.read()).map_or(0, |total| total.trials) as f64 / settings.get().trials? as f64);
    let figure = move || {
        let settings = settings.get();
        let tallies = run.read().history().map(|history| history.points().to_vec());
        let bag = settings.bag;
        let rule = settings.rule;
        let goal = settings.trials;
        Some(Convergence { bag, rule, tallies: tallies.unwrap_or_default(), goal, exact: chance.get()? })
    };
    let figure = Signal::derive(figure);
    let has_simulated = store.select(BagModel::has_simulated);
    // A link that sets a simulation going has come for its result. An embed must not scroll its host's page.
    let place = NodeRef::<Div>::new();
    let has_result = Memo::new(move |_| total(&run.read()).is_some());
    let mut is_awaited = is_running.get_untracked() && !store.with_untracked(|model| model.shared().embed);
    effect(move || {
        if let Some(place) = place.get().filter(|_| has_result.get() && std::mem::take(&mut is_awaited)) {
            request_animation_frame(move || reveal(&place.last_element_child().unwrap_or(place.into())));
        }
    });
    view! {
        <div class="halves simulation" class:extra=move || !has_simulated.get() node_ref=place>
            <section class="card stack">
                <h2>{t!("bag-simulate")}</h2>
                <p>{t!("bag-simulate-note")}</p>
                <div class="row">{[100, 10_000_000].map(preset)}</div>
                <NumberField
                    field=TRIALS
                    label=t!("bag-trials")
                    value=move || settings.get().trials
                    on_change=store.on(Action::SetTrials)
                />
                <div class="row">
                    <Button
                        attr:id="bag-stop"
                        primary=true
                        label=move || if is_held() { t!("start") } else { t!("bag-stop") }
                        disabled=move || !is_running.get() && !is_held()
                        on_press=store.on(move |()| if is_held() { Action::Start } else { Action::Stop })
                    />
                    <Button
                        label=t!("bag-new-luck")
                        disabled=move || !is_finished.get()
                        on_press=store.does(Action::NewLuck)
                    />
                    <Show when=move || is_running.get()>
                        <progress aria-label=t!("bag-progress") value=share_done></progress>
                    </Show>
                </div>
                <div class="result">
                    <WorkerFailure failure=store.select(BagModel::failure) on_retry=store.does(Action::Start) />
                    <Readout id=Some("bag-simulated") reading=move || reading(&run.read()) />
                    <p class="note">
                        <Text text=move || {
                            settings
                                .get()
                                .trials
                                .zip(chance.get())
                                .and_then(|(goal, exact)| comment(&run.read(), goal, exact))
                                .unwrap_or_default()
                        } />
                    </p>
                </div>
            </section>
            <Show when=move || has_simulated.get()>
                <Chart id="bag-convergence" name=t!("bag-convergence") hint=t!("chart-hint") figure />
            </Show>
        </div>
    }
}
