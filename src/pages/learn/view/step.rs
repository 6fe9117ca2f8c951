//! One step: what to do, the picture, the reply, and the way on.

use super::contents::Ticks;
use super::controls::{ChapterOffer, Controls, Onward};
use super::narration::narrate;
use super::scenes::Stage;
use super::{Exits, Learn, go_to, link, select};
use crate::browser::{reveal, storage};
use crate::components::hooks::{Display, effect, on_change, use_animation, use_unpressed};
use crate::components::{Button, NumberField, Prose, Reading, Readout};
use crate::link::link_to;
use crate::model::Model;
use crate::pages::learn::course::Place;
use crate::pages::learn::model::{Action, LearnModel};
use crate::pages::learn::settings::{Settings, step_field};
use crate::pages::learn::tasks::{Feedback, Input, Motion, Tone};
use crate::text::Html;
use crate::{prose, t};
use leptos::html::{Div, Section};
use leptos::prelude::*;

fn reply_words(Feedback { tone, words }: Feedback) -> Html {
    match tone {
        Tone::Plain => words,
        Tone::Right => prose!("learn-right").then(words),
        Tone::Wrong => prose!("learn-wrong").then(words),
    }
}

#[component]
pub fn StepCard(store: Learn, place: Place, part: usize, exits: Exits) -> impl IntoView {
    let Place { lesson, number } = place;
    let on_input = store.on(Action::Respond);
    let parts = lesson.parts(number);
    let count = lesson.length();
    let step = parts[part];
    let part_count = parts.len();
    let reply = select(store, (place, part), |it| it.reply());
    let is_done = select(store, (place, part), |it| it.is_done());
    let limit = store.select(LearnModel::limit);

    let motion = select(store, (place, part), |it| it.motion());
    let reduces_motion = Display::expect().reduces_motion;
    let is_skipped = move || motion.get() == Motion::Flourish && reduces_motion.get();
    let tick =
        store.on(move |seconds| Action::Respond(Input::Tick(if is_skipped() { f64::INFINITY } else { seconds })));
    use_animation(Memo::new(move |_| motion.get() != Motion::Still), tick);

    // On a short screen the masthead gives way to the step. An embed must not scroll its host's page as it loads.
    let card = NodeRef::<Section>::new();
    let answer = NodeRef::<Div>::new();
    let is_embedded = store.with_untracked(|learn| learn.shared().embed);
    effect(move || {
        if let Some(card) = card.get().filter(|_| !is_embedded) {
            reveal(&card);
        }
    });

    let scene = select(store, (place, part), |it| it.scene());
    let words = Memo::new(move |_| reply.get().map(reply_words));
    narrate(scene, words);
    let show_reply = move |words: Option<Html>| {
        if let Some(answer) = answer.get_untracked().filter(|_| words.is_some()) {
            reveal(&answer);
        }
    };
    let settled = use_unpressed(Signal::<Option<Html>>::from(words));
    on_change(move || settled.get(), show_reply);

    on_change(move || is_done.get(), |_| storage::ask_to_persist());

    let standing = move || {
        let [screen, screens] = place.screen(part, limit.get());
        Reading::new(format!("{number}/{count}"), t!("learn-step", number = screen, count = screens))
    };
    let offer = move || place.offer(limit.get()).filter(|_| part + 1 == part_count);
    let way_out = lesson.optional_steps().filter(|steps| steps.contains(&number)).map(|steps| {
        let after = steps.end() + 1;
        store.select(move |learn| link_to(&learn.settings().at(after), learn.shared()))
    });
    let has_tone = move |tone| reply.read().as_ref().is_some_and(|reply| reply.tone == tone);
    view! {
        <section class="card lesson" class:done=is_done class:last=number == count data-step=step.name node_ref=card>
            <header>
                <h2 aria-describedby="learn-step learn-prompt">{(step.title)()}</h2>
                <p id=(part_count > 1).then_some("learn-part") data-value=format!("{}/{part_count}", part + 1)>
                    <Readout id=Some("learn-step") reading=standing />
                </p>
                <Ticks store lesson current=(number, part) />
            </header>
            <Prose attr:id="learn-prompt" class="prompt" text=(step.prompt)() />
            <Stage scene on_input />
            <Choices choices=select(store, (place, part), |it| it.choices()) on_input />
            <Show when=move || number == count>
                <Onward store lesson exits />
            </Show>
            <div
                class="reply"
                node_ref=answer
                class:right=move || has_tone(Tone::Right)
                class:wrong=move || has_tone(Tone::Wrong)
            >
                <Prose text=move || words.get().unwrap_or_default() />
            </div>
            {move || {
                offer()
                    .map(|steps| {
                        view! {
                            <div class="onward">
                                <ChapterOffer store lesson steps />
                            </div>
                        }
                    })
            }}
            <Controls store place part is_done limit exits />
        </section>
        <Show when=move || limit.get().is_none()>
            <div class="row spread lesson-foot extra">
                <a href=link(store, Settings::default())>{t!("learn-contents")}</a>
                {way_out.map(|link| view! { <a href=link>{t!("learn-leave-chapter")}</a> })}
                <NumberField
                    field=step_field(lesson)
                    label=t!("learn-go-to")
                    value=number
                    on_change=move |to| {
                        if to != number {
                            go_to(store, to)
                        }
                    }
                />
            </div>
        </Show>
    }
}

#[component]
fn Choices(choices: Memo<Vec<(String, Tone)>>, on_input: Callback<Input>) -> impl IntoView {
    let choice = move |index: usize| {
        let tone = move || choices.read()[index].1;
        let label = move || match choices.get().swap_remove(index) {
            (answer, Tone::Plain) => answer,
            (answer, Tone::Right) => t!("learn-choice-right", answer = answer),
            (answer, Tone::Wrong) => t!("learn-choice-wrong", answer = answer),
        };
        view! {
            <Button
                label
                class:right=move || tone() == Tone::Right
                class:wrong=move || tone() == Tone::Wrong
                on_press=move || on_input.run(Input::Tap(index))
            />
        }
    };
    let count = choices.read_untracked().len();
    (count > 0).then(|| view! { <div class="choices">{(0..count).map(choice).collect_view()}</div> })
}
