//! Making a lesson's link for a class.

use crate::components::{Choice, HandOut, Keyed, NumberField, Stops, Store, Text};
use crate::link::{Shared, link_to};
use crate::pages::learn::course::Place;
use crate::pages::learn::lesson::{LESSON, Lesson};
use crate::pages::learn::model::{Action, LearnModel};
use crate::pages::learn::settings::{Settings, until_field};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn LessonHandOut(store: Store<LearnModel>, shared: Signal<Shared>) -> impl IntoView {
    let last = store.select(LearnModel::hand_out);
    let lesson = store.select(|learn| learn.hand_out().lesson);
    let until = move || Some(last.get().number).filter(|&number| number < lesson.get().length());
    let link = Memo::new(move |_| {
        let settings = Settings { until: until(), ..Settings::resuming(lesson.get()).at(1) };
        link_to(&settings, Shared { seed: None, answers: true, ..shared.get().handed_out() })
    });
    let ending = move || match until() {
        None => t!("learn-hand-out-whole"),
        Some(last) => t!("learn-hand-out-part", title = (lesson.get().step(last).title)()),
    };
    let options =
        Lesson::ALL.into_iter().zip([t!("bar-tab"), t!("gasket-tab"), t!("bag-tab"), t!("race-tab")]).collect();
    view! {
        <Choice
            field=LESSON
            legend=t!("learn-hand-out-lesson")
            options
            value=lesson
            on_change=store.on(|lesson| Action::HandOut(Place::last(lesson)))
        />
        <Keyed value=move || lesson.get() let(lesson)>
            <NumberField
                field=until_field(lesson)
                label=t!("learn-hand-out-until")
                stops=Stops::counts(1, lesson.length())
                value=move || last.get().number
                on_change=store.on(move |number| Action::HandOut(Place { lesson, number }))
            />
        </Keyed>
        <p class="note last-step">
            <Text text=ending />
        </p>
        <HandOut link />
    }
}
