//! The count before a race and the words after it, where the centre bowl stands.

use super::Races;
use crate::components::{Confetti, Text};
use crate::pages::race::model::{RaceModel, RacePhase};
use crate::pages::race::settings::Mode;
use crate::puzzles::race::Verdict;
use crate::puzzles::race::contest::Ending;
use crate::t;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Finish {
    headline: String,
    crumbs: u32,
}

fn finish(model: &RaceModel) -> Option<Finish> {
    let (RacePhase::Over(Ending::Finished(verdict)), Some(live)) = (model.phase(), model.live()) else { return None };
    let is_yours = matches!(live.telling(), Mode::Play(_) | Mode::Best);
    let headline = match verdict {
        Verdict::A if is_yours => t!("bar-status-won", who = "you"),
        _ => t!("race-steady-answer", verdict = verdict.name()),
    };
    let crumbs = match (live.series.mode, verdict) {
        _ if live.is_received => 0,
        (Mode::Best, Verdict::A) => 60,
        (Mode::Play(_), Verdict::A) | (Mode::Friend, Verdict::A | Verdict::B) => 24,
        _ => 0,
    };
    Some(Finish { headline, crumbs })
}

/// `#race-result` says the same for a screen reader.
#[component]
pub fn Banner(store: Races) -> impl IntoView {
    let finish = store.select(finish);
    move || {
        finish.get().map(|Finish { headline, crumbs }| {
            view! {
                <div class="banner" aria-hidden="true">
                    <Confetti count=crumbs />
                    <Text text=headline />
                </div>
            }
        })
    }
}

#[component]
pub fn Countdown(store: Races) -> impl IntoView {
    let count = store.select(RaceModel::count);
    let words = move || count.get().map(|count| count.to_string()).unwrap_or_default();
    view! {
        <b
            class="countdown"
            role="status"
            data-count=move || count.get().map(|count| count.to_string())
            prop:textContent=words
        ></b>
    }
}
