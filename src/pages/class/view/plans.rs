use crate::components::{Prose, QrButton};
use crate::pages::class::plans::{PLANS, Part, Plan, Screen};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn Plans() -> impl IntoView {
    let part = move |part: &'static Part| {
        let link = part.link.to_owned();
        let links = vec![(String::new(), link.clone())];
        view! {
            <li>
                <b>{t!("plan-minutes", count = part.minutes)}</b>
                <Prose text=(part.words)() />
                <div class="row">
                    <a href=link>{t!("class-open")}</a>
                    {(part.screen == Screen::Pupils).then(|| view! { <QrButton links /> })}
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
