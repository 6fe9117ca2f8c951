//! The buttons at the foot of a step, and the links that lead elsewhere from it.

use super::{Exits, Learn, go_to, link, select};
use crate::browser::address;
use crate::components::Button;
use crate::link::link_to;
use crate::model::Model;
use crate::pages::learn::course::Place;
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::model::Action;
use crate::pages::learn::settings::Settings;
use crate::pages::learn::tasks::{Input, MainButton};
use crate::t;
use leptos::prelude::*;
use std::ops::RangeInclusive;

/// To the first of a lesson's optional steps.
#[component]
pub fn ChapterOffer(store: Learn, lesson: Lesson, steps: RangeInclusive<u32>) -> impl IntoView {
    let first = *steps.start();
    let link = store.select(move |learn| link_to(&learn.settings().at(first), learn.shared()));
    view! {
        <a id="learn-chapter" class="button" href=link>
            {t!("learn-bag-offer", minutes = lesson.minutes_for(steps))}
        </a>
    }
}

#[component]
pub fn Onward(store: Learn, lesson: Lesson, exits: Exits) -> impl IntoView {
    let next = match lesson.next() {
        Some(next) => (link(store, Settings::resuming(next)), t!("learn-next-lesson", title = next.title())),
        None => (link(store, Settings::default()), t!("learn-contents")),
    };
    view! {
        <div class="onward">
            <a class="button" href=next.0>
                {next.1}
            </a>
            {lesson.optional_steps().map(|steps| view! { <ChapterOffer store lesson steps /> })}
            {(lesson == Lesson::Bar)
                .then(|| {
                    view! {
                        <a class="button" href=exits.bonus>
                            {t!("learn-bonus")}
                        </a>
                    }
                })}
        </div>
    }
}

#[component]
pub fn Controls(
    store: Learn,
    place: Place,
    part: usize,
    is_done: Memo<bool>,
    limit: Memo<Option<u32>>,
    exits: Exits,
) -> impl IntoView {
    let Place { lesson, number } = place;
    let button = select(store, (place, part), |it| it.button());
    let can_show = select(store, (place, part), |it| it.can_show());
    let main = move |first: MainButton| {
        let button = Memo::new(move |_| button.get().unwrap_or_else(|| first.clone()));
        view! {
            <Button
                attr:id="learn-do"
                label=move || button.get().label
                primary=move || button.read().is_primary
                disabled=move || !button.read().is_enabled
                repeats=move || button.read().repeats
                on_press=store.does(Action::Respond(Input::Press))
            />
        }
    };
    let show = move || {
        view! { <Button attr:id="learn-show" label=t!("learn-show") on_press=store.does(Action::Respond(Input::Show)) /> }
    };
    let has_next_part = part + 1 < lesson.parts(number).len();
    let is_last = number == lesson.length();
    let is_stopped = move || limit.get() == Some(number) && !has_next_part;
    let to_part = move |part| store.dispatch(Action::Respond(Input::Part(part)));
    let next_label = move || match is_done.get() {
        _ if is_last => t!("learn-open-page"),
        _ if is_stopped() => t!("learn-stop"),
        true => t!("learn-next"),
        false => t!("learn-skip"),
    };
    let previous = move || store.with(|learn| place.previous_step(|step| learn.progress().is_done(lesson, step)));
    let go_back = move || if part > 0 { to_part(part - 1) } else { go_to(store, previous()) };
    let go_on = move || match is_last {
        true => address::visit(&exits.full_page.run(lesson)),
        false if has_next_part => to_part(part + 1),
        false => go_to(store, place.next_step(limit.get())),
    };
    view! {
        <div class="lesson-controls">
            <Button
                attr:id="learn-back"
                attr:aria-label=t!("learn-back")
                label="‹".to_owned()
                disabled=number == 1 && part == 0
                on_press=go_back
            />
            {can_show.get_untracked().then(show)}
            {button.get_untracked().map(main)}
            <Button attr:id="learn-next" label=next_label primary=is_done disabled=is_stopped on_press=go_on />
        </div>
    }
}
