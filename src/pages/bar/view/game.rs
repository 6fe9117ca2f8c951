//! The card with the reader's own game in it.

use super::challenges::Brief;
use super::ending::Ending;
use super::table::GameTable;
use super::toolbar::Toolbar;
use super::{Bar, narration};
use crate::components::Text;
use crate::game::history::Credit;
use crate::game::session::{Attention, Phase};
use crate::game::setup::Opponent;
use crate::pages::bar::model::{Action, BarModel, Hint};
use crate::t;
use leptos::prelude::*;
use leptos::svg::Svg;

fn score(bar: &BarModel) -> String {
    let [you, other] = bar.score();
    match (bar.caveat(), bar.play().opponent) {
        // A challenge counts for no score.
        _ if bar.record().line.challenge.is_some() => String::new(),
        (Some(Credit::Received), _) => t!("bar-score-received"),
        (Some(Credit::Retried), _) => t!("bar-score-retried"),
        (Some(_), _) => t!("bar-score-mixed"),
        _ if you + other == 0 => String::new(),
        (None, Opponent::Computer(_)) => t!("bar-score-computer", you = you, other = other),
        (None, Opponent::Person) => t!("bar-score-people", you = you, other = other),
    }
}

#[component]
pub fn GameCard(
    store: Bar,
    board: NodeRef<Svg>,
    uses_notation: Memo<bool>,
    lesson_link: Signal<String>,
) -> impl IntoView {
    let is_challenge = store.select(|bar| bar.record().line.challenge.is_some());
    let is_mistaken = store.select(|bar| bar.coming_mistake().is_some_and(|cut| bar.marked_cut() == Some(cut)));
    let shows_rule = store.select(move |bar| narration::shows_rule(bar, uses_notation.get()));
    let is_new = store.select(|bar| {
        bar.record().shown == 0 && matches!(bar.phase(), Phase::Choosing(Attention::Idle | Attention::Aiming(_)))
    });
    let hinted = store.select(|bar| if let Some(Hint::Direction(axis)) = bar.hint() { Some(axis) } else { None });
    let lesson = move || {
        view! {
            <a class="extra" href=lesson_link hidden=move || !(shows_rule.get() && is_new.get())>
                {t!("lede-lesson")}
            </a>
        }
    };
    view! {
        <div class="card game" class:posed=is_challenge class:mistaken=is_mistaken>
            <GameTable
                store
                board
                on_turn=store.on(Action::Game)
                aim=store.select(BarModel::marked_cut)
                winning=store.select(BarModel::shown_winning_cuts)
                lit=hinted
                uses_notation
                caption=store.select(move |bar| narration::caption(bar, uses_notation.get()))
                standing=move || view! { <Text text=store.select(score) /> }
                ending=move || view! { <Ending store board lesson_link /> }
                aside=lesson
            />
            <Show when=move || is_challenge.get()>
                <Brief store board uses_notation />
            </Show>
            <Toolbar store board />
        </div>
    }
}
