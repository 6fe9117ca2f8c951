//! The class's results pooled, beside a simulated class and the exact chance.

use super::Class;
use super::entry::Entry;
use super::import::ImportPreview;
use super::roll::Roll;
use crate::components::hooks::{use_job, use_unpressed};
use crate::components::{Button, Chart, Fact, Reading, Readout, Text, WorkStatus};
use crate::jobs::BagOdds;
use crate::model::Model;
use crate::pages::class::dots::{ClassDots, likely_range};
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::results::{pooled, written};
use crate::puzzles::bag::estimate::Tally;
use crate::t;
use crate::text::percent;
use leptos::prelude::*;

fn spread(pooled: Tally) -> String {
    match pooled.trials {
        0 => t!("class-no-results"),
        bags => t!(
            "two-sentences",
            first = t!("class-pooled-bags", milk = pooled.milk, bags = bags),
            second = likely_range(pooled)
        ),
    }
}

#[component]
pub fn Pool(store: Class) -> impl IntoView {
    let results = store.select(|class| class.results().to_vec());
    let selected = store.select(ClassModel::selected);
    let subject = store.select(|class| BagOdds { bag: class.settings().bag, rule: class.settings().rule });
    let shows_exact = store.select(ClassModel::shows_exact);
    let simulation = store.select(ClassModel::simulation);
    let odds = use_job(move || shows_exact.get().then(|| subject.get()));
    let simulated = use_job(move || simulation.get());
    let exact = move || odds.answer.get().map(|odds| odds.chances.nothing_to_match);
    let figure = move || {
        let simulated = simulated.answer.get().map(|results| results.to_vec()).unwrap_or_default();
        Some(ClassDots { results: results.get(), simulated, selected: selected.get(), exact: exact() })
    };
    let total = Memo::new(move |_| pooled(&results.read()));
    let estimate = move || match total.get() {
        Tally { trials: 0, .. } => Reading::none("–".into()),
        total => Reading::new(written(total), percent(total.share(), 1)),
    };
    let chance = move || {
        if shows_exact.get() { Reading::of(exact(), |chance| percent(chance, 2)) } else { Reading::none("?".into()) }
    };
    let comparison = move || match simulated.answer.get() {
        Some(class) => {
            let total = pooled(&class);
            let job = class.job;
            Reading::new(
                written(total),
                t!("class-simulated", pupils = job.pupils, bags = job.bags, share = percent(total.share(), 1)),
            )
        }
        None => Reading::none(String::new()),
    };
    let which_bag = move || {
        let BagOdds { bag, rule } = subject.get();
        t!("class-which-bag", milk = bag.milk(), dark = bag.dark(), rule = t!("bag-rule-name", rule = rule.to_string()))
    };
    let select = move |pupil| {
        if pupil < results.read().len() {
            store.dispatch(Action::Select(pupil))
        }
    };
    let input = NodeRef::new();
    let preview = NodeRef::new();
    let is_importing = use_unpressed(store.select(|class| class.import().is_some()).into());
    view! {
        <div class="pool" class:importing=is_importing>
            <section class="card stack pooling" aria-label=t!("class-pool")>
                <Entry store input preview />
                <Show when=move || is_importing.get()>
                    <ImportPreview store input preview />
                </Show>
                <div class="facts big">
                    <Fact name=t!("class-pooled") id="class-pooled" reading=estimate />
                    <Fact name=t!("class-exact") id="class-exact" reading=chance />
                </div>
                <p class="spread-note">
                    <Text text=move || spread(total.get()) />
                </p>
                <WorkStatus status=odds.status />
                <div class="row">
                    <Button
                        attr:id="class-reveal"
                        label=move || if shows_exact.get() { t!("class-hide-exact") } else { t!("class-show-exact") }
                        on_press=store.does(Action::ToggleExact)
                    />
                    <Button
                        attr:id="class-simulate"
                        attr:aria-pressed=move || simulation.read().is_some().to_string()
                        label=t!("class-simulate")
                        on_press=store.does(Action::ToggleSimulated)
                    />
                </div>
            </section>
            <Chart
                id="class-dots"
                name=t!("class-dots-title")
                hint=t!("class-dots-hint")
                figure=Signal::derive(figure)
                status=simulated.status
                on_pick=select
            >
                <p class="note">
                    <Text text=which_bag />
                </p>
                <p class="row spread simulated" hidden=move || simulation.read().is_none()>
                    <Readout id=Some("class-simulated") reading=comparison />
                    <Button
                        class:quiet=true
                        label=t!("class-simulate-again")
                        repeats=true
                        on_press=store.does(Action::Reseed)
                    />
                </p>
            </Chart>
            <Roll store />
        </div>
    }
}
