use super::Class;
use crate::components::{Prose, QrButton};
use crate::pages::class::plans::{PLANS, Part, Plan, Screen};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn Plans(store: Class) -> impl IntoView {
    let part = move |part: &'static Part| {
        let link = store.select(|class| part.link(class));
        let links = move || vec![(String::new(), link.get())];
        view! {
            <li>
                <b>{t!("plan-minutes", count = part.minutes)}</b>
                <Prose text=(part.words)() />
                <div class="row">
                    <a href=link>{t!("class-open")}</a>
                    {matches!(part.screen, Screen::Pupils(_)).then(|| view! { <QrButton links /> })}
                </div>
            </li>
        }
    };
    let plan = move |plan: &Plan| {
        view! {
            <section class="card stack plan">
                <h2>{(plan.title)()}</h2>
                <ol>{plan.parts.iter().map(part).collect_view()}</ol>
            </section>
        }
    };
    view! { <div class="halves extra">{PLANS.iter().map(plan).collect_view()}</div> }
}
