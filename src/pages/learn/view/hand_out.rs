//! Making a lesson's link for a class.

use crate::browser::address::absolute;
use crate::components::{Choice, CopyButton, Live, NumberField, QrButton, Stops};
use crate::link::{Shared, link_to};
use crate::pages::learn::course::Lesson;
use crate::pages::learn::settings::{LESSON, Settings, until_field};
use crate::t;
use leptos::prelude::*;

#[component]
pub fn LessonHandOut(shared: Signal<Shared>) -> impl IntoView {
    let whole = |lesson: Lesson| (lesson, lesson.length());
    let choice = RwSignal::new(whole(Lesson::Bar));
    let lesson = Memo::new(move |_| choice.get().0);
    let link = Memo::new(move |_| {
        let (lesson, last) = choice.get();
        let settings = Settings { until: (last < lesson.length()).then_some(last), ..Settings::resuming(lesson).at(1) };
        link_to(&settings, Shared { seed: None, answers: true, ..shared.get().handed_out() })
    });
    let ending = move || match choice.get() {
        (lesson, last) if last == lesson.length() => t!("learn-hand-out-whole"),
        (lesson, last) => t!("learn-hand-out-part", title = (lesson.step(last).title)()),
    };
    let options =
        Lesson::ALL.into_iter().zip([t!("bar-tab"), t!("gasket-tab"), t!("bag-tab"), t!("race-tab")]).collect();
    view! {
        <Choice field=LESSON legend=t!("learn-hand-out-lesson") options value=lesson on_change=move |lesson| choice.set(whole(lesson)) />
        <For each=move || [lesson.get()] key=|lesson| *lesson let(lesson)>
            <NumberField
                field=until_field(lesson)
                label=t!("learn-hand-out-until")
                stops=Stops::counts(1, lesson.length())
                value=move || choice.get().1
                on_change=move |last| choice.set((lesson, last))
            />
        </For>
        <p class="note">
            <Live text=ending />
        </p>
        <div class="row">
            <QrButton links=move || vec![(String::new(), link.get())] />
            <CopyButton label=t!("copy-link") confirmation=t!("copied-link") text=move || Some(absolute(&link.read())) />
            <a href=link>{t!("class-open")}</a>
        </div>
    }
}
