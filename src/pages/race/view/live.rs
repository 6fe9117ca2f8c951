//! One whole-pea race on the screen, watched or played.

use super::Races;
use super::chosen::{BowlButtons, ChanceMeter, Offers};
use super::commentary::{as_played, commentary, spoken};
use super::ending::{Banner, Countdown};
use super::modes::{Modes, rival};
use super::review::RaceReview;
use crate::browser::{focus, reveal};
use crate::components::hooks::{JobState, Presses, effect, on_change, use_animation, use_frozen};
use crate::components::{
    Aims, Announcer, Arena, Button, Cast, ChallengeFriend, Choice, Fold, Reading, Readout, Switch, Text,
};
use crate::game::setup::HINTS;
use crate::jobs::Strategy;
use crate::model::Model;
use crate::pages::race::live::time_scale;
use crate::pages::race::model::{Action, RaceModel, RacePhase};
use crate::pages::race::settings::{Mode, Pace, SPEED};
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::Moment;
use crate::t;
use crate::text::duration;
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use web_sys::VisibilityState;

#[component]
pub fn RaceCard(store: Races, race: Memo<Race>, moments: Memo<Vec<Moment>>, best: JobState<Strategy>) -> impl IntoView {
    let phase = store.select(RaceModel::phase);
    let can_run = store.select(RaceModel::can_run);
    let reading = store.select(commentary);
    let mode = store.select(|model| model.settings().mode);
    // Before a race the commentary is no result, only prose about the sliders.
    let is_sliding = Presses::expect().is_sliding;
    let reading: Memo<Reading> =
        use_frozen(reading.into(), Signal::derive(move || is_sliding.get() && phase.get() == RacePhase::Ready));
    let is_chosen = Memo::new(move |_| mode.get().is_chosen());
    use_animation(Memo::new(move |_| phase.get() == RacePhase::Running), store.on(Action::Tick));
    let visibility = use_document_visibility();
    effect(move || {
        if visibility.get() == VisibilityState::Hidden {
            store.dispatch(Action::Pause);
        }
    });
    let announcer = Announcer::expect();
    let tell = move |_| {
        if let Some(words) = store.with_untracked(spoken) {
            announcer.say(words);
        }
    };
    let progress = store.select(|model| model.live().map(|live| (live.round, live.contest.now(), live.is_over())));
    on_change(move || progress.get(), tell);
    let table = NodeRef::<Div>::new();
    let act = Callback::new(move |action: Action| {
        store.dispatch(action);
        if let Some(table) = table.get_untracked() {
            focus(&table);
            reveal(&table);
        }
    });

    let is_watched = Memo::new(move |_| mode.get() == Mode::Watch);
    let is_over = Memo::new(move |_| matches!(phase.get(), RacePhase::Over(_)));
    let is_restart =
        Memo::new(move |_| is_chosen.get() && matches!(phase.get(), RacePhase::Running | RacePhase::Waiting(_)));
    let start_label = move || match (phase.get(), is_restart.get()) {
        (_, true) => t!("race-start-over"),
        (RacePhase::Ready, _) if matches!(mode.get(), Mode::Play(_)) => t!("race-play"),
        (RacePhase::Ready, _) => t!("start"),
        (RacePhase::Paused, _) => t!("race-resume"),
        (RacePhase::Over(_), _) => t!("race-again"),
        (RacePhase::Running | RacePhase::Waiting(_), _) => t!("pause"),
    };
    let cast = move || if matches!(mode.get(), Mode::Watch | Mode::Friend) { Cast::Letters } else { Cast::Lettered };
    view! {
        <section class="card stack live" class:over=is_over aria-label=t!("race-live")>
            <div role="group" aria-label=t!("race-bowls-name") tabindex="-1" node_ref=table>
                <Arena moments cast rival=move || rival(mode.get())>
                    <Aims target=store.select(RaceModel::target) on_aim=store.on(Action::Aim) />
                    <Show when=move || is_chosen.get()>
                        <BowlButtons store />
                    </Show>
                    <Countdown store />
                    <Banner store />
                </Arena>
            </div>
            <Readout id=Some("race-result") reading />
            <div class="row actions">
                <Button
                    attr:id="race-start"
                    primary=move || !is_restart.get()
                    label=start_label
                    disabled=move || !can_run.get()
                    on_press=store.does(Action::Toggle)
                />
                <Show when=move || is_watched.get()>
                    <Button attr:id="race-play" label=t!("race-play-instead") on_press=move || act.run(Action::Play) />
                </Show>
                <Show when=move || is_over.get() && !is_watched.get()>
                    <ChallengeFriend dare=t!("race-dare") link=move || store.with(RaceModel::link_for_friend) />
                </Show>
                <div class="row" hidden=move || is_over.get() || !is_chosen.get()>
                    <Show when=move || is_chosen.get()>
                        <ChanceMeter store best />
                        <Switch
                            field=HINTS
                            label=t!("race-hints")
                            value=store.select(|model| model.settings().hints)
                            on_change=store.on(Action::SetHints)
                        />
                    </Show>
                </div>
            </div>
            <p class="note as-played">
                <Text text=store.select(|model| as_played(model).unwrap_or_default()) />
            </p>
            <RaceReview store act />
            <Modes value=mode on_change=store.on(Action::SetMode) />
            <Offers store act />
            <Show when=move || mode.get() != Mode::Friend>
                <SpeedFold store race />
            </Show>
        </section>
    }
}

#[component]
fn SpeedFold(store: Races, race: Memo<Race>) -> impl IntoView {
    let is_chosen = store.select(|model| model.settings().mode.is_chosen());
    let cannot_step = store.select(|model| !model.can_run() || matches!(model.phase(), RacePhase::Over(_)));
    let scale = Memo::new(move |_| if is_chosen.get() { 1.0 } else { time_scale(&race.read()) });
    let options = Pace::ALL.map(|(word, pace)| (pace, t!("race-pace", pace = word))).to_vec();
    view! {
        <Fold class:speed=true id="race-speed-fold" summary=t!("race-playback")>
            <div class="row">
                <Choice
                    class:unlabelled=true
                    field=SPEED
                    legend=t!("race-speed")
                    options
                    value=store.select(|model| model.settings().pace)
                    on_change=store.on(Action::SetPace)
                />
                <Show when=move || !is_chosen.get()>
                    <Button
                        attr:id="race-step"
                        label=t!("race-step")
                        repeats=true
                        disabled=cannot_step
                        on_press=store.does(Action::Step)
                    />
                </Show>
            </div>
            <p class="note pace">
                <Text text=move || {
                    if scale.get() == 1.0 { String::new() } else { t!("race-time-scale", time = duration(scale.get())) }
                } />
            </p>
        </Fold>
    }
}
