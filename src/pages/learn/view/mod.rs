//! The lessons' page: their contents, or one step.

mod contents;
mod controls;
mod hand_out;
mod narration;
mod scenes;
mod step;

pub use hand_out::LessonHandOut;

use super::course::Place;
use super::lesson::Lesson;
use super::model::{Action, LearnModel};
use super::progress::{LessonProgress, STORAGE_KEY};
use super::settings::Settings;
use super::tasks::Activity;
use crate::browser::{address, focus_title, scroll_to_top};
use crate::components::hooks::{DeviceRecord, effect, on_change};
use crate::components::{Keyed, Store};
use crate::link::link_to;
use crate::model::Model;
use contents::Contents;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;
use step::StepCard;

type Learn = Store<LearnModel>;

/// Links to other pages.
#[derive(Clone, Copy)]
pub struct Exits {
    pub full_page: Callback<Lesson, String>,
    /// The bar's challenges for k = 3.
    pub bonus: Signal<String>,
    pub class_kit: Signal<String>,
}

/// Call once, before any link is opened.
pub fn keep_progress(store: Learn) {
    let record = DeviceRecord::watch(STORAGE_KEY, Some(store.route()));
    let restore = move |text: String| store.dispatch(Action::Restore(LessonProgress::read(&text)));
    restore(record.latest());
    on_change(move || record.text(), restore);
    let progress = store.select(|learn| learn.progress().clone());
    effect(move || {
        if *progress.read() != LessonProgress::read(&record.latest()) {
            record.write(&progress.read().written());
        }
    });
}

/// To other settings, with the seed and the other shared keys as they are.
fn link(store: Learn, settings: Settings) -> Memo<String> {
    store.select(move |learn| link_to(&settings, learn.shared()))
}

/// Something of the activity on this screen.
fn select<T>(store: Learn, screen: (Place, usize), read: fn(&dyn Activity) -> T) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    store.select_while(move |learn| learn.activity().filter(|_| learn.screen() == Some(screen)).map(read))
}

/// Each step is an entry in the browser's history, so Back is the step before.
fn go_to(store: Learn, number: u32) {
    address::visit(&store.with_untracked(|learn| link_to(&learn.settings().at(number), learn.shared())));
}

#[component]
pub fn LearnPage(store: Learn, exits: Exits) -> impl IntoView {
    let screen = store.select(LearnModel::screen);
    let top = NodeRef::<Div>::new();
    // A step is like a new page: the reader starts at its top, and the keyboard with them.
    let arrive = move |_| {
        scroll_to_top();
        if let Some(top) = top.get_untracked() {
            focus_title(&top);
        }
    };
    on_change(move || screen.get(), arrive);
    let page = move |screen| match screen {
        Some((place, part)) => Either::Left(view! { <StepCard store place part exits /> }),
        None => Either::Right(view! { <Contents store class_kit=exits.class_kit /> }),
    };
    view! {
        <div class="learn" node_ref=top>
            <Keyed value=move || screen.get() children=page />
        </div>
    }
}
