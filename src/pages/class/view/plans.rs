//! The lesson plans, as lists.

use super::Class;
use crate::components::{Prose, QrButton};
use crate::model::Model;
use crate::pages::class::model::Action;
use crate::pages::class::plans::{PLANS, Part, Plan, PlanPlace, Screen};
use crate::t;
use leptos::prelude::*;

/// Following it runs the plan from this part.
#[component]
fn PartLink(store: Class, place: PlanPlace, part: &'static Part, label: String) -> impl IntoView {
    let link = store.select(|class| part.link(class, class.shared()));
    view! {
        <a href=link on:click=move |_| store.dispatch(Action::RunPlan(Some(place)))>
            {label}
        </a>
    }
}

#[component]
fn PlanCard(store: Class, number: usize, plan: &'static Plan) -> impl IntoView {
    let item = move |(index, part): (usize, &'static Part)| {
        let links = move || vec![(String::new(), part.pupils_link(store.with(Model::shared)))];
        view! {
            <li>
                <b>{t!("plan-minutes", count = part.minutes)}</b>
                <Prose text=(part.words)() />
                <div class="row">
                    <PartLink
                        store
                        place=PlanPlace {
                            plan: number,
                            part: index,
                        }
                        part
                        label=t!("class-open")
                    />
                    {matches!(part.screen, Screen::Pupils(_)).then(|| view! { <QrButton links /> })}
                </div>
            </li>
        }
    };
    view! {
        <section class="card stack plan">
            <header class="row spread">
                <h2>{(plan.title)()}</h2>
                <PartLink
                    attr:class="button"
                    store
                    place=PlanPlace { plan: number, part: 0 }
                    part=&plan.parts[0]
                    label=t!("plan-start")
                />
            </header>
            <ol>{plan.parts.iter().enumerate().map(item).collect_view()}</ol>
        </section>
    }
}

#[component]
pub fn Plans(store: Class) -> impl IntoView {
    let card = move |(number, plan)| view! { <PlanCard store number plan /> };
    view! { <div class="halves plans">{PLANS.iter().enumerate().map(card).collect_view()}</div> }
}
