//! One step: what to do, the picture, the reply, and the way on.

use super::contents::Ticks;
use super::scenes::Stage;
use super::{Exits, Learn, link};
use crate::browser::{address, reveal, storage};
use crate::components::hooks::{Display, effect, on_change, use_animation};
use crate::components::{Announcer, Button, NumberField, Prose, Reading, Readout, Text};
use crate::link::link_to;
use crate::model::Model;
use crate::pages::learn::course::Place;
use crate::pages::learn::lesson::Lesson;
use crate::pages::learn::model::{Action, LearnModel};
use crate::pages::learn::scene::{Access, Aid, BarScene, RaceScene, Scene};
use crate::pages::learn::settings::{Settings, step_field};
use crate::pages::learn::tasks::{Activity, Input, MainButton, Motion, Reply, Tone};
use crate::text::Html;
use crate::{prose, t};
use leptos::html::{Div, Section};
use leptos::prelude::*;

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

fn reply_words(Reply { tone, words }: Reply) -> Html {
    match tone {
        Tone::Plain => words,
        Tone::Right => prose!("learn-right").then(words),
        Tone::Wrong => prose!("learn-wrong").then(words),
    }
}

/// Until there is a reply, its room says where to begin.
fn cue(activity: &dyn Activity) -> String {
    match (activity.scene(), activity.button().filter(|button| button.is_primary)) {
        _ if activity.reply().is_some() => String::new(),
        (Scene::Race(RaceScene { target: Some(_), .. }), _) => t!("learn-cue-bowl"),
        _ if activity.motion() != Motion::Still => t!("learn-cue-watch"),
        _ if !activity.choices().is_empty() => t!("learn-cue-choose"),
        (Scene::Bar(BarScene { access: Access::Cut, .. }), _) => t!("learn-cue-groove"),
        (Scene::NewBlock(_) | Scene::Bar(BarScene { aid: Aid::Tray(_), .. }), _) => t!("learn-cue-blocks"),
        (Scene::Guess(_), _) => t!("learn-cue-slider"),
        (_, Some(button)) => t!("learn-cue-press", button = button.label),
        _ => t!("learn-cue-tap"),
    }
}

#[component]
pub fn StepCard(store: Learn, place: Place, part: usize, exits: Exits) -> impl IntoView {
    let (Place { lesson, number }, on_input) = (place, store.on(Action::Work));
    let (parts, count) = (lesson.parts(number), lesson.length());
    let (step, part_count) = (parts[part], parts.len());
    let (reply, is_done) =
        (select(store, (place, part), |it| it.reply()), select(store, (place, part), |it| it.is_done()));
    let limit = store.select(LearnModel::limit);

    let (motion, reduces_motion) = (select(store, (place, part), |it| it.motion()), Display::expect().reduces_motion);
    let is_skipped = move || motion.get() == Motion::Flourish && reduces_motion.get();
    let tick = store.on(move |seconds| Action::Work(Input::Tick(if is_skipped() { f64::INFINITY } else { seconds })));
    use_animation(Memo::new(move |_| motion.get() != Motion::Still), tick);

    // On a short screen the masthead gives way to the step. An embed must not scroll its host's page as it loads.
    let (card, answer) = (NodeRef::<Section>::new(), NodeRef::<Div>::new());
    let is_embedded = store.with_untracked(|learn| learn.shared().embed);
    effect(move || {
        if let Some(card) = card.get().filter(|_| !is_embedded) {
            reveal(&card);
        }
    });

    let announcer = Announcer::expect();
    announcer.say(t!(
        "learn-said-step",
        number = number,
        count = count,
        title = (step.title)(),
        prompt = (step.prompt)().to_text()
    ));
    let tell = move |reply: Option<Reply>| {
        let Some((reply, answer)) = reply.clone().zip(answer.get_untracked()) else { return };
        announcer.say(reply_words(reply).to_text());
        reveal(&answer);
    };
    on_change(move || reply.get(), tell);

    on_change(move || is_done.get(), |_| storage::ask_to_persist());

    let standing = move || {
        let text = match limit.get() {
            Some(until) => t!("learn-step-limited", number = number, count = count, until = until),
            None => t!("learn-step", number = number, count = count),
        };
        Reading::new(format!("{number}/{count}"), text)
    };
    let has_tone = move |tone| reply.read().as_ref().is_some_and(|reply| reply.tone == tone);
    view! {
        <section class="card lesson" class:done=is_done class:last=number == count data-step=step.name node_ref=card>
            <header>
                <h2>{(step.title)()}</h2>
                <p class="standing">
                    <Readout id=Some("learn-step") reading=standing />
                    {(part_count > 1).then(|| view! { <Parts current=part count=part_count /> })}
                </p>
                <Ticks store lesson current=number />
            </header>
            <Prose class="prompt" text=(step.prompt)() />
            <Stage scene=select(store, (place, part), |it| it.scene()) on_input />
            <Choices choices=select(store, (place, part), |it| it.choices()) on_input />
            <Show when=move || number == count>
                <Onward store lesson exits />
            </Show>
            <div class="reply" node_ref=answer class:right=move || has_tone(Tone::Right) class:wrong=move || has_tone(Tone::Wrong)>
                <Prose text=move || reply.get().map(reply_words).unwrap_or_default() />
                <Text attr:class="cue" attr:aria-hidden="true" text=select(store, (place, part), cue) />
            </div>
            <Controls store place part is_done limit exits />
        </section>
        <Show when=move || limit.get().is_none()>
            <div class="row spread lesson-foot extra">
                <a href=link(store, Settings::default())>{t!("learn-contents")}</a>
                <NumberField
                    field=step_field(lesson)
                    label=t!("learn-go-to")
                    value=number
                    on_change=move |to| if to != number { go_to(store, to) }
                />
            </div>
        </Show>
    }
}

/// A dot for each part of a step.
#[component]
fn Parts(current: usize, count: usize) -> impl IntoView {
    view! {
        <span id="learn-part" class="parts" role="img" data-value=format!("{}/{count}", current + 1) aria-label=t!("learn-part", number = current + 1, count = count)>
            {(0..count).map(|part| view! { <i class:reached={part <= current}></i> }).collect_view()}
        </span>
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

#[component]
fn Onward(store: Learn, lesson: Lesson, exits: Exits) -> impl IntoView {
    let next = match lesson.next() {
        Some(next) => (link(store, Settings::resuming(next)), t!("learn-next-lesson", title = next.title())),
        None => (link(store, Settings::default()), t!("learn-contents")),
    };
    view! {
        <div class="onward">
            <a class="button" href=next.0>{next.1}</a>
            {(lesson == Lesson::Bar).then(|| view! { <a class="button" href=exits.bonus>{t!("learn-bonus")}</a> })}
        </div>
    }
}

#[component]
fn Controls(
    store: Learn,
    place: Place,
    part: usize,
    is_done: Memo<bool>,
    limit: Memo<Option<u32>>,
    exits: Exits,
) -> impl IntoView {
    let Place { lesson, number } = place;
    let (button, can_show) =
        (select(store, (place, part), |it| it.button()), select(store, (place, part), |it| it.can_show()));
    let main = move |first: MainButton| {
        let button = Memo::new(move |_| button.get().unwrap_or_else(|| first.clone()));
        view! {
            <Button
                attr:id="learn-do"
                label=move || button.get().label
                primary=move || button.read().is_primary
                disabled=move || !button.read().is_enabled
                repeats=move || button.read().repeats
                on_press=store.does(Action::Work(Input::Press))
            />
        }
    };
    let show = move || view! { <Button attr:id="learn-show" label=t!("learn-show") on_press=store.does(Action::Work(Input::Show)) /> };
    let has_next_part = part + 1 < lesson.parts(number).len();
    let (is_last, is_stopped) = (number == lesson.length(), move || limit.get() == Some(number) && !has_next_part);
    let to_part = move |part| store.dispatch(Action::Work(Input::Part(part)));
    let next_label = move || match is_done.get() {
        _ if is_last => t!("learn-open-page"),
        _ if is_stopped() => t!("learn-stop"),
        true => t!("learn-next"),
        false => t!("learn-skip"),
    };
    let go_back = move || if part > 0 { to_part(part - 1) } else { go_to(store, number - 1) };
    let go_on = move || match is_last {
        true => address::visit(&exits.full_page.run(lesson)),
        false if has_next_part => to_part(part + 1),
        false => go_to(store, number + 1),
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
