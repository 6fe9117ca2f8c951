//! One whole-pea race on the screen, watched or played.

use super::Races;
use super::chosen::{BowlButtons, ChanceMeter, Offers};
use super::commentary::{commentary, spoken};
use super::review::RaceReview;
use crate::browser::{focus, reveal};
use crate::components::hooks::{Presses, Work, use_animation, use_frozen};
use crate::components::{Aims, Announcer, Arena, Button, Cast, Choice, Reading, Readout, Switch, Text};
use crate::game::setup::HINTS;
use crate::jobs::Strategy;
use crate::model::Model;
use crate::pages::race::live::time_scale;
use crate::pages::race::model::{Action, Phase, RaceModel};
use crate::pages::race::settings::{MODE, Mode, Pace, SPEED};
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::{Moment, Rival};
use crate::t;
use crate::text::duration;
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use web_sys::VisibilityState;

#[component]
pub fn RaceCard(store: Races, race: Memo<Race>, moments: Memo<Vec<Moment>>, best: Work<Strategy>) -> impl IntoView {
    let (phase, can_run) = (store.select(RaceModel::phase), store.select(RaceModel::can_run));
    let (reading, mode) = (store.select(commentary), store.select(|model| model.settings().mode));
    // Before a race the commentary is no result, only prose about the sliders.
    let is_sliding = Presses::expect().is_sliding;
    let reading: Memo<Reading> =
        use_frozen(reading.into(), Signal::derive(move || is_sliding.get() && phase.get() == Phase::Ready));
    let is_chosen = Memo::new(move |_| mode.get().is_chosen());
    use_animation(Memo::new(move |_| phase.get() == Phase::Running), store.on(Action::Tick));
    let visibility = use_document_visibility();
    Effect::new(move || {
        if visibility.get() == VisibilityState::Hidden {
            store.dispatch(Action::Pause);
        }
    });
    let announcer = Announcer::expect();
    let tell = move |_: &_, _: Option<&_>, _| {
        if let Some(words) = store.with_untracked(spoken) {
            announcer.say(words);
        }
    };
    let progress = store.select(|model| model.live().map(|live| (live.round, live.contest.now(), live.is_over())));
    Effect::watch(move || progress.get(), tell, false);
    let table = NodeRef::<Div>::new();
    let act = Callback::new(move |action: Action| {
        store.dispatch(action);
        if let Some(table) = table.get_untracked() {
            focus(&table);
            reveal(&table);
        }
    });

    let is_restart = Memo::new(move |_| is_chosen.get() && matches!(phase.get(), Phase::Running | Phase::Waiting(_)));
    let start_label = move || match (phase.get(), is_restart.get()) {
        (_, true) => t!("race-start-over"),
        (Phase::Ready, _) => t!("start"),
        (Phase::Paused, _) => t!("race-resume"),
        (Phase::Over(_), _) => t!("race-again"),
        (Phase::Running | Phase::Waiting(_), _) => t!("pause"),
    };
    let step_and_speed = move || {
        view! {
            <Button
                attr:id="race-step"
                label=t!("race-step")
                repeats=true
                disabled=move || !can_run.get() || matches!(phase.get(), Phase::Over(_))
                on_press=store.does(Action::Step)
            />
            <Paces class:unlabelled=true store legend=t!("race-speed") />
        }
    };
    let cast = move || if matches!(mode.get(), Mode::Watch | Mode::Friend) { Cast::Letters } else { Cast::Lettered };
    let scale = Memo::new(move |_| if is_chosen.get() { 1.0 } else { time_scale(&race.read()) });
    view! {
        <section class="card stack live" class:over=move || matches!(phase.get(), Phase::Over(_)) aria-label=t!("race-live")>
            <div tabindex="-1" node_ref=table>
                <Arena moments cast>
                    <Aims target=store.select(RaceModel::target) on_aim=store.on(Action::Aim) />
                    <Show when=move || is_chosen.get()>
                        <BowlButtons store />
                    </Show>
                </Arena>
            </div>
            <div class="row actions">
                <Button
                    attr:id="race-start"
                    primary=move || !is_restart.get()
                    label=start_label
                    disabled=move || !can_run.get()
                    on_press=store.does(Action::Toggle)
                />
                <Show when=move || is_chosen.get() fallback=step_and_speed>
                    <ChanceMeter store best />
                    <Switch field=HINTS label=t!("race-hints") value=store.select(|model| model.settings().hints) on_change=store.on(Action::SetHints) />
                </Show>
            </div>
            <Readout id=Some("race-result") reading />
            <RaceReview store act />
            <Modes value=mode on_change=store.on(Action::SetMode) />
            <p class="note pace">
                <Text text=move || if scale.get() == 1.0 { String::new() } else { t!("race-time-scale", time = duration(scale.get())) } />
            </p>
            <Show when=move || mode.get() == Mode::Best>
                <Paces class:inline=true store legend=t!("race-pause") />
            </Show>
            <Offers store act />
        </section>
    }
}

#[component]
fn Paces(store: Races, legend: String) -> impl IntoView {
    let options = Pace::ALL.map(|(word, pace)| (pace, t!("race-pace", pace = word))).to_vec();
    view! { <Choice field=SPEED legend options value=store.select(|model| model.settings().pace) on_change=store.on(Action::SetPace) /> }
}

#[component]
fn Modes(value: Memo<Mode>, on_change: Callback<Mode>) -> impl IntoView {
    let options = vec![
        (Mode::Watch, t!("race-mode-watch")),
        (Mode::Play(Rival::Steady), t!("race-mode-steady")),
        (Mode::Play(Rival::Avenger), t!("race-mode-avenger")),
        (Mode::Best, t!("race-mode-best")),
        (Mode::Friend, t!("race-mode-friend")),
    ];
    view! { <Choice class:unlabelled=true class:modes=true field=MODE legend=t!("race-mode") options value on_change /> }
}
