//! A few pictured examples, and folded away, all the known results with their sources.

use super::Lab;
use super::formulas::ShapePicture;
use super::heaps::HeapsPicture;
use crate::browser::{focus_title, scroll_to_top};
use crate::components::Fold;
use crate::link::{Shared, link_to};
use crate::model::Model;
use crate::pages::lab::gallery::{ClaimStanding, Exhibit, FEATURED, Featured, GALLERY};
use crate::pages::lab::positions::Positions;
use crate::t;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
fn ExampleLink(store: Lab, exhibit: &'static Exhibit, top: NodeRef<Div>, children: Children) -> impl IntoView {
    let settings = exhibit.settings();
    let shared = store.select(|lab| Shared { seed: None, ..lab.shared() });
    let go_up = move |_| {
        scroll_to_top();
        if let Some(top) = top.get() {
            focus_title(&top);
        }
    };
    view! {
        <a href=move || link_to(&settings, shared.get()) on:click=go_up>
            {children()}
        </a>
    }
}

#[component]
pub fn Gallery(store: Lab, top: NodeRef<Div>, node_ref: NodeRef<Div>) -> impl IntoView {
    let tile = move |&Featured { exhibit, name, heaps }: &Featured| {
        let picture = move || match Positions::of(&exhibit.settings().experiment) {
            Ok(Positions::Bars(shape)) => view! { <ShapePicture attr:aria-hidden="true" shape /> }.into_any(),
            _ => view! { <HeapsPicture sizes=heaps /> }.into_any(),
        };
        view! {
            <li>
                <ExampleLink store exhibit top>
                    {picture()}
                    {name()}
                </ExampleLink>
            </li>
        }
    };
    let entry = move |exhibit: &'static Exhibit| {
        view! {
            <li>
                <ExampleLink store exhibit top>
                    {(exhibit.title)()}
                </ExampleLink>
                <p class="note">{(exhibit.source)()}</p>
            </li>
        }
    };
    let group = move |(standing, title): (ClaimStanding, String)| {
        view! {
            <div>
                <h3>{title}</h3>
                <ul>{GALLERY.iter().filter(|exhibit| exhibit.standing == standing).map(entry).collect_view()}</ul>
            </div>
        }
    };
    let groups = [
        (ClaimStanding::Published, t!("lab-gallery-published")),
        (ClaimStanding::ProvedHere, t!("lab-gallery-proved")),
        (ClaimStanding::Trap, t!("lab-gallery-traps")),
        (ClaimStanding::Outside, t!("lab-gallery-outside")),
        (ClaimStanding::Open, t!("lab-gallery-open")),
        (ClaimStanding::Heaps, t!("lab-gallery-heaps")),
    ];
    view! {
        <div class="stack extra lab-gallery" node_ref=node_ref>
            <h2>{t!("lab-gallery")}</h2>
            <ul class="examples">{FEATURED.iter().map(tile).collect_view()}</ul>
            <Fold id="lab-gallery-fold" summary=t!("lab-gallery-fold")>
                <p class="note">{t!("lab-gallery-note")}</p>
                <div class="exhibits">{groups.map(group)}</div>
            </Fold>
        </div>
    }
}
