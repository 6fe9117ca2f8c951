//! The contents page, and the marks that show how far a lesson has come.

use super::scenes::Emblem;
use super::{Learn, link};
use crate::components::Text;
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::settings::Settings;
use crate::t;
use leptos::prelude::*;

/// A mark for each step, filled if it has been done.
#[component]
pub fn Ticks(store: Learn, lesson: Lesson, #[prop(optional)] current: Option<u32>) -> impl IntoView {
    let ticks = store.select(move |learn| learn.progress().ticks(lesson));
    let tick = |number: u32| {
        view! { <i class:done=move || ticks.read()[number as usize - 1] class:current=current == Some(number)></i> }
    };
    view! { <div class="step-ticks" aria-hidden="true">{(1..=lesson.length()).map(tick).collect_view()}</div> }
}

#[component]
fn LessonCard(store: Learn, lesson: Lesson) -> impl IntoView {
    let done =
        store.select(move |learn| learn.progress().ticks(lesson).into_iter().filter(|&tick| tick).count() as u32);
    let count = lesson.length();
    // A lesson that is finished, or was left at its last step, begins again.
    let stop = store.select(move |learn| {
        learn.progress().stop(lesson).filter(|stop| (2..count).contains(stop) && done.get() < count)
    });
    let standing = move || match done.get() {
        0 => t!("learn-not-begun", count = count),
        done if done == count => t!("learn-all-done", count = count),
        done => t!("learn-progress", done = done, count = count),
    };
    let (from_start, resumed) =
        (link(store, Settings::resuming(lesson).at(1)), link(store, Settings::resuming(lesson)));
    view! {
        <li class="card lesson-card">
            <Emblem lesson />
            <div class="stack">
                <h2>{lesson.question()}</h2>
                <Ticks store lesson />
                <div class="row">
                    <a class="button" href=move || if stop.get().is_some() { resumed.get() } else { from_start.get() }>
                        <Text text=move || if stop.get().is_some() { t!("learn-continue") } else { t!("learn-start") } />
                        <span class="spoken">" " {lesson.title()}</span>
                    </a>
                    <p class="note">
                        <Text text=standing />
                        <Show when=move || stop.get().is_some()>
                            <a href=from_start>{t!("learn-start-over")} <span class="spoken">" " {lesson.title()}</span></a>
                        </Show>
                    </p>
                </div>
            </div>
        </li>
    }
}

#[component]
pub fn Contents(store: Learn, class_kit: Signal<String>) -> impl IntoView {
    view! {
        <div class="stack">
            <p class="lede">{t!("learn-lede")}</p>
            <ol class="halves lesson-list">{Lesson::ALL.map(|lesson| view! { <LessonCard store lesson /> })}</ol>
            <p class="lede extra">{t!("learn-for-teachers")} " " <a href=class_kit>{t!("class-link")}</a></p>
        </div>
    }
}
