//! What stands above each part of a lesson plan that is being run.

use super::Class;
use crate::components::hooks::on_change;
use crate::components::{Button, QrButton};
use crate::link::Shared;
use crate::pages::class::model::{Action, ClassModel};
use crate::pages::class::plans::{PLANS, PlanPlace, page_of};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn PlanStrip(
    store: Class,
    /// That of the page on the screen, and its shared keys.
    #[prop(into)]
    link: Signal<String>,
    #[prop(into)] shared: Signal<Shared>,
    /// The strip is about to go.
    on_end: Callback<()>,
) -> impl IntoView {
    let running = store.select(ClassModel::plan);
    let is_running = Memo::new(move |_| running.read().is_some());
    let page = Memo::new(move |_| is_running.get().then(|| page_of(&link.read())));
    // Back and Forward move through the plan as its own arrows do. Starting it is no move.
    let mut last = page.get_untracked();
    let follow = move |page: Option<String>| {
        if let (Some(_), Some(page)) = (std::mem::replace(&mut last, page.clone()), page) {
            store.dispatch(Action::RunPlan(running.get().map(|place| place.following(&page))));
        }
    };
    on_change(move || page.get(), follow);
    let shown = Memo::new(move |_| {
        let page = page.get()?;
        Some(running.get()?.following(&page)).filter(|place| place.is_on(&page))
    });
    let on_end = Callback::new(move |()| {
        on_end.run(());
        store.dispatch(Action::RunPlan(None));
    });
    // One strip serves all the parts, so that its arrows keep their place and the focus.
    let strip = move |first: PlanPlace| {
        let place = Memo::new(move |last: Option<&PlanPlace>| shown.get().or(last.copied()).unwrap_or(first));
        view! { <Strip store place shared on_end /> }
    };
    view! { <For each=move || shown.get() key=|place| place.plan children=strip /> }
}

#[component]
fn Strip(store: Class, place: Memo<PlanPlace>, shared: Signal<Shared>, on_end: Callback<()>) -> impl IntoView {
    let plan = &PLANS[place.get_untracked().plan];
    let part = move |by: isize| place.get().moved(by)?.part();
    let link = move |by| move || store.with(|class| Some(part(by)?.link(class, shared.get())));
    let name = move |by| part(by).map(|part| (part.name)()).unwrap_or_default();
    let position = move || format!("{}/{}", place.get().part + 1, plan.parts.len());
    let hand_out = move || Vec::from_iter(part(0).map(|part| (String::new(), part.pupils_link(shared.get()))));
    view! {
        <nav class="plan-strip" aria-label=(plan.title)()>
            <a id="plan-previous" href=link(-1) aria-label=move || t!("plan-previous", name = name(-1))>
                "‹"
            </a>
            <p id="plan-part" data-value=position>
                <small prop:textContent=position></small>
                " "
                <b prop:textContent=move || name(0)></b>
            </p>
            <QrButton links=hand_out />
            <a id="plan-next" href=link(1) aria-label=move || t!("plan-next", name = name(1))>
                <span prop:textContent=move || name(1)></span>
                "›"
            </a>
            <Button
                attr:id="plan-end"
                attr:aria-label=t!("plan-end")
                class:quiet=true
                label="✕".to_owned()
                on_press=on_end
            />
        </nav>
    }
}
