//! The end of a race, where the centre bowl stood.

use super::Races;
use crate::components::{Confetti, Text};
use crate::pages::race::model::{Phase, RaceModel};
use crate::pages::race::settings::Mode;
use crate::puzzles::race::Verdict;
use crate::puzzles::race::contest::Ending;
use crate::t;
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Finish {
    headline: String,
    bowls: [u32; 2],
    crumbs: u32,
}

fn finish(model: &RaceModel) -> Option<Finish> {
    let (Phase::Over(Ending::Finished(verdict)), Some(live)) = (model.phase(), model.live()) else { return None };
    let is_yours = matches!(live.telling(), Mode::Play(_) | Mode::Best);
    let headline = match verdict {
        Verdict::A if is_yours => t!("bar-status-won", who = "you"),
        _ => t!("race-steady-answer", verdict = verdict.name()),
    };
    let crumbs = match (live.entry.mode, verdict) {
        _ if live.is_received => 0,
        (Mode::Best, Verdict::A) => 60,
        (Mode::Play(_), Verdict::A) | (Mode::Friend, Verdict::A | Verdict::B) => 24,
        _ => 0,
    };
    Some(Finish { headline, bowls: live.contest.now().bowls, crumbs })
}

/// `#race-result` says the same for a screen reader.
#[component]
pub fn Banner(store: Races) -> impl IntoView {
    let finish = store.select(finish);
    move || {
        finish.get().map(|Finish { headline, bowls: [a, b], crumbs }| {
            view! {
                <div class="banner" aria-hidden="true">
                    <Confetti count=crumbs />
                    <Text text=headline />
                    <b translate="no">{format!("{a}–{b}")}</b>
                </div>
            }
        })
    }
}
