//! Published results and open problems, each one click away.

use super::Lab;
use crate::browser::focus_title;
use crate::link::{Shared, link_to};
use crate::model::Model;
use crate::pages::lab::gallery::{Exhibit, GALLERY, Standing};
use crate::t;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn Gallery(store: Lab, top: NodeRef<Div>, node_ref: NodeRef<Div>) -> impl IntoView {
    let shared = store.select(|lab| Shared { seed: None, ..lab.shared() });
    let go_up = move |_| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(top) = top.get() {
            focus_title(&top);
        }
    };
    let entry = move |exhibit: &'static Exhibit| {
        let settings = exhibit.settings();
        view! {
            <li>
                <a href=move || link_to(&settings, shared.get()) on:click=go_up>{(exhibit.title)()}</a>
                <p class="note">{(exhibit.source)()}</p>
            </li>
        }
    };
    let group = move |(standing, title): (Standing, String)| {
        view! {
            <div>
                <h3>{title}</h3>
                <ul>{GALLERY.iter().filter(|exhibit| exhibit.standing == standing).map(entry).collect_view()}</ul>
            </div>
        }
    };
    let groups = [
        (Standing::Published, t!("lab-gallery-published")),
        (Standing::ProvedHere, t!("lab-gallery-proved")),
        (Standing::Trap, t!("lab-gallery-traps")),
        (Standing::Outside, t!("lab-gallery-outside")),
        (Standing::Open, t!("lab-gallery-open")),
    ];
    view! {
        <div class="stack extra" tabindex="-1" node_ref=node_ref>
            <h2>{t!("lab-gallery")}</h2>
            <p class="note">{t!("lab-gallery-note")}</p>
            <div class="exhibits">{groups.map(group)}</div>
        </div>
    }
}
