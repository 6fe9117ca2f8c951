//! What stands above each part of a lesson plan that is being run.

use super::Class;
use crate::components::hooks::on_change;
use crate::components::{Button, Keyed, QrButton};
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
    let shown = Memo::new(move |_| running.get().filter(|place| page.get().is_some_and(|page| place.is_on(&page))));
    let end = Callback::new(move |()| {
        on_end.run(());
        store.dispatch(Action::RunPlan(None));
    });
    view! {
        <Keyed value=move || shown.get() let(place)>
            {place.map(|place| view! { <Strip store place shared on_end=end /> })}
        </Keyed>
    }
}

#[component]
fn Strip(store: Class, place: PlanPlace, shared: Signal<Shared>, on_end: Callback<()>) -> impl IntoView {
    let part = place.part()?;
    let link_by = move |by: isize| {
        let other = place.moved(by)?.part()?;
        Some((store.select(move |class| other.link(class, shared.get())), (other.name)()))
    };
    let previous = link_by(-1).map(|(link, name)| {
        view! { <a id="plan-previous" href=link aria-label=t!("plan-previous", name = name)>"‹"</a> }
    });
    let next = link_by(1).map(|(link, name)| {
        view! { <a id="plan-next" href=link aria-label=t!("plan-next", name = &name)><span>{name.clone()}</span> "›"</a> }
    });
    let position = format!("{}/{}", place.part + 1, PLANS[place.plan].parts.len());
    Some(view! {
        <nav class="plan-strip" aria-label=(PLANS[place.plan].title)()>
            {previous}
            <p id="plan-part" data-value=position.clone()>
                <small>{position.clone()}</small>
                " "
                <b>{(part.name)()}</b>
            </p>
            <QrButton links=move || vec![(String::new(), part.pupils_link(shared.get()))] />
            {next}
            <Button attr:id="plan-end" attr:aria-label=t!("plan-end") class:quiet=true label="✕".to_owned() on_press=on_end />
        </nav>
    })
}
