//! The map of shares, the bowls over time, and the final scores.

use super::Races;
use crate::components::hooks::{JobState, Status, use_job};
use crate::components::{Chart, Reading, Readout, Switch, ViewChange, announce_results};
use crate::jobs::{OddsGrid, RaceScores};
use crate::model::Model;
use crate::pages::race::bowls::Bowls;
use crate::pages::race::map::Map;
use crate::pages::race::model::{Action, RaceModel};
use crate::pages::race::odds_field::OddsField;
use crate::pages::race::scores::Scores;
use crate::pages::race::settings::{Mode, ODDS};
use crate::plot::Point;
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::Moment;
use crate::t;
use leptos::prelude::*;

/// The finest grid of odds so far: each one that arrives asks for the next. Until the first, the last race's stays.
fn use_odds_field(race: Memo<Race>, is_on: Memo<bool>) -> (Memo<Option<OddsField>>, Status) {
    let mut coarser = None::<JobState<OddsGrid>>;
    let ladder = OddsGrid::LADDER.map(|steps| {
        let is_due = move || is_on.get() && coarser.is_none_or(|coarser| coarser.answer.read().is_some());
        *coarser.insert(use_job(move || is_due().then(|| OddsGrid::of(&race.read(), steps))?))
    });
    let finest = Memo::new(move |_| ladder.iter().map_while(|work| work.answer.get()).last());
    let field = Memo::new(move |last: Option<&Option<OddsField>>| {
        finest.get().map(OddsField::new).or_else(|| last?.clone()).filter(|_| is_on.get())
    });
    let status = Status {
        share: Signal::derive(move || ladder.iter().find_map(|work| work.status.share.get())),
        failure: Signal::derive(move || ladder.iter().find_map(|work| work.status.failure.get())),
        retry: Callback::new(move |()| ladder.iter().for_each(|work| work.status.retry.run(()))),
    };
    (field, status)
}

/// The shares that a finished game came to, while the map is of its speeds.
fn played_shares(model: &RaceModel) -> Option<Point> {
    let played = model.live().filter(|live| live.is_played() && live.is_over())?.race_as_run();
    let [.., p, q] = played.parameters();
    (played.speed_ratio() == model.settings().race().speed_ratio()).then(|| (p.to_f64(), q.to_f64()))
}

#[component]
pub fn MapChart(store: Races, race: Memo<Race>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let shows_odds = store.select(|model| model.settings().odds);
    let played = store.select(played_shares);
    let (odds, status) = use_odds_field(race, shows_odds);
    // A drag that runs off the map follows its edge.
    let on_motion = move |motion| {
        if let ViewChange::Drag { to, size, .. } = motion {
            store.dispatch(Action::PickShares(Map::nearest(size, to)));
        }
    };
    let verdict =
        move || Reading::new(race.read().verdict().name(), t!("race-verdict", verdict = race.read().verdict().name()));
    announce_results(Signal::derive(move || Some(verdict().text().to_owned())));
    view! {
        <Chart
            id="race-map"
            name=t!("race-map")
            hint=t!("race-map-hint")
            figure=Signal::derive(move || Some(Map {
                race: race.get(),
                odds: odds.get(),
                played: played.get(),
            }))
            status
            grip=Map::pin_at
            on_pick=store.on(Action::PickShares)
            on_motion
        >
            <div class="row spread">
                <Readout id=Some("race-verdict") reading=verdict />
                <Switch field=ODDS label=t!("race-odds") value=shows_odds on_change=store.on(Action::SetOdds) />
            </div>
            {children.map(|children| children())}
        </Chart>
    }
}

#[component]
pub fn BowlsChart(store: Races, race: Memo<Race>, moments: Memo<Vec<Moment>>) -> impl IntoView {
    let as_run =
        store.select(|model| (model.live().map(|live| live.race_as_run()), model.settings().mode != Mode::Watch));
    let figure = move || {
        let (as_run, is_played) = as_run.get();
        Some(Bowls { race: as_run.unwrap_or_else(|| race.get()), is_played, moments: moments.get() })
    };
    view! { <Chart id="race-bowls" name=t!("race-bowls") hint=t!("chart-hint") figure=Signal::derive(figure) /> }
}

#[component]
pub fn ScoresChart(race: Memo<Race>, scores: JobState<RaceScores>) -> impl IntoView {
    let figure =
        move || Some(Scores { race: race.get(), chances: Option::clone(&*scores.answer.get()?).unwrap_or_default() });
    view! {
        <Chart
            id="race-scores"
            name=t!("race-scores")
            hint=t!("chart-hint")
            figure=Signal::derive(figure)
            status=scores.status
        />
    }
}
