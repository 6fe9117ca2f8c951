//! The lab's page.

mod client;
mod cloud;
mod findings;
mod formula_field;
mod formulas;
mod gallery;
mod game;
mod game_boards;
mod heaps;
mod map;
mod open_game;
mod picked;
mod proof;
mod prover;
mod table;
mod verdict;
mod walk;

use super::model::{Action, LabModel};
use super::positions::Positions;
use crate::browser::{focus, focus_title, reveal_top};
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
use open_game::use_open_game;
use picked::Picked;
use proof::ProofCard;
use table::TableCard;
use verdict::{DoesItHold, VerdictCard};

type Lab = Store<LabModel>;

#[component]
pub fn LabPage(store: Lab) -> impl IntoView {
    provide_context(formula_field::LastBox::default());
    let findings = Findings::ask(store);
    let top = NodeRef::<Div>::new();
    let game = NodeRef::<Section>::new();
    let has_table = Memo::new(move |_| findings.client.flaw.read().is_none());
    let is_solid = store.select(|lab| Positions::is_solid(&lab.experiment().ruleset));
    let asks_for_guess = store.select(|lab| !lab.shared().answers);
    let shows_answers = store.select(LabModel::shows_answers);
    let has_game = store.select(|lab| lab.game().is_some());
    let gallery = NodeRef::<Div>::new();
    let reference = NodeRef::<Div>::new();
    let shows_reference = RwSignal::new(false);
    let grid = NodeRef::<Div>::new();
    let go_to = |part: NodeRef<Div>| {
        if let Some(part) = part.get() {
            reveal_top(&part);
            focus_title(&part);
        }
    };
    let on_play = use_open_game(store, game);
    let verdict = NodeRef::<Section>::new();
    let is_proving = store.select(|lab| lab.link_settings().prove);
    let to_claim = move || {
        if let Some((grid, card)) = grid.get().zip(verdict.get()) {
            reveal_top(&grid);
            focus(&card);
        }
    };
    let to_reference = move || {
        shows_reference.set(true);
        go_to(reference);
    };
    view! {
        <div class="stack" node_ref=top>
            <p class="lede">
                {t!("lab-lede")} " " <Show when=move || shows_answers.get()>
                    <Button class:link=true label=t!("lab-to-gallery") on_press=move || go_to(gallery) />
                </Show>
            </p>
            <Show when=move || asks_for_guess.get()>
                <DoesItHold store findings />
            </Show>
            <Show when=move || has_game.get()>
                <GameCard store card=game top />
            </Show>
            <div
                class="lab-page"
                node_ref=grid
                class:proving=move || is_proving.get() && shows_answers.get()
                class:guessing=move || !shows_answers.get()
            >
                <Formulas store findings on_help=to_reference />
                <Show when=move || shows_answers.get() && has_table.get()>
                    <VerdictCard store findings card=verdict on_prove=store.does(Action::SetProve(true)) on_play />
                    <Show when=move || is_proving.get()>
                        <ProofCard
                            store
                            findings
                            on_play
                            on_close=Callback::new(move |()| _ = verdict.get().map(|card| focus(&card)))
                        />
                    </Show>
                    <MapCard store findings />
                </Show>
                <TableCard store findings on_adopt=to_claim />
                <Show when=move || shows_answers.get() && has_table.get()>
                    <Picked store findings on_play />
                    <Show when=move || is_solid.get()>
                        <LosingCloud store findings />
                    </Show>
                </Show>
            </div>
            <Show when=move || shows_answers.get()>
                <Gallery store top node_ref=gallery />
            </Show>
            <div class="folds extra" node_ref=reference>
                <Fold
                    id="lab-reference-fold"
                    summary=t!("lab-reference-fold")
                    open=shows_reference
                    on_toggle=move |open| shows_reference.set(open)
                >
                    <Prose class="credits" text=prose!("lab-reference") />
                </Fold>
            </div>
        </div>
    }
}
