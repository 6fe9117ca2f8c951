//! The lessons' page: their contents, or one step.

mod contents;
mod hand_out;
mod scenes;
mod step;

pub use hand_out::LessonHandOut;

use super::lesson::Lesson;
use super::model::{Action, LearnModel};
use super::progress::{Progress, STORAGE_KEY};
use super::settings::Settings;
use crate::browser::focus;
use crate::components::{Keyed, Store};
use crate::link::link_to;
use crate::model::Model;
use codee::string::FromToStringCodec;
use contents::Contents;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;
use leptos_use_storage::use_local_storage;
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
    let (stored, set_stored, _) = use_local_storage::<String, FromToStringCodec>(STORAGE_KEY);
    let restore = move |text: &String| store.dispatch(Action::Restore(Progress::read(text)));
    restore(&stored.get_untracked());
    Effect::watch(move || stored.get(), move |text, _, _| restore(text), false);
    let progress = store.select(|learn| learn.progress().clone());
    Effect::new(move || {
        let is_news = |_: &String| *progress.read() != Progress::read(&stored.read_untracked());
        if let Some(text) = progress.read().written().filter(is_news) {
            set_stored.set(text);
        }
    });
}

/// To other settings, with the seed and the other shared keys as they are.
fn link(store: Learn, settings: Settings) -> Memo<String> {
    store.select(move |learn| link_to(&settings, learn.shared()))
}

#[component]
pub fn LearnPage(store: Learn, exits: Exits) -> impl IntoView {
    let screen = store.select(LearnModel::screen);
    let top = NodeRef::<Div>::new();
    // A step is like a new page: the reader starts at its top, and the keyboard with them.
    let arrive = move |_: &_, _: Option<&_>, _| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        if let Some(top) = top.get_untracked() {
            focus(&top);
        }
    };
    Effect::watch(move || screen.get(), arrive, false);
    let page = move |screen| match screen {
        Some((place, part)) => Either::Left(view! { <StepCard store place part exits /> }),
        None => Either::Right(view! { <Contents store class_kit=exits.class_kit /> }),
    };
    view! {
        <div class="learn" tabindex="-1" node_ref=top>
            <Keyed value=move || screen.get() children=page />
        </div>
    }
}
