//! The gasket's page.

mod motion;
mod picked;
mod why;

use super::model::{Action, CloudGuess, GasketModel, Guess};
use super::settings::{N, VIEW, View};
use crate::browser::focus;
use crate::components::hooks::{Display, use_animation, use_job};
use crate::components::{
    Button, Chart, Fact, Fold, Lede, NumberField, Reading, Reveal, Stops, Store, Switch, Text, ViewChange,
    announce_results, judgement,
};
use crate::figures::cloud_plot::{CloudPlot, Subject};
use crate::jobs::LosingBars;
use crate::link::game::K;
use crate::link::{Field, SWITCH};
use crate::model::Model;
use crate::plot::{Cloud, Point};
use crate::puzzles::bar::Position;
use crate::text::approx;
use crate::{prose, t};
use leptos::html::Div;
use leptos::prelude::*;
use motion::{in_motion, use_doubling, use_entrance};
use picked::Picked;
use std::sync::Arc;
use why::WhyAGasket;

type Gasket = Store<GasketModel>;

/// No link has it.
const LABELS: Field<bool> = Field::new("labels", &SWITCH);

fn bars_in_all(LosingBars { k, n }: LosingBars) -> u64 {
    let k = u64::from(k);
    let n = u64::from(n);
    (0..=2 * n).map(|sum| (n + 1 - n.abs_diff(sum)) * (sum / k + 1)).sum()
}

#[component]
pub fn GasketPage(
    store: Gasket,
    /// To a game in which the opponent must cut this bar first.
    play_link: Callback<Position, String>,
    lesson_link: Signal<String>,
) -> impl IntoView {
    let reduces_motion = Display::expect().reduces_motion;
    let tick = store.on(move |seconds| Action::Tick(if reduces_motion.get() { f64::INFINITY } else { seconds }));
    use_animation(store.select(GasketModel::is_turning), tick);

    let family = store.select(|gasket| LosingBars { k: gasket.settings().k, n: gasket.settings().n });
    let work = use_job(move || Some(family.get()));
    let cloud = Memo::new(move |_| work.answer.get().map(|points| Arc::new(Cloud::new(points.to_vec(), points.job.n))));
    let chosen = store.select(move |gasket| {
        gasket.chosen().filter(|&point| cloud.get().is_some_and(|cloud| cloud.index_of(point).is_some()))
    });
    let path = store.select(|gasket| gasket.settings().path.map(|game| game.positions().to_vec()).unwrap_or_default());
    let camera = store.select(GasketModel::camera);
    let keeps_labels = store.select(GasketModel::keeps_labels);
    let size = RwSignal::default();
    let entrance = use_entrance(cloud);
    let doubling = use_doubling(cloud, store.select(GasketModel::shows_copies));
    let figure = Signal::derive(move || {
        let figure = CloudPlot {
            cloud: cloud.get()?,
            camera: camera.get(),
            path: path.get(),
            chosen: chosen.get(),
            subject: Subject::Family(family.get()),
            keeps_labels: keeps_labels.get(),
            copies: doubling.get(),
        };
        Some(in_motion(figure, entrance.get(), size.get()))
    });
    let on_motion = Callback::new(move |motion| match (motion, figure.get()) {
        (ViewChange::Drag { by, size, .. }, _) => store.dispatch(Action::Drag { by, size }),
        (ViewChange::Zoom { factor, about, size }, Some(figure)) => {
            store.dispatch(Action::Zoom { factor, about: figure.zoom_centre(size, about) });
        }
        (ViewChange::Zoom { .. }, None) => {}
    });
    let asks_for_guess = store.select(|gasket| !gasket.shared().answers);
    let shows_answers = store.select(GasketModel::shows_answers);
    let count = move || Reading::of(cloud.get().map(|cloud| cloud.points.len() as f64), approx);
    let spoken = move || Some(t!("named-value", name = t!("gasket-count"), value = cloud.get()?.points.len()));
    announce_results(Signal::derive(move || spoken().filter(|_| shows_answers.get())));
    view! {
        <div class="stack">
            <Lede text=t!("gasket-lede") lesson_link />
            <Show when=move || asks_for_guess.get()>
                <WhatShape store />
            </Show>
            <div class="split gasket-page">
                <Chart
                    id="gasket-plot"
                    name=t!("gasket-plot")
                    hint=t!("gasket-hint")
                    figure
                    status=work.status
                    size
                    has_camera=true
                    holds_touch=move || camera.get().is_zoomed_in()
                    on_pick=store.on(|point| Action::Choose(Some(point)))
                    on_motion
                >
                    <Show when=move || shows_answers.get()>
                        <div class="row turning">
                            <TurnButton store />
                            <Button
                                attr:id="gasket-double"
                                label=t!("gasket-double")
                                disabled=store.select(|gasket| !gasket.can_double())
                                on_press=store.does(Action::Double)
                            />
                            <Switch
                                field=LABELS
                                label=t!("gasket-labels")
                                value=keeps_labels
                                on_change=store.on(Action::SetLabels)
                            />
                        </div>
                    </Show>
                    <div class="fields size">
                        <NumberField
                            field=N
                            label=t!("gasket-n")
                            stops=Stops::counts(1, 256)
                            value=move || family.get().n
                            on_change=store.on(Action::SetN)
                        />
                    </div>
                </Chart>
                <Picked
                    point=chosen
                    k=Signal::derive(move || family.get().k)
                    play_link
                    on_close=store.does(Action::Choose(None))
                />
                <div class="card stack controls">
                    <div class="fields">
                        <NumberField
                            field=K
                            label=t!("gasket-k")
                            stops=Stops::counts(1, Position::MAX_K)
                            value=move || family.get().k
                            on_change=store.on(Action::SetK)
                        />
                    </div>
                    <p class="note">{t!("gasket-fields-note")}</p>
                    <Show when=move || shows_answers.get()>
                        <p class="note">{t!("gasket-double-note")}</p>
                        <div class="big">
                            <Fact name=t!("gasket-count") id="gasket-count" reading=count />
                            <p class="note">
                                <Text text=move || {
                                    t!("gasket-out-of", count = bars_in_all(family.get()), n = family.get().n)
                                } />
                            </p>
                        </div>
                    </Show>
                    <PathNote store keeps_labels />
                    <CameraButtons size on_motion on_reset=store.does(Action::ResetView) />
                </div>
            </div>
            <Show when=move || shows_answers.get()>
                <WhyAGasket family />
            </Show>
        </div>
    }
}

#[component]
fn TurnButton(store: Gasket) -> impl IntoView {
    let is_flat = store.select(GasketModel::is_flat);
    view! {
        <Button
            attr:name=VIEW.key
            class:turn=true
            primary=true
            label=move || if is_flat.get() { t!("gasket-back") } else { t!("gasket-turn") }
            on_press=store.on(move |()| Action::SetView(if is_flat.get() { View::Cloud } else { View::Gasket }))
        />
    }
}

#[component]
fn PathNote(store: Gasket, keeps_labels: Memo<bool>) -> impl IntoView {
    let has_line = store.select(|gasket| gasket.settings().path.is_some());
    let is_flat = store.select(GasketModel::is_flat);
    let has_path = Memo::new(move |_| has_line.get() && (keeps_labels.get() || !is_flat.get()));
    let note = NodeRef::<Div>::new();
    let has_game = store.select(GasketModel::has_game);
    let toggle = move || {
        if is_flat.get() && !has_path.get() {
            store.dispatch(Action::SetLabels(true));
            if has_line.get() {
                return;
            }
        }
        // The button goes with a link's own game.
        if let Some(note) = note.get().filter(|_| !has_game.get()) {
            focus(&note);
        }
        store.dispatch(if has_path.get() { Action::HideGame } else { Action::ShowGame });
    };
    let words = move || match (has_path.get(), has_line.get() || has_game.get()) {
        (true, _) => t!("gasket-path-note"),
        (false, true) => t!("gasket-path-hidden"),
        (false, false) => t!("gasket-no-path"),
    };
    view! {
        <div class="stack path-note" tabindex="-1" node_ref=note>
            <Show when=move || has_line.get() || has_game.get()>
                <Button
                    label=move || if has_path.get() { t!("gasket-hide-path") } else { t!("gasket-show-path") }
                    on_press=toggle
                />
            </Show>
            <p class="note">
                <Text text=words />
            </p>
        </div>
    }
}

/// For a reader who cannot drag or pinch.
#[component]
fn CameraButtons(size: RwSignal<Point>, on_motion: Callback<ViewChange>, on_reset: Callback<()>) -> impl IntoView {
    let button = move |sign: &str, name: String, motion: fn(Point) -> ViewChange| {
        view! {
            <Button
                label=sign.to_owned()
                attr:aria-label=name
                repeats=true
                on_press=move || on_motion.run(motion(size.get()))
            />
        }
    };
    view! {
        <Fold id="gasket-camera-fold" summary=t!("gasket-camera")>
            <div class="row">
                {button(
                    "+",
                    t!("gasket-zoom-in"),
                    |size| ViewChange::Zoom {
                        factor: 1.5,
                        about: None,
                        size,
                    },
                )}
                {button(
                    "−",
                    t!("gasket-zoom-out"),
                    |size| ViewChange::Zoom {
                        factor: 1.0 / 1.5,
                        about: None,
                        size,
                    },
                )}
                {button(
                    "↺",
                    t!("gasket-turn-left"),
                    |size| ViewChange::Drag {
                        by: (-30.0, 0.0),
                        to: size,
                        size,
                    },
                )}
                {button(
                    "↻",
                    t!("gasket-turn-right"),
                    |size| ViewChange::Drag {
                        by: (30.0, 0.0),
                        to: size,
                        size,
                    },
                )} <Button label=t!("gasket-reset") on_press=on_reset />
            </div>
        </Fold>
    }
}

fn shape_name(shape: CloudGuess) -> String {
    match shape {
        CloudGuess::Solid => t!("gasket-shape-solid"),
        CloudGuess::Holes => t!("gasket-shape-holes"),
        CloudGuess::Chequers => t!("gasket-shape-chequers"),
        CloudGuess::Scatter => t!("gasket-shape-scatter"),
    }
}

#[component]
fn WhatShape(store: Gasket) -> impl IntoView {
    let outcome = |Guess { k, shape }| {
        let answer = if k % 2 == 1 { prose!("gasket-answer", k = k) } else { prose!("gasket-answer-even", k = k) };
        let judged = |shape| {
            if k % 2 == 1 { judgement(shape == CloudGuess::Holes).then(answer.clone()) } else { answer.clone() }
        };
        shape.map_or(answer.clone(), |shape| prose!("your-guess", guess = shape_name(shape)).then(judged(shape)))
    };
    let option = move |shape| {
        view! { <Button primary=true label=shape_name(shape) on_press=store.does(Action::Guess(Some(shape))) /> }
    };
    view! {
        <Reveal
            attr:id="guess"
            question=prose!("gasket-question")
            outcome=store.select(move |gasket| gasket.guess().map(outcome))
            on_ask=store.does(Action::Guess(None))
        >
            {[CloudGuess::Solid, CloudGuess::Holes, CloudGuess::Chequers, CloudGuess::Scatter].map(option)}
        </Reveal>
    }
}
