//! The contents page, and the marks that show how far a lesson has come.

use super::scenes::Emblem;
use super::{Learn, link};
use crate::components::Text;
use crate::pages::learn::course::Chapter;
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::settings::Settings;
use crate::t;
use leptos::prelude::*;

/// A mark for each screen, by chapter, filled if it has been done. `current` is a step and one of its parts.
#[component]
pub fn Ticks(store: Learn, lesson: Lesson, #[prop(optional)] current: Option<(u32, usize)>) -> impl IntoView {
    let tick = move |screen @ (number, part): (u32, usize)| {
        let is_done = store.select(move |learn| learn.progress().is_part_done(lesson, number, part));
        view! { <i class:done=is_done class:current=current == Some(screen)></i> }
    };
    let chapter = move |Chapter { title, steps, is_optional }| {
        let is_current = current.is_some_and(|(number, _)| steps.contains(&number));
        let screens = steps.clone().flat_map(|number| (0..lesson.parts(number).len()).map(move |part| (number, part)));
        view! {
            <div
                class:current=is_current
                class:optional=is_optional
                style:flex-grow=lesson.screens(steps.clone()).to_string()
            >
                <div class="step-ticks">{screens.map(tick).collect_view()}</div>
                {title}
            </div>
        }
    };
    view! {
        <div class="chapters" aria-hidden="true">
            {lesson.chapters().into_iter().map(chapter).collect_view()}
        </div>
    }
}

#[component]
fn ChapterLink(store: Learn, lesson: Lesson, first: u32) -> impl IntoView {
    view! {
        <p class="note">
            <a href=link(store, Settings::resuming(lesson).at(first))>{t!("learn-bag-chapter")}</a>
        </p>
    }
}

#[component]
fn LessonCard(store: Learn, lesson: Lesson) -> impl IntoView {
    let is_finished =
        store.select(move |learn| learn.progress().is_finished(lesson) && learn.progress().way_in(lesson) == 1);
    let is_begun = store.select(move |learn| learn.progress().stop(lesson).is_some());
    let minutes_left = store.select(move |learn| learn.progress().minutes_left(lesson));
    let standing = move || match is_begun.get() {
        _ if is_finished.get() => t!("learn-all-done"),
        true => t!("learn-minutes-left", count = minutes_left.get()),
        false => t!("learn-minutes", count = lesson.minutes()),
    };
    let label = move || match is_begun.get() {
        _ if is_finished.get() => t!("learn-done"),
        true => t!("learn-continue"),
        false => t!("learn-start"),
    };
    let from_start = link(store, Settings::resuming(lesson).at(1));
    let way_in = link(store, Settings::resuming(lesson));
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
                            <a href=from_start>
                                {t!("learn-start-over")} <span class="spoken">" " {lesson.title()}</span>
                            </a>
                        </Show>
                    </p>
                </div>
                {move || {
                    lesson
                        .optional_steps()
                        .filter(|_| is_begun.get())
                        .map(|steps| view! { <ChapterLink store lesson first=*steps.start() /> })
                }}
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
