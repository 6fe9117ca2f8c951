//! The charts of best play.

use super::Races;
use crate::components::hooks::{JobState, use_deferred, use_is_in_sight, use_job};
use crate::components::{Chart, Choice};
use crate::jobs::{BestScores, Strategy};
use crate::model::Model;
use crate::pages::race::model::Action;
use crate::pages::race::settings::PLAYER;
use crate::pages::race::strategy::StrategyMap;
use crate::pages::race::worth::WorthCurve;
use crate::puzzles::race::contest::Moment;
use crate::puzzles::race::{BestPlay, Player, Race};
use crate::t;
use leptos::prelude::*;

pub fn too_many_peas() -> String {
    t!("race-too-many", limit = BestPlay::MAX_PEAS)
}

#[component]
pub fn StrategyChart(
    store: Races,
    race: Memo<Race>,
    moments: Memo<Vec<Moment>>,
    best: JobState<Strategy>,
) -> impl IntoView {
    let player = store.select(|model| model.settings().player);
    let raced = store.select(|model| Strategy::of(&model.live()?.series.race));
    // Past the limit the map stays, of the most peas, so that a drag of the slider moves nothing else.
    let is_past_limit = Memo::new(move |_| race.read().peas() > BestPlay::MAX_PEAS);
    let largest = use_job(move || {
        is_past_limit.get().then(|| Strategy { speeds: race.read().speeds(), peas: BestPlay::MAX_PEAS })
    });
    let figure = move || {
        let play = best.answer.get().or_else(|| largest.answer.get())?;
        let mut path = Vec::from_iter(moments.read().iter().map(|moment| moment.bowls));
        path.dedup();
        path.retain(|_| raced.get() == Some(play.job));
        Some(StrategyMap { play, player: player.get(), path, is_cut_down: is_past_limit.get() })
    };
    let options = Player::BOTH.map(|player| (player, player.letter().to_owned())).to_vec();
    view! {
        <Chart
            id="race-strategy"
            name=t!("race-strategy")
            hint=t!("chart-hint")
            figure=Signal::derive(figure)
            status=best.status
        >
            <Choice
                class:inline=true
                field=PLAYER
                legend=t!("race-strategy-whose")
                options
                value=player
                on_change=store.on(Action::SetPlayer)
            />
        </Chart>
    }
}

#[component]
pub fn WorthChart(race: Memo<Race>) -> impl IntoView {
    let place = NodeRef::new();
    let race = use_deferred(use_is_in_sight(place), race.into());
    let scores = use_job(move || Some(BestScores::around(&race.read())));
    let figure = move || Some(WorthCurve { scores: scores.answer.get()?, peas: race.read().peas() });
    view! {
        <div class="filled" node_ref=place>
            <Chart
                id="race-worth"
                name=t!("race-worth")
                hint=t!("chart-hint")
                figure=Signal::derive(figure)
                status=scores.status
            />
        </div>
    }
}
