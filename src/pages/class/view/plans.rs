use crate::components::{Prose, QrButton};
use crate::pages::class::plans::{PLANS, Part, Plan, Screen};
use crate::t;
use crate::text::Language;
use leptos::prelude::*;

#[component]
pub fn Plans(language: Memo<Option<Language>>) -> impl IntoView {
    let part = move |part: &'static Part| {
        let link = move || part.link_in(language.get());
        let links = move || vec![(String::new(), link())];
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
