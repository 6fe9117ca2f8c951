//! The lab's page.

mod cloud;
mod findings;
mod formula_field;
mod formulas;
mod gallery;
mod game;
mod map;
mod picked;
mod table;
mod verdict;

use super::model::LabModel;
use crate::browser::focus;
use crate::components::{Button, Fold, Prose, Store};
use crate::model::Model;
use crate::{prose, t};
use cloud::LosingCloud;
use findings::Findings;
use formulas::Formulas;
use gallery::Gallery;
use game::GameCard;
use leptos::html::{Div, Section};
use leptos::prelude::*;
use map::MapCard;
use picked::Picked;
use table::TableCard;
use verdict::{DoesItHold, VerdictCard};

type Lab = Store<LabModel>;

#[component]
pub fn LabPage(store: Lab) -> impl IntoView {
    let (findings, top, board) = (Findings::ask(store), NodeRef::<Div>::new(), NodeRef::new());
    let (asks_for_guess, shows_answers) =
        (store.select(|lab| !lab.shared().answers), store.select(LabModel::shows_answers));
    let has_game = store.select(|lab| lab.game().is_some());
    let gallery = NodeRef::<Section>::new();
    let to_gallery = move || {
        if let Some(gallery) = gallery.get() {
            gallery.scroll_into_view();
            focus(&gallery);
        }
    };
    view! {
        <div class="stack" tabindex="-1" node_ref=top>
            <p class="lede">
                {t!("lab-lede")} " "
                <Show when=move || shows_answers.get()>
                    <Button class:link=true label=t!("lab-to-gallery") on_press=to_gallery />
                </Show>
            </p>
            <Show when=move || asks_for_guess.get()>
                <DoesItHold store findings />
            </Show>
            <Show when=move || has_game.get()>
                <GameCard store board top />
            </Show>
            <div class="lab-page" class:guessing=move || !shows_answers.get()>
                <Formulas store />
                <Show when=move || shows_answers.get()>
                    <VerdictCard store findings />
                    <MapCard store findings />
                </Show>
                <TableCard store findings />
                <Show when=move || shows_answers.get()>
                    <Picked store findings board />
                    <LosingCloud store findings />
                </Show>
            </div>
            <div class="folds extra">
                <Fold summary=t!("lab-reference-fold")>
                    <Prose class="credits" text=prose!("lab-reference") />
                </Fold>
            </div>
            <Show when=move || shows_answers.get()>
                <Gallery store top node_ref=gallery />
            </Show>
        </div>
    }
}
