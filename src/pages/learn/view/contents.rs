//! The contents page, and the marks that show how far a lesson has come.

use super::scenes::Emblem;
use super::{Learn, link};
use crate::components::Text;
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::settings::Settings;
use crate::t;
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// A mark for each step, by chapter, filled if it has been done.
#[component]
pub fn Ticks(store: Learn, lesson: Lesson, #[prop(optional)] current: Option<u32>) -> impl IntoView {
    let ticks = store.select(move |learn| learn.progress().ticks(lesson));
    let tick = move |number: u32| {
        view! { <i class:done=move || ticks.read()[number as usize - 1] class:current=current == Some(number)></i> }
    };
    let chapter = move |(title, steps): (Option<String>, RangeInclusive<u32>)| {
        let is_current = current.is_some_and(|number| steps.contains(&number));
        view! {
            <div class:current=is_current>
                <div class="step-ticks">{steps.map(tick).collect_view()}</div>
                {title}
            </div>
        }
    };
    view! { <div class="chapters" aria-hidden="true">{lesson.chapters().into_iter().map(chapter).collect_view()}</div> }
}

#[component]
fn LessonCard(store: Learn, lesson: Lesson) -> impl IntoView {
    let done = store.select(move |learn| learn.progress().ticks(lesson).into_iter().filter(|&tick| tick).count());
    let is_finished = store.select(move |learn| learn.progress().is_finished(lesson));
    let is_begun = store
        .select(move |learn| learn.progress().way_in(lesson) > 1 || learn.progress().ticks(lesson).contains(&true));
    let (count, chapters) = (lesson.length(), lesson.chapters().len());
    let standing = move || match done.get() {
        _ if is_finished.get() => t!("learn-all-done"),
        0 if chapters > 1 => t!("learn-chapters", count = chapters),
        0 => t!("learn-not-begun", count = count),
        done => t!("learn-progress", done = done, count = count),
    };
    let label = move || match is_begun.get() {
        _ if is_finished.get() => t!("learn-done"),
        true => t!("learn-continue"),
        false => t!("learn-start"),
    };
    let (from_start, way_in) = (link(store, Settings::resuming(lesson).at(1)), link(store, Settings::resuming(lesson)));
    view! {
        <li class="card lesson-card" class:finished=is_finished>
            <Emblem lesson />
            <div class="stack">
                <h2>{lesson.question()}</h2>
                <Ticks store lesson />
                <div class="row">
                    <a class="button" href=way_in>
                        <Text text=label />
                        <span class="spoken">" " {lesson.title()}</span>
                    </a>
                    <p class="note">
                        <Text text=standing />
                        <Show when=move || is_begun.get() && !is_finished.get()>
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
