//! The (p, q) map, sharp or shaded by the whole-pea odds.

use super::{Live, Study};
use crate::ui::chart::{Gesture, SharedFigure, chart};
use crate::ui::job::Job;
use crate::ui::prelude::*;
use bittersweet::charts::{OddsField, RaceMap};
use bittersweet::jobs::{Request, race_grid_steps};
use bittersweet::puzzles::race::{Race, Ratio};

/// What the odds map depends on: a, b and the peas.
type Subject = ([f64; 2], u32);

/// The finest grid so far for the present subject. Each one that arrives asks for the next.
fn refining_odds(study: Study, is_on: RwSignal<bool>) -> (Job, Memo<Option<Arc<OddsField>>>) {
    let subject = memo(move || {
        let race = study.race.read();
        let [a, b, ..] = race.parameters();
        is_on.get().then(|| ([a.to_f64(), b.to_f64()], race.peas()))
    });
    let finest = RwSignal::new(None::<(Subject, u32, Arc<OddsField>)>);
    let present = move || finest.get().filter(|finest| Some(finest.0) == subject.get());
    let next_steps = move || {
        let reached = present().map_or(0, |finest| finest.1);
        race_grid_steps(subject.get()?.1).into_iter().find(|&steps| steps > reached)
    };
    let job = Job::new(move || {
        let (speeds, peas) = subject.get()?;
        Some(Request::RaceGrid { speeds, peas, steps: next_steps()? })
    });
    effect(move || {
        if let (Some(grid), Some(subject), Some(steps)) = (job.output.get(), subject.get(), next_steps()) {
            finest.set(Some((subject, steps, Arc::new(OddsField::new(grid)))));
        }
    });
    (job, derived(move || present().map(|finest| finest.2)))
}

pub(super) fn view(study: Study, live: Live) -> AnyView {
    let shows_odds = RwSignal::new(false);
    let (job, odds) = refining_odds(study, shows_odds);
    // The sharp map does not depend on the peas, so it is not redrawn for them.
    let shown = memo(move || {
        let race = study.race.get();
        let [a, b, p, q] = race.parameters().map(Ratio::clone);
        Race::new(a, b, p, q, if shows_odds.get() { race.peas() } else { 1 }).unwrap_or(race)
    });
    let played = memo(move || live.played_shares());
    let figure = derived(move || {
        Some(Arc::new(RaceMap { race: shown.get(), odds: odds.get(), played: played.get() }) as SharedFigure)
    });
    let switch = checkbox(
        "odds",
        "Show the odds with whole peas",
        memo(move || shows_odds.get()),
        Box::new(move |is_on| shows_odds.set(is_on)),
    );
    chart(study.page, "race-map", "Who wins for each p and q", figure)
        .waiting_for(job)
        .on_gesture("Drag the point, or use the arrow keys and Enter.", move |gesture, size| {
            // A click in the margin picks nothing, but a drag that runs off the map follows its edge.
            if let Gesture::Choose { at, row, is_drag } = gesture
                && (row.is_some() || is_drag)
            {
                let [p, q] = RaceMap::hundredths_at(size, at);
                study.page.change(|settings| settings.race.set_shares(p, q));
            }
        })
        .with_grip(move |size| {
            let [.., p, q] = study.race.read().parameters().map(Ratio::to_f64);
            RaceMap::place(size, p, q)
        })
        .with_control(switch)
        .view()
}
