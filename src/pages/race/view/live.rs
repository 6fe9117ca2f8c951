//! One whole-pea race on the screen, watched or played.

use super::Races;
use super::commentary::commentary;
use crate::components::hooks::use_animation;
use crate::components::{Announcer, Arena, Button, Choice, Live, Readout};
use crate::model::Model;
use crate::pages::race::heat::time_scale;
use crate::pages::race::model::{Action, Phase, RaceModel};
use crate::pages::race::settings::{MODE, Mode, Pace, SPEED};
use crate::puzzles::race::Race;
use crate::puzzles::race::contest::{Moment, Rival};
use crate::t;
use crate::text::duration;
use leptos::prelude::*;
use leptos_use_document_visibility::use_document_visibility;
use web_sys::VisibilityState;

#[component]
pub fn LiveRace(store: Races, race: Memo<Race>, moments: Memo<Vec<Moment>>) -> impl IntoView {
    let (phase, can_run) = (store.select(RaceModel::phase), store.select(RaceModel::can_run));
    let reading = store.select(commentary);
    use_animation(Memo::new(move |_| phase.get() == Phase::Running), store.on(Action::Tick));
    let visibility = use_document_visibility();
    Effect::new(move || {
        if visibility.get() == VisibilityState::Hidden {
            store.dispatch(Action::Pause);
        }
    });
    let announcer = Announcer::expect();
    let tell = move |_: &_, _: Option<&_>, _| {
        if matches!(phase.get_untracked(), Phase::Paused | Phase::Over(_)) {
            announcer.say(reading.read_untracked().text().into());
        }
    };
    Effect::watch(move || moments.read().len(), tell, false);

    let start_label = move || match phase.get() {
        Phase::Ready => t!("start"),
        Phase::Running => t!("pause"),
        Phase::Paused => t!("race-resume"),
        Phase::Over(_) => t!("race-again"),
    };
    let modes = vec![
        (Mode::Watch, t!("race-mode-watch")),
        (Mode::Play(Rival::Steady), t!("race-mode-steady")),
        (Mode::Play(Rival::Avenger), t!("race-mode-avenger")),
    ];
    let paces = Pace::ALL.map(|(word, pace)| (pace, t!("race-pace", pace = word))).to_vec();
    let scale = Memo::new(move |_| time_scale(&race.read()));
    view! {
        <section class="card stack live" aria-label=t!("race-live")>
            <Arena moments target=store.select(RaceModel::target) on_aim=store.on(Action::Aim) />
            <div class="row actions">
                <Button attr:id="race-start" primary=true label=start_label disabled=move || !can_run.get() on_press=store.does(Action::Toggle) />
                <Button
                    attr:id="race-step"
                    label=t!("race-step")
                    repeats=true
                    disabled=move || !can_run.get() || matches!(phase.get(), Phase::Over(_))
                    on_press=store.does(Action::Step)
                />
                <Choice
                    class:unlabelled=true
                    field=SPEED
                    legend=t!("race-speed")
                    options=paces
                    value=store.select(|model| model.settings().pace)
                    on_change=store.on(Action::SetPace)
                />
            </div>
            <Readout id=Some("race-result") reading />
            <Choice
                class:unlabelled=true
                field=MODE
                legend=t!("race-mode")
                options=modes
                value=store.select(|model| model.settings().mode)
                on_change=store.on(Action::SetMode)
            />
            <p class="note pace">
                <Live text=move || if scale.get() == 1.0 { String::new() } else { t!("race-time-scale", time = duration(scale.get())) } />
            </p>
        </section>
    }
}
