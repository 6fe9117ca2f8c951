//! The bag's page.

mod by_hand;
mod charts;
mod exact;
mod guess;
mod piles;
mod runner;
mod simulation;
mod states;
mod why;

pub use by_hand::migrate_tallies;

use super::model::{Action, BagModel};
use crate::components::hooks::{JobState, use_job};
use crate::components::{BagFields, Fact, Lede, Reading, RuleChoice, Store, WorkStatus, announce_results};
use crate::jobs::BagOdds;
use crate::model::Model;
use crate::t;
use crate::text::percent;
use by_hand::ByHand;
use charts::{ChartOptions, CurveChart, HeatmapChart};
use guess::WhatChance;
use leptos::prelude::*;
use simulation::Simulate;
use why::Why;

type Bags = Store<BagModel>;

#[component]
pub fn BagPage(store: Bags, lesson_link: Signal<String>) -> impl IntoView {
    let subject = store.select(|model| BagOdds { bag: model.settings().bag, rule: model.settings().rule });
    let odds = use_job(move || Some(subject.get()));
    let chance = Memo::new(move |_| odds.answer.get().map(|odds| odds.chances.nothing_to_match));
    let asks_for_guess = store.select(|model| !model.shared().answers);
    let shows_answers = store.select(BagModel::shows_answers);
    let pointed = RwSignal::new(None);
    view! {
        <div class="stack">
            <Lede text=move || t!("bag-lede", rule = subject.get().rule.to_string()) lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhatChance store />
            </Show>
            <div class="bag-page" class:guessing=move || !shows_answers.get()>
                <ByHand store chance />
                <Dock store odds chance />
                <Show when=move || shows_answers.get()>
                    <CurveChart store pointed />
                    <HeatmapChart store pointed />
                    <ChartOptions store />
                    <Simulate store chance />
                </Show>
                <div class="card rules">
                    <p>{t!("bag-other-rule")}</p>
                    <RuleChoice value=store.select(|model| model.settings().rule) on_change=store.on(Action::SetRule) />
                </div>
            </div>
            <Show when=move || shows_answers.get()>
                <Why subject odds />
            </Show>
        </div>
    }
}

/// The sliders and the answer, which stay in view over the charts.
#[component]
fn Dock(store: Bags, odds: JobState<BagOdds>, chance: Memo<Option<f64>>) -> impl IntoView {
    let bag = store.select(|model| model.settings().bag);
    let shows_answers = store.select(BagModel::shows_answers);
    let spoken = move || Some(t!("named-value", name = t!("bag-chance"), value = percent(chance.get()?, 2)));
    announce_results(Signal::derive(move || spoken().filter(|_| shows_answers.get())));
    view! {
        <div class="card dock">
            <BagFields bag on_change=store.on(Action::SetBag) />
            <Show when=move || shows_answers.get()>
                <div class="big">
                    <Fact
                        name=t!("bag-chance")
                        id="bag-chance"
                        reading=move || Reading::of(chance.get(), |chance| percent(chance, 2))
                    />
                </div>
                <WorkStatus status=odds.status />
            </Show>
        </div>
    }
}
